"""What powers add to a Conflict's screen."""

from functools import partial

import htpy as h
from htpy import Node

from pyrules.campaign import Move
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.powers.auras import aura_of
from pyrules.revolution.powers.readying import at_hand
from pyrules.revolution.powers.results import TakeResult
from pyrules.revolution.powers.supporting import CastInConflict, SupportWith
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast, Drop, EndStandardPowers, has_standard_powers
from pyrules.revolution.powers.workings import working_on
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.conflict.board import ConflictScreen
from pyrules_web.revolution.powers import words
from pyrules_web.revolution.powers.at_work import at_work
from pyrules_web.revolution.powers.venue import Venue
from pyrules_web.ui.html import big_button, chip, chips, term


class ConflictVenue(Venue):
    def __init__(self, screen: ConflictScreen, user_id: str) -> None:
        super().__init__(screen.app, user_id, screen.play)
        self._board = screen.id

    def move(self, cast: Cast) -> Move:
        return CastInConflict(self._board, cast)


class PowersInConflict(ConflictScreen):
    def _users(self, conflict: Conflict) -> dict[str, User]:
        """The participants who have powers, by their keys."""
        campaign = self.app.campaign
        gifted = (each for each in conflict.participants if f"{each.character}/powers" in campaign.saved)
        return {
            each.key: User.of(campaign, each.character) for each in gifted if campaign.find(Character, each.character)
        }

    def on_powers(self) -> None:
        conflict, items = self.board, []
        for key, user in self._users(conflict).items():
            fresh = (each for each in at_hand(user) if not conflict.bank.has_used(each.name))
            items += [
                Item(
                    f"{user.name} supports with {each.name}",
                    partial(self.play, SupportWith(self.id, key, each.key)),
                    words.asset_detail(each),
                )
                for each in fresh
            ]
            cast = ConflictVenue(self, user.id).pick_power
            items.append(Item(f"{user.name} casts…", cast, "To change a number, in place of a roll or Support"))
        intro = [term("A power", "revolution/powers-as-traits"), " is also a Trait to Roll for Effect with."]
        self.app.sheets.append(Picker(self.app, "Powers", items, intro=h.p(".dim")[intro]))

    def on_take_result(self) -> None:
        self.play(TakeResult(self.id), self.app.device.scroll_to_top)

    def on_end_power(self, cast: str, bearer: str) -> None:
        self.play(Drop(cast, bearer))

    def on_end_standard_powers(self) -> None:
        self.play(EndStandardPowers(tuple(self.board.refers_to())))

    def cards(self, board: Conflict) -> Node:
        campaign, bearers = self.app.campaign, list(board.refers_to())
        over = board.ending and not (board.terms.parent or board.terms.owner or board.ending.led_to_combat)
        earlier = (aura_of(campaign, each).without(lambda effect: effect.cast == board.id) for each in bearers)
        expiring = over and any(map(has_standard_powers, earlier))
        ending = bool(expiring) and chips(chip("End those that last one Conflict", "end_standard_powers"))
        return [super().cards(board), at_work(campaign, bearers, ending)]

    def rare_actions(self, board: Conflict) -> Node:
        usable = not (board.ending or board.frozen) and any(
            f"{each}/powers" in self.app.campaign.saved for each in board.refers_to()
        )
        return [usable and chip("Powers…", "powers"), super().rare_actions(board)]

    def dock(self, board: Conflict) -> Node:
        if board.ending and working_on(self.app.campaign, board.id):
            return big_button("Take the result", "take_result", primary=True)
        return super().dock(board)
