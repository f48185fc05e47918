"""Powers on a character's sheet, and beside their name in the Cast. What only a tap needs is imported then."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from htpy import Node

from pyrules.campaign import Campaign
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules_web.revolution.characters.section import SheetSection, card
from pyrules_web.ui.html import cached, chip, chips

if TYPE_CHECKING:
    from pyrules_web.revolution.powers.card import PowersCard

_RULE = "revolution/power-systems"


class Powers(SheetSection):
    @property
    def _card(self) -> "PowersCard":
        card: PowersCard = load("pyrules_web.revolution.powers.card:PowersCard")(self.screen)
        return card

    def on_powers(self, action: str, *arguments: object) -> None:
        getattr(self._card, action)(*arguments)

    def view(self, character: Character) -> Node:
        saved = self.app.campaign.saved
        if f"{character.id}/powers" in saved or f"{character.id}/aura" in saved:
            return card("Powers", _RULE, self._card.view())
        return _none()


@cached
def _none() -> Node:
    return card("Powers", _RULE, chips(chip("Add powers", "powers", "add")))


def cast_tags(campaign: Campaign) -> Iterator[tuple[str, str]]:
    if campaign.ids("revolution-aura"):
        for aura in campaign.all(load("pyrules.revolution.powers.auras:Aura")):
            yield from ((aura.character, str(effect)) for effect in aura.effects)
