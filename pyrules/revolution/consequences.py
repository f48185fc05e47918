"""Consequences outlive the Conflict that caused them, and each sign is a Bonus in a later one."""

from typing import ClassVar

from pyrules.campaign import Draft, Record


class Consequence(Record):
    """A positive one helps the players, and a negative one helps their opposition."""

    kind: ClassVar[str] = "consequence"

    text: str
    positive: bool
    signs: int = 1

    def __str__(self) -> str:
        return f"{self.text} {('+' if self.positive else '−') * self.signs}"


def inflict(draft: Draft, new: Consequence) -> Consequence:
    """Records a Consequence, or adds a sign to one that reads the same."""
    for known in draft.all(Consequence):
        if known.text.casefold() == new.text.casefold() and known.positive == new.positive:
            return draft.put(known.but(signs=known.signs + 1))
    return draft.put(new)


def spend(draft: Draft, consequence: Consequence) -> None:
    if consequence.signs > 1:
        draft.put(consequence.but(signs=consequence.signs - 1))
    else:
        draft.drop(consequence.id)
