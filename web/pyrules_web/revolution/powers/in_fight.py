"""What powers add to the Advanced Combat board: Actions, a main button and a card."""

from collections.abc import Iterator
from functools import cached_property, partial

from htpy import Node

from pyrules.campaign import Move
from pyrules.errors import Refused
from pyrules.revolution.combat.costs import listed_cost, price
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.powers.auras import Aura, Effect
from pyrules.revolution.powers.boosting import bearer
from pyrules.revolution.powers.fight_stage import FightStage, chant_of, user_for
from pyrules.revolution.powers.fighting import (
    CastInFight,
    CutInFight,
    EndInFight,
    HandleInFight,
    KeepCasting,
    KeepUp,
    PressAll,
    StruggleInFight,
    pressing,
)
from pyrules.revolution.powers.readying import Ready, at_hand
from pyrules.revolution.powers.upkeep import neglected, sustained
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast
from pyrules.revolution.strike_order import Opening
from pyrules.wording import counted, dotted
from pyrules_web.boards.addition import Addition
from pyrules_web.picker import Item
from pyrules_web.revolution.combat import turn
from pyrules_web.revolution.combat.board import CombatScreen
from pyrules_web.revolution.combat.rows import is_known
from pyrules_web.revolution.powers import assailing, words
from pyrules_web.revolution.powers.at_work import POWERS, at_work
from pyrules_web.revolution.powers.handling import Handler
from pyrules_web.revolution.powers.venue import Venue
from pyrules_web.ui.controls import Switch
from pyrules_web.ui.html import big_button, chip, html


class FightVenue(Venue):
    prepares = False
    controls = (Switch("reaction"),)

    def __init__(self, screen: CombatScreen, fighter: Fighter) -> None:
        super().__init__(screen.app, bearer(fighter), screen.play)
        self._screen, self._fighter = screen, fighter.id

    @property
    def in_combat(self) -> bool:
        return True

    def user(self, user_id: str) -> User:
        return FightStage(self._screen.fight).user(user_id)

    def everyone(self, *, foes_first: bool) -> dict[str, str]:
        fight = self._screen.fight
        now = fight[self._fighter].now
        nearest = sorted(
            fight.everyone,
            key=lambda each: ((each.now.camp is now.camp) == foes_first, not each.in_the_fight, each.id != now.foe),
        )
        return {bearer(each): each.name for each in nearest}

    def with_powers_at_work(self) -> set[str]:
        """A power that is still being cast, or is overcoming someone, can be countered too."""
        everyone = self._screen.fight.everyone
        return super().with_powers_at_work() | {bearer(each) for each in everyone if chant_of(each) or pressing(each)}

    def weapons(self, user_id: str) -> list[str]:
        weapons = FightStage(self._screen.fight).fighter(user_id).stats.weapons
        return list({each.thing: each.name for each in reversed(weapons)}.values())[::-1]

    def price(self, ready: Ready) -> str:
        cost, each = (
            ready.reckoning,
            price(self._screen.fight[self._fighter], listed_cost("Concentrate"), Opening.POWER),
        )
        return dotted(counted(cost.actions, "Action"), counted(cost.life_points, "Life Point"), f"Now: {each}")

    def move(self, cast: Cast) -> Move:
        return CastInFight(self._screen.id, self._fighter, cast)


class FightPowers(Addition):
    def __init__(self, screen: CombatScreen) -> None:
        self._screen, self._id = screen, screen.id

    def pick(self, fighter_id: str) -> None:
        FightVenue(self._screen, self._screen.fight[fighter_id]).pick_power()

    def carry_on(self, fighter_id: str) -> None:
        for _, move in self._under_way(self._screen.fight[fighter_id])[:1]:
            self._screen.act(move)

    def end(self, cast: str, bearer_id: str) -> None:
        self._screen.play(EndInFight(self._id, cast, bearer_id))

    def struggle(self, cast: str, bearer_id: str) -> None:
        self._screen.act(StruggleInFight(self._id, cast, bearer_id))

    def cut(self, cast: str, bearer_id: str) -> None:
        if not (acting := self._screen.fight.acting):
            raise Refused("Cutting takes an Action, so begin the round first")
        self._screen.act(CutInFight(self._id, acting[0].id, cast, bearer_id))

    def handle(self, deed: str, cast: str, bearer_id: str) -> None:
        screen = self._screen
        everyone = {bearer(each): each.name for each in screen.fight.everyone if each.in_the_fight}
        Handler(screen.app, screen.play, everyone, self._id, partial(HandleInFight, self._id)).handle(
            deed, cast, bearer_id
        )

    def assail(self, assault: str, cast: str, bearer_id: str) -> None:
        assailing.aim(self._screen, assault, cast, bearer_id)

    def _under_way(self, fighter: Fighter) -> list[tuple[str, Move]]:
        chant, holds, moves = chant_of(fighter), pressing(fighter), list[tuple[str, Move]]()
        if chant:
            moves.append((f"Keep casting {chant.spell}", KeepCasting(self._id, fighter.id)))
        if len(holds) > 1:
            moves.append((f"{holds[0].name}: roll against all", PressAll(self._id, fighter.id)))
        insistent = [each for _, each in sustained(fighter) if each.to_cure or "smother" in each.active.powers]
        for effect in (insistent or neglected(fighter))[:1]:
            moves.append((f"Keep up {effect.spell.name}", KeepUp(self._id, fighter.id)))
        return moves

    def actions(self, fighter: Fighter) -> Iterator[Item]:
        venue, cost = FightVenue(self._screen, fighter), price(fighter, listed_cost("Concentrate"), Opening.POWER)
        for name, move in self._under_way(fighter):
            yield Item(name, partial(self._screen.act, move), str(cost))
        for label, arguments in assailing.offers(sustained(fighter)):
            yield Item(label, partial(self.assail, *arguments), str(cost))
        for source in at_hand(user_for(fighter)):
            yield Item(source.name, partial(venue.open, source.key), words.asset_detail(source))

    def dock(self) -> Node:
        return self._dock

    def card(self) -> Node:
        return self._card

    @cached_property
    def _dock(self) -> Node:
        """The main button for someone whose Opening Move was a power."""
        fight = self._screen.fight
        fighter = next(filter(is_known, fight.acting[:1]), None)
        if fighter is None or fighter.turn.mode is not Opening.POWER or not all(map(fight.standing, Camp)):
            return None
        for name, _ in self._under_way(fighter)[:1]:
            return html([turn.passing(fighter), big_button(name, *POWERS, "carry_on", fighter.id, primary=True)])
        if fighter.struggles or not at_hand(user_for(fighter)):
            return None
        return html([turn.passing(fighter), big_button("Use a power…", *POWERS, "pick", fighter.id, primary=True)])

    @cached_property
    def _card(self) -> Node:
        fight = self._screen.fight
        bearers = [each.character or each.id for each in fight.everyone]
        return html(at_work(fight.draft, bearers, fighting=True, own_chips=_assault_chips))


def _assault_chips(effects: list[tuple[Aura, Effect]]) -> list[Node]:
    return [chip(label, *POWERS, "assail", *arguments) for label, arguments in assailing.offers(effects)]
