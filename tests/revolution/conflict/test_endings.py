from random import Random as Seeded

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.campaign import Draft, history, play
from pyrules.dice import Random, faces
from pyrules.errors import IllegalMove, Refused
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.edits import MovePoints, SetPool
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.exits import Decree, Opening, QuickExit, Withdraw
from pyrules.revolution.conflict.order import next_to_roll, opponent_of
from pyrules.revolution.conflict.outcome import Afflict, Wording
from pyrules.revolution.conflict.plan import Entrant, against_consequence
from pyrules.revolution.conflict.rounds import NextRound, RollForEffect
from pyrules.revolution.conflict.secondary import Resume
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.transition import Arrival, FightElsewhere, begin_fight, fight_follows
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.time_scale import ShiftTime, TimeScale
from tests.revolution.conflict.table import BOARD, LOSES, LOSES_BIG, WINS, WINS_BIG, Table, plan, typed

ILSE, BRUNO = Character(id="ilse", name="Ilse"), Character(id="bruno", name="Bruno")
PAIR = [Entrant(character=each.id, rating=50, pool=12) for each in (ILSE, BRUNO)]
WEARY = Consequence(id="weary", text="Weary", positive=False, signs=2, arose="adventure")


def won_at_a_price(table):
    return table.roll("Ilse", "River", *LOSES, 2).roll("Ilse", "River", *WINS_BIG, 6, 6)


def test_a_quick_exit_is_open_to_either_side_only_right_after_it_inflicts_a_loss():
    table = Table().start(plan()).roll("Ilse", "River", *LOSES_BIG, 3, 4)
    assert table.exits == [Opening(Camp.OPPOSITION, 10, 5)]
    with pytest.raises(IllegalMove, match="twice the other side's points"):
        table.play(QuickExit(BOARD, Camp.PLAYER))
    assert table.support("Ilse", "Rope").exits == []


def test_a_quick_exit_that_is_not_taken_closes_with_the_round():
    assert Table().start(plan()).roll("Ilse", "River", *WINS, 6).play(NextRound(BOARD)).exits == []


@pytest.mark.parametrize(("options", "terms"), [({"quick_exit": False}, {}), ({}, {"quick_exits": ["opposition"]})])
def test_a_table_or_a_conflict_can_rule_out_the_quick_exit(options, terms):
    table = Table(**options).start(plan(terms=terms)).roll("Ilse", "River", *WINS, 6)
    assert table.exits == []
    with pytest.raises(IllegalMove, match="Ilse has no Quick Exit"):
        table.play(QuickExit(BOARD, Camp.PLAYER))


def test_with_separate_pools_players_can_leave_one_at_a_time():
    table = Table(ILSE, BRUNO).start(plan(PAIR, separate=Camp)).roll("Ilse", "River", *WINS, 4)
    assert table.exits == [Opening(Camp.PLAYER, 12, 6), Opening(Camp.PLAYER, 12, 6, ("player-1",))]
    table.play(QuickExit(BOARD, Camp.PLAYER, ("player-1",)))
    assert (table.conflict.ending, next_to_roll(table.conflict).name) == (None, "Bruno")
    assert table.roll("Bruno", "River", *LOSES_BIG, 5, 4).exits == [Opening(Camp.OPPOSITION, 6, 3)]


@pytest.mark.parametrize(
    ("move", "answers", "due"),
    [
        (Decree(BOARD), ["won"], {"Ilse", "River"}),
        (QuickExit(BOARD, Camp.PLAYER), [], {"Ilse"}),
        (Withdraw(BOARD, Camp.PLAYER), ["withdrawal"], {"Ilse"}),
        (Withdraw(BOARD, Camp.PLAYER), ["terms"], {"River"}),
        (Decree(BOARD), ["undecided"], set()),
    ],
)
def test_the_ending_decides_who_may_take_a_consequence(move, answers, due):
    table = Table().start(plan()).roll("Ilse", "River", *LOSES, 1).roll("Ilse", "River", *WINS, 6)
    assert set(table.play(move, *answers).due) == due


def test_a_winner_who_lost_nothing_takes_no_consequence_and_nobody_takes_two():
    table = Table().start(plan()).roll("Ilse", "River", *WINS_BIG, 6, 6).afflict("River", "Forded")
    assert table.consequences == ["Forded +"]
    for pool in ("pool-1", "pool-2"):
        with pytest.raises(IllegalMove, match="no further Consequence"):
            table.play(Afflict(BOARD, pool, Wording(text="Wet")))


@pytest.mark.parametrize(
    ("players", "separate", "holders"),
    [
        (PAIR[:1], [], {"Ilse": "ilse", "River": "ilse"}),
        (PAIR, [], {"The party": "", "River": ""}),
        (PAIR, Camp, {"Ilse": "ilse", "River": ""}),
    ],
)
def test_a_consequence_goes_to_the_party_unless_the_pool_was_one_characters(players, separate, holders):
    table = won_at_a_price(Table(ILSE, BRUNO).start(plan(players, separate=separate)))
    assert {name: due.holder for name, due in table.due.items()} == holders


def test_a_conflict_in_downtime_leaves_permanent_consequences():
    table = won_at_a_price(Table(WEARY).start(plan(scale="downtime")))
    assert table.afflict("River", "A bridge").consequences == ["A bridge (+) Permanent"]


def test_a_consequence_can_be_only_an_event_in_the_story():
    table = won_at_a_price(Table().start(plan())).afflict("Ilse", "A soldier drowns", story_only=True)
    assert (table.consequences, table.story.lines) == ([], ["Consequence: A soldier drowns"])


def test_a_positive_consequence_can_cancel_a_negative_one_or_become_an_improvement_point():
    table = won_at_a_price(Table(ILSE, WEARY, traded_consequences=True).start(plan()))
    assert table.afflict("River", "Rested", "weary").consequences == ["Weary −"]
    won_at_a_price(table.start(plan(), board="again")).afflict("River", "Forded", "gain")
    table.play(ShiftTime(TimeScale.DOWNTIME), "ilse", "survival")
    assert (table.consequences, table.campaign.get(Character, "ilse").marks) == ([], {"survival": 1})


@pytest.mark.parametrize(("result", "left"), [("won", []), ("partly_won", ["Weary −−"]), ("lost", ["Weary −−"])])
def test_only_a_complete_victory_is_rid_of_a_consequence(result, left):
    table = Table(WEARY).start(against_consequence(WEARY, 2).but(players=[typed("Ilse")]))
    assert table.score == (10, 20)
    assert table.play(Decree(BOARD), result).consequences == left


def test_there_is_one_attempt_on_a_consequence_on_its_own_time_scale_or_the_next():
    attempt = against_consequence(WEARY, 1).but(players=[typed("Ilse")])
    with pytest.raises(IllegalMove, match="arose in Adventure Time"):
        Table(WEARY).start(attempt.but(scale="combat"))
    with pytest.raises(IllegalMove, match="already been one attempt"):
        Table(WEARY).start(attempt.but(scale="narrative")).start(attempt, board="again")


@pytest.mark.parametrize(
    ("answers", "score"),
    [(["won", 1, 2], (12, 7)), (["partly_won", 3], (12, 7)), (["undecided"], (12, 10)), (["lost", 2, 2], (8, 10))],
)
def test_a_secondary_conflict_costs_its_loser_2d6_or_1d6_after_a_quick_exit(answers, score):
    table = Table().start(plan()).play(FightElsewhere(BOARD))
    with pytest.raises(IllegalMove, match="frozen for the fight"):
        table.roll("Ilse", "River")
    assert table.play(Resume(BOARD), *answers).score == score
    assert table.roll("Ilse", "River", *WINS, 1).conflict.round.number == 2


def test_a_round_cut_short_by_a_fight_earns_the_narrator_no_bonus():
    table = Table().start(plan(opposition=[typed("Wind"), typed("River")])).roll("Ilse", "River", *WINS, 1)
    assert table.play(FightElsewhere(BOARD)).banked == []


def test_a_conflict_made_pointless_ends_with_no_consequences():
    table = Table().start(plan()).roll("Ilse", "River", *LOSES, 2).play(FightElsewhere(BOARD))
    assert (table.play(Resume(BOARD), "pointless").conflict.ending.result, table.due) == (Result.UNDECIDED, {})


def test_a_side_that_has_lost_points_takes_a_temporary_consequence_into_a_secondary_conflict():
    table = Table(temporary_consequences=True).start(plan()).roll("Ilse", "River", *LOSES, 2)
    (bonus,) = table.start(plan(terms={"parent": BOARD}), "player", board="second").conflict.bank.bonuses
    assert (bonus.camp, bonus.source) == (Camp.OPPOSITION, "Tactical Disadvantage")


@pytest.mark.parametrize(
    ("violence", "fights"),
    [("opposition", {"lost"}), ("player", {"won"}), ("certain", {"won", "partly_won", "partly_lost", "lost"})],
)
def test_forcing_a_fight_takes_a_complete_victory(violence, fights):
    def ends(result):
        return Table().start(plan(terms={"violence": violence})).play(Decree(BOARD), result).conflict

    assert {result for result in Result if fight_follows(ends(result.value))} == fights


def test_a_fight_takes_over_the_surprise_and_the_points():
    table = won_at_a_price(Table(ILSE).start(plan(PAIR[:1])))
    handover = begin_fight(Draft(table.campaign, override=False), faces(), BOARD)
    assert (handover.parent, handover.surprised) == ("", Camp.OPPOSITION)
    assert handover.arrivals[0] == Arrival("Ilse", Camp.PLAYER, "ilse", 10)
    assert set(table.play(FightElsewhere(BOARD)).due) == {"Ilse"}


def test_points_can_be_moved_and_edited_by_hand():
    table = Table().start(plan()).play(MovePoints(BOARD, "pool-1", "pool-2", 5))
    assert table.score == (7, 15)
    with pytest.raises(Refused, match="only 7 to move"):
        table.play(MovePoints(BOARD, "pool-1", "pool-2", 8))
    assert table.play(SetPool(BOARD, table.conflict.pools[1].but(points=0))).conflict.status == "Ilse wins"


def test_players_see_no_hidden_goal_and_no_hidden_pool_until_it_loses_points():
    terms = {"hidden_goal": "Ambush", "notes": "Ambush", "outcomes": {"lost": "Ambush"}}
    table = Table().start(plan(opposition=[typed("River", pool=177, hidden=True)], terms=terms))
    table.roll("Ilse", "River", *LOSES, 1)
    pages = table.conflict.journal(table.campaign)
    seen = "".join(
        record.for_players().model_dump_json(exclude={"events": {"__all__": {"roll"}}})
        for record in (table.conflict, *pages)
    )
    assert "Ambush" not in seen
    assert "177" not in seen
    assert table.conflict.for_players().status == "Round 1 · 11 against ?"
    assert table.roll("Ilse", "River", *WINS, 2).conflict.for_players().status == "Round 2 · 11 against 175"


@settings(max_examples=20)
@given(st.integers(1, 4), st.integers(1, 3), st.sets(st.sampled_from(Camp)), st.integers(0, 999))
def test_any_conflict_left_to_its_usual_order_ends_with_one_side_beaten(players, foes, separate, seed):
    sides = ([Entrant(pool=6)] * players, [Entrant(pool=6)] * foes)
    table, dice = Table().start(plan(*sides, separate=separate)), Random(Seeded(seed).randrange)
    while not (conflict := table.conflict).ending:
        attacker = next_to_roll(conflict)
        table.campaign = play(
            table.campaign, RollForEffect(BOARD, attacker.key, opponent_of(conflict, attacker).key), dice
        ).campaign
        assert sum(table.points.values()) < sum(pool.points for pool in conflict.pools)
    assert [camp for camp in Camp if conflict.standing(camp)] == [conflict.ending.winner]
    table.campaign = history.undo(table.campaign).campaign
    assert table.conflict.ending is None
