"""Poison on the Basic Combat board: doses, coated weapons, and the card of those at work."""

from functools import partial

from htpy import Node

from pyrules.campaign import Campaign, Move
from pyrules.model import Model, whole
from pyrules.revolution.basic_combat.edits import Change
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.moves import poisonings
from pyrules.revolution.basic_combat.poisoning import Envenom, Purge
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.combat.health import Poison
from pyrules.revolution.combat.parallel import standing
from pyrules.revolution.conflict.sides import MAX_POINTS
from pyrules.revolution.conflict.state import Conflict
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.combat.editing import edit
from pyrules_web.revolution.combat.poisons import poison_items
from pyrules_web.revolution.conflict.cards import board_link
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, chip, chips, tap, term


class Antidote(Model):
    might: int = whole("Antidote's Might", MAX_POINTS, least=1, default=1)


def dose(app: App, board: str, who: Fighter) -> None:
    app.sheets.append(Picker(app, f"Poison {who.name}", poison_items(app, partial(Envenom, board, who.key))))


def coat(app: App, board: str, who: Fighter) -> None:
    def coated(place: int, venom: Poison | None) -> Move:
        weapons = [each.but(venom=venom) if n == place else each for n, each in enumerate(who.weapons)]
        return Change(board, who.but(weapons=weapons))

    def pick(place: int) -> None:
        items = [Item("No poison", Playing(app, coated(place, None)).run), *poison_items(app, partial(coated, place))]
        app.sheets.append(Picker(app, f"Poison the {who.weapons[place].name}", items))

    items = [Item(each.name, partial(pick, place)) for place, each in enumerate(who.weapons)]
    app.sheets.append(Picker(app, "Which weapon?", items))


def tend(app: App, fight: Fight, key: str, conflict: str) -> None:
    def purging(antidote: Antidote) -> Move:
        return Purge(fight.id, key, conflict, antidote.might)

    items = [
        Item(
            "Antidote", partial(edit, app, "Antidote", Antidote(), "might", purging), "Takes its Might off the poison's"
        ),
        Item("Open its Conflict", partial(app.go, board_link(conflict)), "For other Support, or to change a pool"),
    ]
    app.sheets.append(Picker(app, f"{fight[key].name}'s poison", items))


def card(fight: Fight, campaign: Campaign) -> Node:
    rows = []
    for who, each in poisonings(fight, campaign):
        conflict = campaign.find(Conflict, each.conflict)
        state = standing(conflict) if conflict and not conflict.ending else f"Might {each.to_purge} to purge"
        rows.append(_row(who.key, each.conflict, f"{who.name}: {each.poison.name}", state))
    return h.section(".card.part")[
        h.h2[term("Poison", "revolution/poison-basic-combat")],
        h.div(".rows.powers")[rows],
        fight.ending and chips(chip("Roll a round of it", "poisons_work")),
    ]


@cached
def _row(key: str, conflict: str, name: str, state: str) -> Node:
    return h.div(".item")[h.button(".wording", tap("poisoning", key, conflict))[h.span[name], h.small[state]]]
