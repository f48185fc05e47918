"""Counts of ways packed into one large integer, so that adding independent dice is one multiplication."""

from collections.abc import Iterable

from pyrules.dice.distribution import Distribution


class Packing:
    """Gives each total from 0 up a slot that is wide enough for `most` ways.

    >>> packing = Packing(most=36)
    >>> packing.unpacked(packing.packed([(1, 1), (2, 5)]) ** 2).ways
    {2: 1, 3: 10, 4: 25}
    """

    def __init__(self, most: float) -> None:
        self._bits = int(most).bit_length()

    def packed(self, ways: Iterable[tuple[int, float]]) -> int:
        bits = self._bits
        return sum([int(count) << bits * total for total, count in ways])

    def raised(self, packed: int, by: int) -> int:
        """With that much added to every total."""
        return packed << self._bits * by

    def unpacked(self, packed: int, plus: int = 0) -> Distribution[int]:
        bits, mask, ways = self._bits, (1 << self._bits) - 1, []
        while packed:
            if count := packed & mask:
                ways.append((plus, count))
            packed >>= bits
            plus += 1
        return Distribution(ways)


def summed(*parts: tuple[int, Distribution[int]]) -> Distribution[int]:
    """The total of so many of each part. Their ways must be whole numbers.

    >>> from pyrules.dice.distribution import d
    >>> summed((2, d(2)), (1, d(3))).ways
    {3: 1, 4: 3, 5: 4, 6: 3, 7: 1}
    """
    most, packed, least = 1, 1, 0
    for number, part in parts:
        most *= int(sum(part.ways.values())) ** number
    packing = Packing(most)
    for number, part in parts:
        if number:
            low = min(part.ways)
            packed *= packing.packed([(total - low, ways) for total, ways in part.ways.items()]) ** number
            least += low * number
    return packing.unpacked(packed, least)
