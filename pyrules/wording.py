"""Numbers in sentences."""

from collections.abc import Iterable


def counted(number: int, one: str, many: str = "") -> str:
    """A number with its noun.

    >>> counted(1, "Harm"), counted(2, "Bonus", "Bonuses")
    ('1 Harm', '2 Bonuses')
    """
    return f"{number} {one if number == 1 else many or one + 's'}"


def sum_of(first: str, *terms: tuple[int, str]) -> str:
    """A sum in which each term is named, and terms of zero are left out.

    >>> sum_of("Soak 3", (2, "cover"), (0, "Penetration"), (-4, "Piercing"))
    'Soak 3 + 2 cover − 4 Piercing'
    """
    return " ".join([first, *(f"{'+' if n > 0 else '−'} {abs(n)} {name}" for n, name in terms if n)])


def dotted(*parts: object) -> str:
    """The parts that say something, as one line.

    >>> dotted("Success", 0, "1 Complication")
    'Success · 1 Complication'
    """
    return " · ".join(str(part) for part in parts if part)


def either(options: Iterable[str]) -> str:
    """Alternatives in a sentence.

    >>> either(["none", "slash", "impale"])
    'none, slash or impale'
    """
    *others, last = options
    return f"{', '.join(others)} or {last}" if others else last


def percent(chance: float) -> str:
    """A chance in whole percent, never rounded into a certainty.

    >>> percent(0.696), percent(0.9996), percent(0.0004), percent(1)
    ('70%', '>99%', '<1%', '100%')
    """
    whole = round(chance * 100)
    if whole == 100 and chance < 1:
        return ">99%"
    if whole == 0 and chance > 0:
        return "<1%"
    return f"{whole}%"


def shortened(text: str, most: int = 40) -> str:
    """Text cut to a length, so that quoting bad input never floods a message."""
    return text if len(text) <= most else text[: most - 1] + "…"
