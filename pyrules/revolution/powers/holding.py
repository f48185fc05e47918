"""The powers that someone keeps going, and the Channelling and foci that hold them."""

from collections.abc import Iterator
from typing import Self

from pyrules.model import Model, whole
from pyrules.revolution.powers.casting import Breach


class Held(Model):
    """`points` is what a power occupies. `focus` is the key of the focus that holds it, or None for its user."""

    points: int = whole("Channelling occupied", 999, least=1)
    focus: int | None = None


class Holding(Model):
    """`foci` holds the Might of each focus and familiar, by its key. They are `binding` only on a magician.

    >>> Holding(channelling=9, foci={1: 5}).hold(Held(points=3)).free
    5
    """

    channelling: int
    foci: dict[int, int] = {}
    held: tuple[Held, ...] = ()
    binding: bool = True

    @property
    def occupied(self) -> int:
        return self._held_by(None)

    @property
    def free(self) -> int:
        """Each focus ties up a point, whether or not it holds anything."""
        return self.channelling - len(self.foci) * self.binding - self.occupied

    @property
    def is_full(self) -> bool:
        return self.free <= 0 < self.occupied

    def free_might(self, focus: int) -> int:
        return self.foci[focus] - self._held_by(focus)

    def breaches(self) -> Iterator[Breach]:
        if self.free < 0:
            reason = f"That takes {self.channelling - self.free} Channelling, over the limit of {self.channelling}"
            yield Breach(reason, "revolution/pre-activation")
        for focus, might in self.foci.items():
            if self.free_might(focus) < 0:
                reason = f"A focus of Might {might} cannot hold {self._held_by(focus)} points"
                yield Breach(reason, "revolution/focusing-magic")

    def hold(self, power: Held) -> Self:
        return self.but(held=(*self.held, power))

    def with_focus(self, key: int, might: int) -> Self:
        return self.but(foci=self.foci | {key: might})

    def _held_by(self, focus: int | None) -> int:
        return sum(power.points for power in self.held if power.focus == focus)
