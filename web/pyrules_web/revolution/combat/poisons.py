"""Picking a poison, on either kind of board."""

from collections.abc import Callable
from functools import partial

from pyrules.campaign import Move
from pyrules.registry import load
from pyrules.revolution.combat.health import Poison
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item
from pyrules_web.revolution.combat.editing import edit


def poison_items(app: App, move: Callable[[Poison], Move]) -> list[Item]:
    """The book's quick poisons, and a form for any other."""
    known = load("pyrules.revolution.combat.poisons:combat_poisons")()
    other = partial(edit, app, "Poison", Poison(), "name might rating deadly paralyses", move, button="Use it")
    items = [Item(each.name, Playing(app, move(each)).run, f"Might {each.might} at {each.rating}%") for each in known]
    return [*items, Item("Another poison", other)]
