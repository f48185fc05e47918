"""Choosing the Conflict that a character's load counts in."""

from functools import partial

from pyrules.errors import Refused
from pyrules.links import Link
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.gear.burdening import CountLoad
from pyrules.revolution.gear.kit import kit_of
from pyrules.wording import counted
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker


def count_load(app: App, character: Character) -> None:
    burden = kit_of(app.campaign, character.id).burden
    items = [
        Item(
            f"{conflict.name}, as a {kind} Conflict",
            Playing(
                app,
                CountLoad(conflict.id, character.id, kind == "social"),
                partial(app.go, Link("board", {"id": conflict.id})),
            ).run,
            f"{counted(signs, 'Bonus', 'Bonuses')} for the other side",
        )
        for conflict in reversed(app.campaign.all(Conflict))
        if not conflict.ending and any(each.character == character.id for each in conflict.participants)
        for kind, signs in burden._asdict().items()
        if signs
    ]
    if not items:
        raise Refused(f"{character.name} is in no Conflict. Start one first, from the Board tab")
    app.sheets.append(Picker(app, "Where does the load count?", items))
