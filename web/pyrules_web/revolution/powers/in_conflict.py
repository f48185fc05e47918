"""What powers add to a Conflict's screen."""

from collections.abc import Iterator
from functools import partial

from htpy import Node

from pyrules.campaign import Move
from pyrules.revolution.conflict.sides import Camp, Participant
from pyrules.revolution.powers.auras import aura_of
from pyrules.revolution.powers.edges import Edge, in_a_conflict
from pyrules.revolution.powers.readying import Ready, at_hand
from pyrules.revolution.powers.supporting import (
    AddPoints,
    CastInConflict,
    EndInConflict,
    SupportWith,
    SwitchEdge,
    points_from,
    points_of,
)
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast, EndStandardPowers, has_standard_powers
from pyrules.revolution.time_scale import TimeScale
from pyrules_web.boards.addition import Addition
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.conflict.board import ConflictScreen
from pyrules_web.revolution.powers import words
from pyrules_web.revolution.powers.at_work import POWERS, at_work
from pyrules_web.revolution.powers.handling import Handler
from pyrules_web.revolution.powers.venue import Venue
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import chip, chips, term


class ConflictVenue(Venue):
    def __init__(self, screen: ConflictScreen, key: str, user_id: str) -> None:
        super().__init__(screen.app, user_id, screen.play)
        self._board, self._key = screen.id, key

    def price(self, ready: Ready) -> str:
        return "It takes their action for this round"

    def move(self, cast: Cast) -> Move:
        return CastInConflict(self._board, self._key, cast)


class ConflictPowers(Addition):
    def __init__(self, screen: ConflictScreen) -> None:
        self._screen, self._campaign, self._conflict = screen, screen.app.campaign, screen.board

    def _gifted(self) -> list[Participant]:
        saved, conflict = self._campaign.saved, self._conflict
        standing = (each for camp in Camp for each in conflict.standing(camp))
        return [each for each in standing if f"{each.character}/powers" in saved and each.character in saved]

    def _uses(self, who: Participant) -> Iterator[Item]:
        screen, bank, user = self._screen, self._conflict.bank, User.of(self._campaign, who.character)
        sources = at_hand(user)
        if sources:
            cast = ConflictVenue(screen, who.key, user.id).pick_power
            yield Item(f"{user.name} casts…", cast, "To change a number, in place of a roll or Support")
        for source in sources:
            if (points := points_from(source)) and not bank.has_used(points_of(source)):
                adding = partial(screen.play, AddPoints(screen.id, who.key, source.key))
                yield Item(
                    f"{user.name} adds {source.name} to the pool", adding, f"+{points}, if it suits this Conflict"
                )
            if who.camp is Camp.PLAYER and not bank.has_used(source.name):
                support = partial(screen.play, SupportWith(screen.id, who.key, source.key))
                yield Item(f"{user.name} supports with {source.name}", support, words.asset_detail(source))

    def pick(self) -> None:
        app, items = self._screen.app, [item for who in self._gifted() for item in self._uses(who)]
        intro = [term("A power", "revolution/powers-as-traits"), " is also a Trait to Roll for Effect with."]
        app.sheets.append(Picker(app, "Powers", items, intro=h.p(".dim")[intro]))

    def end(self, cast: str, bearer: str) -> None:
        self._screen.play(EndInConflict(self._screen.id, cast, bearer))

    def handle(self, deed: str, cast: str, bearer: str) -> None:
        screen, saved = self._screen, self._campaign.saved
        everyone = {each.character: each.name for each in self._conflict.participants if each.character in saved}
        Handler(screen.app, screen.play, everyone, screen.id).handle(deed, cast, bearer)

    def edge(self, key: str, name: str, by: int) -> None:
        self._screen.play(SwitchEdge(self._screen.id, key, name, by))

    def _edges(self, who: Participant) -> Iterator[Node]:
        """One whose power has ended elsewhere stays until it is switched off."""
        offered = in_a_conflict(self._campaign, who.character, who.using) if who.character else []
        lapsed = [Edge(name, by, "now ended") for name, by in who.edges if name not in {e.name for e in offered}]
        for each in (*offered, *lapsed):
            yield chip(
                f"{who.name}: {each}", *POWERS, "edge", who.key, each.name, each.by, on=each.name in dict(who.edges)
            )

    def end_standard(self) -> None:
        self._screen.play(EndStandardPowers(tuple(self._conflict.refers_to())))

    def card(self) -> Node:
        campaign, board = self._campaign, self._conflict
        bearers = list(dict.fromkeys(board.refers_to()))
        over = board.ending and not (board.terms.parent or board.ending.led_to_combat)
        earlier = (aura_of(campaign, each).without(lambda effect: effect.cast == board.id) for each in bearers)
        expiring = over and board.scale is not TimeScale.COMBAT and any(map(has_standard_powers, earlier))
        ending = bool(expiring) and chips(chip("End those that last one Conflict", *POWERS, "end_standard"))
        edges = [] if board.ending else [each for who in board.participants for each in self._edges(who)]
        return at_work(campaign, bearers, bool(edges) and chips(edges), ending)

    def rare_actions(self) -> Node:
        running = not (self._conflict.ending or self._conflict.frozen)
        return running and bool(self._gifted()) and chip("Powers…", *POWERS, "pick")
