import json
from typing import ClassVar

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.campaign import Campaign, Record, Saved, Unreadable


class Note(Record):
    kind: ClassVar[str] = "note"
    version: ClassVar[int] = 2

    text: str = ""
    marks: dict[str, int | str] = {}


UNREADABLE = {
    "newer": Saved("note", 3, '{"id": "x"}'),
    "cut short": Saved("note", 2, '{"id": "x'),
    "wrong field": Saved("note", 2, '{"id": "x", "text": []}'),
    "wrong kind": Saved("map", 1, '{"id": "x"}'),
}


@given(st.builds(Note, id=st.text(), text=st.text(), marks=st.dictionaries(st.text(), st.integers() | st.text("12"))))
def test_every_field_survives_saving(note):
    assert Campaign().keeping([note]).campaign.get(Note, note.id) == note


def test_a_save_carries_its_version_and_its_defaults():
    kind, version, body, _ = Note(id="x").saved()
    assert (kind, version, json.loads(body)) == ("note", 2, {"id": "x", "text": "", "marks": {}})


def test_an_older_save_opens():
    assert Campaign({"x": Saved("note", 1, '{"id": "x", "text": "old"}')}).get(Note, "x").text == "old"


@pytest.mark.parametrize("fault", UNREADABLE)
def test_an_unreadable_record_is_refused_and_kept_while_the_rest_open(fault):
    campaign = Campaign({"x": UNREADABLE[fault]}).keeping([Note(id="b"), Note(id="a")]).campaign
    with pytest.raises(Unreadable, match="newer" if fault == "newer" else "damaged"):
        campaign.get(Note, "x")
    assert campaign.find(Note, "x") is None
    assert [note.id for note in campaign.all(Note)] == ["a", "b"]
    assert campaign.saved["x"] == UNREADABLE[fault]


def test_a_missing_record_is_refused_by_its_kind():
    with pytest.raises(Unreadable, match="That note is not on this device"):
        Campaign().get(Note, "x")


def test_each_write_of_a_record_raises_its_revision():
    first = Campaign().keeping([Note(id="x")])
    second = first.campaign.keeping([Note(id="x", text="more")])
    assert (first.writes["x"].revision, second.writes["x"].revision) == (1, 2)


def test_an_older_save_goes_through_its_kinds_migration():
    class Renamed(Record):
        kind: ClassVar[str] = "renamed"
        version: ClassVar[int] = 2

        title: str

        @classmethod
        def upgraded(cls, body, version):
            return body.replace('"name":', '"title":')

    assert Saved("renamed", 1, '{"id":"a","name":"Inn"}').open(Renamed).title == "Inn"
