"""How many dice show each band of faces, for dice that are kept or dropped after they stop being alike."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import pairwise
from typing import NamedTuple

from pyrules.dice.expression import Modifier, Select
from pyrules.dice.following import any_of, followed, times
from pyrules.dice.runs import Reckoner

# A heap is the count of dice in each band, packed into one integer so that two heaps can be added.
Heaps = dict[int, float]

_BITS = 32
_MASK = (1 << _BITS) - 1


class Stage(NamedTuple):
    """Some rerolls and explosions, and the keeping or dropping that comes after them."""

    changes: tuple[Modifier, ...]
    selects: tuple[Select, ...]

    def kept(self, number: int) -> range:
        """The places that stay, of that many dice sorted from low to high."""
        ranks = range(number)
        for select in self.selects:
            ranks = select.kept(ranks)
        return ranks


class Share(NamedTuple):
    """Of `number` dice that show any of some `faces`, those in these places are kept."""

    faces: range
    number: int
    ranks: range


def kept_shares(reckoner: Reckoner, number: int, sides: int, stages: Sequence[Stage]) -> dict[tuple[Share, ...], float]:
    """The dice that are left after every stage, band by band, with the chance of each such result.

    Faces that no modifier tells apart make one band. That holds only until some are dropped, so with a second stage
    each face is a band.
    """
    edges = {
        edge for each in stages[0].changes if not isinstance(each, Select) for edge in (each.on.start, each.on.stop)
    }
    cuts = [edge for edge in range(1, sides + 2) if len(stages) > 1 or edge in {1, sides + 1} or edge in edges]
    bands = [range(low, stop) for low, stop in pairwise(cuts)]
    sorter = _Sorter(reckoner, bands, stages[0])
    heaps = times(sorter, number, any_of(sorter, range(1, sides + 1), sorter.dice))
    for stage in stages[1:]:
        shares, sorter = sorter.shares(heaps), _Sorter(reckoner, bands, stage)
        heaps = sorter.mixed((chance, sorter.changed(kept)) for kept, chance in shares.items())
    return sorter.shares(heaps)


class _Sorter:
    """Arithmetic on heaps, for one stage. `dice` holds what a die that shows each face becomes."""

    def __init__(self, reckoner: Reckoner, bands: list[range], stage: Stage) -> None:
        self._spend, self._bands, self._stage = reckoner.spend, bands, stage
        # What adding two heaps costs, in multiplications on a list. Each band makes the integers longer.
        self._step = 3 + len(bands) // 16
        self._spend(self._step * len(bands))
        self._trimmed, self._several = cache(self._trim), cache(self._times)
        alone = {face: {1 << _BITS * at: 1.0} for at, band in enumerate(bands) for face in band}
        self.dice = followed(self, alone, stage.changes)

    def plus(self, one: Heaps, other: Heaps) -> Heaps:
        self._spend(self._step * len(one) * len(other) + 20)
        sums: Heaps = {}
        for ours, chance in one.items():
            for theirs, more in other.items():
                sums[ours + theirs] = sums.get(ours + theirs, 0) + chance * more
        if not self._stage.selects[0].keep:
            return sums
        trimmed: Heaps = {}
        for heap, chance in zip(map(self._trimmed, sums), sums.values(), strict=True):
            trimmed[heap] = trimmed.get(heap, 0) + chance
        return trimmed

    def mixed(self, cases: Iterable[tuple[float, Heaps]]) -> Heaps:
        mixed: Heaps = {}
        for chance, heaps in cases:
            self._spend(self._step * len(heaps) + 20)
            for heap, more in heaps.items():
                mixed[heap] = mixed.get(heap, 0) + chance * more
        return mixed

    def changed(self, kept: Sequence[Share]) -> Heaps:
        """What this stage makes of the dice that the last one kept."""
        return reduce(self.plus, (self._several(each.faces[0], len(each.ranks)) for each in kept), {0: 1.0})

    def shares(self, heaps: Heaps) -> dict[tuple[Share, ...], float]:
        self._spend(40 * len(heaps))
        shares: dict[tuple[Share, ...], float] = {}
        for heap, chance in heaps.items():
            kept = tuple(self._kept(heap))
            shares[kept] = shares.get(kept, 0) + chance
        return shares

    def _times(self, face: int, number: int) -> Heaps:
        return times(self, number, self.dice[face])

    def _counts(self, heap: int) -> list[tuple[int, int]]:
        """The place and the count of each band that has dice, from low to high."""
        counts = []
        while heap:
            at = (heap.bit_length() - 1) // _BITS
            counts.append((at, heap >> _BITS * at & _MASK))
            heap &= (1 << _BITS * at) - 1
        self._spend(10 + len(counts) * (7 + self._step))
        return counts[::-1]

    def _kept(self, heap: int) -> Iterator[Share]:
        counts, below = self._counts(heap), 0
        ranks = self._stage.kept(sum(count for _, count in counts))
        for at, count in counts:
            if kept := range(max(ranks.start - below, 0), min(ranks.stop - below, count)):
                faces = self._bands[at]
                yield Share(faces, count, kept) if len(faces) > 1 else Share(faces, len(kept), range(len(kept)))
            below += count

    def _trim(self, heap: int) -> int:
        """Without the dice that can never be kept, however many more are added."""
        _, highest, room = self._stage.selects[0]
        trimmed = 0
        for at, count in self._counts(heap)[:: -1 if highest else 1]:
            if room > 0:
                trimmed += (min(count, room) if len(self._bands[at]) == 1 else count) << _BITS * at
                room -= count
        return trimmed
