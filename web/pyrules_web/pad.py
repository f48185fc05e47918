"""My dice: takes the face of a physical die."""

from collections.abc import Callable, Sequence

from htpy import Node

from pyrules.dice import Draw
from pyrules.errors import Refused
from pyrules_web.app import App
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached, chip, chips, tap, typing

MOST_KEYS = 20


class Pad(Sheet):
    """Small dice get a key for each face, a d100 gets its two d10s in turn, and any other is typed."""

    def __init__(
        self,
        app: App,
        wanted: Draw,
        so_far: Sequence[object],
        then: Callable[[int], None],
        by_link: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.title = f"Your {wanted}"
        self._sides = wanted.sides
        self._so_far = so_far
        self._then = then
        self._by_link = by_link
        self._tens: int | None = None
        self._typed = ""

    def on_face(self, face: int) -> None:
        self.app.on_close()
        self._then(face)

    def on_digit(self, digit: int) -> None:
        if self._tens is None:
            self._tens = digit
        else:
            self.on_face(self._tens * 10 + digit or 100)

    def on_type(self, text: str) -> None:
        self._typed = text.strip()

    def on_enter(self) -> None:
        if self._typed not in map(str, range(1, self._sides + 1)):
            raise Refused(f"A d{self._sides} shows a whole number from 1 to {self._sides}")
        self.on_face(int(self._typed))

    def on_roll_it(self) -> None:
        self.on_face(self.app.device.dice.die("", self._sides).face)

    def on_by_link(self) -> None:
        if self._by_link:
            self.app.on_close()
            self._by_link()

    def view(self) -> Node:
        by_link = self._by_link is not None and chip("Ask a player, by link", "by_link")
        return [self._entry(), chips(chip("Roll this one for me", "roll_it"), by_link)]

    def _entry(self) -> Node:
        so_far = f"So far: {', '.join(map(str, self._so_far))}. " if self._so_far else ""
        if self._sides == 100:
            prompt = "Tap the tens die." if self._tens is None else f"Tens: {self._tens}. Now tap the units die."
            return [h.p(".dim")[so_far, prompt], _keys("digit", range(10))]
        if self._sides <= MOST_KEYS:
            return [h.p(".dim")[so_far, "Tap the face that it shows."], _keys("face", range(1, self._sides + 1))]
        face = h.input(typing("type"), value=self._typed, inputmode="numeric", aria_label="Face")
        return [h.p(".dim")[so_far, "Type the face that it shows."], face, big_button("Enter", "enter", primary=True)]


@cached
def _keys(action: str, numbers: range) -> Node:
    return h.div(".keys")[[h.button(tap(action, number))[number] for number in numbers]]
