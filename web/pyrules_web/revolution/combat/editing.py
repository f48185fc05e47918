"""Changing any number of a fight by hand."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, TypeVar

from htpy import Node

from pyrules.campaign import Move, Record
from pyrules.campaign.moves import Put
from pyrules.links import Link
from pyrules.model import Model
from pyrules.revolution.combat.care import EndFight, Explode, Explosion
from pyrules.revolution.combat.roster import Leave, Regroup
from pyrules.revolution.combat.rounds import EndRound
from pyrules.revolution.combat.state import Phase
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing, play_undoably
from pyrules_web.picker import Item
from pyrules_web.revolution.combat import menus, rows
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.generated import controls_for, part_of

if TYPE_CHECKING:
    from pyrules_web.revolution.combat.board import CombatScreen

M = TypeVar("M", bound=Model)


@cache
def _part(model: type[Model], names: tuple[str, ...]) -> type[Model]:
    return part_of(model, names)


def edit(
    app: App,
    title: str,
    value: M,
    usual: str,
    move: Callable[[M], Move],
    *,
    rare: str = "",
    hint: Node = None,
    button: str = "Save",
) -> None:
    """A form for some fields of a value, named with spaces between. The `rare` ones wait behind More."""
    names = (*usual.split(), *rare.split())
    part = _part(type(value), names)
    form = Form.of(part.model_validate({name: getattr(value, name) for name in names}))
    sections = [Section(controls_for(part, usual.split()))]
    app.sheets.append(
        FormSheet(app, title, form, sections, lambda given: move(value.but(**given.__dict__)), hint=hint, button=button)
    )


def putting(what: str, *records: Record) -> Move:
    return Put(records, what)


def fight_menu(screen: "CombatScreen") -> None:
    app, board = screen.app, screen.board
    groups = dict.fromkeys(filter(None, map(rows.group_key, screen.fight.everyone)))
    items = []
    named = [Item(f"{key.partition('/')[2]}…", partial(group_menu, screen, key), "The whole group") for key in groups]
    if board.phase is Phase.ACTION:
        items.append(Item("End the round now", Playing(app, EndRound(screen.id), override=True).run))
    if board.phase in (Phase.INTENT, Phase.ACTION):
        items.append(Item("End the fight", partial(screen.act, EndFight(screen.id)), "On to Fast Healing"))
    else:
        again = putting("Fight on", board.but(phase=Phase.INTENT))
        items.append(Item("Fight on", partial(screen.act, again), "With wounds and Life Points as they are"))
    items += [
        Item(
            "Name, round and notes",
            partial(edit, app, "This fight", board, "name round notes", partial(putting, "Edit the fight")),
        ),
        Item("Table settings", partial(app.go, Link("revolution/settings", {})), "Localised damage, and other options"),
    ]
    screen.pick(board.name, items + named)


def group_menu(screen: "CombatScreen", key: str) -> None:
    members = screen.members(key)
    ids, name = tuple(each.id for each in members), members[0].now.group
    fled = putting(f"{name} flee", *(each.now.but(withdrawn=True) for each in members))
    items = [
        Item("Opening Move", partial(menus.opening_moves, screen, members), "From the next round on"),
        Item("Side and name", partial(regroup, screen, ids)),
        Item("Catch them in an explosion", partial(explode, screen, ids)),
        Item("They flee or surrender", partial(screen.play, fled)),
        Item("Remove them", partial(play_undoably, screen.app, Leave(screen.id, ids), f"Removed {name}.")),
    ]
    screen.pick(name, items)


def regroup(screen: "CombatScreen", ids: tuple[str, ...]) -> None:
    first = screen.fight[ids[0]].now
    edit(screen.app, "Side and group", first, "camp group", lambda new: Regroup(screen.id, ids, new.camp, new.group))


def explode(screen: "CombatScreen", ids: tuple[str, ...]) -> None:
    hint = "With no distance given, each rolls 1d10 metres."
    edit(
        screen.app,
        "Explosion",
        Explosion(),
        "might metres energy",
        partial(Explode, screen.id, ids),
        hint=hint,
        button="Roll",
    )
