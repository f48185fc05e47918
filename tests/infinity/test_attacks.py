import pytest

from pyrules.errors import IllegalMove
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import Weapon
from pyrules.infinity.scene.plain_actions import Act
from pyrules.infinity.scene.state import Setting, Zone
from pyrules.infinity.scene.tested_actions import Exploit, Plan
from pyrules.infinity.scene.turns import NextRound, TakeTurn
from pyrules.links import resolve
from tests.infinity.fight import BLANK, Fight, person

HIT, MISS, GOOD, TORSO = (5, 15), (15, 15), (5, 5), 10
VIGOUR, RESOLVE, FIREWALL = Track


def gun(**fields):
    return Weapon(**{"name": "Gun", "dice": 2} | fields)


def duel(weapon=None, foe=None, **fight):
    return Fight(person("Ana", weapons=[weapon or gun()]), foe or person("Foe", "nemesis", vigour=20), **fight)


def test_a_melee_attack_rolls_agility_and_takes_its_bonus_dice_from_brawn():
    ana = person("Ana", agility=7, brawn=12, training={"Close Combat": (2, 1)})
    fight = Fight(ana, person("Foe", "elite")).attack("Foe", *HIT, *[BLANK] * 5, TORSO, using="Unarmed Strike")
    assert (fight.test.tn, fight.rolls[1].request.cd) == (9, 2 + 3)


def test_vicious_and_piercing_count_for_each_effect():
    fight = duel(gun(qualities="Vicious 2, Piercing 1"), person("Foe", "nemesis", armour=3))
    assert fight.attack("Foe", *HIT, 6, 6, TORSO)["Foe"].left(VIGOUR) == 8 - (1 + 4 - (3 - 2))


def test_rerolled_damage_replaces_the_old_total():
    fight = duel().attack("Foe", *GOOD, 1, BLANK, TORSO, "Reroll Damage", "0", "done", 2, BLANK)
    assert fight["Foe"].left(VIGOUR) == 20 - (1 + 2)
    assert resolve(fight.rolls[1].link).outcome.damage == 3


@pytest.mark.parametrize(("zones", "difficulty"), [("AA", 2), ("AB", 1), ("AC", 2), ("AD", 3)])
def test_each_range_category_away_from_the_weapons_own_adds_a_difficulty(zones, difficulty):
    assert duel(gun(range="M"), at=zones).attack("Foe", *MISS).test.difficulty == difficulty


def test_a_reload_adds_a_d20_and_a_combat_die_up_to_burst():
    fight = duel(gun(burst=1, reloads=3))
    with pytest.raises(IllegalMove, match="Burst 1"):
        fight.attack("Foe", reloads=2)
    fight.attack("Foe", *HIT, 15, 1, 1, 1, TORSO, reloads=1)
    assert (fight["Foe"].left(VIGOUR), fight["Ana"].weapons[0].reloads) == (16, 2)


def test_extra_d20s_are_paid_for():
    ana = person("Ana", weapons=[gun()], points=2)
    fight = Fight(ana, person("Foe", "elite"), momentum=2)
    fight.attack("Foe", *MISS, *MISS, BLANK, BLANK, TORSO, momentum=1, heat=1, points=1)
    assert (fight.pools.momentum, fight.pools.heat, fight["Ana"].state.infinity_points) == (1, 1, 1)


def test_only_affordable_spends_are_offered_and_the_roll_pays_before_the_pool():
    fight = duel().attack("Foe", *GOOD, 1, 1, TORSO)
    assert "Bonus Damage" in fight.asked[0].options
    assert "Called Shot" not in fight.asked[0].options
    assert fight.pools.momentum == 1
    fight = duel(momentum=3).attack("Foe", *GOOD, 1, 1, TORSO, "Called Shot", "Head")
    assert (fight.pools.momentum, fight.rolls[1].outcome.location) == (2, None)


def test_a_complication_is_traded_for_two_heat():
    assert duel().attack("Foe", 15, 20, "trade").pools.heat == 2


def test_each_reaction_in_a_round_costs_one_more_heat():
    cast = [person(name, weapons=[gun()]) for name in ("Ana", "Bo")]
    fight = Fight(*cast, person("Foe", "elite"), heat=5).attack("Foe", *MISS, *MISS, reaction="Acrobatics")
    fight.play(TakeTurn("s", "Bo")).attack("Foe", *MISS, *MISS, reaction="Acrobatics", by="Bo")
    assert fight.pools.heat == 5 - 1 - 2
    fight.play(TakeTurn("s", "Foe")).play(NextRound("s"))
    assert fight.scene.place_of("Foe").reactions == 0


def test_a_defender_who_wins_takes_no_damage():
    fight = duel(heat=1).attack("Foe", *HIT, *GOOD, reaction="Acrobatics")
    assert (fight["Foe"].left(VIGOUR), fight.pools.heat) == (20, 1 - 1 + 1)


def test_guard_rolls_the_allys_numbers_and_covering_fire_uses_a_reload():
    cast = person("Ana", weapons=[gun()]), person("Foe", "elite"), person("Pal", "elite", [gun(reloads=1)], agility=12)
    assert Fight(*cast, heat=1).attack("Foe", *MISS, *MISS, reaction="Guard").test.defender.tn == 12
    fight = Fight(*cast, heat=1).attack("Foe", *HIT, reaction="Covering Fire")
    assert (fight.test.difficulty, fight["Pal"].weapons[0].reloads) == (2, 0)


def test_return_fire_that_drops_the_attacker_stops_the_attack():
    fight = Fight(person("Foe", "trooper", [gun()]), person("Ana", weapons=[gun()]))
    fight.attack("Ana", *HIT, 2, 2, TORSO, reaction="Return Fire")
    assert (fight["Foe"].out, fight["Ana"].left(VIGOUR), fight.pools.heat) == ("Out", 8, 1)


@pytest.mark.parametrize(("rule", "standing", "left"), [("screen", 2, 3), ("core", 2, 1)])
def test_spare_damage_carries_through_a_fireteam(rule, standing, left):
    """11 damage on members with 4 Vigour: each falls to 5 by the screen, and to 4 by the core book."""
    fight = duel(gun(base=11), person("Foe", "trooper", members=4), harm=rule).attack("Foe", *HIT, BLANK, BLANK, TORSO)
    assert (fight["Foe"].standing, fight["Foe"].left(VIGOUR), fight["Foe"].out) == (standing, left, "")


def test_a_fireteam_rolls_a_d20_for_each_member():
    fight = Fight(person("Foe", "trooper", [gun()], members=4), person("Ana")).attack("Ana", *MISS, *MISS)
    assert len(fight.rolls[0].outcome.dice) == 4


def test_effects_trigger_stun_knockdown_and_incendiary():
    foe = duel(gun(qualities="Stun, Knockdown, Incendiary 3")).attack("Foe", *HIT, 6, 6, TORSO)["Foe"]
    assert set(foe.troubles) == {"Burning 3, 2 to go", "Prone", "Hindered", "Staggered, 1 to go"}


def test_a_prone_target_is_harder_to_shoot_from_afar_and_gains_from_cover_effects():
    foe = person("Foe", "nemesis", having=["prone"])
    fight = duel(gun(range="M"), foe, at="AB", zones=[Zone(name="B", cover=2)])
    fight.attack("Foe", *GOOD, 5, 2, 2, 6, 1, TORSO, heat=1)
    assert (fight.test.difficulty, fight.rolls[1].outcome.soak) == (3, 1 + 2)
    assert duel(foe=foe).attack("Foe", *HIT, BLANK, BLANK, TORSO).pools.momentum == 2


def test_a_marked_target_allows_rerolls_and_a_helper_keeps_their_own_numbers():
    cast = person("Bo", coordination=14), person("Ana", weapons=[gun()]), person("Foe", "elite", having=["marked"])
    fight = Fight(*cast).play(Act("s", "Bo", "Assist")).play(TakeTurn("s", "Ana"))
    fight.attack("Foe", *MISS, 18, 5, 13, 13, BLANK, BLANK, TORSO, by="Ana")
    assert fight.rolls[0].outcome.successes == 2


def test_an_exploit_gives_piercing_and_makes_unforgiving_vicious():
    fight = duel(gun(qualities="Unforgiving 2"), momentum=1)
    fight.play(Exploit("s", "Ana", Plan(target="Foe")), *GOOD, "Swift Action")
    fight.attack("Foe", *GOOD, BLANK, BLANK, TORSO)
    assert (fight.test.difficulty, fight.rolls[1].request.vicious, fight.rolls[1].request.piercing) == (2, 2, 2)


def test_a_secondary_target_takes_half():
    fight = duel(gun(base=7), person("Foe", "trooper", members=3), momentum=2)
    fight.attack("Foe", *HIT, BLANK, BLANK, TORSO, "Secondary Target", TORSO)
    assert (fight.rolls[2].outcome.damage, fight["Foe"].standing, fight["Foe"].left(VIGOUR)) == (3, 2, 0)


def test_knockdown_is_resisted_at_half_the_momentum_spent():
    spends = ("Knockdown: Athletics at D1", "Knockdown: Athletics at D2")
    fight = duel(momentum=4).attack("Foe", *HIT, BLANK, BLANK, TORSO, *spends, *HIT)
    assert fight["Foe"].has(Condition.PRONE)


def test_the_defaults_ask_one_question_however_many_wounds_there_are():
    fight = duel(gun(base=10), momentum=6).attack("Foe", *GOOD, BLANK, BLANK, TORSO)
    assert len(fight.asked) == 1
    assert fight["Foe"].troubles == ["2 Wounds", "Bleeding", "Dazed"]


def test_knockout_is_resisted_at_the_number_of_wounds():
    fight = duel(gun(base=5, qualities="Grievous")).attack(
        "Foe", *HIT, BLANK, BLANK, TORSO, "Knockout", *HIT, "Cripple"
    )
    assert fight["Foe"].troubles == ["2 Wounds", "Unconscious", "Helpless", "Cripple"]


def test_a_horrific_wound_hurts_resolve():
    fight = duel(gun(base=5)).attack("Foe", *HIT, BLANK, BLANK, TORSO, "Horrific Wound", 2, 6)
    assert fight["Foe"].left(RESOLVE) == 8 - (1 + 2 + 1)


@pytest.mark.parametrize(("intransigence", "links"), [(1, ["Crew"]), (2, ["Boss", "Crew"])])
def test_a_metanoia_effect_holds_only_at_the_targets_intransigence(intransigence, links):
    foe = person("Foe", "nemesis", intransigence=intransigence, links="Boss\nCrew")
    fight = duel(foe=foe).attack("Foe", *HIT, 2, 2, BLANK, BLANK, "Break Social Connection", using="Deceive")
    assert (fight["Foe"].harms(RESOLVE), fight["Foe"].social_links) == (1, links)


def test_brain_blast_turns_a_breach_into_a_wound_only_through_neural_equipment():
    assert "Brain Blast" not in duel().attack("Foe", *HIT, 2, 2, using="Intrusion").asked[0].options
    fight = duel(foe=person("Foe", "nemesis", neural=True)).attack("Foe", *HIT, 2, 2, "Brain Blast", using="Intrusion")
    assert (fight["Foe"].troubles, fight["Foe"].left(FIREWALL)) == (["1 Wound"], 3)


def test_a_distant_hack_needs_access_first():
    fight = duel(at="AC", momentum=2)
    with pytest.raises(IllegalMove, match="Access System"):
        fight.attack("Foe", using="Intrusion")
    fight.play(Act("s", "Ana", "Access System")).play(TakeTurn("s", "Foe")).play(NextRound("s"))
    fight.play(TakeTurn("s", "Ana")).attack("Foe", *HIT, 1, 1, using="Intrusion")
    assert fight["Foe"].left(FIREWALL) == 5


def test_an_effect_on_a_crowds_cover_dice_starts_a_panic():
    fight = duel(gun(range="M"), at="AB", zones=[Zone(name="B", crowd=True)])
    fight.attack("Foe", *HIT, BLANK, BLANK, 6, BLANK, TORSO, *MISS, 1, 1, 6)
    assert (fight["Foe"].left(VIGOUR), fight["Foe"].has(Condition.PRONE)) == (20 - 1 - 3, True)


def test_darkness_hinders_a_shot_and_not_a_hack():
    dark = Setting(light="total-darkness")
    assert duel(setting=dark).attack("Foe", *MISS).test.needed == 4
    assert duel(setting=dark).attack("Foe", *MISS, using="Intrusion").test.needed == 1


def test_players_see_neither_an_npcs_numbers_nor_a_roll_that_holds_them():
    fight = duel().attack("Foe", *HIT, 1, 1, TORSO)
    hurt = next(event.for_players() for event in fight.events if event.what == "HURT")
    assert (hurt.roll, hurt.facts["before"], hurt.facts["after"]) == ("", "?", "?")
    assert fight["Foe"].for_players().most(VIGOUR) == 0
