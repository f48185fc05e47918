"""The gear on a character's sheet: weapon lines, armour, load and possessions."""

from htpy import Node

from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.gear.arms import Arm, arms_of
from pyrules.revolution.gear.cautions import cautions
from pyrules.revolution.gear.kit import Kit, Place, kit_of
from pyrules.revolution.gear.terms import Part
from pyrules.revolution.gear.undertakings import Undertaking
from pyrules.revolution.gear.wearing import fixed_points
from pyrules.wording import counted, dotted
from pyrules_web.revolution.armoury.attacking import Attacking, damage_link, line_words
from pyrules_web.revolution.armoury.describing import stats, weapon_row
from pyrules_web.revolution.armoury.outfitting import deal, link_for
from pyrules_web.revolution.armoury.possession import PLACES, PossessionSheet, label_of
from pyrules_web.revolution.characters.section import SheetSection, card
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, chip, chips, html, link_chip, term


class Equipment(SheetSection):
    _drawn: tuple[object, Node] = (None, None)

    def on_attack(self, key: int, name: str) -> None:
        arms = arms_of(self.character, kit_of(self.app.campaign, self.screen.id), self.screen.options)
        for arm in arms:
            if (arm.key, arm.name) == (key, name):
                self.app.sheets.append(Attacking(self.screen, arm))

    def on_possession(self, key: int) -> None:
        self.app.sheets.append(PossessionSheet(self.screen, key))

    def on_count_load(self) -> None:
        load("pyrules_web.revolution.armoury.burdening:count_load")(self.app, self.character)

    def on_sell_goods(self) -> None:
        deal(self.app, "sell", self.screen.id)

    def on_undertaking(self, undertaking_id: str) -> None:
        deal(self.app, "follow_up", undertaking_id)

    def view(self, character: Character) -> Node:
        campaign = self.app.campaign
        kit, options = kit_of(campaign, character.id), self.screen.options
        body = (character.characteristics, character.size, character.adjustments)
        if self._drawn[0] != (key := (body, character.rating, character.training, character.traits, kit, options)):
            lines = [_line(arm) for arm in arms_of(character, kit, options)]
            weapons = card("Weapons", "revolution/weapon-figures", h.div(".rows")[lines])
            self._drawn = key, html([weapons, _armour(kit), _possessions(character, kit)])
        own = [each for each in campaign.all(Undertaking) if each.character == character.id]
        pending = [chip(each.name, "undertaking", each.id) for each in own]
        return [self._drawn[1], bool(own) and card("Trade and crafting under way", "", chips(pending))]


def _line(arm: Arm) -> Node:
    shown = (f"{max(0, arm.roll.score)}%", line_words(arm), arm.line.damage or "Blast", str(damage_link(arm)))
    return weapon_row(arm.name, ("attack", arm.key, arm.name), *shown, note="" if arm.in_hand else "not ready")


def _armour(kit: Kit) -> Node:
    parts = [("Whole body", None), *((part.title(), part) for part in Part)]
    layers = tuple((name, text) for name, part in parts if (text := kit.armour(part)))
    return _armour_card(layers, fixed_points(kit.layers()), kit.encumbrance, *kit.burden)


@cached
def _armour_card(layers: tuple[tuple[str, str], ...], fixed: int, encumbrance: int, social: int, physical: int) -> Node:
    burden = dotted(social and f"{social} social", physical and f"{physical} physical")
    return card(
        "Armour and load",
        "revolution/layering-armour",
        stats([*layers, ("Without Coverage", counted(fixed, "AP", "AP"))]) if layers else h.p(".dim")["No armour."],
        h.p[term("Encumbrance", "revolution/fatigue-threshold"), " ", h.b[encumbrance]],
        burden and h.p[term("Equipment Penalties", "revolution/equipment-penalties"), f": {burden}"],
        burden and chips(chip("Count them in a Conflict…", "count_load")),
    )


def _possessions(character: Character, kit: Kit) -> Node:
    places = [
        _place(place, tuple((each.key, label_of(each)) for each in kit.possessions if each.place is place))
        for place in Place
    ]
    return card(
        "Equipment",
        "revolution/carrying-equipment",
        places,
        [h.p(".caution")[f"{caution}."] for caution in cautions(character, kit)],
        chips(
            link_chip("Add gear", str(link_for("revolution/armoury", character.id))), chip("Sell goods", "sell_goods")
        ),
    )


@cached
def _place(place: Place, held: tuple[tuple[int, str], ...]) -> Node:
    listed = [chip(label, "possession", key) for key, label in held]
    return bool(held) and [h.small[PLACES[place]], h.div(".held")[listed]]
