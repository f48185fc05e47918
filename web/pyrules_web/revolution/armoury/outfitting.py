"""What every screen that offers gear shares: who it is for, and how they can come by it."""

from functools import partial

from htpy import Node

from pyrules.errors import Refused
from pyrules.links import Link
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.gear import AnyGear
from pyrules.revolution.gear.equipping import Equip
from pyrules.revolution.gear.kit import kit_of
from pyrules_web.app import App
from pyrules_web.boards.playing import play_undoably
from pyrules_web.picker import Item
from pyrules_web.revolution.armoury.browsing import select
from pyrules_web.revolution.characters.section import sheet_link
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached

DEALING = "pyrules_web.revolution.armoury.dealing"


def link_for(path: str, character_id: str, **fields: str) -> Link:
    return Link(path, fields | ({"character": character_id} if character_id else {}))


def recipient(app: App, character_id: str) -> Character | None:
    """The one who was chosen, or else the first player character."""
    chosen = app.campaign.find(Character, character_id)
    return chosen or min(app.campaign.all(Character), key=lambda each: each.npc, default=None)


def require_recipient(app: App, character_id: str) -> Character:
    if character := recipient(app, character_id):
        return character
    raise Refused("Gear needs an owner. Add a character on the Cast tab first")


def recipients(app: App, character_id: str, *action: str) -> Node:
    """The choice of who it is for, and the way to their sheet."""
    character = recipient(app, character_id)
    if character is None:
        return h.a(".button", href="#/revolution/cast")["‹ Cast"]
    return _recipients(tuple((each.id, each.name) for each in app.campaign.all(Character)), character.id, action)


@cached
def _recipients(names: tuple[tuple[str, str], ...], chosen: str, action: tuple[str, ...]) -> Node:
    return [select("For", names, chosen, *action), h.a(".button", href=str(sheet_link(chosen)))["Sheet"]]


def equip(app: App, character_id: str, gear: AnyGear) -> None:
    character = require_recipient(app, character_id)
    before = kit_of(app.campaign, character.id)
    play_undoably(app, Equip(character.id, gear), f"{character.name} has {gear.name}.")
    if len(added := kit_of(app.campaign, character.id).possessions[len(before.possessions) :]) > 1:
        app.say(
            f"{character.name} has {gear.name}, and {added[-1].count} × {added[-1].gear.name}.", "Undo", app.on_undo
        )


def deal(app: App, action: str, *arguments: object) -> None:
    """Trade and crafting bring in the Conflict, so they are imported only when asked for."""
    load(f"{DEALING}:{action}")(app, *arguments)


def ways_to_get(app: App, character_id: str, gear: AnyGear) -> list[Item]:
    def way(action: str) -> None:
        deal(app, action, require_recipient(app, character_id).id, gear)

    return [
        Item("Buy", partial(way, "buy"), "For cash, by Status, or in a Conflict"),
        Item("Craft", partial(way, "create"), "INT and Craft against its Value"),
        Item("Draw a blueprint", partial(way, "draw_up"), "For complex technology, which needs one"),
    ]
