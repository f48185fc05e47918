"""Arcane Magic and Psionics: the two systems that raise a power's attributes with Manipulation Traits."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from pydantic import Field

from pyrules.model import whole
from pyrules.revolution.powers.casting import Breach, Caster, Casting, Manner, Reckoning, Scores
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.options import Untrained
from pyrules.revolution.powers.terms import Attribute, System

Points = dict[Attribute, int]


class Manipulator(Caster):
    """Channelling caps the points that are added, but the cost goes by how many attributes they are added to."""

    manipulations: frozenset[Attribute] = Field(default=frozenset(), title="Manipulation Traits")

    def reckon(self, power_id: str, casting: Casting) -> Reckoning:
        power = self.power(power_id)
        raised = self.raised(power, casting)
        points, limit = sum(raised.values()), self.limit(casting.manner)
        life_points = max(1, len(raised))
        breaches = [*self._general_breaches(power, casting), *self._own_breaches(power, casting, raised)]
        if points > limit:
            reason = f"{points} Manipulation points are over the Channelling limit of {limit}"
            breaches.append(Breach(reason, "revolution/channelling"))
        return Reckoning(
            value=casting.value,
            actions=self._actions(life_points),
            life_points=life_points,
            points=points,
            limit=limit,
            occupies=casting.occupies(life_points),
            penalties=self._penalties(power, casting, raised),
            overcome=casting.overcomes(power),
            breaches=tuple(breaches),
        )

    def raised(self, power: Power, casting: Casting) -> Points:
        """The Manipulation points on each attribute that has any."""
        points = {each: casting[each] - self.start(power, each) for each in Attribute}
        return {each: added for each, added in points.items() if added > 0}

    def limit(self, manner: Manner) -> int:
        return self.channelling

    def _penalties(self, power: Power, casting: Casting, raised: Points) -> int:
        return 0

    @abstractmethod
    def _actions(self, life_points: int) -> int: ...

    @abstractmethod
    def _own_breaches(self, power: Power, casting: Casting, raised: Points) -> Iterator[Breach]: ...


class Magician(Manipulator):
    """`focus` is the free Might of the focus in use, or None without one. `given` is what a matrix supplies.

    >>> merlin = Magician(channelling=9, manipulations=set(Attribute), focus=5)
    >>> spell = merlin.reckon("protection", Casting(might=8, targets=3))
    >>> spell.points, spell.life_points, spell.breaches
    (9, 2, ())
    """

    system: ClassVar[System] = System.ARCANE
    rule: ClassVar[str] = "arcane-magic"
    topic: ClassVar[str] = "arcane_magic"

    focus: int | None = whole("Focus Might", 99, default=None)
    untrained: Untrained = Untrained.FORBIDDEN
    given: Scores | None = None

    def start(self, power: Power, attribute: Attribute) -> int:
        return max(super().start(power, attribute), self.given[attribute] if self.given else 0)

    def limit(self, manner: Manner) -> int:
        if self.focus is None:
            return max(0, self.channelling - 1)
        return self.channelling + (self.focus > self.channelling and manner is not Manner.HELD)

    def _actions(self, life_points: int) -> int:
        return life_points

    def _penalties(self, power: Power, casting: Casting, raised: Points) -> int:
        return int(self.untrained is Untrained.PENALTY and not raised.keys() <= self.manipulations)

    def _own_breaches(self, power: Power, casting: Casting, raised: Points) -> Iterator[Breach]:
        for attribute in raised:
            if attribute not in self.manipulations and self.untrained is Untrained.FORBIDDEN:
                yield Breach(f"Raising {attribute.title()} needs its Manipulation Trait", "revolution/manipulation")


class Psychic(Manipulator):
    system: ClassVar[System] = System.PSI
    rule: ClassVar[str] = "psionics"
    topic: ClassVar[str] = "psionics"

    can_overcome: bool = Field(default=False, title="Overcome Trait")

    def _actions(self, life_points: int) -> int:
        return 1

    def _penalties(self, power: Power, casting: Casting, raised: Points) -> int:
        untrained = raised.keys() - self.manipulations
        return len(untrained) + bool(casting.overcomes(power) and not self.can_overcome)

    def _own_breaches(self, power: Power, casting: Casting, raised: Points) -> Iterator[Breach]:
        for attribute, points in raised.items():
            untrained_points = int(power[attribute].most is None)
            if self._row(attribute)["Manipulated"] == "No":
                yield self._breach(f"A psychic cannot raise {attribute.title()}")
            elif attribute not in self.manipulations and points > untrained_points:
                most = self.start(power, attribute) + untrained_points
                yield self._breach(f"Without its Manipulation Trait, {attribute.title()} is {most} at most")
        if casting.lifetime.is_item:
            yield self._breach("A psychic cannot put a power in an item")
