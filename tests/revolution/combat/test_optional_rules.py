import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.combat.actions import Act, Wait
from pyrules.revolution.combat.care import Damage, EndFight, Hurt
from pyrules.revolution.combat.holds import Struggle
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.gear.kit import kit_of
from tests.revolution.combat.arena import BOARD, Arena, duel

CLOSE_IN = {"manners": ("close in",)}


def test_a_scope_lets_an_aim_work_one_range_further():
    arena = duel(("short-bow", "broad-head-arrow"), a="Ranged Combat 50 [Telescopic Sight]").do(Act, "Ann", "Aim")
    scores = [
        arena.exchange("Ann", "Bob", band="long", manners=each).request.attacker.score
        for each in ((), ("through a scope",))
    ]
    assert scores == [-10, 80]


def test_a_scope_is_no_use_without_the_stunt():
    arena = duel(("short-bow", "broad-head-arrow")).do(Act, "Ann", "Aim")
    assert arena.exchange("Ann", "Bob", band="long", manners=("through a scope",)).request.attacker.score == -10


def against_a_spear(**options):
    return duel(("dagger",), ("long-spear",), **options).rank("Ann", 40)


def test_closing_in_is_a_dodge_roll_for_five_strike_ranks_that_wounds_nobody():
    arena = against_a_spear(intentional_closing=True)
    assert arena.exchange("Ann", "Bob", **CLOSE_IN).request.attacker.score == 50
    arena.attack("Ann", "Bob", 41, 99, **CLOSE_IN)
    assert (arena["Ann"].turn.strike_rank, arena["Bob"].id in arena["Ann"].now.closed, arena.blows()) == (35, True, [])


def test_a_foe_can_let_someone_close_without_a_roll():
    arena = against_a_spear(intentional_closing=True).attack("Ann", "Bob", defence="No defence", **CLOSE_IN)
    assert arena["Bob"].id in arena["Ann"].now.closed


def test_a_foe_who_parries_the_closing_gains_a_tactical_effect():
    arena = against_a_spear(intentional_closing=True)
    assert "take-initiative" in arena.offered("Ann", "Bob", 99, 55, **CLOSE_IN)
    assert not arena.attack("Ann", "Bob", 99, 55, "none", **CLOSE_IN)["Ann"].now.closed


def test_closing_in_needs_its_table_setting():
    assert not against_a_spear().exchange("Ann", "Bob", **CLOSE_IN).closing


def awaiting_a_charge(theirs="long-spear", **options):
    arena = duel(("broadsword",), (theirs,), **options).rank("Ann", 15).rank("Bob", 30)
    return arena.do(Wait, "Bob", answers=["action"]).set("Ann", distance="close")


def test_the_longer_weapon_meets_a_charge_first():
    arena = awaiting_a_charge(charge_order=True)
    arena.attack("Ann", "Bob", "strike", "No defence", 99, 99, 99, manners=("charge",))
    assert [line.split()[0] for line in arena.story.lines if " attacks " in line] == ["Bob", "Ann"]


def test_a_charger_who_is_cut_down_never_strikes():
    arena = awaiting_a_charge(charge_order=True)
    arena.keep(arena["Ann"].stats.but(toughness=1))
    arena.attack("Ann", "Bob", "strike", "No defence", 11, "none", 2, 2, 99, manners=("charge",))
    assert not any("Ann attacks" in line for line in arena.story.lines)
    assert any("Ann: Charge, stopped short" in line for line in arena.story.lines)


@pytest.mark.parametrize(("theirs", "on"), [("dagger", True), ("long-spear", False)])
def test_otherwise_the_charger_strikes_first(theirs, on):
    arena = awaiting_a_charge(theirs, charge_order=on).attack("Ann", "Bob", 99, 99, manners=("charge",))
    assert [line.split()[0] for line in arena.story.lines if " attacks " in line] == ["Ann"]


def test_a_further_loss_below_minus_con_is_rolled_for_once_a_round():
    arena = duel(repeated_unconsciousness=True)
    arena.keep(arena["Bob"].health.but(lost=31))
    wound = Damage(dice="7")
    arena.do(Hurt, "Bob", wound, answers=(1, 1)).do(Hurt, "Bob", wound, answers=(1,))
    assert arena.next_round().do(Hurt, "Bob", wound, answers=(1, 99))["Bob"].health.cause == "Unconscious"


@pytest.mark.parametrize(("enhanced", "might", "lost"), [(True, 4, 9), (False, 2, 1)])
def test_further_levels_of_focus_cost_their_square(enhanced, might, lost):
    arena, focused = (
        duel((), a="Close Combat 50 [Focus]", enhanced_focus=enhanced).rank("Ann", 40),
        {"manners": ("focus",), "focus": 3},
    )
    assert arena.exchange("Ann", "Bob", **focused).might == might
    assert arena.attack("Ann", "Bob", 99, 99, **focused)["Ann"].health.lost == lost


def before_a_medusa(*gear):
    line = "DEX 15, Close Combat 50 [Sword], Ranged Combat 50 [Bow]"
    return Arena().add("Ann", line, *(gear or ["broadsword"])).spawn("medusa").begin().rank("Ann", 40)


def test_an_attacker_who_loses_to_the_gaze_misses_and_is_caught():
    arena = before_a_medusa().attack("Ann", "Medusa", 22, 33, defence="Gaze")
    assert ([hold.name for hold in arena["Ann"].struggles], arena.blows()) == (["Gaze"], [])


def test_an_attacker_who_beats_the_gaze_meets_no_defence():
    assert "impale" in before_a_medusa().offered("Ann", "Medusa", 51, 33, defence="Gaze")


def test_the_gaze_does_not_reach_a_distant_archer():
    arena = before_a_medusa("short-bow", "broad-head-arrow")
    assert [
        "Gaze" in {each.name for each in arena.exchange("Ann", "Medusa", band=band).defences}
        for band in ("close", "short")
    ] == [True, False]


def test_shut_eyes_cost_three_penalties_and_risk_the_bite():
    arena, shut = before_a_medusa(), {"situations": ("eyes shut",)}
    exchange = arena.exchange("Ann", "Medusa", **shut)
    assert (exchange.request.attacker.score, "Gaze" in {each.name for each in exchange.defences}) == (-10, False)
    arena.keep(
        arena["Medusa"].stats.but(
            weapons=[each.but(venom=None, damage="1", might=0) for each in arena["Medusa"].stats.weapons]
        )
    )
    arena.attack("Ann", "Medusa", 99, 11, defence="Dodge", **shut)
    assert arena["Ann"].health.tags == ["1 Minor Wound"]


@pytest.mark.parametrize(("left", "answers", "tag"), [(1, (), "Turned to stone"), (4, ("exit",), "Paralysed")])
def test_a_won_gaze_petrifies_and_a_quick_exit_paralyses(left, answers, tag):
    arena = before_a_medusa().attack("Ann", "Medusa", 22, 33, defence="Gaze").rank("Medusa", 50)
    conflict = arena.campaign.get(Conflict, arena["Ann"].struggles[0].conflict)
    arena.keep(conflict.with_pool(conflict.pools[0].but(points=left)))
    arena.do(Struggle, "Medusa", conflict.id, answers=(11, 99, 1, *answers))
    assert arena["Ann"].health.tags == [tag]


def test_a_blind_shot_is_refused():
    with pytest.raises(IllegalMove, match="always fails"):
        before_a_medusa("short-bow", "broad-head-arrow").attack("Ann", "Medusa", situations=("eyes shut",))


def test_makeshift_gear_lasts_until_the_end_of_the_fight_that_it_is_used_in():
    arena = duel(("broadsword", "dagger", "gambeson"))
    kit = kit_of(arena.campaign, "Ann")
    arena.keep(kit.but(possessions=[each.but(makeshift=True) for each in kit.possessions])).attack("Ann", "Bob", 99, 99)
    assert len(kit_of(arena.campaign, "Ann").possessions) == 3
    arena.play(EndFight(BOARD))
    assert [each.gear.name for each in kit_of(arena.campaign, "Ann").possessions] == ["Dagger"]
