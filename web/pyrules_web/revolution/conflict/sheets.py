"""The forms behind the Conflict board's rarer actions."""

from collections.abc import Callable, Mapping
from functools import partial

from htpy import Node
from pydantic import Field

from pyrules.campaign import Move
from pyrules.links.fields import flatten
from pyrules.model import Model, whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.edits import Grant, MovePoints, Reword, SetPool
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.outcome import Afflict, Due, Wording
from pyrules.revolution.conflict.plan import Entrant
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp, Pool, pool_from
from pyrules.revolution.conflict.start import Join, OpenPool
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Duration
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.revolution.conflict import controls
from pyrules_web.revolution.conflict.cards import RESULTS
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Notes, Pick, Select, Stepper, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form, M
from pyrules_web.ui.html import chip, chips


def _ask(
    app: App, title: str, form: Form[M], layout: tuple[Control, ...], move: Callable[[M], Move], hint: Node = None
) -> None:
    hint = h.p(".dim")[hint] if isinstance(hint, str) else hint
    app.sheets.append(FormSheet(app, title, form, [Section(layout)], move, hint=hint))


def _sides(conflict: Conflict) -> Mapping[str, str]:
    return {camp.value: conflict.side_name(camp) for camp in Camp}


def change_pool(app: App, conflict: Conflict, pool: Pool) -> None:
    layout = (
        Stepper("points", controls.POINTS_RULE),
        Stepper("size", controls.POINTS_RULE),
        Text("name", prose=True),
        Switch("hidden"),
        Switch("decisive"),
    )
    losses = chips([chip(f"Lose {d6s}d6", "lose", pool.key, d6s) for d6s in (1, 2)])
    form = Form(Pool, flatten(pool.but(members=())))
    _ask(app, pool.name, form, layout, lambda edited: SetPool(conflict.id, edited.but(members=pool.members)), losses)


class Newcomer(Entrant):
    shares: str = Field(default="", title="Pool")


def add_someone(app: App, conflict: Conflict, camp: Camp) -> None:
    def join(newcomer: Newcomer) -> Move:
        entrant = Entrant.model_validate(newcomer.model_dump(exclude={"shares"}))
        return Join(conflict.id, camp, entrant, newcomer.shares)

    present = set(conflict.refers_to())
    cast = [each for each in app.campaign.all(Character) if each.id not in present]
    pools = {pool.key: f"Shares: {pool.name}" for pool in conflict.pools_in_play(camp)}
    layout = (
        *[controls.characters("character", "Nobody: typed numbers", cast)] * bool(cast),
        controls.NAME,
        Stepper("rating", "revolution/challenge-rating", blank="Usual"),
        controls.TRAITS,
        Select("shares", "revolution/many-to-many-conflicts", options={"": "A pool of their own"} | pools),
        Stepper("pool", controls.POINTS_RULE, blank="Usual"),
        Switch("hidden"),
    )
    shared = [pool.key for pool in conflict.collective(camp) if camp is Camp.PLAYER]
    hint = "A number left blank comes from their sheet. With no sheet it is 50%, and 10 points."
    _ask(
        app,
        "Add a player" if camp is Camp.PLAYER else "Add an opposition",
        Form(Newcomer, {"shares": next(iter(shared), "")}),
        layout,
        join,
        hint,
    )


class NewPool(Model):
    whose: str = Field(title="Whose")
    basis: Characteristic = Field(title="Resolution Points from")
    points: int | None = whole("Points", MAX_POINTS, least=1, default=None)
    against: str = Field(default="", title="Takes losses from")
    decisive: bool = Field(default=False, title="Emptying it ends the Conflict")


def open_pool(app: App, conflict: Conflict, whose: str) -> None:
    def opened(new: NewPool) -> Move:
        members = [conflict[new.whose]] if new.whose != Camp.PLAYER else conflict.members(Camp.PLAYER)
        leader = members[0] if len(members) == 1 else conflict[conflict.roller]
        character = app.campaign.find(Character, leader.character)
        size = new.points or (pool_from(character, [new.basis]) if character else max(1, leader.resolution))
        name = dotted(leader.name if len(members) == 1 else conflict.side_name(Camp.PLAYER), new.basis.name)
        keys = tuple(each.key for each in members)
        pool = Pool(key="", camp=Camp.PLAYER, members=keys, name=name, size=size, points=size)
        return OpenPool(conflict.id, pool.but(against=new.against, decisive=new.decisive))

    players, opposition = ({each.key: each.name for each in conflict.standing(camp)} for camp in Camp)
    layout = (
        Select("whose", options=players | ({Camp.PLAYER.value: "The whole party"} if len(players) > 1 else {})),
        Pick("basis", controls.POINTS_RULE, options=controls.CHARACTERISTICS),
        Stepper("points", blank="Usual"),
        Select("against", options={"": "Anyone, when the Narrator says"} | opposition),
        Switch("decisive"),
    )
    hint = "A personal pool for someone who is singled out, or a second pool for a Parallel Conflict."
    _ask(
        app,
        "Open a pool",
        Form(NewPool, {"whose": whose, "basis": conflict.terms.basis[0].value}),
        layout,
        opened,
        hint,
    )


class Transfer(Model):
    source: str = Field(title="From")
    target: str = Field(title="To")
    points: int = whole("Points", MAX_POINTS, least=1, default=1)


def move_points(app: App, conflict: Conflict) -> None:
    pools = {pool.key: f"{pool.name} ({pool.points})" for pool in conflict.pools}
    layout = (Select("source", options=pools), Select("target", options=pools), Stepper("points"))
    form = Form(Transfer, {"source": conflict.pools[0].key, "target": conflict.pools[-1].key})
    _ask(app, "Move points", form, layout, lambda it: MovePoints(conflict.id, it.source, it.target, it.points))


class Situation(Model):
    camp: Camp = Field(default=Camp.PLAYER, title="On a roll by")
    penalty: bool = Field(default=False, title="It is")
    source: str = Field(default="the situation", title="From", max_length=120)


def grant(app: App, conflict: Conflict) -> None:
    layout = (
        Pick("camp", options=dict(_sides(conflict))),
        Pick("penalty", controls.SHIFTS_RULE, options={"0": "A Bonus", "1": "A Penalty"}),
        Text("source", prose=True),
    )
    _ask(
        app, "For one roll", Form(Situation, {}), layout, lambda it: Grant(conflict.id, it.camp, it.source, it.penalty)
    )


def _note(result: Result) -> str:
    note: str = Field(default="", title=RESULTS[result], max_length=2000)
    return note


class Script(Model):
    goal: str = Field(default="", title="Goal", max_length=120)
    hidden_goal: str = Field(default="", title="Hidden goal", max_length=120)
    notes: str = Field(default="", title="Narrator's notes", max_length=2000)
    won: str = _note(Result.WON)
    partly_won: str = _note(Result.PARTLY_WON)
    undecided: str = _note(Result.UNDECIDED)
    partly_lost: str = _note(Result.PARTLY_LOST)
    lost: str = _note(Result.LOST)
    player_exits: bool = Field(default=False, title="The players may take a Quick Exit")
    opposition_exits: bool = Field(default=False, title="The opposition may take a Quick Exit")


def reword(app: App, conflict: Conflict) -> None:
    terms, words = conflict.terms, {"goal", "hidden_goal", "notes"}

    def reworded(script: Script) -> Move:
        outcomes = {result: note for result in Result if (note := getattr(script, result))}
        exits = [camp for camp in Camp if getattr(script, f"{camp}_exits")]
        return Reword(conflict.id, terms.but(**script.model_dump(include=words), outcomes=outcomes, quick_exits=exits))

    texts = terms.model_dump(include=words) | terms.outcomes | {f"{camp}_exits": "1" for camp in terms.quick_exits}
    layout = (
        controls.GOAL,
        Text("hidden_goal", prose=True),
        Notes("notes"),
        *(Text(result.value, prose=True, rare=True) for result in Result),
        *(Switch(f"{camp}_exits") for camp in Camp),
    )
    _ask(app, "Goal and notes", Form(Script, texts), layout, reworded)


def afflict(app: App, conflict: Conflict, due: Due) -> None:
    holders = {each.character: each.name for each in conflict.members(Camp.PLAYER) if each.character}
    layout = (
        Text("text", "revolution/consequences", prose=True),
        *[Select("holder", options={"": "The whole party"} | holders)] * bool(holders),
        Pick("duration", "revolution/consequence-duration", options={each.value: each.title() for each in Duration}),
        Switch("secret"),
        Switch("story_only"),
    )
    helps = "the opposition" if due.pool.camp is Camp.PLAYER else "the players"
    hint = f"The losing side words it. In a later Conflict it gives {helps} a Bonus."
    form = Form(Wording, {"holder": due.holder, "duration": due.duration.value})
    _ask(app, f"Consequence for {due.pool.name}", form, layout, partial(Afflict, conflict.id, due.pool.key), hint)
