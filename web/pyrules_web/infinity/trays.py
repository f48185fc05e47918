"""Infinity's trays."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from htpy import Node

from pyrules.campaign import Move, play
from pyrules.dice import Request
from pyrules.errors import Refused
from pyrules.infinity.damage import Damage, Damaged
from pyrules.infinity.damage_rerolls import blanks, damage_worth
from pyrules.infinity.face_to_face import Faced, Winner
from pyrules.infinity.harm import HarmRule
from pyrules.infinity.pools import HEAT_PER_COMPLICATION, ChangePools, Side, pools_of
from pyrules.infinity.skill_test import MAX_D20S, MAX_EXTRA_D20S, Tested, difficulty_name
from pyrules.links import Link, Roll, link_to
from pyrules.wording import counted
from pyrules_web.app import App
from pyrules_web.infinity.hand import Hand, hand_for
from pyrules_web.infinity.modifying import Modifiable, helper_chips, modifier_chips
from pyrules_web.infinity.pools import ShowsPools, pools
from pyrules_web.screen import View
from pyrules_web.trays.tray import Tray
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Stepper, Switch
from pyrules_web.ui.editing import Section, two_sides
from pyrules_web.ui.html import cached, chip, chips, term

_TEST = (
    Stepper("tn", "infinity/skill-test"),
    Stepper("focus", "infinity/focus"),
    Stepper("difficulty", "infinity/test-difficulty", note=difficulty_name),
    Stepper("d20s", "infinity/extra-d20s"),
    Stepper("fatigue", "infinity/fatigued", rare=True),
    Stepper("points", "infinity/infinity-points", rare=True),
    Stepper("rerolls", "infinity/skill-test", rare=True),
    Stepper("automatic", "infinity/skill-test", rare=True),
    Stepper("bonus", "infinity/momentum", rare=True),
    Stepper("team", "infinity/fireteams", rare=True),
)
CONTESTANT = (*_TEST, Stepper("expertise", "infinity/face-to-face"), Switch("untrained", rare=True))
DAMAGE = (
    Stepper("base", "infinity/damage"),
    Stepper("cd", "infinity/combat-dice"),
    Stepper("soak", "infinity/soak"),
    Stepper("cover", "infinity/cover"),
    Stepper("vicious", "infinity/qualities"),
    Stepper("piercing", "infinity/qualities"),
    Stepper("bonus", "infinity/action-momentum", rare=True),
    Stepper("penetration", "infinity/action-momentum", rare=True),
    Stepper("pierced", "infinity/action-momentum", rare=True),
    Stepper("stress", "infinity/stress", blank="any", rare=True),
    Pick("harm", "infinity/harm", options={"screen": "GM screen", "core": "Core book"}, rare=True),
    Switch("grievous", rare=True),
    Switch("prone", rare=True),
)
_POINT, _RELOAD = "Infinity Point", "Reload"


class InfinityTray(Tray, ShowsPools):
    def view(self) -> View:
        return super().view()._replace(tools=pools(self.app.campaign))


class TestingTray(InfinityTray, Modifiable[Request]):
    """A tray whose roll can earn Momentum and Complications. `rollers` names each side by its fields' prefix."""

    sides = 20
    rollers: ClassVar[dict[str, str]]

    def hand(self, prefix: str) -> Hand:
        return hand_for(self.app, self.link.path, prefix, self.throw.label)

    def earned(self, prefix: str) -> tuple[bool, int, int]:
        """Whether a side succeeded, and its Momentum and Complications."""
        match self.throw.roll and self.throw.roll.outcome:
            case Tested() as test:
                return test.passed, test.momentum, test.complications
            case Faced() as faced:
                attacks = prefix == "a_"
                won = faced.winner is (Winner.ATTACKER if attacks else Winner.DEFENDER)
                complications = faced.attacker_complications if attacks else faced.defender_complications
                return won, faced.momentum * won, complications
        return False, 0, 0

    def on_roll(self) -> None:
        self._clear_hands()
        super().on_roll()

    def on_my_dice(self) -> None:
        self._clear_hands()
        super().on_my_dice()

    def on_side(self, prefix: str) -> None:
        hand = self.hand(prefix)
        hand.side = Side.OPPOSITION if hand.side is Side.PLAYERS else Side.PLAYERS

    def on_buy(self, prefix: str, price: str) -> None:
        """Pays for one more d20 on the roll to come."""
        self.form.require()
        if self.throw.dice is not None:
            self._clear_hands()
        hand, d20s = self.hand(prefix), sum(self.form.number(prefix + name) or 0 for name in ("d20s", "points"))
        if len(hand.bought) >= MAX_EXTRA_D20S or d20s >= MAX_D20S:
            raise Refused(f"A test has {MAX_EXTRA_D20S} extra d20s at most")
        if price == _RELOAD and hand.bought.count(price) >= hand.burst:
            raise Refused(f"This weapon has Burst {hand.burst}, so it can spend no more Reloads")
        title = f"Buy a d20 with 1 {price}"
        move = {
            "Momentum": ChangePools(title, momentum=-1),
            "Heat": ChangePools(title, heat=hand.side.heat_for(1)),
            _POINT: hand.spend_point,
            _RELOAD: hand.spend_reload,
        }[price]
        if move:
            self._pay(move, partial(self._give_back, prefix, price))
        hand.bought.append(price)
        self._add_dice(prefix, price, +1)

    def on_bank(self, prefix: str, amount: int) -> None:
        hand = self.hand(prefix)
        move = ChangePools(f"Bank {amount} {hand.side.pool}", **{hand.side.pool.lower(): amount})
        self._pay(move, partial(setattr, hand, "banked", hand.banked))
        hand.banked += amount

    def on_trade(self, prefix: str) -> None:
        hand = self.hand(prefix)
        move = ChangePools("Trade a Complication", heat=hand.side.heat_for(HEAT_PER_COMPLICATION))
        self._pay(move, partial(setattr, hand, "traded", hand.traded))
        hand.traded += 1

    def on_damage(self, prefix: str) -> None:
        hand = self.hand(prefix)
        if (damage := hand.damage) is None:
            self.app.go(Link("infinity/damage", {}))
            return
        harm = pools_of(self.app.campaign).harm or damage.harm
        self.app.go(link_to(damage.but(cd=damage.cd + hand.bought.count(_RELOAD), harm=harm), self.throw.label))
        self.app.handle("my_dice" if self.throw.physical else "roll")

    def _pay(self, move: Move, take_back: Callable[[], None]) -> None:
        def undo() -> None:
            take_back()
            self.app.on_undo()

        self.app.store_move(play(self.app.campaign, move, self.app.device.dice).update)
        self.app.say(f"{move.title}: done.", "Undo", undo)

    def _clear_hands(self) -> None:
        """What was settled belongs to the last roll, and a bought d20 is good for only one."""
        used = self.throw.dice is not None
        for prefix in self.rollers:
            hand = self.hand(prefix)
            hand.banked = hand.traded = 0
            while used and hand.bought:
                self._give_back(prefix, hand.bought[-1])

    def _give_back(self, prefix: str, price: str) -> None:
        if price in (bought := self.hand(prefix).bought):
            bought.remove(price)
            self._add_dice(prefix, price, -1)

    def _add_dice(self, prefix: str, price: str, by: int) -> None:
        name = prefix + ("points" if price == _POINT else "d20s")
        self.fill({name: self.form.stepped(name, by)[name]})

    def follow_ups(self) -> Node:
        return [self._settling(prefix, name) for prefix, name in self.rollers.items()]

    def _settling(self, prefix: str, name: str) -> Node:
        hand, (succeeded, momentum, complications) = self.hand(prefix), self.earned(prefix)
        spare = min(momentum - hand.banked, pools_of(self.app.campaign).room_for(hand.side))
        whose = f"the {name}'s" if name else "a"
        trade = f"Trade {whose} Complication for {HEAT_PER_COMPLICATION} Heat"
        return [
            spare > 0 and chip(f"Bank {spare}{' Heat' * (hand.side is Side.OPPOSITION)}", "bank", prefix, spare),
            succeeded and prefix != "d_" and chip("Roll damage", "damage", prefix),
            complications > hand.traded and chip(trade, "trade", prefix),
        ]

    def prices(self) -> Node:
        return [_prices(prefix, name, self.hand(prefix).side) for prefix, name in self.rollers.items()]


@cached
def _prices(prefix: str, name: str, side: Side) -> Node:
    prices = dict.fromkeys((side.pool, "Heat", *[_RELOAD] * (prefix != "d_"), _POINT))
    buying = [chip(f"1 {price}", "buy", prefix, price) for price in prices]
    return h.div(f"#{prefix}prices.prices.field.wide", role="group", aria_label=f"A d20 for the {name or 'test'}")[
        h.p[term("Buy an extra d20", "infinity/extra-d20s"), name and f" for the {name}", " with"],
        chips(buying, chip("GM's side", "side", prefix, on=side is Side.OPPOSITION)),
    ]


class SkillTestTray(TestingTray):
    title = "Skill test"
    hint = "Your target number is the attribute plus Expertise."
    start = {"tn": "10"}
    sections = [Section((*_TEST, Switch("untrained")))]
    rollers = {"": ""}

    def controls(self) -> Node:
        return [self.fields(modifier_chips(self.form["modifiers"]), helper_chips(self.form["helpers"])), self.prices()]


class FaceToFaceTray(TestingTray):
    title = "Face-to-face test"
    hint = "Both sides test, and more Momentum wins."
    start = {"a_tn": "10", "d_tn": "10"}
    sections = two_sides(CONTESTANT)
    rollers = {"a_": "attacker", "d_": "defender"}

    def controls(self) -> Node:
        sides = [
            h.div(".chips", role="group", aria_label=name)[
                modifier_chips(self.form[f"{prefix}modifiers"], prefix),
                helper_chips(self.form[f"{prefix}helpers"], prefix),
            ]
            for _, name, prefix in self.sections
        ]
        return [self.fields(), h.div(".fields.per-side")[sides], self.prices()]


class DamageTray(InfinityTray):
    title = "Damage"
    hint = "For 1+4 combat dice, set base damage 1 and 4 dice."
    sides = 6
    start = {"base": "1", "cd": "4", "location": "1"}
    sections = [Section((*DAMAGE, Switch("location")))]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        rule = pools_of(app.campaign).harm
        if rule and not link.fields and self.throw.dice is None:
            self.form = self.form.with_({"harm": rule})
            self.throw = replace(self.throw, form=self.form)

    def on_harm_rule(self, rule: str) -> None:
        self.app.keep(pools_of(self.app.campaign).but(harm=rule))
        self.on_set("harm", rule)

    def follow_ups(self) -> Node:
        match self.throw.roll:
            case Roll(Damage() as damage, Damaged() as outcome) if wasted := blanks(damage, outcome):
                return _advice(f"Rerolling {counted(len(wasted), 'blank')}: {damage_worth(damage, outcome, wasted)}")
        return None

    def controls(self) -> Node:
        return [self.fields(), pools_of(self.app.campaign).harm is None and _harm_question()]


@cached
def _advice(words: str) -> Node:
    return h.p(".dim")[words]


@cached
def _harm_question() -> Node:
    return h.div("#harm-rule.field.wide")[
        h.p["Which ", term("Harm rule", "infinity/harm"), " does your table use?"],
        chips([chip(rule.words, "harm_rule", rule.value) for rule in HarmRule]),
    ]
