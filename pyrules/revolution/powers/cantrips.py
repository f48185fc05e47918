"""Cantrips: divine powers that are paid for by the point of Might."""

from collections.abc import Iterator
from math import ceil
from typing import ClassVar

from pydantic import Field

from pyrules.revolution.powers.casting import Breach, Caster, Casting, Manner, Reckoning, too_high
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.terms import Attribute, System


class CantripUser(Caster):
    """Short Range is the user's Concentration in metres.

    >>> CantripUser(channelling=5).reckon("shimmer", Casting(might=4)).life_points
    4
    """

    system: ClassVar[System] = System.DIVINE
    rule: ClassVar[str] = "cantrips"
    topic: ClassVar[str] = "divine_magic"

    fast: bool = Field(default=False, title="Fast Cantrips")

    def reckon(self, power_id: str, casting: Casting) -> Reckoning:
        power = self.power(power_id)
        return Reckoning(
            value=casting.value,
            actions=ceil(casting.might / 2) if self.fast else casting.might,
            life_points=casting.might,
            occupies=casting.occupies(casting.might),
            overcome=casting.overcomes(power),
            breaches=(*self._general_breaches(power, casting), *self._own_breaches(power, casting)),
        )

    def _own_breaches(self, power: Power, casting: Casting) -> Iterator[Breach]:
        yield from too_high(power, Attribute.MIGHT, casting.might)
        for attribute in Attribute:
            if casting[attribute] > (most := int(self._row(attribute)["Most"])):
                yield self._breach(f"A Cantrip has {attribute.title()} {most} at most")
        if casting.lifetime is not Lifetime.COMBAT or casting.manner is Manner.RITUAL:
            yield self._breach("A Cantrip cannot be extended or cast as a ritual")
