"""The damage and the wounds that come of a blow which may land in several ways."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pyrules.dice.distribution import Distribution
from pyrules.revolution.combat.strokes import Handful, Landed
from pyrules.revolution.wound import Effect, Wound, damage_of, wound_of


class Forecast(NamedTuple):
    damages: Distribution[int]
    wounds: Distribution[Wound]


def forecast(landings: Iterable[tuple[Landed, float]], misses: float = 0) -> Forecast:
    """Only the difference between dice and armour matters, so blows are pooled by that before they are judged."""
    met: defaultdict[Handful, list[tuple[Landed, float]]] = defaultdict(list)
    for landed, ways in Distribution(landings).ways.items():
        met[landed.dice].append((landed, ways))
    pooled: defaultdict[tuple[Effect, int], defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
    for dice, blows in met.items():
        for (_, effect, armour, toughness), ways in blows:
            totals, left = dice.totals(effect).ways, pooled[effect, toughness]
            share = ways / sum(totals.values())
            for total, count in totals.items():
                left[total - armour] += count * share
    results = [
        (damage_of(points, effect), toughness, ways)
        for (effect, toughness), left in pooled.items()
        for points, ways in left.items()
    ]
    return Forecast(
        Distribution([(0, misses), *((damage, ways) for damage, _, ways in results)]),
        Distribution([(Wound.NONE, misses), *((wound_of(damage, at), ways) for damage, at, ways in results)]),
    )
