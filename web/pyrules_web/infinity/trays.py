"""Infinity's trays."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h
from htpy import Node

from pyrules.campaign import Move, play
from pyrules.dice import Request
from pyrules.errors import Refused
from pyrules.infinity.face_to_face import Faced, Winner
from pyrules.infinity.harm import HarmRule
from pyrules.infinity.pools import HEAT_PER_COMPLICATION, ChangePools, Side, pools_of
from pyrules.infinity.skill_test import MAX_D20S, MAX_EXTRA_D20S, SkillTest, Tested, difficulty_name
from pyrules.links import Link, link_to
from pyrules_web.app import App
from pyrules_web.infinity.hand import Hand, hand_for
from pyrules_web.infinity.modifying import Modifiable, helper_chips, modifier_chips
from pyrules_web.infinity.pools import ShowsPools, pools
from pyrules_web.screen import View
from pyrules_web.trays.tray import Tray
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
    Stepper("automatic", "infinity/skill-test", rare=True),
    Stepper("bonus", "infinity/momentum", rare=True),
    Stepper("team", "infinity/fireteams", rare=True),
)
_POINT, _RELOAD = "Infinity Point", "Reload"


class InfinityTray(Tray, ShowsPools):
    def view(self) -> View:
        return super().view()._replace(tools=pools(self.app.campaign))


class TestingTray(InfinityTray, Modifiable[Request]):
    """A tray whose roll can earn Momentum and Complications."""

    @property
    def hand(self) -> Hand:
        return hand_for(self.app, self.throw.label)

    @property
    def earned(self) -> tuple[int, int]:
        """The roller's Momentum and Complications. In a face-to-face test that is the attacker."""
        match self.throw.roll and self.throw.roll.outcome:
            case Tested() as test:
                return test.momentum, test.complications
            case Faced() as faced:
                return faced.momentum * (faced.winner is Winner.ATTACKER), faced.attacker_complications
        return 0, 0

    def clear_hand(self) -> None:
        self.hand.banked = self.hand.traded = 0

    def on_roll(self) -> None:
        self.clear_hand()
        super().on_roll()

    def on_my_dice(self) -> None:
        self.clear_hand()
        super().on_my_dice()

    def on_bank(self, amount: int) -> None:
        hand = self.hand
        move = ChangePools(f"Bank {amount} {hand.side.pool}", **{hand.side.pool.lower(): amount})
        self.pay(move, partial(setattr, hand, "banked", hand.banked))
        hand.banked += amount

    def on_trade(self) -> None:
        hand = self.hand
        move = ChangePools("Trade a Complication", heat=hand.side.heat_for(HEAT_PER_COMPLICATION))
        self.pay(move, partial(setattr, hand, "traded", hand.traded))
        hand.traded += 1

    def pay(self, move: Move, take_back: Callable[[], None]) -> None:
        def undo() -> None:
            take_back()
            self.app.on_undo()

        self.app.store_move(play(self.app.campaign, move, self.app.device.dice).update)
        self.app.say(f"{move.title}: done.", "Undo", undo)

    def settling(self) -> Node:
        hand, (momentum, complications) = self.hand, self.earned
        spare = min(momentum - hand.banked, pools_of(self.app.campaign).room_for(hand.side))
        return [
            spare > 0 and chip(f"Bank {spare}", "bank", spare),
            complications > hand.traded and chip(f"Trade a Complication for {HEAT_PER_COMPLICATION} Heat", "trade"),
        ]


class SkillTestTray(TestingTray):
    title = "Skill test"
    hint = "Your target number is the attribute plus Expertise."
    sides = 20
    start = {"tn": "10"}
    sections = [Section((*_TEST, Switch("untrained")))]

    def on_buy(self, price: str) -> None:
        """Pays for one more d20 on the roll to come."""
        self._shed_bought_dice()
        hand, test = self.hand, self.form.require()
        assert isinstance(test, SkillTest)
        if len(hand.bought) >= MAX_EXTRA_D20S or test.d20s + test.points >= MAX_D20S:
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
            self.pay(move, lambda: self._add_dice(hand.bought.pop(), -1))
        hand.bought.append(price)
        self._add_dice(price, +1)

    def on_damage(self) -> None:
        damage = self.hand.damage
        if damage is None:
            self.app.go(Link("infinity/damage", {}))
            return
        harm = pools_of(self.app.campaign).harm or damage.harm
        self.app.go(link_to(damage.but(cd=damage.cd + self.hand.bought.count(_RELOAD), harm=harm), self.throw.label))
        self.app.handle("my_dice" if self.throw.physical else "roll")

    def clear_hand(self) -> None:
        super().clear_hand()
        self._shed_bought_dice()

    def _shed_bought_dice(self) -> None:
        """A bought d20 is good for one roll."""
        if self.throw.dice is not None:
            while self.hand.bought:
                self._add_dice(self.hand.bought.pop(), -1)

    def _add_dice(self, price: str, by: int) -> None:
        name = "points" if price == _POINT else "d20s"
        self.fill({name: self.form.stepped(name, by)[name]})

    def controls(self) -> Node:
        outcome = self.throw.roll and self.throw.roll.outcome
        hit = isinstance(outcome, Tested) and outcome.passed and chip("Roll damage", "damage")
        return [
            h.div(".chips.settling")[self.settling(), hit],
            self.fields(modifier_chips(self.form["modifiers"]), helper_chips(self.form["helpers"])),
            _prices(self.hand.side),
        ]


@cached
def _prices(side: Side) -> Node:
    prices = dict.fromkeys((side.pool, "Heat", _RELOAD, _POINT))
    return h.div("#prices.field.wide")[
        h.p[term("Buy an extra d20", "infinity/extra-d20s"), " with"],
        chips([chip(f"1 {price}", "buy", price) for price in prices]),
    ]


class FaceToFaceTray(TestingTray):
    title = "Face-to-face test"
    hint = "Both sides test, and more Momentum wins."
    sides = 20
    start = {"a_tn": "10", "d_tn": "10"}
    sections = two_sides((*_TEST, Stepper("expertise", "infinity/face-to-face"), Switch("untrained", rare=True)))

    def controls(self) -> Node:
        outcome = self.throw.roll and self.throw.roll.outcome
        held = outcome.momentum if isinstance(outcome, Faced) and outcome.winner is Winner.DEFENDER else 0
        spare = min(held - self.hand.banked, pools_of(self.app.campaign).room_for(self.hand.side))
        sides = [
            h.div(".chips", role="group", aria_label=name)[
                modifier_chips(self.form[f"{prefix}modifiers"], prefix),
                helper_chips(self.form[f"{prefix}helpers"], prefix),
            ]
            for _, name, prefix in self.sections
        ]
        return [
            h.div(".chips.settling")[
                self.settling(), spare > 0 and chip(f"Bank the defender's {spare}", "bank", spare)
            ],
            self.fields(),
            h.div(".fields.per-side")[sides],
        ]


class DamageTray(InfinityTray):
    title = "Damage"
    hint = "For 1+4 combat dice, set base damage 1 and 4 dice."
    sides = 6
    start = {"base": "1", "cd": "4", "location": "1"}
    sections = [
        Section(
            (
                Stepper("base", "infinity/damage"),
                Stepper("cd", "infinity/combat-dice"),
                Stepper("soak", "infinity/soak"),
                Stepper("cover", "infinity/cover"),
                Stepper("vicious", "infinity/qualities"),
                Stepper("piercing", "infinity/qualities"),
                Stepper("bonus", "infinity/action-momentum", rare=True),
                Stepper("penetration", "infinity/action-momentum", rare=True),
                Stepper("stress", "infinity/stress", blank="any", rare=True),
                Pick("harm", "infinity/harm", options={"screen": "GM screen", "core": "Core book"}, rare=True),
                Switch("location"),
                Switch("grievous", rare=True),
                Switch("prone", rare=True),
            )
        )
    ]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        rule = pools_of(app.campaign).harm
        if rule and not link.fields and self.throw.dice is None:
            self.form = self.form.with_({"harm": rule})
            self.throw = replace(self.throw, form=self.form)

    def on_harm_rule(self, rule: str) -> None:
        self.app.keep(pools_of(self.app.campaign).but(harm=rule))
        self.on_set("harm", rule)

    def controls(self) -> Node:
        return [self.fields(), pools_of(self.app.campaign).harm is None and _harm_question()]


@cached
def _harm_question() -> Node:
    return h.div("#harm-rule.field.wide")[
        h.p["Which ", term("Harm rule", "infinity/harm"), " does your table use?"],
        chips([chip(rule.words, "harm_rule", rule.value) for rule in HarmRule]),
    ]
