"""The price of a Working: flaws in a device, and Consequences for whoever held a ritual."""

from pyrules.dice import Choice
from pyrules.dice.any_dice import AnyDice
from pyrules.reference.markup import plain
from pyrules.revolution.conflict.outcome import Afflict, Due, Wording, consequences_due
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence, Duration, inflict
from pyrules.revolution.powers.flaws import FlawTable, minus_signs
from pyrules.revolution.powers.repertoire import Gadget
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.workings import Forming, Making, Praying, Restoring, Working
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import shortened

MAX_WORDING = 120


def side_effects(stage: Stage, working: Working, *, enchanted: bool) -> None:
    """An enchantment leaves a Permanent mark on its maker, and any other ritual a Recurring one."""
    conflict = stage.draft.get(Conflict, working.board)
    due = _due(stage, conflict)
    if (
        due is None
        or isinstance(working.aim, Praying | Restoring | Forming)
        or (isinstance(working.aim, Making) and working.aim.task)
    ):
        return
    if not enchanted:
        duration = Duration.PERMANENT if due.duration is Duration.PERMANENT else Duration.RECURRING
        _afflict(stage, conflict, due, "Psychic fatigue", duration=duration)
    elif flaws := _flaws(stage, FlawTable.ENCHANTMENT, minus_signs(due.pool.lost)):
        _afflict(stage, conflict, due, f"the price of {working.name}", story_only=True)
        for number, (flaw, signs) in enumerate(flaws):
            mark = Consequence(
                id=f"{working.board}/flaw/{number}",
                text=shortened(flaw, MAX_WORDING),
                positive=False,
                signs=signs,
                duration=Duration.PERMANENT,
                holder=working.character,
                arose=TimeScale.DOWNTIME,
            )
            inflict(stage.draft, mark, stage.roller)


def flawed(stage: Stage, device: Gadget, conflict: Conflict) -> Gadget:
    """A device takes its maker's Consequences as flaws."""
    if (due := _due(stage, conflict)) is None:
        return device
    flaws = [flaw for flaw, _ in _flaws(stage, device.design.flaw_table, minus_signs(due.pool.lost))]
    if flaws:
        _afflict(stage, conflict, due, "; ".join(flaw.partition(":")[0] for flaw in flaws), story_only=True)
    return device.but(flaws=(*device.flaws, *flaws))


def _due(stage: Stage, conflict: Conflict) -> Due | None:
    return next((each for each in consequences_due(conflict, stage.draft) if each.pool.camp is Camp.PLAYER), None)


def _afflict(stage: Stage, conflict: Conflict, due: Due, text: str, **more: object) -> None:
    wording = Wording(text=shortened(text, MAX_WORDING), holder=due.holder).but(**more)
    Afflict(conflict.id, due.pool.key, wording).make(stage.draft, stage.roller)


def _flaws(stage: Stage, table: FlawTable, signs: int) -> list[tuple[str, int]]:
    """The flaws that the Narrator picks or rolls, each with its signs. With none, the Consequence is left to word."""
    rule, shares = f"revolution/{table.value}", [signs] * bool(signs)
    if signs > 1:
        options = {"one": f"One flaw of {signs} signs", "split": f"{signs} flaws of one sign"}
        if (
            stage.roller.choose(Choice("Narrator", "The loss is worth two signs.", options, "one", rule=rule))
            == "split"
        ):
            shares = [1] * signs
    flaws = []
    for share in shares:
        listed = {each.name: each for each in table.flaws(share)}
        options = {"roll": "Roll for it", **{name: name for name in listed}, "own": "Something else"}
        notes = {name: plain(each.effect) for name, each in listed.items()} | {"own": "Word it on the Conflict's board"}
        answer = stage.roller.choose(Choice("Narrator", "Which flaw?", options, "roll", notes, rule))
        if answer == "roll":
            thrown = stage.draft.roll(AnyDice(expr="1d10"), stage.roller, "Flaw")
            answer = table.for_roll(thrown.total).name
        if flaw := listed.get(answer):
            flaws.append((f"{flaw.name}: {plain(flaw.effect)}", share))
            stage.tell(flaws[-1][0])
    return flaws
