"""The powers that someone keeps going, and the Channelling and foci that hold them."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from pyrules.model import Model, whole
from pyrules.reference.shelf import entry
from pyrules.revolution.powers.casting import Breach, refuse
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.time_scale import TimeScale


class Held(Model):
    """`points` is what it occupies. `focus` is the place of the focus that holds it, or None for its user."""

    name: str
    points: int = whole("Channelling occupied", 999, least=1)
    lifetime: Lifetime = Lifetime.COMBAT
    focus: int | None = whole("Focus", 99, default=None)


class Holding(Model):
    """`foci` holds the Might of each focus and familiar.

    >>> Holding(channelling=9, foci=(5,)).hold(Held(name="Protection", points=3)).free
    5
    """

    channelling: int = whole("Channelling", 99)
    foci: tuple[Annotated[int, Field(ge=1)], ...] = ()
    held: tuple[Held, ...] = ()

    @model_validator(mode="after")
    def _foci_exist(self) -> Self:
        for power in self.held:
            if power.focus is not None and power.focus >= len(self.foci):
                raise ValueError(f"{power.name} is held by a focus that is not there")
        return self

    @property
    def free(self) -> int:
        """Each focus ties up a point, whether or not it holds anything."""
        return self.channelling - len(self.foci) - self._held_by(None)

    @property
    def best_focus(self) -> int | None:
        """The most free Might in any one focus, as a `Magician` wants it."""
        return max(map(self.free_might, range(len(self.foci))), default=None)

    @property
    def drain(self) -> int:
        """The change to Life Points under the option that drains someone whose Channelling is full."""
        if self.free > 0 or not self._held_by(None):
            return 0
        return int(entry("revolution", "power_duration", "costs-of-pre-activation").stats["Life Points"])

    def free_might(self, focus: int) -> int:
        return self.foci[focus] - self._held_by(focus)

    def breaches(self) -> Iterator[Breach]:
        if self.free < 0:
            reason = f"That takes {self.channelling - self.free} Channelling, over the limit of {self.channelling}"
            yield Breach(reason, "revolution/pre-activation")
        for focus, might in enumerate(self.foci):
            if self.free_might(focus) < 0:
                reason = f"A focus of Might {might} cannot hold {self._held_by(focus)} points"
                yield Breach(reason, "revolution/focusing-magic")

    def hold(self, power: Held) -> Self:
        more = self.but(held=(*self.held, power))
        refuse(more.breaches())
        return more

    def drop(self, place: int) -> Self:
        return self.but(held=self.held[:place] + self.held[place + 1 :])

    def without_focus(self, lost: int) -> Self:
        """Once a focus is destroyed or given up, its spells end and its point of Channelling is free."""
        held = [
            power if power.focus is None or power.focus < lost else power.but(focus=power.focus - 1)
            for power in self.held
            if power.focus != lost
        ]
        return self.but(foci=self.foci[:lost] + self.foci[lost + 1 :], held=held)

    def after_conflict(self) -> Self:
        return self.but(held=[power for power in self.held if not power.lifetime.ends_with_a_conflict])

    def at(self, scale: TimeScale) -> Self:
        """What is left when time moves up to this scale."""
        return self.but(held=[power for power in self.held if not power.lifetime.ends_at(scale)])

    def _held_by(self, focus: int | None) -> int:
        return sum(power.points for power in self.held if power.focus == focus)
