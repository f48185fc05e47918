from contextlib import suppress
from random import Random as Seeded

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.campaign import history, play
from pyrules.dice import Random
from pyrules.errors import IllegalMove, Refused
from pyrules.infinity.cast.character import Character
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.examples import example_cast
from pyrules.infinity.cast.skills import all_skills
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.scene import tested_actions as actions
from pyrules.infinity.scene.attack import Attack, Declaration
from pyrules.infinity.scene.costs import listed_actions
from pyrules.infinity.scene.hazards import Drop, Fall, Panic, Suffocate
from pyrules.infinity.scene.moving import Go
from pyrules.infinity.scene.plain_actions import Act, Toggle
from pyrules.infinity.scene.spending import SpendSaved
from pyrules.infinity.scene.staging import Join, Leave
from pyrules.infinity.scene.state import Setting, Zone
from pyrules.infinity.scene.tested_actions import Plan
from pyrules.infinity.scene.turns import NextRound, TakeTurn
from pyrules.links import resolve
from tests.infinity.fight import BLANK, ZONES, Fight, person

PASS, FAIL, GOOD = (5, 15), (15, 15), (5, 5)
VIGOUR, RESOLVE, FIREWALL = Track


def alone(ana=None, **fight):
    return Fight(ana or person("Ana"), **fight)


def difficulty(fight, skill):
    return fight.play(actions.FreeTest("s", "Ana", Plan(skill=skill)), *FAIL).test.needed


def next_turn(fight, *script):
    return fight.play(NextRound("s")).play(TakeTurn("s", "Ana"), *script)


def test_bleeding_ignores_soak_as_the_turn_starts_until_absterge_clears_it():
    fight = next_turn(alone(person("Ana", armour=5, having=["bleeding"])), 2, 1, BLANK)
    assert fight["Ana"].left(VIGOUR) == 5
    assert next_turn(fight.play(Act("s", "Ana", "Absterge")))["Ana"].left(VIGOUR) == 5


def test_burning_is_one_roll_on_two_tracks_as_the_turn_ends_and_effects_extend_it():
    fight = alone(person("Ana", armour=1)).play(Toggle("s", "Ana", Condition.BURNING), "2", "1")
    fight.play(NextRound("s"), 2, 6)
    assert (fight["Ana"].left(VIGOUR), fight["Ana"].left(RESOLVE)) == (7, 6)
    fight.play(TakeTurn("s", "Ana")).play(NextRound("s"), BLANK, BLANK)
    assert not fight["Ana"].has(Condition.BURNING)


@pytest.mark.parametrize(
    ("condition", "hindered", "spared"),
    [("blind", "Observation", actions.BY_EAR), ("deafened", actions.BY_EAR, "Observation")],
)
def test_losing_a_sense_shocks_and_hinders_only_tests_that_need_it(condition, hindered, spared):
    fight = alone().play(Toggle("s", "Ana", Condition(condition)), 1, 1, 1)
    assert (fight["Ana"].left(RESOLVE), difficulty(fight, hindered), difficulty(fight, spared)) == (5, 3, 1)


def test_dazed_hinders_every_test():
    assert difficulty(alone(person("Ana", having=["dazed"])), "Science") == 2


def test_fatigue_stacks_resists_absterge_and_yields_to_rest():
    fight = alone()
    for answers in ((), ("more",), ("more",)):
        fight.play(Toggle("s", "Ana", Condition.FATIGUED), *answers)
    with pytest.raises(Refused, match="nothing that Absterge"):
        fight.play(Act("s", "Ana", "Absterge"))
    fight.play(actions.Rest("s", "Ana", Plan()), *GOOD)
    assert (fight.test.fatigue, fight["Ana"].troubles) == (3, ["Fatigued 1"])


def test_staggered_pays_momentum_to_act_and_an_infinity_point_to_react():
    ana = person("Ana", points=1, having=["staggered"])
    with pytest.raises(IllegalMove, match="Staggered"):
        alone(ana).play(Act("s", "Ana", "Brace"))
    assert alone(ana, momentum=1).play(Act("s", "Ana", "Brace")).pools.momentum == 0
    fight = Fight(person("Foe", "elite"), ana).attack("Ana", *FAIL, *FAIL, using="Threaten", reaction="Discipline")
    assert (fight["Ana"].state.infinity_points, fight.pools.heat) == (0, 1)


def test_the_unconscious_neither_act_nor_react_and_are_easy_to_exploit():
    ana = person("Ana", having=["unconscious"])
    with pytest.raises(IllegalMove, match="Unconscious"):
        alone(ana).play(Act("s", "Ana", "Speak"))
    fight = Fight(person("Foe", "elite"), ana)
    with pytest.raises(IllegalMove, match="unable to take Reactions"):
        fight.attack("Ana", using="Threaten", reaction="Discipline")
    assert fight.play(actions.Exploit("s", "Foe", Plan(target="Ana")), *FAIL).pools.heat == 1


@pytest.mark.parametrize(("condition", "zone"), [("stuck", "A"), ("hindered", "C"), ("prone", "C"), ("dazed", "D")])
def test_a_move_can_be_too_far(condition, zone):
    with pytest.raises(IllegalMove):
        alone(person("Ana", having=[condition])).play(Go("s", "Ana", zone))


def test_checked_blocks_one_way_only():
    fight = alone(at="B").play(Toggle("s", "Ana", Condition.CHECKED), "C")
    with pytest.raises(IllegalMove, match="Checked"):
        fight.play(Go("s", "Ana", "D"))
    assert fight.play(Go("s", "Ana", "A")).scene.place_of("Ana").zone == "A"


def test_a_sprint_hinders_until_the_next_turn_starts():
    fight = alone().play(Go("s", "Ana", "C"))
    assert (difficulty(fight, "Science"), difficulty(next_turn(fight), "Science")) == (2, 1)


def test_a_failed_terrain_test_halts_all_but_a_flier():
    water = [Zone(name="B", ground="water")]
    assert alone(zones=water).play(Go("s", "Ana", "B"), *FAIL).scene.place_of("Ana").zone == "A"
    assert alone(person("Ana", flies=True), zones=water).play(Go("s", "Ana", "B")).scene.place_of("Ana").zone == "B"


def test_leaving_reach_provokes_unless_by_withdraw():
    def engaged():
        return Fight(person("Ana"), person("Foe", "elite"), heat=1).play(Go("s", "Ana", "A"), "Foe")

    fight = engaged().play(Go("s", "Ana", "B"), "Retaliate", *PASS, 1, 1, 10)
    assert (fight["Ana"].left(VIGOUR), fight.scene.place_of("Ana").zone) == (5, "B")
    assert engaged().play(Go("s", "Ana", "B"), "Link", *PASS).scene.place_of("Foe").linked == "Ana"
    assert engaged().play(Act("s", "Ana", "Withdraw")).play(Go("s", "Ana", "B")).asked == []


def test_a_fall_scales_with_its_zones_and_acrobatics_buys_soak_dice():
    fight = alone().play(Fall("s", "Ana", Drop(zones=2)), *GOOD, 2, 2, 6, BLANK, 2, 1)
    assert (fight["Ana"].left(VIGOUR), fight["Ana"].has(Condition.STAGGERED)) == (8 - (2 + 4 + 1 - 3), True)
    assert alone().play(Fall("s", "Ana", Drop(deliberate=True))).rolls == []


def test_suffocation_gets_harder_each_turn():
    fight = next_turn(alone().play(Suffocate("s", "Ana"), *PASS), *PASS)
    assert (fight.test.difficulty, fight["Ana"].harms(VIGOUR)) == (2, 1)


def test_gravity_caps_training_and_low_gravity_eases_only_a_feat():
    ana = person("Ana", training={"Athletics": (3, 2), "Extraplanetary": (1, 0)})
    fight = alone(ana, setting=Setting(gravity="low-gravity"))
    climb = fight.play(actions.Cross("s", "Ana", Plan(crossing="Climb under an overhang")), *FAIL).test
    assert (climb.needed, climb.numbers.tn, climb.numbers.focus) == (2, 9, 0)
    assert fight.play(actions.FreeTest("s", "Ana", Plan(skill="Athletics", difficulty=3)), *FAIL).test.needed == 3


def test_recover_restores_two_and_two_more_for_each_momentum():
    fight = alone(person("Ana").with_stress(VIGOUR, 1)).play(actions.Recover("s", "Ana", Plan()), *GOOD)
    assert fight["Ana"].left(VIGOUR) == 5


def test_treating_yourself_and_each_harm_make_it_harder():
    fight = alone(person("Ana").with_harms(VIGOUR, 1)).play(actions.Treat("s", "Ana", Plan(target="Ana")), *GOOD)
    assert fight.test.difficulty == 1 + 1 + 2


def test_resets_penalty_is_cut_by_momentum_and_fades_each_turn():
    fight = alone(person("Ana").with_stress(FIREWALL, 0)).play(actions.Reset("s", "Ana", Plan()), *GOOD)
    assert (fight["Ana"].left(FIREWALL), difficulty(fight, "Hacking"), difficulty(fight, "Stealth")) == (8, 4, 1)
    assert difficulty(next_turn(fight), "Hacking") == 3


def test_confidence_and_inspire_are_morale_dice_until_the_next_turn():
    fight = Fight(person("Ana"), person("Bo"), momentum=3).play(SpendSaved("s", "Ana"), "Confidence", "Inspire")
    assert (fight.scene.place_of("Ana").confidence, fight.scene.place_of("Bo").inspired) == (1, 1)
    fight.play(TakeTurn("s", "Bo")).attack("Ana", *PASS, 2, BLANK, 2, using="Threaten", by="Bo")
    assert (fight["Ana"].left(RESOLVE), fight.scene.place_of("Bo").inspired) == (7, 0)


def test_a_turn_has_one_standard_action_and_a_readied_one_keeps():
    fight = Fight(person("Ana"), person("Bo")).play(Act("s", "Ana", "Ready"))
    with pytest.raises(IllegalMove, match="no Standard Action left"):
        fight.play(Act("s", "Ana", "Brace"))
    assert fight.play(TakeTurn("s", "Bo")).play(Act("s", "Ana", "Brace")).scene.place_of("Ana").braced


def test_the_gm_pays_to_cut_in_and_a_round_costs_a_momentum():
    fight = Fight(person("Ana"), person("Bo"), person("Foe", "elite"), heat=2, momentum=2).play(TakeTurn("s", "Foe"))
    fight.play(TakeTurn("s", "Bo")).play(NextRound("s"))
    assert (fight.pools.heat, fight.pools.momentum) == (1, 1)


def test_removing_or_adding_a_combatant_skips_nobody():
    fight = Fight(person("Ana"), person("Bo"), person("Cy")).play(Leave("s", "Cy")).play(Leave("s", "Ana"))
    fight.play(Join("s", ("Cy",)))
    for name in ("Bo", "Cy"):
        with pytest.raises(IllegalMove, match=f"{name} has not acted"):
            fight.play(NextRound("s"))
        fight.play(TakeTurn("s", name))
    assert fight.play(NextRound("s")).scene.round == 2


class Whimsical(Random):
    def __init__(self, random):
        super().__init__(random.randrange)
        self._random = random

    def choose(self, choice):
        return self._random.choice([choice.default, self._random.choice(list(choice.options))])


def any_move(random, fight, ids):
    pick, turn = random.choice, fight.scene.turn
    anyone, target = pick(ids), pick(ids)
    who = turn.who if turn else anyone
    reaction = pick(["", "", "Acrobatics", "Discipline", "Hacking", "Guard", "Return Fire", "Covering Fire"])
    attack = Attack("s", who, Declaration(target=target, weapon=random.randrange(8), reaction=reaction, heat=2))
    tested = (actions.Exploit, actions.Recover, actions.Treat, actions.Reset, actions.Rest, actions.SkillTestAction)
    return pick(
        [
            *[attack, TakeTurn("s", anyone)] * 5,
            *[NextRound("s")] * 2,
            pick(tested)("s", who, Plan(target=target, track=pick(list(Track)), skill=pick(all_skills()))),
            Act("s", who, pick(list(listed_actions()))),
            Go("s", who, pick(ZONES)),
            SpendSaved("s", who),
            Toggle("s", anyone, pick(list(Condition))),
            pick([Fall("s", anyone, Drop(zones=2)), Suffocate("s", anyone), Panic("s", "A")]),
            pick([Leave("s", anyone), Join("s", tuple(ids))]),
        ]
    )


@settings(max_examples=15)
@given(st.integers())
def test_any_run_of_legal_moves_keeps_the_state_valid_and_undoes_to_the_start(seed):
    random, cast = Seeded(seed), example_cast()
    zones = [Zone(name="A", crowd=True), Zone(name="B", ground="difficult")]
    fight = Fight(*cast, at="AABAABAA", heat=12, momentum=4, harm=random.choice(["screen", "core"]), zones=zones)
    start = {key: saved.body for key, saved in fight.campaign.saved.items()}
    for _ in range(70):
        with suppress(Refused):
            played = play(fight.campaign, any_move(random, fight, [each.id for each in cast]), Whimsical(random))
            fight.campaign = played.campaign
            assert all(resolve(roll.link).verdict == roll.verdict for roll in played.story.rolls)
        scene = fight.scene
        assert scene.turn is None or scene.place_of(scene.turn.who).acted
        assert len({(each.huddle, each.zone) for each in scene.combatants if each.huddle}) == len(
            {each.huddle for each in scene.combatants if each.huddle}
        )
        assert len(fight.campaign.all(Character)) == len(cast)
        for each in fight.campaign.all(Character):
            assert all(0 <= each.left(track) <= each.most(track) and each.harms(track) >= 0 for track in Track)
            assert each.state.fallen < each.profile.members
    assert history.can_undo(fight.campaign)
    while history.can_undo(fight.campaign):
        fight.campaign = history.undo(fight.campaign).campaign
    assert {key: fight.campaign.saved[key].body for key in start} == start


RUBBLE = [Zone(name="A", ground="difficult")]


def test_the_step_into_reach_for_a_melee_attack_is_a_move_within_the_terrain():
    fight = Fight(person("Ana"), person("Foe", "elite"), zones=RUBBLE).attack("Foe", *FAIL, using="Unarmed Strike")
    assert (len(fight.rolls), fight.scene.place_of("Ana").huddle, fight.scene.turn.standard) == (1, "", 0)


@pytest.mark.parametrize(("dice", "engaged"), [(FAIL, True), (PASS, False)])
def test_withdrawing_is_a_move_within_the_terrain(dice, engaged):
    fight = Fight(person("Ana"), person("Foe", "elite"), zones=RUBBLE).play(Go("s", "Ana", "A"), *PASS, "Foe")
    assert bool(fight.play(Act("s", "Ana", "Withdraw"), *dice).scene.place_of("Ana").huddle) is engaged


def test_withdrawing_gives_up_a_braced_position():
    fight = Fight(person("Ana"), person("Foe", "elite"), momentum=1).play(Go("s", "Ana", "A"), "Foe")
    fight.play(Act("s", "Ana", "Brace")).play(SpendSaved("s", "Ana"), "Withdraw")
    assert not fight.scene.place_of("Ana").braced


def test_a_sprint_into_bad_terrain_is_halted_at_its_edge():
    fight = alone(zones=[Zone(name="C", ground="difficult")]).play(Go("s", "Ana", "C"), *FAIL)
    assert fight.scene.place_of("Ana").zone == "B"


def test_swift_action_hinders_the_terrain_test_only_of_the_move_that_it_bought():
    fight = alone(zones=RUBBLE, momentum=2).play(Act("s", "Ana", "Brace")).play(SpendSaved("s", "Ana"), "Swift Action")
    assert [fight.play(Go("s", "Ana", "B"), *FAIL).test.needed for _ in range(2)] == [1, 2]


def test_the_light_picked_for_a_test_replaces_the_scenes():
    fight = alone(setting=Setting(light="moonlight"))
    assert fight.play(actions.FreeTest("s", "Ana", Plan(modifiers="total-darkness")), *FAIL).test.needed == 1 + 3


def test_a_locked_connection_cannot_be_left_for_another_system():
    ana = person("Ana").with_state(effects=["Lock Connection"])
    fight = next_turn(
        Fight(ana, person("Door", "object"), person("Safe", "object")).play(Act("s", "Ana", "Access System"))
    )
    with pytest.raises(IllegalMove, match="locked connection"):
        fight.play(Act("s", "Ana", "Access System"), "Safe")
