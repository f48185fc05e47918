"""The opponents that are stat blocks. Their names are all that players are ever shown of them."""

from pyrules.revolution.attributes import Characteristic, Characteristics
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.creatures.attack_lines import attack_of
from pyrules.revolution.creatures.catalogue import SIZES
from pyrules.revolution.creatures.innate import Innate, Power
from pyrules.revolution.creatures.models import Attack, Creature, Expertise, Location
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.skill import SHIFT


def _scores(*scores: int) -> Characteristics:
    """From STR to CHA."""
    return Characteristics(**{each.value: score for each, score in zip(Characteristic, scores, strict=True)})


def _skills(**printed: tuple[int, str]) -> dict[Skill, Expertise]:
    return {
        Skill[name.upper()]: Expertise(score=score - SHIFT, traits=tuple(traits.split(", ")))
        for name, (score, traits) in printed.items()
    }


def _attacks(*lines: str) -> tuple[Attack, ...]:
    return tuple(map(attack_of, lines))


def _upright(leg: int, torso: int, arm: int, head: int) -> tuple[Location, ...]:
    """The hit locations of a human shape, by their Toughness."""
    return (
        Location(rolls=(1,), name="Right leg", toughness=leg),
        Location(rolls=(2,), name="Left leg", toughness=leg),
        Location(rolls=(3, 7, 8), name="Torso", toughness=torso),
        Location(rolls=(4,), name="Right arm", toughness=arm),
        Location(rolls=(5,), name="Left arm", toughness=arm),
        Location(rolls=(6,), name="Head", toughness=head),
    )


def _own(key: str, **figures: object) -> OwnCreature:
    return OwnCreature(id=f"{MARK}-{key}", creature=Creature.model_validate(figures))


_KNIFE = "Knife: SR 14, cost 3/2, 1d2 damage, Parry 1, Impale (effect)"

WARRIOR = _own(
    "warrior",
    name="Warrior",
    characteristics=_scores(11, 11, 13, 13, 12, 10),
    strike_rank=12,
    life_points=23,
    toughness=6,
    move=5,
    locations=_upright(5, 6, 4, 5),
    close_die=6,
    attacks=_attacks(
        "Spear: SR 20, cost 8/4, 1d6+1d2 damage, Parry 3, Impale (effect), Keep Distance (auto)",
        _KNIFE,
        "Blowgun: SR 33, cost 5*/-, 1d4 damage, range 20 m (C)",
    ),
    skills=_skills(
        agility=(54, "Dodge"),
        close_combat=(54, "Dagger, Spear"),
        perception=(55, "Track"),
        ranged_combat=(56, "Blowgun"),
        survival=(53, "Jungle"),
    ),
    notes="Weapons of a lower quality than metal. The darts' poison has no printed figures, so Curare stands in.",
)
COUNT = _own(
    "count",
    name="The Count",
    characteristics=_scores(17, 10, 10, 14, 14, 10),
    might=3,
    strike_rank=15,
    life_points=29,
    toughness=9,
    move=5,
    locations=_upright(8, 9, 7, 8),
    close_die=6,
    attacks=_attacks(
        "Sword: SR 23, cost 8/4, 1d8+3d2 damage, Parry 4, Slash (effect), Impale (effect), Keep Distance (auto)",
        "Dagger: SR 18, cost 3/-, 1d3+3d2 damage, Parry 2",
        "Bite: SR 15, cost 5/-, 1d4+3d2 damage, drains Life Points",
        "Pistol: SR 26, cost 5*/-, 1d6+2d2 damage, range 50 m (S)",
    ),
    skills=_skills(
        agility=(85, "Brawn, Dodge, Fly"),
        close_combat=(100, "Bite, Brawl, Dagger, Sword, Sword Finesse: Fencing, Sword Finesse: Thrust, Dual Wield"),
        communication=(77, "Deceit, Insight, Spanish, Latin, Native, Status: Noble, Persuade"),
        concentration=(101, "Might, Range, Willpower"),
        knowledge=(65, "Arcane, Literacy: Spanish, Religion"),
        perception=(62, "Acute Hearing, Dark Vision"),
        ranged_combat=(76, "Pistol"),
        ride=(97, "Horse"),
        stealth=(68, "Hide, Sneak"),
    ),
    powers=(
        Power(name=Innate.STRONG_BUILD, might=1),
        Power(name=Innate.TOUGHNESS, might=2),
        Power(name=Innate.UNDEAD),
        Power(name="Mesmerise", might=1),
        Power(name=Innate.SLOW_REGENERATION, might=1),
        Power(name="Shapeshift to Bat"),
    ),
    notes=(
        "No Characteristics are printed, so the bestiary's nearest block lends them. The sword has Might added.\n"
        "Armour, seldom worn: 2/2+, 8/7+ (limbs 2/1+, torso 8/2+). Channelling 8, and four spells of your choice.\n"
        "Each point regenerated costs 1 Life Point. Physical attacks cannot hit the other shape."
    ),
)
JOCKO = _own(
    "jocko",
    name="Jocko",
    characteristics=_scores(9, 9, 17, 10, 10, 10),
    size=SIZES["XS"],
    might=-2,
    strike_rank=13,
    life_points=19,
    toughness=2,
    move=3,
    locations=_upright(1, 2, 1, 1),
    close_die=6,
    attacks=_attacks(
        "Bite: SR 13, cost 5/-, 1d4-1d2 damage",
        "Pistol: SR 37, cost 5*/-, 1d6+2d2 damage, range 50 m (S), Impale (effect)",
        "Second pistol: SR 37, cost 5*/-, 1d6+2d2 damage, range 50 m (S), Impale (effect)",
    ),
    skills=_skills(
        agility=(99, "Dodge, Jump, Climb"),
        close_combat=(101, "Bite"),
        concentration=(50, "Combine, Might, Range, Targets, Willpower"),
        perception=(62, "Acute Hearing"),
        ranged_combat=(76, "Pistol, Dual Wield"),
        stealth=(68, "Hide, Sneak"),
    ),
    powers=(Power(name="Familiar", might=8),),
    notes=(
        "No Characteristics are printed. These fit every figure that is. The Concentration score is ours.\n"
        "The printed Strike Rank of 9 is already 4 down against a Medium foe, which the board takes off by itself.\n"
        "Close combat attacks on it have a Penalty for its size.\n"
        "The attacks printed as Hatchet and Knife are the bite and pistols that the skills name."
    ),
)
SERVANT = _own(
    "servant",
    name="Servant",
    characteristics=_scores(11, 10, 13, 11, 10, 10),
    strike_rank=12,
    life_points=20,
    toughness=6,
    move=5,
    locations=_upright(5, 6, 4, 5),
    close_die=6,
    attacks=_attacks(
        "Hatchet: SR 15, cost 6/3, 1d4+1d2 damage, Parry 2, Slash (advantage)",
        _KNIFE,
        "Fist: SR 12, cost 3/-, 1d2 damage",
    ),
    skills=_skills(close_combat=(54, "Axe, Brawl, Dagger"), perception=(51, "Hearing, Vision"), stealth=(54, "Sneak")),
    notes="No Characteristics are printed. These fit every figure that is.",
)
MALOZONGO = _own(
    "malozongo",
    name="Malozongo",
    characteristics=_scores(10, 10, 7, 4, 10, 0),
    sentient=False,
    size=SIZES["XXL"],
    might=6,
    strike_rank=9,
    life_points=20,
    toughness=12,
    move=9,
    natural="3/0+, 8/9+",
    locations=(
        Location(rolls=(1,), name="Tail", toughness=8, natural="3/0+"),
        Location(rolls=(2,), name="Right hind leg", toughness=8, natural="3/0+"),
        Location(rolls=(3,), name="Left hind leg", toughness=8, natural="3/0+"),
        Location(rolls=(4, 9, 10), name="Body", toughness=12, natural="3/0+, 8/7+"),
        Location(rolls=(5,), name="Right foreleg", toughness=8, natural="3/0+"),
        Location(rolls=(6,), name="Left foreleg", toughness=8, natural="3/0+"),
        Location(rolls=(7, 8), name="Head", toughness=10, natural="3/0+"),
    ),
    close_die=8,
    attacks=_attacks("Tail: SR 17, cost 8/4, 1d4+6d2 damage", "Beak: SR 9, cost 3/-, 1d6+6d2 damage, Slash (effect)"),
    skills=_skills(close_combat=(47, "Beak, Tail"), perception=(44, "Hearing")),
    notes="No Characteristics are printed. These fit every figure that is.",
)
GUARDIAN = _own(
    "guardian",
    name="The guardian",
    characteristics=_scores(15, 15, 9, 9, 15, 13),
    size=None,
    strike_rank=12,
    life_points=15,
    toughness=1,
    skills=_skills(
        concentration=(54, "Spirit Combat, Willpower"), perception=(51, "Sense Living"), stealth=(39, "Sneak")
    ),
    powers=(Power(name="Dark Vision"), Power(name=Innate.INCORPOREAL), Power(name="Second Sight")),
    notes="The book's last stat block, whose columns are printed out of order. It is met only in a Conflict.",
)

BLOCKS = (WARRIOR, COUNT, JOCKO, SERVANT, MALOZONGO, GUARDIAN)
CASTERS = (COUNT, JOCKO)
