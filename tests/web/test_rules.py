import ast
import re
from pathlib import Path

import pytest

import pyrules
import pyrules_web
from pyrules.links import call_of
from pyrules.reference.library import library
from pyrules.reference.markup import spans, use_of
from pyrules.registry import GAMES, PATHS
from pyrules_web.registry import RECORDS, SCREENS
from tests.phone import Phone

LIKE_AN_ID = re.compile(rf"({'|'.join(GAMES)})/[a-z0-9-]+")
NAMES_A_RECORD = re.compile(r"id|kind|(\w*_)?ID")
TAKE_A_RULE = {"Step", "term", "require", "IllegalMove", "Stepper", "Text", "Switch", "Pick", "Select", "Notes"}


def searching(query):
    return Phone("#/rules").type("Search the rules", query)


def reading(entry_id, phone=None):
    return (phone or Phone()).open(f"#/rules?id={entry_id}")


def named(phone, tag):
    return [each.name for each in phone.page.elements if each.tag == tag]


def lit_rows(phone):
    return [each.name for each in phone.page.elements if each.tag == "tr" and "aria-current" in each.attributes]


def test_a_row_hit_shows_that_row_under_its_headers_with_the_word_marked():
    phone = searching("daunting")
    assert named(phone, "tr")[:2] == ["Name Successes", "Daunting 3"]
    assert "Daunting" in named(phone, "mark")
    assert "Epic" not in named(phone, "article")[0]


def test_a_search_has_a_link_and_typing_does_not_fill_the_history():
    phone = searching("so").type("Search the rules", "soak")
    assert len(phone.desk.addresses) == 1
    assert named(Phone(phone.address), "h2") == named(phone, "h2")


def test_more_hits_follow_the_first_few():
    phone = searching("damage")
    first = named(phone, "h2")
    more = named(phone.tap("More hits"), "h2")
    assert len(more) > len(first)
    assert more[: len(first)] == first


def test_the_choice_of_game_survives_a_restart_and_a_miss_offers_the_other():
    phone = Phone("#/rules").type("Game", "revolution").restarted("#/rules?q=quantronic")
    assert "Nothing found" in phone.text
    assert named(phone.tap("Search both games"), "article")


def test_no_hits_offers_the_nearest_terms():
    phone = searching("mmntum")
    assert "Nothing found" in phone.text
    assert named(phone.tap("momentum"), "h2")[0] == "Momentum"


def test_markup_in_a_query_stays_text():
    phone = searching('"><img src=x> soak')
    assert phone.value("Search the rules") == '"><img src=x> soak'
    assert not named(phone, "img")


@pytest.mark.parametrize(("link", "problem"), [("id=infinity/luck", "id: no rule"), ("topic=luck", "topic: there is")])
def test_a_link_to_no_rule_says_so(link, problem):
    assert problem in Phone(f"#/rules?{link}").text


def test_browsing_leads_from_a_topic_to_an_entry_and_its_link():
    phone = Phone("#/rules").tap("Damage and Harm", "Hit location", "Link", "Copy")
    assert named(Phone(phone.desk.sent[0]), "h2") == ["Hit location"]


def test_a_term_opens_its_rule_without_losing_the_place():
    phone = Phone("#/infinity/test?tn=12&dice=2,12")
    before = phone.text
    assert named(phone.tap("Focus"), "h2") == ["Focus"]
    assert phone.tap("Close").text == before


def test_pins_make_a_screen_that_survives_a_restart_and_prints():
    phone = reading("infinity/soak", reading("infinity/prone").tap("Pin")).tap("Pin")
    phone = phone.restarted("#/rules").tap("My screen · 2 pins", "Print")
    assert (named(phone, "h2"), phone.desk.sent) == (["Prone", "Soak"], ["print"])
    assert named(phone.tap("Pinned"), "h2") == ["Soak"]


def test_a_pin_on_an_entry_that_is_gone_is_passed_over():
    phone = Phone("#/rules")
    phone.app.prefer(pins=["infinity/luck", "infinity/soak"])
    assert named(phone.tap("My screen"), "h2") == ["Soak"]


@pytest.mark.parametrize("address", ["#/rules?id=infinity/hit-location", "#/rules?q=hit location"])
def test_a_roll_table_lights_its_row_and_logs_the_roll(address):
    phone = Phone(address).faces(7).tap("Roll 1d20")
    assert lit_rows(phone) == ["6-8 Left Arm"]
    assert "Hit location: Left Arm" in phone.open("#/log").text


def test_a_roll_on_a_wide_table_gives_its_whole_row():
    assert "1d6 shows 6: Damage 0 · Effects 1" in reading("infinity/combat-dice").faces(6).tap("Roll 1d6").text


def test_a_modifier_is_added_to_the_roll_in_hand():
    phone = reading("infinity/prone", Phone("#/infinity/test?tn=13&difficulty=2")).tap("+2 difficulty")
    assert (phone.value("Target number"), phone.value("Difficulty")) == ("13", "4")


def test_in_an_opposed_roll_a_modifier_goes_to_the_attacker():
    phone = Phone("#/revolution/opposed").open("#/rules?q=illumination and darkness").tap("2 Penalties")
    assert (phone.value("Attacker Penalties"), phone.value("Defender Penalties")) == ("2", "0")


def test_a_hit_on_one_modifier_offers_to_add_it():
    phone = Phone("#/rules").type("Game", "infinity").type("Search the rules", "darkness").tap("Add to my roll")
    assert phone.value("Difficulty") == "4"


def test_a_damage_figure_opens_its_tray_filled_in_and_unrolled_against_the_same_target():
    phone = Phone("#/infinity/damage?base=4&cd=1&vicious=2&soak=3").tap("Roll")
    call = call_of(reading("infinity/basic-attacks", phone).tap("1+2 CD").address)
    hit = call.question
    assert (hit.base, hit.cd, hit.vicious, hit.soak, call.roll) == (1, 2, 0, 3, None)


def test_every_figure_in_the_rules_sets_up_a_roll_that_can_be_made():
    figures = {
        (article.game, span.text)
        for article in library()
        for text in (*article.entry.lines, article.entry.ruling, *(cell for row in article.entry.rows for cell in row))
        for span in spans(str(text))
        if span.is_figure
    }
    for game, figure in sorted(figures):
        phone = Phone("#/rules?id=infinity/soak")
        phone.app.handle("use", game, figure)
        assert phone.app.screen.form.value, figure
        assert call_of(phone.address).path == use_of(game, figure).path


def ids_in(node):
    texts = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
    return {text for text in texts if isinstance(text, str) and LIKE_AN_ID.fullmatch(text)}


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", "")


def test_every_rule_that_the_source_names_exists():
    """Where a rule is wanted, an id is a rule's. Anywhere else it may also be a path's or a record's."""
    files = [file for package in (pyrules, pyrules_web) for file in Path(package.__path__[0]).rglob("*.py")]
    source = ast.Module([ast.parse(file.read_text(encoding="utf-8")) for file in files], [])
    wanted, records = set(), set(RECORDS)
    for node in ast.walk(source):
        match node:
            case ast.Call(func=function) if name_of(function) in TAKE_A_RULE:
                wanted |= ids_in(node)
            case ast.keyword(arg="rule"):
                wanted |= ids_in(node)
            case ast.AnnAssign(target=name) | ast.Assign(targets=[name]) if NAMES_A_RECORD.fullmatch(name_of(name)):
                records |= ids_in(node)
    rules = {article.id for article in library()}
    assert {"infinity/soak", "revolution/toughness"} <= wanted
    assert wanted - rules == set()
    assert ids_in(source) - {*rules, *records, *PATHS, *SCREENS} == set()


@pytest.mark.parametrize(("entry", "kind"), [("illumination-and-darkness", "narrow"), ("attack-resolution", "wide")])
def test_a_table_keeps_its_columns_if_they_fit_a_phone(entry, kind):
    tables = [each for each in Phone(f"#/rules?id=revolution/{entry}").page.elements if each.tag == "table"]
    assert tables[0].attributes["class"] == kind
