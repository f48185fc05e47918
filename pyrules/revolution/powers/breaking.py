"""Conflicts against a power that is already at work: Glue, an Illusion, a master's order, another's Consecrate."""

from fractions import Fraction
from math import ceil

from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import STANDARD_RATING, Entrant
from pyrules.revolution.conflict.sides import MAX_POINTS
from pyrules.revolution.powers.auras import Aura, Effect, aura_of, end, keep
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.edges import CONSECRATE, holy_ground_bonuses
from pyrules.revolution.powers.notation import amount_of
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import Quantity
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Breaking, Way, entrant

_GOALS = {
    Way.PULLING: "{who} pulls at the Glue",
    Way.DISBELIEF: "{who} doubts {thing}",
    Way.DEFIANCE: "{who} defies an order",
    Way.SUCCESSION: "{who} takes over holy ground",
}
_ROLLS = {
    Way.PULLING: (Characteristic.STR, Skill.AGILITY, "Brawn"),
    Way.DISBELIEF: (Characteristic.INT, Skill.PERCEPTION, "Vision"),
    Way.DEFIANCE: (Characteristic.WIL, Skill.CONCENTRATION, "Willpower"),
    Way.SUCCESSION: (Characteristic.WIL, Skill.CONCENTRATION, "Willpower"),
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
    against = ""
    match way:
        case Way.PULLING:
            theirs = _bond(stage, aura, effect, user)
        case Way.SUCCESSION:
            stage.draft.require(user.repertoire.faiths, f"{user.name} has no faith", f"revolution/{CONSECRATE}")
            ours = ours.but(bonuses=ours.bonuses + holy_ground_bonuses(effect))
            theirs = Entrant(name="Holy ground", pool=sum(each.spell.might for each in _holy_place(aura, effect)))
        case _:
            theirs, against = _maker(stage, way, effect), "" if effect.by == user.id else effect.by
    aim = Breaking(
        way=way,
        goal=_GOALS[way].format(who=user.name, thing=effect.thing or "what they see"),
        cast=effect.cast,
        bearer=aura.bearer,
        who=user.name,
        against=against,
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


def _holy_place(aura: Aura, ground: Effect) -> list[Effect]:
    """A Consecrate, and its maker's Wardings on the same area."""
    return [each for each in aura.effects if each == ground or (each.holds("warding") and each.thing == ground.thing)]


def _maker(stage: Stage, way: Way, effect: Effect) -> Entrant:
    """The power's user, who rolls on it wherever they are. An Illusion's pool is its Might, and not their WIL.

    The players can be shown this Conflict, so a foe's Illusion goes by what it seems to be, and hides its Might.
    """
    spell, places = effect.spell, (stage, Stage(stage.draft, stage.roller))
    maker, secret = Entrant(name=spell.name[:40]), True
    if user := next((each.user(effect.by) for each in places if each.is_present(effect.by)), None):
        roll = user.roll(Skill.CONCENTRATION).but(traits=1)
        maker = entrant(user, Characteristic.WIL, Skill.CONCENTRATION, roll, spell.name)
        secret = not user.character or user.character.npc
    if way is not Way.DISBELIEF:
        return maker
    name = (effect.thing or "What they see") if secret else spell.name[:40]
    return maker.but(name=name, pool=spell.might, character="", ticked=(), hidden=secret)


def settle(stage: Stage, aim: Breaking, user_id: str, *, won: bool) -> None:
    """An Illusion stays for everyone else."""
    aura = aura_of(stage.draft, aim.bearer)
    effect = next((each for each in aura.effects if each.cast == aim.cast), None)
    if effect is None:
        stage.tell("That power has already ended")
    elif not won and aim.way is Way.DISBELIEF:
        stage.tell(f"{aim.who} takes it for real")
    elif not won:
        stage.tell(f"{effect.spell.name} holds against {aim.who}")
    elif aim.way is Way.SUCCESSION:
        place, heir = _holy_place(aura, effect), aura_of(stage.draft, user_id)
        keep(stage.draft, aura.without(place.__contains__))
        keep(stage.draft, heir.but(effects=(*heir.effects, *(each.but(by=user_id) for each in place))))
        stage.tell(f"{aim.who} takes over {', '.join(map(str, place))}")
    elif aim.way is Way.DISBELIEF:
        note = ", ".join(filter(None, (effect.note, f"{aim.who} sees through it")))
        others = [each for each in effect.phantoms if each.on != user_id]
        seen = effect.but(note=note, phantoms=others, seen_by=(*effect.seen_by, user_id))
        keep(stage.draft, aura.with_effect(seen))
        stage.tell(f"{aim.who} sees through {effect}")
        for phantom in reversed(effect.phantoms) if stage.is_present(user_id) else ():
            if phantom.on == user_id:
                stage.dispel(stage.user(user_id), phantom)
    else:
        end(stage.draft, lambda each: each.cast == aim.cast, [aim.bearer])
        stage.tell(f"{aim.who} breaks {effect}")
