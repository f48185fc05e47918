"""What powers add to the Basic Combat board."""

from functools import partial

from htpy import Node

from pyrules.campaign import Move
from pyrules.errors import Refused
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.turns import is_attack
from pyrules.revolution.basic_combat.wards import bearer
from pyrules.revolution.powers.edges import projectors
from pyrules.revolution.powers.readying import Ready, at_hand
from pyrules.revolution.powers.skirmishing import (
    CastInSkirmish,
    CutInSkirmish,
    EndInSkirmish,
    HandleInSkirmish,
    Harass,
    StruggleInSkirmish,
    SupportInSkirmish,
    fighter_bearing,
    user_for,
)
from pyrules.revolution.powers.terms import Quantity
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast
from pyrules.wording import dotted
from pyrules_web.boards.addition import Addition
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.basic_combat.board import FightScreen, turn_dock
from pyrules_web.revolution.basic_combat.cards import action_name
from pyrules_web.revolution.powers import words
from pyrules_web.revolution.powers.at_work import POWERS, at_work
from pyrules_web.revolution.powers.handling import Handler
from pyrules_web.revolution.powers.venue import Venue
from pyrules_web.ui.html import chip, chips

_NOT_HERE = {Quantity.MOVE, Quantity.PARRY, Quantity.HEAD_AP, Quantity.RESOLUTION_POINTS}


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
        return user_for(self.app.campaign, fight, fighter_bearing(fight, user_id))

    def everyone(self, *, foes_first: bool) -> dict[str, str]:
        fight, who = self._screen.board, self._who
        nearest = sorted(
            fight.fighters, key=lambda each: ((each.camp is who.camp) == foes_first, each.key != who.intent.target)
        )
        return {bearer(fight, each): each.name for each in nearest if each.standing}

    def usual_foe(self) -> tuple[str, ...]:
        fight, who = self._screen.board, self._who
        foes = fight.standing(who.camp.other)
        return tuple(bearer(fight, each) for each in foes if each.key == who.intent.target or len(foes) == 1)

    def weapons(self, user_id: str) -> list[str]:
        fight = self._screen.board
        arms = (weapon for each in fight.fighters if bearer(fight, each) == user_id for weapon in each.weapons)
        return list(dict.fromkeys(each.name for each in arms if each.delivery.action is not Action.POWER))

    def price(self, ready: Ready) -> str:
        reckoning, idle = ready.reckoning, {each.quantity for each in ready.spell.active().changes} & _NOT_HERE
        return dotted(
            "One Action, and no Life Points",
            reckoning.overcome and "Takes 1d6 Resolution Points, and holds once none are left",
            bool(idle)
            and not ready.spell.power.overcome
            and "Basic Combat has no such number, so it does more as Support",
        )

    def move(self, cast: Cast) -> Move:
        return CastInSkirmish(self._screen.id, self._who.key, cast)


class SkirmishPowers(Addition):
    def __init__(self, screen: FightScreen) -> None:
        self._screen, self._app, self._fight = screen, screen.app, screen.board

    def dock(self) -> Node:
        """An Action that a power could be is first offered the fighter's own."""
        who = None if self._fight.ending else self._screen.actor(self._fight)
        action = who.next_action if who else None
        if not who or action not in (Action.POWER, Action.USE, Action.SUPPORT) or is_attack(who) or who.intent.words:
            return None
        gifted = not self._screen.hitch(self._fight) and at_hand(user_for(self._app.campaign, self._fight, who))
        return (
            turn_dock(self._fight.round, who.name, action_name(action), *POWERS, "offer") if action and gifted else None
        )

    def offer(self) -> None:
        fight, other = self._fight, Item("Something else", self._screen.on_act)
        if (who := self._screen.actor(fight)) is None:
            return
        sources = at_hand(user_for(self._app.campaign, fight, who))
        if who.next_action is Action.SUPPORT:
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
        else:
            SkirmishVenue(self._screen, who).pick_power(other)

    def end(self, cast: str, bearer_id: str) -> None:
        self._screen.play(EndInSkirmish(self._fight.id, cast, bearer_id))

    def struggle(self, cast: str, bearer_id: str) -> None:
        self._screen.play(StruggleInSkirmish(self._fight.id, cast, bearer_id))

    def cut(self, cast: str, bearer_id: str) -> None:
        if (who := self._screen.actor(self._fight)) is None:
            raise Refused("Cutting takes an Action, so begin the round first")
        self._screen.play(CutInSkirmish(self._fight.id, who.key, cast, bearer_id))

    def handle(self, deed: str, cast: str, bearer_id: str) -> None:
        fight, move = self._fight, partial(HandleInSkirmish, self._fight.id)
        everyone = {bearer(fight, each): each.name for each in fight.fighters if each.standing}
        Handler(self._app, self._screen.play, everyone, fight.id, move).handle(deed, cast, bearer_id)

    def harass(self, key: str, name: str) -> None:
        self._screen.play(Harass(self._fight.id, key, name))

    def card(self) -> Node:
        campaign, fight = self._app.campaign, self._fight
        glows = [
            chip(f"{who.name}: {each}", *POWERS, "harass", who.key, each.name)
            for who in fight.fighters
            if who.character and who.standing and not fight.ending
            for each in projectors(campaign, who.character)
            if not any(banked.source == each.name for banked in fight.bank.bonuses)
        ]
        bearers = [bearer(fight, each) for each in fight.fighters]
        return at_work(campaign, bearers, bool(glows) and chips(glows), fighting=not fight.ending)
