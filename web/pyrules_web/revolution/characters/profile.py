"""The top and the bottom of a sheet: Characteristics and Derived Attributes, then money and notes."""

from htpy import Node

from pyrules.revolution.attributes import Characteristic, size_name
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.scores import siz
from pyrules.revolution.time_scale import current_scale
from pyrules.wording import dotted
from pyrules_web.revolution.characters.section import SheetSection, card
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, tap


class Profile(SheetSection):
    def view(self, character: Character) -> Node:
        options = self.screen.options
        figures: tuple[tuple[str, int | str, str], ...] = (
            *((each.name, character.characteristics[each], "characteristics") for each in Characteristic),
            ("Size", size_name(character.size) if character.size < 8 else character.size, "size-class"),
            ("Might", f"{character.might(options):+}".replace("+0", "0"), "might"),
            ("Tough.", character.toughness(options), "toughness"),
            ("SR", character.strike_rank, "strike-rank"),
            ("LP", character.life_points, "life-points"),
            ("Move", character.move, "derived-attributes"),
        )
        if options.siz:
            figures += (("SIZ", siz(character.size, character.characteristics.strength), "size-as-a-characteristic"),)
        return _profile(
            dotted(character.npc and "NPC", character.concept), current_scale(self.app.campaign).label, figures
        )


@cached
def _profile(concept: str, time: str, figures: tuple[tuple[str, int | str, str], ...]) -> Node:
    cells = [h.button(tap("rule", f"revolution/{rule}"))[h.small[name], h.b[value]] for name, value, rule in figures]
    return h.section(".card.part")[h.p(".row")[h.span[concept], h.small(".unprinted")[time]], h.div(".figures")[cells]]


class Jottings(SheetSection):
    def view(self, character: Character) -> Node:
        return _jottings(dotted(f"{character.wealth.title()} wealth", f"{character.money:,} in cash"), character.notes)


@cached
def _jottings(means: str, notes: str) -> Node:
    return card("Wealth and notes", "revolution/wealth-levels", h.p[means], notes and h.p(".notes")[notes])
