"""Records that belong to one character, such as gear, wounds and powers."""

from collections.abc import Iterable

from pydantic_core import from_json

from pyrules.campaign.records import Campaign, Record


class Belonging(Record):
    """It is shared with its character, and deleted with them. `character` is their id."""

    character: str

    def refers_to(self) -> Iterable[str]:
        return (self.character,) if self.character else ()


def belongings_of(campaign: Campaign, character_id: str) -> list[str]:
    """The ids of a character's belongings, found without importing the modules that define them.

    A record that others can hold too, such as a Consequence, counts while the character is its `holder`.
    """
    marks = {field: f'"{field}":"{character_id}"' for field in ("character", "holder")}
    return [
        record_id
        for record_id, saved in campaign.saved.items()
        for field, mark in marks.items()
        if mark in saved.body and from_json(saved.body, allow_partial=True).get(field) == character_id
    ]
