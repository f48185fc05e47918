from collections import Counter
from functools import cache
from itertools import product

import pytest

from pyrules.campaign import play
from pyrules.dice import Roller, faces
from pyrules.dice.rollers import Die
from pyrules.dice.runs import at_a_glance
from pyrules.errors import BadInput, NoExactOdds, NotAtAGlance
from pyrules.links import call_of, link_to, odds
from pyrules.revolution.characters.options import BY_THE_BOOK
from pyrules.revolution.conflict.order import in_order
from pyrules.revolution.conflict.prospects import as_planned, playing_on
from pyrules.revolution.conflict.rounds import RollForEffect
from pyrules.revolution.conflict.sides import Camp, Pool
from pyrules.revolution.conflict.start import OpenPool, Start
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.opposed import OpposedRoll
from tests.revolution.conflict.table import BOARD, WINS, Table, plan, typed

BOTH = tuple(Camp)


class Usual(Roller):
    """Shows some faces, and gives the usual answer to any question."""

    def __init__(self, *shown):
        self.shown = list(shown)

    def die(self, purpose, sides):
        return Die(purpose, sides, self.shown.pop(0))

    def choose(self, choice):
        return choice.default


@cache
def throws(attacker, defender):
    """For each winner and loss, some faces that give it and its chance, from every pair of d100s."""
    request, examples, ways = OpposedRoll(attacker=attacker, defender=defender), {}, Counter()
    # A roll matters only by its level, and by whether it is the higher.
    ours, theirs = ({roll: side.standing(roll) for roll in range(1, 101)} for side in (attacker, defender))
    kinds = {(a, d): (ours[a][0], theirs[d][0], ours[a][1] >= theirs[d][1]) for a, d in product(ours, theirs)}
    pairs = {kind: rolls for rolls, kind in kinds.items()}
    for kind, count in Counter(kinds.values()).items():
        outcome = request.roll(faces(*pairs[kind]))
        for d6s in product(range(1, 7), repeat=1 + outcome.advantage):
            examples[key := (outcome.winner, outcome.advantage, sum(d6s))] = (*pairs[kind], *d6s)
            ways[key] += count / 10_000 / 6 ** len(d6s)
    return [(examples[key], chance) for key, chance in ways.items()]


def by_playing(table, up, known=None):
    """The chance of a win and the mean exchanges, by playing every result on the board until it ends."""
    known = {} if known is None else known

    def from_here(campaign):
        conflict = campaign.get(Conflict, BOARD)
        if conflict.ending:
            return conflict.ending.winner is Camp.PLAYER, 0
        if (score := tuple(pool.points for pool in conflict.pools)) not in known:
            pair = [min(in_order(conflict, camp), key=lambda who: order.index(who.key)) for camp in Camp]
            attacker, defender = pair[::-1] if pair[0].passive else pair
            move, won, length = RollForEffect(BOARD, attacker.key, defender.key), 0, 1
            for shown, chance in throws(attacker.contestant(BY_THE_BOOK), defender.contestant(BY_THE_BOOK)):
                then = from_here(play(campaign, move, Usual(*shown), override=True).campaign)
                won, length = won + chance * then[0], length + chance * then[1]
            known[score] = won, length
        return known[score]

    order = [*up, *(each.key for each in in_order(table.conflict, *Camp))]
    return from_here(table.campaign)


def check(table, *names):
    up = [table[name].key for name in names]
    found = odds(str(link_to(playing_on(table.conflict, table.campaign, *up))))
    assert (found.attacker, found.rounds) == pytest.approx(by_playing(table, up))


def test_separate_pools_have_the_odds_of_playing_the_board_one_pair_at_a_time():
    players = [typed("Ann", 70, 3), typed("Bo", 20, 4, traits=1), typed("Cy", 110, 2)]
    foes = [typed("Wolf", 60, 4), typed("Cub", 40, 3, penalties=1)]
    check(Table().start(plan(players, foes, separate=BOTH)), "Cy", "Wolf")


def test_the_odds_end_at_a_decisive_pool_and_count_what_is_added_to_a_loss():
    foes = [typed("Guard", 40, 5), typed("Chief", 60, 4, decisive=True), typed("Cook", 30, 2)]
    check(Table().start(plan([typed("Ann", 65, 5, extra_loss=2)], foes)), "Ann", "Guard")


def test_a_personal_pool_beside_the_partys_takes_its_holders_losses():
    table = Table().start(plan([typed("Ann", 70, 4), typed("Bo", 30, 4)], [typed("River", 50, 8)]))
    own = Pool(key="", camp="player", members=(table["Ann"].key,), name="Ann", size=3, points=3)
    check(table.play(OpenPool(BOARD, own)), "Ann", "River")


def test_the_odds_start_from_the_points_left_and_give_level_rolls_to_whoever_rolls():
    table = Table().start(plan([typed("Ann", 50, 4, passive=True)], [typed("Wolf", 50, 8), typed("Cub", 30, 2)]))
    check(table.roll("Wolf", "Ann", *WINS[::-1], 5), "Ann", "Wolf")


@pytest.mark.parametrize("drainer", ["Ann", "Bo", "Wolf", "Cub"])
def test_someone_who_drains_keeps_their_gains_against_the_next_in_line(drainer):
    players, foes = [typed("Ann", 70, 3), typed("Bo", 40, 2)], [typed("Wolf", 60, 3, extra_loss=1), typed("Cub", 80, 2)]
    check(Table().start(plan(players, foes, separate=BOTH)).change(drainer, drains=True), "Ann", "Wolf")


def test_draining_takes_only_what_was_rolled_from_a_pool_that_outlasts_it():
    check(Table().start(plan([typed("Ann", 45, 7)], [typed("Leech", 75, 2, drains=True)])), "Ann", "Leech")


def test_two_sides_that_both_drain_have_no_odds():
    table = Table().start(plan([typed("Ann", drains=True)], [typed("Leech", drains=True)]))
    with pytest.raises(NoExactOdds, match="both sides can gain points"):
        playing_on(table.conflict, table.campaign).odds()


def keeping(table, name, against, points):
    pool = Pool(key="", camp="player", members=(table[name].key,), name="CON", size=points, points=points)
    return table.play(OpenPool(BOARD, pool.but(against=table[against].key)))


@pytest.mark.parametrize("against", ["Maze", "Fever", "Dark"])
def test_a_parallel_pool_takes_one_foes_losses_and_leaves_the_usual_pool_as_it_was(against):
    foes = [typed("Maze", 50, 3), typed("Fever", 70, 2), typed("Dark", 30, 2)]
    table = Table().start(plan([typed("Ann", 60, 3), typed("Bo", 45, 2)], foes, separate=BOTH))
    check(keeping(keeping(table, "Ann", against, 2), "Bo", "Fever", 3), "Ann", "Maze")


def test_parallel_pools_that_put_different_people_out_have_no_odds():
    table = Table().start(plan([typed("Ann"), typed("Bo")], [typed("Maze"), typed("Fever")]))
    with pytest.raises(NoExactOdds, match="put different people out"):
        playing_on(keeping(table, "Ann", "Fever", 5).conflict, table.campaign, table["Ann"].key)


@pytest.mark.parametrize("parallel", ["1/2", "2/1/5", "1/3/5", "1/2/0", "1/2/5,,1/1/5"])
def test_a_bad_parallel_pool_is_refused_by_name(parallel):
    with pytest.raises(BadInput, match="parallel"):
        odds(f"#/revolution/parallel-odds?a_skill=50&a_pool=9&d_skill=50&d_pool=9&d_then=40/5&parallel={parallel}")


def test_the_odds_of_a_plan_count_the_failed_roll_that_is_its_first_round():
    planned = plan([typed("Ann", 50, 5)], [typed("Leech", 50, 3, drains=True)], first_roll=(97, 40))
    known, ends = {}, []
    for d6s in product(range(1, 7), repeat=2):
        table = Table()
        table.campaign = play(table.campaign, Start(BOARD, planned), Usual(*d6s)).campaign
        ends.append(by_playing(table, [], known))
    found = odds(str(link_to(as_planned(planned, Table().campaign))))
    won, length = (sum(each) / len(ends) for each in zip(*ends, strict=True))
    assert (found.attacker, found.rounds) == pytest.approx((won, length + 1))


def test_odds_that_take_a_moment_are_not_worked_out_unasked():
    with at_a_glance(), pytest.raises(NotAtAGlance):
        odds("#/revolution/conflict?a_skill=51&a_pool=150&d_skill=52&d_pool=150")


def test_a_plan_has_the_odds_of_the_board_that_it_starts():
    planned = plan([typed("Ann", 70, 3), typed("Bo", 40, 4)], [typed("Wolf", 60, 5)], separate=BOTH)
    table = Table().start(planned)
    expected, _ = by_playing(table, [table["Ann"].key])
    assert as_planned(planned, table.campaign).odds().attacker == pytest.approx(expected)


@pytest.mark.parametrize(
    ("foes", "reason"),
    [
        ([typed("Wolf"), typed("Cub", hidden=True)], "hidden"),
        ([typed("Leech", pool=150, drains=True)], "too big"),
        ([typed("Sea", pool=201)], "too big"),
        ([typed(f"Rat {n}") for n in range(13)], "too big"),
        ([typed(f"Giant {n}", pool=200) for n in range(2)], "too big"),
    ],
)
def test_odds_that_would_be_wrong_or_slow_or_tell_a_secret_are_refused(foes, reason):
    table = Table().start(plan([typed("Ann", pool=150)], foes))
    with pytest.raises(NoExactOdds, match=reason):
        playing_on(table.conflict, table.campaign).odds()


@pytest.mark.parametrize("line", ["60", "60/0", "60/12z1", "60/12u7", ",".join(["50/5"] * 12)])
def test_a_bad_line_is_refused_by_name(line):
    with pytest.raises(BadInput, match="d_then"):
        odds(f"#/revolution/conflict?a_skill=50&a_pool=9&d_skill=50&d_pool=9&d_then={line}")


def test_a_choice_that_would_be_too_big_is_left_out_of_a_conflict_that_is_not():
    setup = call_of("#/revolution/conflict?a_skill=50&a_pool=200&d_skill=50&d_pool=100&d_then=50/99").question
    assert "3 more points for the opposition" not in setup.worths()
    assert "A Bonus, on every roll" in setup.worths()
