"""Attacks in Advanced Combat by what a power moves or shows: a hurled thing, a flying weapon or an Illusion."""

from pyrules.dice import Choice
from pyrules.errors import Refused
from pyrules.revolution import attributes
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.remote import Remote
from pyrules.revolution.combat.weapons import Missile, Weapon, conjured
from pyrules.revolution.creatures.models import Mode
from pyrules.revolution.powers.auras import Effect
from pyrules.revolution.powers.forming import FORM
from pyrules.revolution.powers.ruining import require_might
from pyrules.revolution.powers.terms import System
from pyrules.revolution.skill import SkillRoll

TELEKINESIS = "telekinesis"
ILLUSION_DAMAGE = "1d6"
MOST_SIZES = 12
# Telekinesis lifts a kilogram for each point of Might, which is never more than this Size Class.
_TELEKINETIC_SIZE = 1
_AVERAGE_STR = 10


def hurled_sizes(effect: Effect) -> range:
    """The Size Classes that a power could hurl, leaving out the one that does no damage."""
    if effect.works_as("fly") and effect.thing:
        return range(1, min(effect.spell.might, MOST_SIZES))
    psychic = effect.works_as(TELEKINESIS) and effect.spell.system is System.PSI
    return range(1, 1 + _TELEKINETIC_SIZE * psychic)


def hurled(user: Fighter, effect: Effect, target: Fighter) -> Remote:
    size = _size(user, hurled_sizes(effect), "fly")
    move = effect.spell.might - size if effect.works_as("fly") else 1
    missile = conjured(effect.thing or "A hurled thing").but(
        mode=Mode.RANGED, missile=Missile.THROWN, damage="0", might=size, unparriable=True, slow=move < target.move
    )
    return Remote(missile, Skill.CONCENTRATION, _concentration(user))


def animated(user: Fighter, effect: Effect) -> Remote:
    """No arm is behind the weapon, so it has only its own Might."""
    holder, weapon = _weapon(user, effect)
    require_might(holder, weapon, effect.spell, f"revolution/{TELEKINESIS}")
    trained = weapon.trained if holder is user else any(map(user.stats.knows, weapon.family.split(", ")))
    clumsy = not (effect.works_as("fly") or effect.works_as(FORM))
    blade = conjured(weapon.name).but(
        **{name: getattr(weapon, name) for name in ("damage", "energy", "effects", "family", "magic", "quality")},
        might=weapon.own_might,
    )
    return Remote(blade, Skill.CLOSE_COMBAT, user.skill_roll(Skill.CLOSE_COMBAT, trained).shifted(-clumsy))


def illusion_size(user: Fighter, effect: Effect) -> int:
    """It is settled at the first blow. One point of Might has gone on Touch."""
    sizes = range(min(effect.spell.might, MOST_SIZES))
    return _size(user, sizes, "illusion") if effect.size is None else effect.size


def illusory(user: Fighter, effect: Effect, size: int) -> Remote:
    """It goes by what it seems to be, since the players can read the journal."""
    sword = conjured(effect.thing or "A sword").but(damage=ILLUSION_DAMAGE, might=attributes.might(_AVERAGE_STR, size))
    return Remote(sword, Skill.CONCENTRATION, _concentration(user), phantom=True, size=size)


def _concentration(user: Fighter) -> SkillRoll:
    return user.skill_roll(Skill.CONCENTRATION, True)


def _size(user: Fighter, sizes: range, rule: str) -> int:
    options = {str(size): f"Size Class {size}" for size in reversed(sizes)}
    choice = Choice(user.name, "How big is it?", options, str(sizes[-1]), rule=f"revolution/{rule}")
    return int(user.roller.choose(choice)) if len(sizes) > 1 else sizes[0]


def _weapon(user: Fighter, effect: Effect) -> tuple[Fighter, Weapon]:
    """The one that the power names, whoever's it is, or else one of its user's."""
    arms = [
        (who, each)
        for who in (user, *user.fight.everyone)
        for each in who.stats.weapons
        if each.damage and not (each.natural or each.missile)
    ]
    if named := [(who, each) for who, each in arms if each.name.casefold() == effect.thing.casefold()]:
        return named[0]
    own = {each.name: each for who, each in arms if who is user}
    if not own:
        raise Refused(f"{user.name} has no weapon to animate. Cast it on one by name")
    choice = Choice(user.name, "Which weapon?", {name: name for name in own}, next(iter(own)))
    return user, own[user.roller.choose(choice) if len(own) > 1 else choice.default]
