import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.reference import sources
from pyrules.reference.entries import Entry, Topic
from pyrules.reference.library import Library, catalogue_of, library
from pyrules.reference.words import stem, telling

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text(encoding="utf-8"))
TITLES = ["Vigour", "Defence", "Armour", "Coup de Grâce", "Sabre", "Manoeuvre", "Civilised", "Knife", "Parry", "Repair"]
ENTRIES = [
    *(Entry(id=f"entry-{number}", title=title) for number, title in enumerate(TITLES)),
    Entry(id="layers", title="Armour layers", text="Armour on armour on armour.\nOnly the best counts."),
    Entry(id="rank", title="Strike Rank"),
    Entry(id="spent", title="Spent", also=("out of SR",)),
    Entry(id="order", title="Turn order", also=("initiative",)),
    Entry(id="light", title="Light", columns=("Source", "Radius"), rows=(("Candle", 1), ("Lantern", 10))),
    Entry(id="basic", title="Basic Combat", text="Damage is a d6."),
    Entry(id="basic-damage", title="Damage (Basic Combat)"),
]


@pytest.fixture(scope="module")
def small():
    """A library that has been through JSON, as the page's has."""
    topic = Topic(title="Rules", chapter="One", order=1, entries=tuple(ENTRIES))
    catalogue = json.loads(json.dumps(catalogue_of({"revolution": {"rules": topic}})))
    return Library(catalogue, lambda _game, _name, entry_id: next(each for each in ENTRIES if each.id == entry_id))


def test_the_answer_to_a_gms_question_is_in_the_top_three_at_least_57_times_in_60():
    asked = [(game, query, set(answers)) for game in QUESTIONS for query, answers in QUESTIONS[game].items()]
    missed = [
        query
        for game, query, answers in asked
        if answers.isdisjoint(library().search(query, "" if game == "both" else game).ids[:3])
    ]
    assert len(asked) == 60
    assert len(missed) <= 3, missed


@pytest.mark.parametrize(
    ("query", "title"),
    [
        pytest.param("ARMOUR", "Armour", id="case"),
        pytest.param("coup de grace", "Coup de Grâce", id="an accent left out"),
        pytest.param("vígour", "Vigour", id="an accent put in"),
        *((plural, title) for plural, title in [("defences", "Defence"), ("parries", "Parry"), ("knives", "Knife")]),
        *((tense, "Parry") for tense in ("parried", "parrying")),
        *((typo, "Vigour") for typo in ("vgour", "viggour", "vigoir", "vgiour")),
        *((half, "Manoeuvre") for half in ("m", "ma", "manoe")),
        ("armour lay", "Armour layers"),
        ("vigor", "Vigour"),
        ("defense", "Defence"),
        ("armor", "Armour"),
        ("saber", "Sabre"),
        ("maneuver", "Manoeuvre"),
        ("civilized", "Civilised"),
        ("SR", "Strike Rank"),
        ("out of strike rank", "Spent"),
        ("initiative", "Turn order"),
        ("how do I fix it?", "Repair"),
        ("basic combat damage", "Damage (Basic Combat)"),
    ],
)
def test_search_forgives_how_a_name_is_typed(small, query, title):
    assert small[small.search(query).ids[0]].entry.title == title


@pytest.mark.parametrize(
    ("query", "entry_id"),
    [
        ("SR", "revolution/strike-rank"),
        ("LP", "revolution/life-points"),
        ("RP", "revolution/resolution-points"),
        ("TN", "infinity/skill-test"),
        ("AP", "revolution/armour"),
        ("vigor", "infinity/stress"),
        ("hit points", "revolution/life-points"),
    ],
)
def test_the_games_abbreviations_and_everyday_words_find_their_rules(query, entry_id):
    assert entry_id in library().search(query).ids[:3]


@pytest.mark.parametrize("query", ["darknes", "darkness", "illumination"])
def test_a_rule_on_two_subjects_comes_before_a_namesake_with_a_qualifier(query):
    assert library().search(query).ids[0] == "revolution/illumination-and-darkness"


def test_every_entrys_own_title_brings_that_name_first():
    def name(title):
        return [stem(word) for word in telling(title)]

    for article in library():
        first = library().search(article.entry.title, article.game).ids[0]
        assert name(library()[first].entry.title) == name(article.entry.title)


def test_a_hit_is_the_row_or_line_that_answers_or_else_the_whole_entry(small):
    def text(query):
        ids, senses = small.search(query)
        return small.hit(ids[0], senses).text

    assert text("lantern") == "Source: Lantern, Radius: 10"
    assert text("best") == "Only the best counts."
    assert text("light") == "Source: Candle, Radius: 1\nSource: Lantern, Radius: 10"


def test_one_game_can_be_searched_alone():
    both, infinity = (library().search("damage", game).ids for game in ("", "infinity"))
    assert infinity == [entry_id for entry_id in both if entry_id.startswith("infinity/")]
    assert 0 < len(infinity) < len(both)


def test_two_typos_find_nothing_but_the_nearest_term_is_offered(small):
    assert small.search("lnturn").ids == []
    assert small.nearest("lnturn")[0] == "lantern"


def test_every_synonym_stands_for_a_word_that_the_rules_use():
    terms = catalogue_of(sources.read_all())["index"]["terms"]
    assert [word for word in sources.vocabulary()["synonyms"] if stem(word) not in terms] == []


@given(
    st.text() | st.lists(st.sampled_from(["the", "of", "a", "d6", "soak", "wond", "é", "(", "_", "0"])).map(" ".join)
)
def test_any_query_gives_hits_or_nothing(query):
    for typed in (query, query * 200):
        ids, senses = library().search(typed)
        assert len(ids) == len(set(ids))
        assert all(library().hit(entry_id, senses).article.id == entry_id for entry_id in ids[:3])
    assert all(library().search(word).ids for word in library().nearest(query))
