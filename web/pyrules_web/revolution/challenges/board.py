"""The Conflict board, with what a challenge has at stake."""

from functools import partial

from htpy import Node

from pyrules.links import Link
from pyrules.revolution.challenges.armies import Casualties
from pyrules.revolution.challenges.stakes import ResumeWithStakes, RollWithStakes, Settle, Stakes, stakes_id
from pyrules.revolution.conflict.state import Conflict, Happened
from pyrules_web.picker import Item
from pyrules_web.revolution.conflict.board import ConflictScreen
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached, chip, chips, term

_INTERVENTION = "revolution/pc-intervention"


class ChallengeBoard(ConflictScreen):
    @property
    def _stakes(self) -> Stakes:
        """Blank ones stand in once Undo has taken the challenge away."""
        key = stakes_id(self.id)
        return self.app.campaign.find(Stakes, key) or Stakes(id=key, holder=self.id, settled=True)

    def on_roll(self) -> None:
        if not self.board.ending:
            self.play(self._next(self.board).move(RollWithStakes), self._played)

    def on_resume(self) -> None:
        self.play(ResumeWithStakes(self.id), self._played)

    def on_settle(self) -> None:
        self.play(Settle(self.id), self._played)

    def on_support(self) -> None:
        if isinstance(self._stakes.course, Casualties):
            words = "A battle uses Consequences in place of Support."
            self.app.say(words, "Do it anyway", super().on_support, "revolution/mass-combat")
        else:
            super().on_support()

    def on_intervene(self) -> None:
        events = (event for page in self.board.journal(self.app.campaign) for event in page.events)
        again = any(event.what == Happened.FROZEN.name for event in events)
        intro = h.p(".dim")[
            term("It replaces a roll", _INTERVENTION),
            ", and costs its loser 2d6, or 1d6 if some of them were left unbeaten.",
            again and " They have intervened already, and once is the usual limit.",
        ]
        secondary = partial(self.app.go, Link("revolution/conflict", {"parent": self.id}))
        items = [Item("A fight", self.on_fight), Item("A Secondary Conflict", secondary)]
        self._pick("The characters intervene", items, intro)

    def cards(self, board: Conflict) -> Node:
        course = self._stakes.course
        can_intervene = isinstance(course, Casualties) and not (board.ending or board.frozen)
        return [
            course and _stakes_card((*course.lines(board), *course.advice(board)), can_intervene),
            super().cards(board),
        ]

    def to_look_at(self) -> Node:
        course, board = self._stakes.course, self.board
        shown = course and not any(pool.unknown for pool in board.pools)
        return [course and shown and _stakes_card(tuple(course.lines(board)), False), super().to_look_at()]

    def dock(self, board: Conflict) -> Node:
        if board.ending and not self._stakes.settled:
            return big_button("Apply the result", "settle", primary=True)
        return super().dock(board)


@cached
def _stakes_card(lines: tuple[str, ...], can_intervene: bool) -> Node:
    intervene = can_intervene and chips(chip("The characters intervene…", "intervene"))
    return (
        bool(lines)
        and h.section("#stakes.card.stakes", aria_label="At stake")[[h.p[line] for line in lines], intervene]
    )
