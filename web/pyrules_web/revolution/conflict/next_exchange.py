"""The exchange that the table is about to roll: who is up, and what they will spend on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from htpy import Node

from pyrules.campaign import Campaign
from pyrules.revolution import consequences
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.conflict.bonuses import Bonus
from pyrules.revolution.conflict.exchange import Shift, Use, opposed
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.order import in_order, next_to_roll, opponent_of, resolutions
from pyrules.revolution.conflict.rounds import RollForEffect, contender
from pyrules.revolution.conflict.sides import Camp, Participant
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.opposed import OpposedRoll
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import dotted, percent
from pyrules_web.revolution.conflict.cards import rolls
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, chip, chips, tap, term

SHOWN = 12


@dataclass
class Picks:
    """Where the table departs from the usual exchange. `flipped` numbers the Bonuses switched from their default."""

    attacking: Camp | None = None
    up: dict[Camp, str] = field(default_factory=dict)
    flipped: set[int] = field(default_factory=set)
    uses: set[Use] = field(default_factory=set)


class NextExchange:
    def __init__(self, conflict: Conflict, campaign: Campaign, picks: Picks) -> None:
        self._conflict, self._campaign, self._picks = conflict, campaign, picks
        usual = next_to_roll(conflict, picks.attacking)
        self.attacker = self._up(usual.camp) or usual
        self.defender = self._up(usual.camp.other) or opponent_of(conflict, self.attacker)

    def __getitem__(self, camp: Camp) -> Participant:
        return self.attacker if camp is self.attacker.camp else self.defender

    def _up(self, camp: Camp) -> Participant | None:
        key = self._picks.up.get(camp)
        return next((each for each in self._conflict.standing(camp) if each.key == key), None) if key else None

    def _goes_on(self, bonus: Bonus) -> bool:
        """A side's Bonuses go on its own Roll for Effect, and are kept when it defends. A Penalty does not wait."""
        return (bonus.penalty or bonus.fleeting or bonus.camp is self.attacker.camp) != (
            bonus.number in self._picks.flipped
        )

    @cached_property
    def _bonuses(self) -> list[Bonus]:
        return list(filter(self._goes_on, self._conflict.bank.bonuses))

    @cached_property
    def _offered(self) -> Mapping[str, Consequence]:
        characters = (self.attacker.character, self.defender.character)
        return {each.id: each for each in consequences.offered(self._campaign, characters, self._conflict.id)}

    @property
    def _uses(self) -> list[Use]:
        return sorted(use for use in self._picks.uses if use.consequence in self._offered)

    def move(self, kind: type[RollForEffect] = RollForEffect) -> RollForEffect:
        bonuses = tuple(bonus.number for bonus in self._bonuses)
        return kind(self._conflict.id, self.attacker.key, self.defender.key, bonuses, tuple(self._uses))

    def card(self) -> Node:
        table, options = CharacterOptions.of(self._campaign), ConflictOptions.of(self._campaign)
        spent = (Shift.of_consequence(self._offered[use.consequence], use.penalty) for use in self._uses)
        shifts = [*map(Shift.of_bonus, self._bonuses), *spent]
        request = opposed(contender(self.attacker, table), contender(self.defender, table), shifts, for_effect=True)
        can_shoot = options.firing_outside_combat and self._conflict.scale is TimeScale.ADVENTURE
        return h.section("#next.card.next", aria_label="The next exchange")[
            [self._side(camp, table, options) for camp in Camp],
            _used(self._conflict.bank.used[-SHOWN:], len(self._conflict.bank.used)),
            _chances(request),
            can_shoot and chips(chip(f"{self.attacker.name} takes a free shot", "shoot")),
        ]

    def _side(self, camp: Camp, table: CharacterOptions, options: ConflictOptions) -> Node:
        who = self[camp]
        banked = [each for each in self._conflict.bank.bonuses if each.camp is camp]
        spends = [
            chip(
                f"{'Penalty' if each.penalty else 'Bonus'}: {each.source}", "bonus", each.number, on=self._goes_on(each)
            )
            for each in banked[:SHOWN]
        ]
        spends += [chip(f"{len(banked) - SHOWN} more…", "bonuses", camp.value)] * (len(banked) > SHOWN)
        for each in self._offered.values():
            penalty = each.positive != (camp is Camp.PLAYER)
            if not penalty or options.consequence_penalties:
                on = Use(each.id, penalty) in self._picks.uses
                spends.append(chip(f"{'Penalty from ' * penalty}{each}", "spend", each.id, penalty, on=on))
        return [_who(who, table, who is self.attacker), self._members(camp), bool(spends) and chips(spends)]

    def _members(self, camp: Camp) -> Node:
        """A camp in the order of declaration. A tap puts one of them up."""
        conflict, everyone = self._conflict, len(self._conflict.members(camp))
        if everyone == 1:
            return None
        order, current, now = in_order(conflict, camp)[:SHOWN], resolutions(conflict), conflict.round
        done = {} if now.over else dict.fromkeys(now.supported, "supported") | dict.fromkeys(now.rolled, "rolled")
        unknown = {key for pool in conflict.pools if pool.unknown for key in pool.members}
        current |= dict.fromkeys(unknown, 0)
        members = [
            _member(each.key, each.name, current[each.key], done.get(each.key, ""), each.key == self[camp].key)
            for each in order
        ]
        return chips(members, len(order) < everyone and chip("Everyone…", "everyone", camp.value))


@cached
def _who(who: Participant, options: CharacterOptions, attacking: bool) -> Node:
    words = rolls(who, options)
    return h.div(".row")[
        h.p[h.b[who.name], " rolls" if attacking else " defends"],
        h.button(".chip", tap("change", who.key), aria_label=f"Rolls {words}. Change {who.name}")[f"{words} ✎"],
    ]


@cached
def _member(key: str, name: str, resolution: int, done: str, up: bool) -> Node:
    return h.button(".chip.turn-of", tap("up", key), aria_pressed=str(up).lower())[
        name, h.small[dotted(resolution, done)]
    ]


@cached
def _used(latest: tuple[str, ...], count: int) -> Node:
    earlier = count > len(latest) and chip(f"All {count}…", "used")
    struck = [h.span(".tag")[h.s[source]] for source in latest]
    return bool(latest) and chips(h.span(".dim")[term("Used up", "revolution/support")], struck, earlier)


@cached
def _chances(request: OpposedRoll) -> Node:
    ours, theirs = ("no roll" if each.unable else f"{each.score}%" for each in (request.attacker, request.defender))
    wins = percent(request.odds().attacker)
    return h.p(".dim")[f"{ours} against {theirs} · {request.attacker.name} wins {wins} of such exchanges"]
