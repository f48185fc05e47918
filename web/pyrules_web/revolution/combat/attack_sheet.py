"""Declaring an attack. Everything starts at its usual answer, so the next tap can be Roll."""

from functools import partial

from htpy import Node

from pyrules.errors import Refused
from pyrules.revolution import consequences
from pyrules.revolution.combat.attacking import Attack
from pyrules.revolution.combat.defences import GAZE, Reaction
from pyrules.revolution.combat.exchange import BURSTS, MOST_FOCUS, Declaration, Exchange, Manner, manners_for
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.prospects import whole_attack
from pyrules.revolution.combat.rounds import pairings
from pyrules.revolution.combat.situations import SURROUNDINGS, Situation, situations_for
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.skill import MAX_SHIFTS
from pyrules.wording import dotted
from pyrules_web.picker import Item
from pyrules_web.revolution.combat import turn
from pyrules_web.revolution.combat.board import CombatScreen
from pyrules_web.screen import Sheet
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached, chip, chips, term

TARGETS_SHOWN = 3
# These are offered only when they matter, so they do not wait behind More.
_TIMELY = (Manner.CHARGE, Manner.CLOSE_IN, Manner.FOCUS, Manner.SCOPE, Manner.SET_SPEAR, Situation.EYES_SHUT)

Option = tuple[str, object, bool]


class AttackSheet(Sheet):
    def __init__(self, screen: CombatScreen, attacker: Fighter) -> None:
        super().__init__(screen.app)
        fight, weapon = screen.fight, turn.usual_weapon(attacker)
        others = [each for each in fight.everyone if each is not attacker]
        if not (weapon and others):
            raise Refused(f"{attacker.name} has {'nobody to attack' if weapon else 'nothing to attack with'}")
        distance = attacker.now.distance
        self.title, self._screen, self._more = f"{attacker.name} attacks", screen, False
        self._declared = Declaration(
            attacker=attacker.id,
            target=pairings(fight).get(attacker.id, fight.find(attacker.now.foe) or others[0]).id,
            weapon=weapon.name,
            situations=tuple(each for each in SURROUNDINGS if each in fight.board.conditions),
            manners=(Manner.CHARGE,) * (distance not in (None, Band.TOUCH)),
            band=distance or Band.CLOSE,
        )

    def on_choose(self, field: str, value: object) -> None:
        """A new target or weapon meets its own usual defence."""
        self._declared = self._declared.but(
            **({"defence": ""} if field in ("target", "weapon") else {}) | {field: value}
        )

    def on_toggle(self, field: str, value: str) -> None:
        chosen = getattr(self._declared, field)
        self.on_choose(field, [each for each in chosen if each != value] if value in chosen else [*chosen, value])

    def on_shift(self, field: str, by: int) -> None:
        self.on_choose(field, min(max(getattr(self._declared, field) + by, -MAX_SHIFTS), MAX_SHIFTS))

    def on_more(self) -> None:
        self._more = not self._more

    def on_other_target(self) -> None:
        attacker = self._screen.fight[self._declared.attacker]
        others = [each for each in self._screen.fight.everyone if each is not attacker]
        others.sort(key=lambda each: (each.now.camp is attacker.now.camp, not each.in_the_fight))
        items = [Item(e.name, partial(self.on_choose, "target", e.id), dotted(*e.health.tags)) for e in others]
        self._screen.pick("Attack whom?", items)

    def on_roll(self) -> None:
        self._screen.act(Attack(self._screen.id, self._declared))

    def view(self) -> Node:
        try:
            exchange = Exchange(self._screen.fight, self._declared)
        except Refused as gone:
            return h.p[f"{gone}."]
        defence = exchange.defence
        blow = "no blow" if exchange.closing else exchange.weapon.dice
        attack = dotted(f"{exchange.request.attacker.score}%", blow, exchange.price, *exchange.shifts)
        defended = defence.reaction is not Reaction.NONE
        return [
            _options("Target", "", "choose", "target", self._targets(exchange), chip("Other…", "other_target")),
            _options(f"Attack: {attack}", "attack-resolution", "choose", "weapon", self._weapons(exchange)),
            self._shooting(exchange),
            _focus(exchange),
            _options(
                dotted(f"Defence: {defence.price}" if defended else "Defence", *defence.shifts),
                "actions-and-reactions",
                "choose",
                "defence",
                self._defences(exchange),
            ),
            self._modifiers(exchange),
            _foot(not exchange.closing and dice.odds(whole_attack(exchange) or exchange.request)),
        ]

    def _targets(self, exchange: Exchange) -> tuple[Option, ...]:
        attacker = exchange.attacker
        near = [*attacker.engaged_with, *exchange.fight.standing(attacker.now.camp.other)]
        shown = list(dict.fromkeys(near))[:TARGETS_SHOWN]
        return tuple((e.name, e.id, e is exchange.target) for e in dict.fromkeys([*shown, exchange.target]))

    def _weapons(self, exchange: Exchange) -> tuple[Option, ...]:
        attacker, chosen = exchange.attacker, self._declared.weapon
        return tuple(
            (each.name, each.name, each.name == chosen)
            for each in attacker.stats.weapons
            if each.dice
            and (
                self._more
                or each.name == chosen
                or (each.thing >= 0 and (attacker.holds(each) or attacker.draws_fast(each)))
            )
        )

    def _defences(self, exchange: Exchange) -> tuple[Option, ...]:
        """Without More: a shield's Block, a weapon's Parry, and bare hands only if they are the choice."""
        shown = [
            each
            for each in exchange.defences
            if self._more
            or each is exchange.defence
            or not each.weapon
            or (each.weapon.thing >= 0 and each.weapon.blocks == (each.reaction is Reaction.BLOCK))
        ]
        return tuple(
            (
                dotted(each.name, not each.contestant.unable and f"{each.contestant.score}%"),
                each.name,
                each is exchange.defence,
            )
            for each in shown
        )

    def _shooting(self, exchange: Exchange) -> Node:
        if not exchange.ranged:
            return None
        furthest = max((exchange.weapon.band or Band.LONG).shifted(1).rank, exchange.band.rank)
        names = {
            band: band.upper() if band.rank > Band.LONG.rank else band.title() for band in Band if band.rank <= furthest
        }
        bands = tuple((name, band.value, band is exchange.band) for band, name in names.items())
        asked = self._declared.rounds
        bursts = tuple((f"Burst of {n}" if n > 1 else "One shot", n, n == asked) for n in (1, *BURSTS))
        rounds = "Rounds" + f": only {exchange.rounds} left" * (exchange.rounds < asked)
        return [
            not exchange.engaged and _options("Range", "range-and-distance", "choose", "band", bands),
            exchange.weapon.burst and _options(rounds, "bursts", "choose", "rounds", bursts),
        ]

    def _modifiers(self, exchange: Exchange) -> Node:
        declared, attacker, target, more = self._declared, exchange.attacker, exchange.target, self._more
        manners = manners_for(attacker, target, attacker.weapon(declared.weapon))
        spendable = (
            consequences.offered(self.app.campaign, (attacker.character, target.character), self._screen.id)
            if more
            else []
        )
        toggles = [
            *((each.capitalize(), "manners", each.value, each in declared.manners) for each in manners),
            *(
                (each.capitalize(), "situations", each.value, each in declared.situations)
                for each in situations_for(exchange.weapon)
                if each is not Situation.EYES_SHUT or each in declared.situations or target.stats.weapon(GAZE)
            ),
            *((f"Spend {each}", "consequences", each.id, each.id in declared.consequences) for each in spendable),
        ]
        shown = tuple(each for each in toggles if more or each[3] or each[2] in _TIMELY)
        return _toggles(shown, more, exchange.ranged)


def _focus(exchange: Exchange) -> Node:
    if not (exchange.focus and exchange.fight.options.enhanced_focus):
        return None
    levels = tuple((f"+{n} for {n * n} LP", n, n == exchange.focus) for n in range(1, MOST_FOCUS + 1))
    return _options("Might from Focus", "focus-stunt", "choose", "focus", levels)


@cached
def _options(title: str, rule: str, action: str, field: str, options: tuple[Option, ...], last: Node = None) -> Node:
    name, colon, rest = title.partition(":")
    buttons = [chip(label, action, field, value, on=on) for label, value, on in options]
    return h.div(".field.wide", role="group", aria_label=name)[
        h.p[term(name, rule and f"revolution/{rule}"), colon, rest], chips(buttons, last)
    ]


@cached
def _toggles(toggles: tuple[tuple[str, str, str, bool], ...], more: bool, ranged: bool) -> Node:
    shifts = [
        chip(f"{side} {'Bonus' if by > 0 else 'Penalty'}", "shift", f"{side.lower()}_bonuses", by)
        for side in ("Attack", "Defence")
        for by in (1, -1)
    ]
    rule = f"revolution/{'ranged' if ranged else 'close'}-combat-situational-modifiers"
    return chips(
        chip("Less" if more else "Modifiers and more…", "more"),
        [chip(label, "toggle", field, value, on=on) for label, field, value, on in toggles],
        more and [shifts, chip("The table", "rule", rule)],
    )


@cached
def _foot(odds: Node) -> Node:
    return h.div(".foot")[odds, big_button("Roll", "roll", primary=True)]
