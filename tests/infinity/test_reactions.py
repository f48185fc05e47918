import pytest

from pyrules.errors import IllegalMove
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import Weapon
from pyrules.infinity.scene.moving import Go
from pyrules.infinity.scene.plain_actions import Act
from pyrules.infinity.scene.spending import SpendSaved
from pyrules.infinity.scene.trying import Effort
from pyrules.infinity.scene.turns import TakeTurn
from tests.infinity.fight import BLANK, Fight, person

HIT, MISS, GOOD, TORSO = (5, 15), (15, 15), (5, 5), 10
GUN = Weapon(name="Gun", dice=2)
CANNON = Weapon(name="Cannon", base=5, dice=1, reloads=1)


def ambush(ana, **fight):
    return Fight(person("Foe", "nemesis", [GUN], vigour=20), ana, **fight)


def test_a_defender_buys_d20s_with_momentum_heat_and_an_infinity_point():
    fight = ambush(person("Ana", points=1), momentum=1)
    fight.attack("Ana", *MISS, *MISS, *MISS, reaction="Acrobatics", defence=Effort(momentum=1, heat=1, points=1))
    assert fight.rolls[0].outcome.winner == "defender"
    assert (fight.pools.momentum, fight.pools.heat, fight["Ana"].state.infinity_points) == (0, 2, 0)


def test_a_defenders_talent_rerolls_their_own_die():
    fight = ambush(person("Ana")).attack("Ana", *HIT, 5, 16, 4, reaction="Acrobatics", defence=Effort(rerolls=1))
    assert (fight.rolls[0].outcome.faces, fight.rolls[0].outcome.winner) == ((5, 15, 5, 4), "defender")
    assert fight.asked[0].notes["done"] == "40% to win outright"


def test_return_fire_starts_from_the_likeliest_weapon_and_can_spend_a_reload():
    fight = ambush(person("Ana", weapons=[GUN, CANNON]))
    fight.attack("Ana", "1", "reloads", *MISS, 5, BLANK, 2, TORSO, *MISS, reaction="Return Fire")
    weapon, dice = fight.asked[:2]
    assert (weapon.default, weapon.notes["1"], dice.notes["reloads"]) == ("1", "64% to cause Harm", "78% to cause Harm")
    assert (fight["Foe"].left(Track.VIGOUR), fight["Ana"].weapons[1].reloads) == (20 - 7, 0)


def test_the_target_of_return_fire_may_defend_and_buy_dice():
    fight = ambush(person("Ana", weapons=[GUN]), heat=1)
    fight.attack("Ana", "roll", "Acrobatics", "heat", *MISS, *MISS, 15, *MISS, reaction="Return Fire")
    assert (fight.rolls[0].request.defender.d20s, fight.pools.heat) == (3, 1 + 1 - 1 - 1)


def disarmed():
    fight = Fight(person("Ana", weapons=[GUN]), person("Foe", "elite", [GUN, CANNON]), momentum=2, heat=1)
    return fight.attack("Foe", *HIT, BLANK, BLANK, TORSO, "Disarm", "Cannon").play(TakeTurn("s", "Foe"))


def test_a_disarmed_weapon_is_useless_until_it_is_picked_up():
    fight = disarmed()
    with pytest.raises(IllegalMove, match="pick up the Cannon"):
        fight.attack("Ana", using="Cannon", by="Foe")
    assert fight.play(Act("s", "Foe", "Draw Item")).attack("Ana", *MISS, using="Cannon", by="Foe").rolls


def test_a_dropped_weapon_stays_in_its_zone():
    with pytest.raises(IllegalMove, match="first move to A"):
        disarmed().play(Go("s", "Foe", "B")).play(Act("s", "Foe", "Draw Item"))


def test_an_unwieldy_weapon_needs_bracing_again_after_a_move():
    fight = Fight(person("Ana", weapons=[GUN.but(qualities="Unwieldy")]), person("Foe", "elite"), momentum=2)
    with pytest.raises(IllegalMove, match="Brace"):
        fight.attack("Foe")
    braced = fight.play(Act("s", "Ana", "Brace")).play(SpendSaved("s", "Ana"), "Swift Action").campaign
    assert fight.attack("Foe", *MISS).rolls
    fight.campaign = braced
    with pytest.raises(IllegalMove, match="Brace"):
        fight.play(Go("s", "Ana", "B")).attack("Foe")


def test_stealthy_quietens_an_action_by_two_steps_at_most_and_the_next_is_noisy_again():
    fight = Fight(person("Ana"), momentum=6)
    fight.play(SpendSaved("s", "Ana"), "Stealthy: noisy to sneaky", "Stealthy: sneaky to silent")
    assert fight.scene.place_of("Ana").noise == "silent"
    assert not any("Stealthy" in option for option in fight.asked[-1].options)
    assert fight.play(Act("s", "Ana", "Speak")).scene.place_of("Ana").noise == "noisy"


def test_subdue_makes_the_harm_nonlethal_and_a_called_shot_is_recorded_with_it():
    fight = Fight(person("Ana", weapons=[CANNON]), person("Foe", "nemesis"), momentum=2)
    fight.attack("Foe", *GOOD, BLANK, TORSO, "Subdue", "Called Shot", "Head")
    assert "Nonlethal Harm" in fight["Foe"].troubles
    assert next(each for each in fight.events if each.what == "HURT").facts["source"] == "Cannon · Head · Nonlethal"


def test_a_stun_during_their_own_turn_lasts_through_their_next():
    fight = ambush(person("Ana", weapons=[GUN.but(qualities="Stun")]))
    fight.attack("Ana", *HIT, 6, BLANK, TORSO, *MISS, reaction="Return Fire").play(TakeTurn("s", "Ana"))
    assert fight["Foe"].troubles == ["Staggered, 1 to go"]


def test_return_fire_that_disarms_the_attacker_stops_the_attack():
    fight = ambush(person("Ana", weapons=[GUN]), momentum=2)
    fight.attack("Ana", "roll", "", *HIT, BLANK, BLANK, TORSO, "Disarm", "Gun", reaction="Return Fire")
    assert (len(fight.rolls), fight["Ana"].left(Track.VIGOUR)) == (2, 8)


def test_a_secondary_target_meets_the_attacks_qualities_and_penetration():
    gun = Weapon(name="Gun", base=12, dice=1, qualities="Piercing 1, Knockdown, Nonlethal")
    foes = person("Foe", "nemesis", armour=20), person("Aide", "nemesis", armour=4)
    fight = Fight(foes[0], person("Ana", weapons=[gun]), foes[1], momentum=3).play(Go("s", "Foe", "A"), "Aide")
    fight.play(TakeTurn("s", "Ana")).attack("Foe", *HIT, 6, TORSO, "Penetration", "Secondary Target", TORSO, by="Ana")
    assert fight["Aide"].left(Track.VIGOUR) == 8 - (6 - (4 - 1 - 2))
    assert {"Prone", "Nonlethal Harm"} <= set(fight["Aide"].troubles)
