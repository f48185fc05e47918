"""Reads dice notation, such as `4d6dl1 + 2`.

sum      = product (("+" | "-") product)*
product  = atom (("*" | "x") atom)*
atom     = ["+" | "-"] (pool | number | "(" sum ")")
pool     = [number] "d" (number | "%") modifier*
modifier = ("kh" | "kl" | "dh" | "dl") [number] | "!" [faces] | ("r" | "ro") faces
faces    = ["<" | ">"] number
"""

import re
from functools import lru_cache
from typing import NoReturn

from pyrules.dice.expression import Explode, Expression, Modifier, Operation, Pool, Reroll, Select, pools_in
from pyrules.errors import Refused
from pyrules.wording import shortened

MAX_LENGTH = 200
MAX_DICE = 200
MAX_SIDES = 1000
MAX_NESTING = 10
MAX_NUMBER = 1_000_000
MAX_MODIFIERS = 5

_AS_TYPED = str.maketrans("×x−–", "**--")


class BadNotation(Refused, ValueError):
    """The text is not dice notation. As a ValueError, pydantic reports it under the field that held it."""


@lru_cache(maxsize=64)
def parse(text: str) -> Expression:
    """The tree of an expression.

    >>> parse("2D6 + 1")
    Operation(left=Pool(number=2, sides=6, modifiers=(), text='2d6'), operator='+', right=1)
    """
    if len(text) > MAX_LENGTH:
        raise BadNotation(f"an expression has {MAX_LENGTH} characters at most")
    expression = _Parser("".join(text.lower().translate(_AS_TYPED).split())).whole()
    if sum(pool.number for pool in pools_in(expression)) > MAX_DICE:
        raise BadNotation(f"a roll has {MAX_DICE} dice at most")
    return expression


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def whole(self) -> Expression:
        expression = self.sum(depth=0)
        if self.at < len(self.text):
            self.expected("+, - or x")
        return expression

    def sum(self, depth: int) -> Expression:
        left = self.product(depth)
        while sign := self.take("[-+]"):
            left = Operation(left, sign, self.product(depth))
        return left

    def product(self, depth: int) -> Expression:
        left = self.signed(depth)
        while self.take(r"\*"):
            left = Operation(left, "*", self.signed(depth))
        return left

    def signed(self, depth: int) -> Expression:
        return Operation(0, "-", self.atom(depth)) if self.take("[-+]") == "-" else self.atom(depth)

    def atom(self, depth: int) -> Expression:
        if self.take(r"\("):
            if depth == MAX_NESTING:
                raise BadNotation(f"brackets nest {MAX_NESTING} deep at most")
            inner = self.sum(depth + 1)
            return inner if self.take(r"\)") else self.expected("a closing bracket")
        start = self.at
        number = self.number()
        if self.take("d"):
            return self.pool(1 if number is None else number, start)
        return self.expected("dice or a number, such as 2d6") if number is None else number

    def pool(self, number: int, start: int) -> Pool:
        sides = 100 if self.take("%") else self.number()
        if sides is None:
            self.expected("the number of sides")
        if not 1 <= sides <= MAX_SIDES:
            raise BadNotation(f"a die has 1 to {MAX_SIDES} sides")
        modifiers = tuple(iter(lambda: self.modifier(sides), None))
        if len(modifiers) > MAX_MODIFIERS:
            raise BadNotation(f"dice take {MAX_MODIFIERS} modifiers at most")
        return Pool(number, sides, modifiers, self.text[start : self.at])

    def modifier(self, sides: int) -> Modifier | None:
        if select := self.take("[kd][hl]"):
            number = self.number()
            return Select(keep=select[0] == "k", highest=select[1] == "h", number=1 if number is None else number)
        if self.take("k"):
            raise BadNotation("write kh to keep the highest dice, or kl for the lowest")
        if self.take("!!"):
            raise BadNotation("write one ! to explode dice: rollers disagree on what !! means")
        if self.take("!"):
            on = self.faces(sides)
            return Explode(_not_all(range(sides, sides + 1) if on is None else on, sides))
        if reroll := self.take("ro?"):
            on = self.faces(sides)
            if on is None:
                self.expected("the face to reroll")
            return Reroll(on, once=True) if reroll == "ro" else Reroll(_not_all(on, sides), once=False)
        return None

    def faces(self, sides: int) -> range | None:
        comparison = self.take("[<>]")
        number = self.number()
        if number is None:
            return self.expected("a face") if comparison else None
        low, high = {"<": (1, number - 1), ">": (number + 1, sides), "": (number, number)}[comparison]
        return range(max(low, 1), min(high, sides) + 1)

    def number(self) -> int | None:
        digits = self.take("[0-9]+")
        if digits and int(digits) > MAX_NUMBER:
            raise BadNotation(f"a number is {MAX_NUMBER:,} at most")
        return int(digits) if digits else None

    def take(self, pattern: str) -> str:
        match = re.compile(pattern).match(self.text, self.at)
        self.at = match.end() if match else self.at
        return match[0] if match else ""

    def expected(self, what: str) -> NoReturn:
        rest = self.text[self.at :]
        place = f" at “{shortened(rest)}”" if rest else f" after “{shortened(self.text)}”" if self.text else ""
        raise BadNotation(f"expected {what}{place}")


def _not_all(faces: range, sides: int) -> range:
    if len(faces) == sides:
        raise BadNotation("every face would roll again, so the roll would never end")
    return faces
