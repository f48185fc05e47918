"""A salvage crew, and the dock gang that wants its cargo."""

from pyrules.infinity.cast.character import Character, Profile, Role, State
from pyrules.infinity.cast.skills import Training, skills_by_attribute
from pyrules.infinity.cast.weapons import AttackType, Weapon

_CARBINE = Weapon(name="Carbine", range="C/M", dice=4, burst=2, reloads=3, qualities="Vicious 1")
_PISTOL = Weapon(name="Pistol", range="R/C", dice=3, reloads=2)
_CUTTER = Weapon(name="Hull cutter", type=AttackType.MELEE, dice=3, qualities="Piercing 2, Incendiary 2")
_BATON = Weapon(name="Shock baton", type=AttackType.MELEE, dice=3, qualities="Knockdown, Stun")
_SPIKE = Weapon(name="Spike program", type=AttackType.INFOWAR, dice=4, qualities="Piercing 1")


def example_cast() -> list[Character]:
    """The ids are fixed, so that loading the examples twice adds nobody twice."""
    return [
        _made(
            Profile(name="Yara", role=Role.PLAYER, armour=2, talents="Steady hands: reroll one d20 when shooting."),
            (9, 10, 8, 11, 8, 7, 9),
            {"Ballistics": (3, 2), "Observation": (2, 1), "Acrobatics": (1, 1), "Stealth": (2, 0)},
            _CARBINE,
            _PISTOL,
        ),
        _made(
            Profile(name="Brannock", role=Role.PLAYER, armour=3, morale=1),
            (10, 8, 12, 8, 7, 8, 9),
            {"Close Combat": (3, 2), "Athletics": (2, 1), "Resistance": (2, 1), "Extraplanetary": (2, 1)},
            _CUTTER,
            _PISTOL,
        ),
        _made(
            Profile(name="Suyin", role=Role.PLAYER, armour=1, security=2, neural=True),
            (8, 9, 7, 9, 12, 8, 9),
            {"Hacking": (3, 3), "Tech": (2, 1), "Analysis": (1, 1), "Acrobatics": (1, 0)},
            _SPIKE,
            _PISTOL,
        ),
        _made(
            Profile(name="Odile", role=Role.PLAYER, armour=1, morale=2, links="The harbour office"),
            (8, 9, 7, 8, 10, 11, 10),
            {"Persuade": (3, 2), "Command": (2, 1), "Medicine": (2, 1), "Psychology": (1, 1), "Discipline": (2, 1)},
            _PISTOL,
        ),
        _made(
            Profile(name="Dock gang", members=4, armour=1),
            (8, 8, 9, 9, 7, 7, 7),
            {"Combat": (1, 0), "Movement": (1, 0), "Fortitude": (1, 0)},
            _PISTOL.but(range="C/M"),
            _BATON,
        ),
        _made(
            Profile(name="Lookout", role=Role.ELITE, armour=1, security=1),
            (9, 10, 8, 10, 9, 7, 8),
            {"Combat": (2, 1), "Senses": (2, 2), "Movement": (1, 0), "Technical": (1, 0)},
            _CARBINE,
        ),
        _made(
            Profile(
                name="Marshal Teague",
                role=Role.NEMESIS,
                armour=3,
                morale=1,
                security=1,
                intransigence=2,
                neural=True,
                links="Dock gang\nThe harbour office",
            ),
            (10, 10, 11, 10, 9, 10, 10),
            {"Combat": (3, 2), "Fortitude": (2, 1), "Movement": (1, 1), "Social": (2, 1), "Technical": (1, 0)},
            _CARBINE,
            _BATON,
        ),
        _made(Profile(name="Cargo lock", role=Role.OBJECT, vigour=10, firewall=8, armour=4, security=1), (8,) * 7, {}),
    ]


def _made(
    profile: Profile, scores: tuple[int, ...], training: dict[str, tuple[int, int]], *weapons: Weapon
) -> Character:
    attributes = dict(zip(map(str.lower, skills_by_attribute()), scores, strict=True))
    return Character(
        id=f"infinity/example/{profile.name.lower().replace(' ', '-')}",
        profile=profile.but(**attributes),
        training={subject: Training(*numbers) for subject, numbers in training.items()},
        weapons=weapons,
        state=State(infinity_points=2 if profile.role in (Role.PLAYER, Role.NEMESIS) else 0),
    )
