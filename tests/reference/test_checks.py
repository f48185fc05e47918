import pytest

from pyrules.reference import sources
from pyrules.reference.checks import faults
from pyrules.reference.entries import Entry, Topic
from pyrules.reference.markup import Use, use_of
from pyrules.registry import GAMES

SOUND = Entry(
    id="weather",
    title="Weather",
    text="Rain is {+1 difficulty}: see [weather](weather).",
    roll=("2d3",),
    columns=("2d3", "Sky"),
    rows=((2, "Hail, {1+2 CD}"), ("3-4, 6", "Rain for {1d6} hours"), (5, "Sun")),
)


def faults_in(*entries):
    topics = [Topic(title="Sky", chapter="One", order=1, entries=(entry,)) for entry in entries]
    return list(faults("infinity", topics))


def rows(*totals):
    return [(total, "Sun") for total in totals]


@pytest.mark.parametrize("game", GAMES)
def test_the_tables_that_ship_have_no_fault(game):
    assert list(faults(game, sources.read_all()[game].values())) == []


def test_a_sound_entry_passes():
    assert faults_in(SOUND) == []


def test_an_id_used_in_two_topics_is_caught():
    assert faults_in(SOUND, SOUND) == ["infinity/weather: the id is used 2 times"]


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        ({"text": "See [fog](fog)."}, "the link to fog leads nowhere"),
        ({"ruling": "See [fog](fog)."}, "the link to fog leads nowhere"),
        ({"stats": {"Like": "[fog](fog)"}}, "the link to fog leads nowhere"),
        ({"rows": [("2-6", "[fog](fog)")]}, "the link to fog leads nowhere"),
        ({"text": "See [weather](the weather)."}, "broken link or figure"),
        ({"text": "Take {+1 difficulty."}, "broken link or figure"),
        ({"text": "Take {1 Bonus}."}, "{1 Bonus} is not a figure"),
        ({"text": "Take {12}."}, "it has no dice"),
        ({"rows": rows("2-3", "5-6")}, "no row for [4]"),
        ({"rows": rows("2-4", "4-6")}, "more than one row for [4]"),
        ({"rows": rows("1-6")}, "the dice never show [1]"),
        ({"roll": ["2d3", "1d6"]}, "no row for [1]"),
        ({"roll": ["2d"]}, "its dice cannot be rolled"),
    ],
)
def test_a_planted_fault_is_caught_and_its_entry_named(planted, fault):
    (found,) = faults_in(SOUND.but(**planted))
    assert found.startswith("infinity/weather: ")
    assert fault in found


@pytest.mark.parametrize(
    ("planted", "problem"), [({"rows": [(2,)]}, "2 cells"), ({"id": "Bad Id"}, "pattern"), ({"txet": ""}, "txet")]
)
def test_a_misshapen_entry_cannot_be_made(planted, problem):
    with pytest.raises(ValueError, match=problem):
        SOUND.but(**planted)


def test_a_total_lands_on_its_row():
    assert [SOUND.row_for(total)[0] for total in range(2, 7)] == [2, "3-4, 6", "3-4, 6", 5, "3-4, 6"]


@pytest.mark.parametrize(
    ("game", "figure", "use"),
    [
        ("infinity", "-1 difficulty", Use("infinity/test", {"difficulty": "-1"}, adds=True)),
        ("infinity", "D2", Use("infinity/test", {"difficulty": "2"})),
        ("infinity", "1+2 CD, Vicious 1", Use("infinity/damage", {"base": "1", "cd": "2", "vicious": "1"})),
        ("infinity", "3 CD", Use("infinity/damage", {"base": "0", "cd": "3", "piercing": "0"})),
        ("revolution", "2 Bonuses", Use("revolution/skill", {"bonuses": "2"}, adds=True)),
        ("revolution", "1 Penalty", Use("revolution/skill", {"penalties": "1"}, adds=True)),
        ("revolution", "1d8+2d2 damage", Use("revolution/wound", {"weapon": "1d8", "might": "+2"})),
        ("revolution", "2d4x300", Use("dice", {"expr": "2d4x300"})),
    ],
)
def test_a_figure_leads_to_its_tray(game, figure, use):
    found = use_of(game, figure)
    assert (found.path, found.adds) == (use.path, use.adds)
    assert use.fields.items() <= found.fields.items()
