"""What a power does to each target once its Conflict to overcome them has ended."""

from pyrules.dice import Choice
from pyrules.revolution.attributes import MEDIUM
from pyrules.revolution.conflict.ending import Ending
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.powers.casting import insist
from pyrules.revolution.powers.holding import Held
from pyrules.revolution.powers.landing import is_warded, land, land_aside
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.workings import Sending, Working

# What a Quick Exit leaves of the powers whose entries say.
_LESSER = {
    "dominate-species": "{target} cannot attack {user}, who has time to flee",
    "telepathy": "{user} gets a message through to {target}",
}


def overcame(stage: Stage, working: Working, sending: Sending, conflict: Conflict, ending: Ending) -> None:
    """A target whose pool is empty is overcome, even if the user then lost to another."""
    won, resisting = ending.winner is working.camp, conflict.members(working.camp.other)
    if not all(map(stage.is_present, (sending.by, *sending.on))):
        stage.tell(f"{working.name}: nothing comes of it")
        return
    if not sending.on and won:
        land_aside(stage, sending)
    elif not sending.on:
        stage.tell(f"{sending.thing} resists {sending.spell}")
    for target, participant in zip(sending.on, resisting, strict=False):
        beaten = not all(pool.points for pool in conflict.pools_of(participant.key))
        if is_warded(stage, sending.spell, stage.user(sending.by), stage.user(target)):
            continue
        if beaten or (won and ending.complete and not participant.left):
            land(stage, at_full(stage, sending, target), target)
        elif won or participant.left:
            _partly(stage, sending, target)
        elif ending.winner and not participant.passive:
            stage.tell(f"{participant.name} Reflects {sending.spell}")
            land(stage, sending.but(held=None), sending.by)
        else:
            stage.tell(f"{participant.name} resists {sending.spell}")


def at_full(stage: Stage, sending: Sending, target: str) -> Sending:
    if sending.spell.lead != "turn-undead":
        return sending
    return _as(sending, "confusion" if stage.user(target).size > MEDIUM else "palsy")


def _as(sending: Sending, power_id: str) -> Sending:
    """Turn Undead works as one of three other powers, whatever their usual limits."""
    spell = sending.spell
    other = Spell.plain(power_id, spell.might, spell.system)
    return sending.but(spell=spell.but(name=f"{spell.name} ({other.name})", strands=other.strands))


def _partly(stage: Stage, sending: Sending, target: str) -> None:
    """A Quick Exit by the user: what the power's entry says, or else what the Narrator picks."""
    spell, user = sending.spell, stage.user(sending.by)
    if lesser := next((_LESSER[each.power] for each in spell.strands if each.power in _LESSER), ""):
        stage.tell(lesser.format(user=user.name, target=stage.user(target).name))
    elif spell.kind_of("disruption") is not None:
        land(stage, sending, target, halved=True)
    elif spell.lead == "turn-undead":
        land(stage, _as(sending, "demoralize"), target)
    else:
        held = Held(points=sending.cost)
        options = {"half": f"It works at Might {spell.halved().might}"} if spell.power.might.most is None else {}
        options |= {"hold": f"It works, but {user.name} must hold it", "none": "It does nothing"}
        notes = {"hold": f"Takes {held.points} Channelling, with {user.holding.free} free"}
        rule = "revolution/quick-exit-on-an-overcome-conflict"
        answer = stage.roller.choose(
            Choice("Narrator", "What does a Quick Exit give?", options, next(iter(options)), notes, rule)
        )
        if answer == "hold":
            insist(stage.draft, user.holding.hold(held).breaches())
        if answer == "none":
            stage.tell(f"{spell} fizzles")
        else:
            land(stage, sending.but(spell=spell.halved()) if answer == "half" else sending.but(held=held), target)
