"""Wounds and Life Points on a character's sheet, and beside their name on the Cast."""

from collections.abc import Iterator

from htpy import Node

from pyrules.campaign import Campaign
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.health import Health, health_of
from pyrules_web.revolution.characters.section import SheetSection, card
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import tags
from pyrules_web.ui.html import cached, chip, chips, term


class Wounds(SheetSection):
    def on_tend(self) -> None:
        self.app.sheets.append(load("pyrules_web.revolution.combat.bedside:Bedside")(self.app, self.screen.id))

    def view(self, character: Character) -> Node:
        health = health_of(self.app.campaign, character.id, character.id)
        return _card(character.life_points - health.lost, character.life_points, _troubles(health))


@cached
def _card(life: int, full: int, troubles: tuple[str, ...]) -> Node:
    points = h.p(".points")[h.b[life], f" of {full} ", term("Life Points", "revolution/life-points")]
    return card(
        "Wounds", "revolution/wound-recovery", points, tags(*troubles), chips(chip("Wounds and healing", "tend"))
    )


def _troubles(health: Health) -> tuple[str, ...]:
    return (*health.tags, *(each.poison.name for each in health.poisonings))


def cast_tags(campaign: Campaign) -> Iterator[tuple[str, str]]:
    for key in campaign.ids(Character.kind):
        if f"{key}/health" in campaign.saved:
            yield from ((key, tag) for tag in _troubles(health_of(campaign, key, key)))
