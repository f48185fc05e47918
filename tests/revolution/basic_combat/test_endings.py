"""How a fight ends, and how a Conflict becomes one."""

import pytest

from pyrules.errors import IllegalMove, Refused
from pyrules.revolution.basic_combat.endings import Afflict, End, QuickExit, consequences_due, quick_exit
from pyrules.revolution.basic_combat.start import Start
from pyrules.revolution.basic_combat.state import Deployment
from pyrules.revolution.conflict.outcome import Wording
from pyrules.revolution.conflict.plan import Entrant
from pyrules.revolution.conflict.rounds import RollForEffect
from pyrules.revolution.time_scale import TimeScale, current_scale
from tests.revolution.basic_combat.arena import FIGHT, Arena, character, foe, hero
from tests.revolution.conflict.table import BOARD, LOSES, WINS, plan


def earned(arena):
    return [each.name for each in consequences_due(arena.fight)]


def test_felling_the_last_foe_wins_and_returns_to_adventure_time():
    arena = Arena().open(hero(), foe(points=3)).begin()
    assert current_scale(arena.campaign) is TimeScale.COMBAT
    assert arena.attack("Ilse", *WINS, 3).fight.status == "Ilse wins"
    assert current_scale(arena.campaign) is TimeScale.ADVENTURE
    with pytest.raises(Refused, match="This fight is over"):
        arena.begin()


def test_the_losers_and_any_winner_who_lost_points_take_one_consequence_each():
    arena = Arena().open(hero(points=9, pool=14), hero("Quill"), foe()).change("Orc", points=0)
    assert earned(arena) == ["Ilse", "Orc"]
    for name, text in (("Ilse", "Gashed"), ("Orc", "Cowed")):
        arena.play(Afflict(FIGHT, arena[name].key, Wording(text=text)))
    assert (arena.consequences, earned(arena)) == (["Cowed +", "Gashed −"], [])
    with pytest.raises(IllegalMove, match="no further Consequence"):
        arena.play(Afflict(FIGHT, arena["Quill"].key, Wording(text="Bruised")))


@pytest.mark.parametrize(("loss", "is_open"), [(4, False), (5, True)])
def test_a_quick_exit_opens_at_twice_the_other_sides_points(loss, is_open):
    arena = Arena().open(hero(), foe()).begin().attack("Ilse", *WINS, loss)
    assert (quick_exit(arena.fight, arena.campaign) is not None) is is_open


def test_a_quick_exit_spares_the_loser_its_consequence():
    arena = Arena().open(hero(), foe()).begin().attack("Ilse", *WINS, 6).play(QuickExit(FIGHT))
    assert (arena.fight.status, earned(arena)) == ("Ilse wins by a Quick Exit", [])


def test_against_several_foes_a_quick_exit_takes_out_one():
    arena = Arena().open(hero(), foe(), foe("Troll")).begin().attack("Ilse", *WINS, 6).play(QuickExit(FIGHT))
    assert (arena["Orc"].standing, arena.fight.ending, arena.due) == (False, None, ["Troll"])


def test_a_withdrawal_spares_the_winner_its_consequence():
    arena = Arena().open(hero(points=9, pool=14), foe()).play(End(FIGHT), "player withdrawal")
    assert (arena.fight.status, earned(arena)) == ("Orc withdraws, and Ilse wins", ["Orc"])


@pytest.mark.parametrize(
    ("carry", "points", "status"),
    [(True, {"Wren": 9, "River": 10}, "Ended with no result"), (False, {"Wren": 16, "River": 10}, "Frozen for Brawl")],
)
def test_a_conflict_freezes_for_a_fight_or_turns_into_one_with_its_points(carry, points, status):
    arena = Arena(character("DEX 17 CON 15 INT 13")).start(plan([Entrant(character="wren", rating=50)]))
    arena.play(RollForEffect(BOARD, "player-1", "opposition-1"), *LOSES, 4)
    arena.play(Start(FIGHT, "Brawl", Deployment(), conflict=BOARD, carry_points=carry))
    assert (arena.points, arena.conflict.status, arena["Wren"].lost) == (points, status, 4 * carry)


def test_the_players_copy_holds_no_figure_of_the_oppositions():
    seen = Arena().open(hero(), foe(dexterity=17)).fight.for_players()
    ilse, orc = seen.fighters
    assert (len(ilse.weapons), orc.weapons, orc.scores, orc.points) == (1, (), {}, 12)
    assert (ilse.dexterity, orc.dexterity) == (0, 1)  # Only that the orc, with DEX 17, is the quicker.
