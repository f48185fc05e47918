import re

import icepool

from pyrules.campaign.moves import Put
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.conflict.plan import Entrant, Plan
from pyrules_web.boards.playing import Playing
from pyrules_web.revolution.conflict.starting import start_conflict
from tests.phone import Phone
from tests.tables import CONFLICT, with_conflict


def test_the_odds_open_a_chart_of_every_result():
    # With two d20s at even chances: none a quarter of the time, one half of it, and two a quarter.
    text = Phone("#/infinity/test?tn=10").tap("75% to pass").text
    assert "Successes Just At least 0 25% 100% 1 50% 75% 2 25% 25%" in text
    assert "Momentum Just At least Fail 25% 100% 0 50% 75% 1 25% 25%" in text


def test_a_choice_shows_what_it_is_worth():
    assert "One more d20 88% to pass" in Phone("#/infinity/test?tn=10").tap("to pass").text
    assert (
        "A Trait 70% to succeed A Bonus 70% to succeed" in Phone("#/revolution/skill?skill=40").tap("to succeed").text
    )


def test_dice_too_many_to_chart_say_so_and_still_roll():
    phone = Phone("#/dice?expr=200d1000")
    assert "100,100 on average Too many outcomes" in phone.tap("100,100 on average").text
    assert "Total" in phone.tap("Close", "Roll").text


def test_odds_that_would_hold_up_a_roll_wait_to_be_asked_for():
    phone = Phone("#/dice?expr=30d20kh10")
    assert "on average" not in phone.text
    assert f"{float(icepool.d20.highest(30, 10).mean()):.2f} on average" in phone.tap("Work them out").text


def test_a_conflict_between_single_points_lasts_one_round():
    text = Phone("#/revolution/conflict?a_skill=50&a_pool=1&d_skill=50&d_pool=1").text
    assert "Even · about 1 round" in text


def test_the_odds_of_playing_on_stand_beside_a_quick_exit():
    text = with_conflict().faces(33, 80, 1).tap("Roll for Effect").text
    assert "can take a Quick Exit" in text
    assert "Playing on to the end: 9" in text


def test_a_hidden_pool_has_no_odds():
    phone = Phone(CONFLICT).tap("More…", "Hide the opposition's pool", "Start", "More…", "Odds from here")
    assert "no odds while a pool is hidden" in phone.text


def test_the_damage_tray_says_what_rerolling_its_blanks_is_worth():
    # 4 stands, and a fresh die adds 1 or 2 on two faces of six.
    text = Phone("#/infinity/damage?base=2&cd=2&dice=2,4").text
    assert "Rerolling 1 blank: 33% for a Harm · 4.5 damage on average" in text


SEPARATE = "#/revolution/conflict?a_skill=50&a_pool=1&d_skill=50&d_pool=1&d_then=50/1"


def test_separate_pools_have_odds_at_set_up_and_on_the_board():
    # Level rolls go to the player, who wins 50.5% of exchanges, and needs the first two.
    phone = Phone(SEPARATE)
    assert "26% the players win Very hard · about 2 exchanges" in phone.text
    text = phone.tap("Start", "More…", "Odds from here").text
    assert "26% the players win" in text
    assert "one pair rolls until one of them is out" in text


def test_a_quick_exit_for_one_pair_gives_the_odds_either_way():
    phone = Phone("#/revolution/conflict?a_skill=50&a_pool=12&d_skill=50&d_pool=6&d_then=50/5").tap("Start")
    text = phone.faces(45, 12, 1).tap("Roll for Effect").text
    assert "The players then win" in text
    assert "Playing on to the end, one pair at a time:" in text


def test_a_prepared_conflict_has_odds_while_its_party_is_picked():
    phone = Phone()
    start_conflict(phone.app, Plan(opposition=[Entrant(rating=50, pool=12)]))
    assert "Even · about" in phone.text
    assert "Very hard · about" in phone.type("Resolution Points", 3).text


def test_a_typical_challenge_has_the_odds_of_the_conflict_that_it_starts():
    phone = Phone("#/boards").tap("Typical challenges", "Journey").type("Kilometres", 30)
    (before,) = re.findall(r"\d+% the player wins", phone.text)
    assert before in phone.tap("Start", "More…", "Odds from here").text


def test_a_poison_has_odds_before_its_might_is_rolled():
    phone = Phone("#/revolution/poison").type("Might", "2d6")
    assert "every roll of its Might" in phone.tap("the player wins").text


def test_a_trap_has_odds_before_its_opening_roll():
    text = Phone("#/revolution/trap").tap("the player wins").text
    assert "The odds include the opening roll" in text
    assert "If it goes on even after losing the opening roll" in text


def test_a_link_that_asks_only_for_odds_opens_them():
    link = "#/revolution/poison-odds?a_skill=50&a_pool=1&a_passive=1&d_skill=50&might=1d2&remedy=1"
    # Half the time the remedy stops it. Otherwise one exchange settles it, and level rolls go to the poison.
    assert "75% the player wins" in Phone(link).text
    assert "might" in Phone(link.replace("1d2", "0")).text


def test_a_quick_exit_says_why_it_has_no_odds():
    phone = Phone("#/revolution/conflict?a_skill=50&a_pool=12&a_drains=1&d_skill=50&d_pool=6&d_drains=1").tap("Start")
    assert "both sides can gain points" in phone.faces(45, 12, 1).tap("Roll for Effect").text


def test_a_quick_exit_beside_a_hidden_pool_says_so_and_gives_no_figure():
    phone = Phone()
    opposition = [Entrant(pool=6), Entrant(pool=30, hidden=True)]
    start_conflict(phone.app, Plan(players=[Entrant(pool=12)], opposition=opposition))
    text = phone.faces(45, 12, 1).tap("Roll for Effect").text
    assert "There are no odds while a pool is hidden" in text
    assert "the players win" not in text


def test_typed_numbers_have_the_odds_of_the_tables_settings():
    link = "#/revolution/conflict?a_skill=130&a_pool=10&d_skill=70&d_pool=20"
    phone = Phone()
    Playing(phone.app, Put((CharacterOptions(advantage_over_100=True),), "Settings")).run()
    (before,) = re.findall(r"\d+% the player wins", phone.open(link).text)
    assert before not in Phone(link).text
    assert before in phone.tap("Start", "More…", "Odds from here").text
