"""What each released format saved must open, whole, for ever. A sample is never edited: a new version adds one."""

import json
from pathlib import Path

import pytest

from pyrules.campaign.parcels import Parcel, saved_in
from pyrules_cli.site.schema import record_kinds
from pyrules_web.desk import Desk
from pyrules_web.registry import BOARDS, SHEETS
from tests.phone import Phone

VERSIONS = pytest.mark.parametrize(
    "sample", sorted((Path(__file__).parent.parent / "samples").iterdir()), ids=lambda folder: folder.name
)


def stored(sample):
    parcel, desk = Parcel.read((sample / "campaign.json").read_bytes()), Desk()
    desk.records, desk.log = saved_in(parcel.records), saved_in(parcel.log)
    return desk


def holds(now, then):
    """Whether all that was saved is still there. A later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@VERSIONS
def test_every_saved_record_opens_and_loses_nothing(sample):
    kinds, desk = {kind.kind: kind for kind in record_kinds()}, stored(sample)
    for key, saved in (desk.records | desk.log).items():
        kind = kinds[saved.kind]
        then = saved.body if saved.version == kind.version else kind.upgraded(saved.body, saved.version)
        assert holds(saved.open(kind).model_dump(mode="json"), json.loads(then)), key


@VERSIONS
def test_every_saved_board_and_sheet_shows_under_its_name(sample):
    phone = Phone(desk=stored(sample))
    for kind, path in (dict.fromkeys(BOARDS, "board") | SHEETS).items():
        for key in phone.app.campaign.ids(kind):
            assert json.loads(phone.desk.records[key].body).get("name", "") in phone.open(f"#/{path}?id={key}").text
            assert "cannot be opened" not in phone.text
    assert "Undone: " in phone.open("#/boards").tap("Undo").text


@VERSIONS
def test_every_link_still_shows_what_it_did(sample):
    for link, words in json.loads((sample / "links.json").read_text()).items():
        text = Phone(link).text
        assert words in text, link
        assert "The link says" not in text
