"""Conflicts against a power that is already at work: parting Glue, disbelieving an Illusion, defying a master."""

from fractions import Fraction
from math import ceil

from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import STANDARD_RATING, Entrant
from pyrules.revolution.conflict.sides import MAX_POINTS
from pyrules.revolution.powers.auras import Aura, Effect, aura_of, end, keep
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.notation import amount_of
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import Quantity
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Breaking, Way, entrant

_GOALS = {
    Way.PULLING: "{who} pulls at {effect}",
    Way.DISBELIEF: "{who} doubts {effect}",
    Way.DEFIANCE: "{who} defies an order under {effect}",
}
_ROLLS = {
    Way.PULLING: (Characteristic.STR, Skill.AGILITY, "Brawn"),
    Way.DISBELIEF: (Characteristic.INT, Skill.PERCEPTION, "Vision"),
    Way.DEFIANCE: (Characteristic.WIL, Skill.CONCENTRATION, "Willpower"),
}


def relative_strength(strength: int, size: int, against: int) -> int:
    """A STR on the scale of another Size Class. Each class doubles what it is worth.

    >>> relative_strength(11, size=4, against=3), relative_strength(11, size=1, against=3)
    (22, 3)
    """
    return min(ceil(strength * Fraction(2) ** (size - against)), MAX_POINTS)


def challenge(stage: Stage, board: str, way: Way, aura: Aura, effect: Effect, user: User, origin: str) -> None:
    basis, skill, trait = _ROLLS[way]
    roll = user.roll(skill, trait)
    # A combatant with no sheet has no Perception among their figures.
    ours = entrant(user, basis, skill, roll.but(skill=roll.skill or STANDARD_RATING), trait).but(basis=(basis,))
    pulled = way is Way.PULLING
    theirs = _bond(stage, aura, effect, user) if pulled else _maker(stage, way, effect)
    aim = Breaking(
        way=way,
        goal=_GOALS[way].format(who=user.name, effect=effect),
        cast=effect.cast,
        bearer=aura.bearer,
        who=user.name,
        against="" if pulled or effect.by == user.id else effect.by,
        origin=origin,
    )
    stage.contest(board, user, aim, ours, theirs)


def _bond(stage: Stage, aura: Aura, glue: Effect, user: User) -> Entrant:
    """The STR of a Glue on a thing is rolled at the first pull, and kept for any other."""
    if not glue.strength:
        dice = amount_of(usable("glue", glue.spell.system).amounts[Quantity.BOND_STR])
        glue = glue.but(note=f"STR {stage.total(dice, glue.spell.name)}")
        keep(stage.draft, aura.with_effect(glue))
    return Entrant(name="Glue", pool=relative_strength(glue.strength, glue.spell.might, user.size), passive=True)


def _maker(stage: Stage, way: Way, effect: Effect) -> Entrant:
    """The power's user, who rolls on it wherever they are. An Illusion's pool is its Might, and not their WIL."""
    spell, places = effect.spell, (stage, Stage(stage.draft, stage.roller))
    maker = Entrant(name=spell.name[:40])
    if user := next((each.user(effect.by) for each in places if each.is_present(effect.by)), None):
        roll = user.roll(Skill.CONCENTRATION).but(traits=1)
        maker = entrant(user, Characteristic.WIL, Skill.CONCENTRATION, roll, spell.name)
    return maker.but(name=spell.name[:40], pool=spell.might, character="") if way is Way.DISBELIEF else maker


def settle(stage: Stage, aim: Breaking, *, won: bool) -> None:
    """An Illusion stays for everyone else."""
    aura = aura_of(stage.draft, aim.bearer)
    effect = next((each for each in aura.effects if each.cast == aim.cast), None)
    if effect is None:
        stage.tell("That power has already ended")
    elif not won:
        stage.tell(f"{effect} holds against {aim.who}")
    elif aim.way is Way.DISBELIEF:
        note = ", ".join(filter(None, (effect.note, f"{aim.who} sees through it")))
        keep(stage.draft, aura.with_effect(effect.but(note=note)))
        stage.tell(f"{aim.who} sees through {effect}")
    else:
        end(stage.draft, lambda each: each.cast == aim.cast, [aim.bearer])
        stage.tell(f"{aim.who} breaks {effect}")
