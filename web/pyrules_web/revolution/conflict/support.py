"""The sheet in which the players declare their Support, one after another."""

from htpy import Node

from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.order import in_order
from pyrules.revolution.conflict.rounds import Support
from pyrules.revolution.conflict.sides import Camp, Participant
from pyrules.revolution.conflict.state import Conflict
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, chip, chips, term, typing

MAX_SOURCE = 120


class SupportSheet(Sheet):
    """It stays open while anyone but the `roller` has yet to declare. With separate pools it is for one player."""

    title = "Support"

    def __init__(self, app: App, board: str, roller: str) -> None:
        super().__init__(app)
        self._board, self._roller = board, roller
        self._declared: dict[str, str] = {}
        self._source = ""
        self._who = next(iter(self._waiting()), roller)

    @property
    def _conflict(self) -> Conflict:
        return self.app.campaign.get(Conflict, self._board)

    def _waiting(self) -> list[str]:
        conflict = self._conflict
        done = {self._roller, *(() if conflict.round.rolled or conflict.round.over else conflict.round.supported)}
        return (
            []
            if conflict.many_to_many
            else [each.key for each in in_order(conflict, Camp.PLAYER) if each.key not in done]
        )

    def on_who(self, key: str) -> None:
        self._who = key

    def on_source(self, text: str) -> None:
        self._source = text[:MAX_SOURCE]

    def on_support(self, source: str = "") -> None:
        move = Support(self._board, self._who, source or self._source.strip(), self._roller)
        Playing(self.app, move, lambda: self._supported(move)).run()

    def _supported(self, move: Support) -> None:
        self._declared[self._conflict[move.who].name] = move.source
        self._source, self._who = "", next(iter(self._waiting()), move.who)
        if not self._waiting():
            self.app.close(self)

    def view(self) -> Node:
        conflict = self._conflict
        players, who = in_order(conflict, Camp.PLAYER), conflict[self._who]
        source = h.input(typing("source"), value=self._source, maxlength=MAX_SOURCE, aria_label="Trait, item or deed")
        return [
            h.p(".dim")[term("Support", "revolution/support"), " gives up this round's roll, and banks a Bonus."],
            len(players) > 1 and chips([chip(each.name, "who", each.key, on=each is who) for each in players]),
            h.div(".field.wide")[h.p[f"What does {who.name} use? A Trait, an item or a deed"], self._own(who), source],
            h.div(".card.journal")[[h.p[f"{name} supports with {words}"] for name, words in self._declared.items()]],
            h.div(".foot")[big_button(f"{who.name} supports", "support", primary=True)],
        ]

    def _own(self, who: Participant) -> Node:
        """Their Traits and Motivations that can still give a Bonus, each a tap away."""
        conflict = self._conflict
        character, roller = self.app.campaign.find(Character, who.character), conflict[self._roller]
        if character is None:
            return None
        sources = [*(trait.name for trait in character.traits), *(each.text for each in character.motivations)]
        fresh = (each for each in sources if not conflict.bank.has_used(each) and not roller.rolls_with(each))
        return chips([chip(each, "support", each) for each in fresh])
