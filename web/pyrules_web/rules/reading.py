"""What a reader can do with an entry: pin it, roll on it, or take a figure to a tray."""

from htpy import Node
from markupsafe import Markup

from pyrules.dice.any_dice import AnyDice
from pyrules.links import Link, Roll
from pyrules.links.calls import MAX_CAPTION
from pyrules.links.fields import fields_of
from pyrules.reference.entries import Row
from pyrules.reference.library import Article, library
from pyrules.reference.markup import Use, plain, use_of
from pyrules.registry import PATHS, load
from pyrules.wording import dotted, shortened
from pyrules_web.rules import articles
from pyrules_web.rules.rich_text import Style
from pyrules_web.screen import Part
from pyrules_web.trays.tray import Tray
from pyrules_web.ui import elements as h


class Reading(Part):
    """For a screen or a sheet that shows entries."""

    _rolled: tuple[str, str, Row] | None = None

    def on_pin(self, entry_id: str) -> None:
        pins = self.app.preferences.pins
        self.app.prefer(pins=[pin for pin in pins if pin != entry_id] if entry_id in pins else [*pins, entry_id])

    def on_roll_table(self, entry_id: str, dice: str) -> None:
        entry, request = library()[entry_id].entry, AnyDice(expr=dice)
        outcome = request.roll(self.app.device.dice)
        row = entry.row_for(outcome.total)
        result = _result(entry.columns[1:], row[1:])
        self.app.log(Roll(request, outcome, shortened(f"{entry.title}: {result}", MAX_CAPTION)))
        self._rolled = (entry_id, f"{dice} shows {outcome.total}: {result}", row)

    def on_use(self, game: str, figure: str) -> None:
        use = use_of(game, figure)
        link, prefix = self._destination(use)
        self.app.go(link)
        tray = self.app.screen
        if not isinstance(tray, Tray):
            return
        if use.adds:
            for name, amount in use.fields.items():
                tray.on_step(prefix + name, int(amount))
            self.app.say(f"Added {figure} to your roll.")
        else:
            tray.fill(use.fields)

    def _destination(self, use: Use) -> tuple[Link, str]:
        """A modifier goes to the attacker's side when that is the roll in hand, and else to the plain roll."""
        in_hand = self.app.tray_in_hand
        fields = fields_of(load(PATHS[in_hand.path]))
        if use.adds and all(f"a_{name}" in fields for name in use.fields):
            return in_hand, "a_"
        return (in_hand if in_hand.path == use.path else Link(use.path, {})), ""

    def entry(self, article: Article) -> Node:
        """All of an entry below its title, with its buttons."""
        rolled = self._rolled if self._rolled and self._rolled[0] == article.id else None
        return [
            Markup(articles.body(article, Style(article.game), (rolled[2],) if rolled else ())),
            rolled and h.p(".rolled", role="status")[rolled[1]],
            articles.actions(article, pinned=article.id in self.app.preferences.pins),
        ]


def _result(columns: tuple[str, ...], cells: Row) -> str:
    """What a roll table's row says. Several cells need their names."""
    named = (f"{name} {plain(cell)}" for name, cell in zip(columns, cells, strict=True))
    return plain(cells[0]) if len(cells) == 1 else dotted(*named)
