"""What a Working comes to once its Conflict has ended: the effect or the thing, and its price."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.errors import Refused
from pyrules.reference.markup import plain
from pyrules.registry import load
from pyrules.revolution.attributes import MEDIUM
from pyrules.revolution.conflict.ending import Ending
from pyrules.revolution.conflict.outcome import Afflict, Due, Wording, consequences_due
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence, Duration, inflict
from pyrules.revolution.powers import divining
from pyrules.revolution.powers.auras import end
from pyrules.revolution.powers.breaking import settle
from pyrules.revolution.powers.casting import insist
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.flaws import FlawTable, minus_signs
from pyrules.revolution.powers.holding import Held
from pyrules.revolution.powers.landing import is_warded, land, land_aside
from pyrules.revolution.powers.praying import grant
from pyrules.revolution.powers.repertoire import Focus, Gadget
from pyrules.revolution.powers.restoring import lift
from pyrules.revolution.powers.science import Task
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.workings import (
    Breaking,
    Divining,
    Forming,
    Making,
    Praying,
    Restoring,
    Sending,
    Summoning,
    Undoing,
    Working,
)
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import shortened

MAX_WORDING = 120
_FIGHT = "pyrules.revolution.powers.fight_stage:stage_of"
# What a Quick Exit leaves of the powers whose entries say.
_LESSER = {
    "dominate-species": "{target} cannot attack {user}, who has time to flee",
    "telepathy": "{user} gets a message through to {target}",
}


@dataclass(frozen=True)
class TakeResult(Move):
    board: str

    title = "Take the result"

    def make(self, draft: Draft, roller: Roller) -> None:
        working, conflict = draft.get(Working, f"{self.board}/working"), draft.get(Conflict, self.board)
        if (ending := conflict.ending) is None:
            raise Refused("This Conflict has not ended yet")
        stage: Stage = load(_FIGHT)(draft, roller, working.stage) if working.stage else Stage(draft, roller)
        take_result(stage, working, conflict, ending)
        stage.close()


def take_result(stage: Stage, working: Working, conflict: Conflict, ending: Ending) -> None:
    draft, aim, earlier = stage.draft, working.aim, len(stage.told)
    draft.drop(working.id)
    draft.veils |= conflict.veils
    if isinstance(aim, Sending) and not aim.spell.ritual:
        _overcame(stage, working, aim, conflict, ending)
    elif isinstance(aim, Breaking):
        settle(stage, aim, working.user, won=ending.winner is working.camp)
    else:
        _yielded(stage, working, conflict, ending)
        enchanted = ending.winner is Camp.PLAYER and conflict.scale is TimeScale.DOWNTIME
        _side_effects(stage, working, enchanted=enchanted)
    conflict = draft.get(Conflict, conflict.id)
    if conflict.ending and not conflict.ending.effect:
        effect = shortened(". ".join(stage.told[earlier:]), 300)
        draft.put(conflict.but(ending=conflict.ending.but(effect=effect), veils=draft.veils))


def _yielded(stage: Stage, working: Working, conflict: Conflict, ending: Ending) -> None:
    """Only a repair can be had by a Quick Exit."""
    won, aim = ending.winner is Camp.PLAYER, working.aim
    if isinstance(aim, Summoning):
        _summoned(stage, working, aim, ending)
    elif won and (ending.complete or (isinstance(aim, Making) and aim.task is Task.REPAIR)):
        _achieved(stage, working, conflict)
    else:
        stage.tell("Nothing comes of it" + ", since it takes a complete victory" * won)


def _achieved(stage: Stage, working: Working, conflict: Conflict) -> None:
    match working.aim:
        case Making() as making:
            _made(stage, working, making, conflict)
        case Praying() as praying:
            user = stage.user(working.user)
            stage.tell(f"{user.name} is granted {grant(stage.draft, user, praying).name}")
        case Restoring() as restoring:
            lift(stage, restoring)
        case Forming() as forming:
            load("pyrules.revolution.powers.forming:make_whole")(stage, forming)
        case Divining() as question:
            divining.answer(stage, stage.user(working.user), question)
        case Undoing(cast=cast):
            ended = end(stage.draft, lambda effect: effect.cast == cast)
            stage.tell(f"{ended[0] if ended else 'It'} is undone")
        case Sending() as sending:
            _took_effect(stage, sending)


def _took_effect(stage: Stage, sending: Sending) -> None:
    if not sending.on:
        land_aside(stage, sending)
    for target in sending.on:
        if not is_warded(stage, sending.spell, stage.user(sending.by), stage.user(target)):
            land(stage, sending, target)


def _overcame(stage: Stage, working: Working, sending: Sending, conflict: Conflict, ending: Ending) -> None:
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


def _summoned(stage: Stage, working: Working, summoning: Summoning, ending: Ending) -> None:
    name, user = summoning.entity, stage.user(working.user).name
    if ending.winner is Camp.OPPOSITION:
        fate = f"and {user} is unconscious, controlled or possessed" if ending.complete else f"but cannot harm {user}"
        stage.tell(f"{name} comes, {fate}")
    elif ending.winner and ending.complete:
        stage.tell(f"{name} comes, and is {'' if summoning.controlled else 'not '}under {user}'s control")
        spell = Spell.plain("summon-entity", 1, kind=name).but(lifetime=Lifetime.NARRATIVE, ritual=True)
        land_aside(stage, Sending(cast=working.board, by=working.user, spell=spell, thing=name))
    else:
        stage.tell(f"{name} does not come")


def _made(stage: Stage, working: Working, making: Making, conflict: Conflict) -> None:
    user, product = stage.user(working.user), making.product
    if isinstance(product, Gadget) and making.task is not Task.UNDERSTAND and (due := _due(stage, conflict)):
        flaws = _flaws(stage, product.design.flaw_table, minus_signs(due.pool.lost))
        product = product.but(flaws=(*product.flaws, *(flaw for flaw, _ in flaws)))
        if flaws:
            _afflict(stage, conflict, due, "; ".join(flaw.partition(":")[0] for flaw, _ in flaws), story_only=True)
    if isinstance(product, Focus) and making.temporary:
        product = product.but(name=f"{product.name[:48]} (temporary)")
    stage.draft.put(user.repertoire.with_(product))
    blueprint = "the blueprint of " * (isinstance(product, Gadget) and product.blueprint)
    verb = {Task.REPAIR: "has repaired", Task.UNDERSTAND: "understands"}.get(making.task or Task.BUILD, "has")
    stage.tell(f"{user.name} {verb} {blueprint}{product.name}")


def _side_effects(stage: Stage, working: Working, *, enchanted: bool) -> None:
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
