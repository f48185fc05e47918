"""What powers add to the Basic Combat board."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from pyrules.campaign import Draft, Move
from pyrules.errors import Refused
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.powers.readying import Ready, at_hand
from pyrules.revolution.powers.skirmishing import CastInSkirmish, CatchUp, SupportInSkirmish, bearer, shown, user_for
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast, Drop
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.basic_combat.board import FightScreen
from pyrules_web.revolution.powers import words
from pyrules_web.revolution.powers.at_work import at_work
from pyrules_web.revolution.powers.venue import Venue


class SkirmishVenue(Venue):
    prepares = False

    def __init__(self, screen: FightScreen, who: Fighter) -> None:
        super().__init__(screen.app, bearer(screen.board, who), screen.play)
        self._screen, self._who = screen, who

    @property
    def in_combat(self) -> bool:
        return True

    def user(self, user_id: str) -> User:
        fight = self._screen.board
        for each in fight.fighters:
            if bearer(fight, each) == user_id:
                return user_for(self.app.campaign, fight, each)
        raise Refused("They are no longer in this fight")

    def everyone(self, *, foes_first: bool) -> dict[str, str]:
        fight, who = self._screen.board, self._who
        nearest = sorted(
            fight.fighters, key=lambda each: ((each.camp is who.camp) == foes_first, each.key != who.intent.target)
        )
        return {bearer(fight, each): each.name for each in nearest if each.standing}

    def price(self, ready: Ready) -> str:
        return "One Action, and no Life Points"

    def move(self, cast: Cast) -> Move:
        return CastInSkirmish(self._screen.id, self._who.key, cast)


class SkirmishPowers:
    def __init__(self, screen: FightScreen) -> None:
        self._screen, self._app, self._fight = screen, screen.app, screen.board

    def catching_up(self) -> Move | None:
        behind = not self._fight.ending and shown(Draft(self._app.campaign, override=False), self._fight) != self._fight
        return CatchUp(self._fight.id) if behind else None

    def offer(self, who: Fighter, otherwise: Callable[[], None]) -> bool:
        """Lists a fighter's powers for their next Action. Gives False if they have none."""
        fight, other = self._fight, Item("Something else", otherwise)
        sources = at_hand(user_for(self._app.campaign, fight, who))
        if sources and who.next_action is Action.SUPPORT:
            items = [
                Item(
                    each.name,
                    partial(self._screen.play, SupportInSkirmish(fight.id, who.key, each.key)),
                    words.asset_detail(each),
                )
                for each in sources
                if not fight.bank.has_used(each.name)
            ]
            self._app.sheets.append(Picker(self._app, f"{who.name} supports", [*items, other]))
        elif sources:
            SkirmishVenue(self._screen, who).pick_power(other)
        return bool(sources)

    def end(self, cast: str, bearer_id: str) -> None:
        self._screen.play(Drop(cast, bearer_id))

    def card(self) -> Node:
        return at_work(self._app.campaign, [bearer(self._fight, each) for each in self._fight.fighters])
