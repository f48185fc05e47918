import base64
import json
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from pyrules.campaign import Saved
from pyrules.campaign.parcels import Parcel
from pyrules.errors import Refused
from pyrules_cli.site.schema import campaign_schema
from pyrules_web.registry import BOARDS
from tests.phone import Phone
from tests.tables import every_screen, with_conflict, with_party


def shared_link(phone):
    return phone.tap("Copy").desk.sent[-1]


def backup_of(phone):
    phone.open("#/campaigns").tap("Back up")
    return list(phone.desk.downloads.values())[-1]


def importing(content):
    phone = Phone("#/campaigns")
    phone.desk.file = ("campaign.json", content)
    return phone.tap("Import")


def bodies(saved):
    return {key: (each.kind, each.version, json.loads(each.body)) for key, each in saved.items()}


def link_holding(content):
    return "#/shared?data=" + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


# Campaigns and backups


def test_a_backup_is_previewed_then_added_whole_beside_what_is_there():
    ours = with_conflict(with_party())
    theirs = importing(backup_of(ours))
    assert "1 board, 1 roll" in theirs.text
    assert not theirs.desk.log

    theirs = theirs.tap("Add it").restarted("#/campaigns")
    assert (bodies(theirs.desk.records), bodies(theirs.desk.log)) == (bodies(ours.desk.records), bodies(ours.desk.log))
    assert "My campaign My campaign (imported) Open now" in theirs.text
    assert "10 / 10" in theirs.open("#/board").tap("Undo").text


def test_a_backup_fits_the_published_schema_and_a_wrong_record_does_not():
    validator = Draft202012Validator(campaign_schema())
    backup = json.loads(backup_of(with_conflict(with_party())))
    assert list(validator.iter_errors(backup)) == []
    next(item for item in backup["records"] if item["kind"] == "revolution-character")["data"]["fate"] = "lots"
    assert not validator.is_valid(backup)


def test_a_backup_opens_after_an_editor_has_reformatted_it():
    pretty = json.dumps(json.loads(backup_of(with_conflict())), indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    assert "1 board, 1 roll" in importing(pretty).text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a pyrules file"),
        (b"Name,AGI\nYara,9", "not a pyrules file"),
        (b'{"pyrules": "campaign", "name": "x", "records": [', "cut short"),
        (b'{"pyrules": "campaign", "version": 2}', "newer pyrules"),
        (b'{"pyrules": "campaign", "name": "x", "records": [{"kind": "x"}]}', "damaged at records.0.version"),
        (b"[" * 1_000_000, "recursion limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_its_cause(content, message):
    phone = importing(content)
    assert message in phone.text
    assert not phone.desk.records


def test_campaigns_keep_apart_and_a_deleted_one_comes_back():
    phone = with_conflict().open("#/campaigns").tap("New campaign").type("Name", "Second").tap("Save", "Second", "Open")
    phone = phone.restarted("#/log")
    assert "No rolls yet" in phone.text
    assert "My campaign Deleted" in phone.open("#/campaigns").tap("My campaign", "Delete").text
    assert "7 / 10" in phone.tap("Undo", "My campaign", "Open").restarted("#/board").text


@pytest.mark.parametrize("spoilt", [{"body": '{"id": "preferences", "pins": 7'}, {"version": 99}])
def test_a_record_that_cannot_be_read_is_never_overwritten_and_is_backed_up(spoilt):
    desk = Phone().tap("Roll", "Damage", "Roll").desk
    desk.records["preferences"] = unreadable = desk.records["preferences"]._replace(**spoilt)
    phone = Phone("#/dice", desk).tap("Roll")
    assert (unreadable.version, unreadable.body) in [(each.version, each.body) for each in desk.records.values()]
    assert b"set-aside/preferences" in backup_of(phone)


def test_one_damaged_board_leaves_the_others_open():
    phone = with_conflict(with_conflict())
    phone.desk.records[phone.app.preferences.board] = Saved("conflict", 1, "{}")
    assert "This is damaged" in phone.restarted("#/boards").text
    assert "7 / 10" in phone.restarted("#/boards").tap("Cross the flooded ford").text


def test_the_log_exports_as_a_line_a_roll_with_its_link():
    phone = Phone("#/dice?expr=2d6&label=Loot").faces(3, 4).tap("Roll", "Log", "Export")
    (line,) = phone.desk.downloads["pyrules-log.txt"].decode().splitlines()
    assert "Loot · Any dice · Total 7 · 3 4 · https://example.org/pyrules/#/dice?" in line


def test_an_iphone_is_led_to_install_once_there_is_something_to_lose():
    phone = Phone()
    phone.desk.should_install = True
    phone.open("#/revolution/cast").tap("Load an example party", "How")
    assert "Add to Home Screen" in phone.text


# Characters and boards, from phone to phone


def test_a_shared_character_is_previewed_kept_and_then_updated_without_a_twin():
    ours = with_party().tap("Mother Oda", "More…", "Share")
    theirs = Phone(first := shared_link(ours))
    assert "Mother Oda" in theirs.text
    assert not theirs.desk.records

    theirs.tap("Keep")
    assert "already have this" in theirs.open(first).text
    ours.tap("Close", "Edit").type("Name", "Abbess Oda").tap("Save", "More…", "Share")
    assert "Updating replaces your Abbess Oda" in theirs.open(shared_link(ours)).text
    theirs.tap("Update mine")
    assert len(theirs.app.campaign.ids("revolution-character")) == 1
    assert "Mother Oda" in theirs.tap("Undo").text


def test_a_whole_board_carries_on_on_another_phone():
    link = shared_link(with_conflict().tap("Share…", "Send the whole board"))
    assert "5 / 10" in Phone(link).tap("Keep").faces(33, 80, 2).tap("Roll for Effect").text


def test_a_player_view_can_be_looked_at_but_not_kept():
    theirs = Phone(shared_link(with_conflict().tap("Share…", "Player view", "Send")))
    assert "7 / 10" in theirs.text
    assert not [each for each in theirs.targets if each.name in ("Keep", "Update mine", "Roll for Effect")]


def test_pins_are_added_to_the_receivers_own():
    ours = Phone("#/rules?id=infinity/soak").tap("Pin", "All topics", "My screen", "Share")
    theirs = Phone("#/rules?id=revolution/might").tap("Pin").open(shared_link(ours)).tap("Keep 1 new pin")
    assert theirs.app.preferences.pins == ("revolution/might", "infinity/soak")


def test_a_roll_asked_for_by_link_is_applied_once_even_in_another_tab():
    gm = with_conflict().tap("My dice", "Roll for Effect", "Ask a player, by link")
    answer = shared_link(Phone(shared_link(gm)).faces(33, 80, 2).tap("Roll", "Send it to the GM"))
    gm = gm.restarted(answer).tap("Apply to the board")
    assert "5 / 10" in gm.text
    assert "may have been applied already" in gm.open(answer).text


def test_an_answer_with_other_numbers_is_not_applied():
    gm = with_conflict().tap("My dice", "Roll for Effect", "Ask a player, by link")
    ask = shared_link(gm).rpartition("ask=")[2]
    gm.open(f"#/revolution/opposed?a_skill=200&d_skill=1&ask={ask}&dice=50,90").tap("Apply to the board")
    assert "its numbers differ" in gm.text
    assert "7 / 10" in gm.open("#/board").text


def test_a_pasted_link_opens_even_inside_a_message():
    link = Phone("#/dice?expr=2d6").faces(3, 4).tap("Roll").address
    phone = Phone()
    phone.app.handle("paste")
    assert "Total 7" in phone.type("Link", f"Loot · Total 7 https://example.org/{link} see?").tap("Open").text


# Hostile input


def test_a_link_that_inflates_past_the_limit_is_refused():
    assert "unpacks to more than 1,000,000 bytes" in Phone(link_holding(b" " * 3_000_000)).text


def test_a_link_cannot_carry_the_receivers_preferences_or_history():
    item = {"kind": "preferences", "version": 1, "id": "preferences", "data": {"id": "preferences"}}
    parcel = {"pyrules": "records", "name": "x", "records": [item]}
    assert "cannot be opened" in Phone(link_holding(json.dumps(parcel).encode())).text


def test_a_journal_line_cannot_link_to_a_script():
    link = shared_link(with_conflict().tap("Share…", "Send the whole board"))
    content = Parcel.from_link(link.rpartition("data=")[2].replace("%2D", "-").replace("%5F", "_")).to_file()
    assert b'"roll":"#/' in content
    assert "cannot be opened" in Phone(link_holding(content.replace(b'"roll":"#/', b'"roll":"javascript:'))).text


JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=5) | st.sampled_from(["campaign", "records", "conflict"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["pyrules", "name", "records", "kind", "version", "id", "data"]), inner)
    ),
)


@given(st.binary(max_size=60) | JSON.map(lambda document: json.dumps(document).encode()))
def test_any_file_is_read_or_refused(content):
    try:
        assert Parcel.read(content).pyrules
    except Refused as refusal:
        assert len(str(refusal)) < 300  # noqa: PT017


@pytest.mark.parametrize("kind", BOARDS)
def test_deleting_a_board_leaves_none_of_it_behind_and_can_be_undone(kind):
    phone = Phone("#/boards", every_screen().desk)
    board = phone.app.campaign.ids(kind)[0]
    before = bodies({key: saved for key, saved in phone.desk.records.items() if key.startswith(board)})
    phone.app.handle("delete", board)
    assert [key for key in phone.desk.records if key.partition("/")[0] == board] == []
    assert before.items() <= bodies(phone.tap("Undo").desk.records).items()


@pytest.mark.parametrize("kind", BOARDS)
def test_every_kind_of_board_can_be_sent_to_players_and_kept_by_another_gm(kind):
    desk = every_screen().desk
    board = desk.start().campaign.ids(kind)[0]
    ours = Phone(f"#/board?id={board}", desk)
    for choice, kept in (("Send the player view", False), ("Send the whole board", True)):
        theirs = Phone()
        if "too long for a link" in ours.tap("Share…", choice).text:
            theirs.desk.file = ("board.json", list(ours.tap("Download").desk.downloads.values())[-1])
            theirs.app.handle("paste")
            theirs.tap("Open a file")
        else:
            theirs.open(shared_link(ours))
        ours.tap("Close")
        assert ours.app.screen.board.name in theirs.text
        if kept:
            assert theirs.tap("Keep").app.screen.board == ours.app.screen.board


def test_the_browser_is_asked_to_keep_storage_from_the_first_move_on():
    assert not Phone().tap("Roll").desk.asked_to_persist
    assert with_party().desk.asked_to_persist
