from fractions import Fraction
from itertools import product

import pytest

from pyrules.campaign import Draft
from pyrules.dice import Random, faces
from pyrules.dice.distribution import Distribution
from pyrules.errors import BadInput
from pyrules.infinity.cast.weapons import Weapon
from pyrules.infinity.scene.actor import Stage
from pyrules.infinity.scene.attack import Declaration, planned
from pyrules.infinity.scene.rerolling import wasted
from pyrules.infinity.scene.state import Zone
from pyrules.links import call_of, odds, resolve
from tests.infinity.fight import BLANK, Fight, person

HIT, GOOD, TORSO = (5, 15), (5, 5), 10
POINTS = {1: 1, 2: 2}


def momenta(tn, focus, d20s, difficulty):
    """The chance of each Momentum, by every face of every die. A failure is below zero."""
    chances = {}
    for shown in product(range(1, 21), repeat=d20s):
        spare = sum((face <= tn) + (face <= focus) for face in shown) - difficulty
        chances[spare] = chances.get(spare, 0) + Fraction(1, 20**d20s)
    return chances


def harm_chance(bonus, *, base, cd, vicious=0, piercing=0, soak=0, cover=0, needed=5):
    harms = 0
    for shown in product(range(1, 7), repeat=cd + cover):
        effects = shown[:cd].count(6)
        dealt = base + bonus + sum(POINTS.get(face, 0) for face in shown[:cd]) + vicious * effects
        soaked = max(0, soak + sum(POINTS.get(face, 0) for face in shown[cd:]) - piercing * effects)
        harms += dealt - soaked >= needed
    return Fraction(harms, 6 ** (cd + cover))


@pytest.mark.parametrize(("a_expertise", "d_expertise"), [(0, 0), (2, 1), (1, 2)])
def test_a_defended_attack_agrees_with_brute_force(a_expertise, d_expertise):
    hit = {"base": 2, "cd": 3, "vicious": 1, "piercing": 2, "soak": 1, "cover": 1}
    harm = [harm_chance(bonus, **hit) for bonus in range(4)]
    landed = [
        (ours * theirs, attack - max(defence, 0))
        for (attack, ours), (defence, theirs) in product(momenta(13, 2, 2, 1).items(), momenta(9, 1, 2, 1).items())
        if attack >= 0 and (attack, a_expertise) >= (defence, d_expertise)
    ]
    fields = "&".join(f"h_{name}={value}" for name, value in hit.items())
    sides = f"a_tn=13&a_focus=2&a_expertise={a_expertise}&d_tn=9&d_focus=1&d_expertise={d_expertise}"
    found = odds(f"#/infinity/attack?{sides}&{fields}")
    assert found.hit == pytest.approx(sum(chance for chance, _ in landed))
    assert found.harm == pytest.approx(sum(chance * harm[0] for chance, _ in landed))
    assert found.harm_with_momentum == pytest.approx(sum(chance * harm[spare] for chance, spare in landed))


def test_by_the_core_rule_emptying_a_track_is_a_harm_too():
    found = odds("#/infinity/attack?a_tn=10&h_base=1&h_cd=3&h_stress=3&h_harm=core")
    assert found.harm == pytest.approx(0.75 * harm_chance(0, base=1, cd=3, needed=3))
    assert found.stress == pytest.approx(0.75)


def test_a_miss_is_charted_as_no_harm():
    harms, _ = call_of("#/infinity/attack?a_tn=10&h_base=10").question.charts()
    assert [chance for _, chance in harms.bars if chance] == pytest.approx([0.25, 0.75])


def test_a_whole_attack_has_odds_but_no_dice():
    with pytest.raises(BadInput, match="odds but no dice"):
        resolve("#/infinity/attack?a_tn=10")


def duel(weapon, foe=None, **fight):
    return Fight(person("Ana", weapons=[weapon]), foe or person("Foe", "nemesis", vigour=20), **fight)


def forecast(fight, **declared):
    ana = Stage(Draft(fight.campaign, override=False), Random(), "s").actor("Ana")
    return planned(ana, Declaration(target="Foe", **declared)).question.odds()


def test_the_boards_forecast_counts_range_cover_armour_and_a_reload():
    gun, foe = Weapon(name="Gun", base=3, dice=2, reloads=1), person("Foe", "elite", armour=1)
    fight = duel(gun, foe, at="AB", zones=[Zone(name="B", cover=2)])
    passes = sum(chance for spare, chance in momenta(8, 0, 3, 2).items() if spare >= 0)
    expected = passes * harm_chance(0, base=3, cd=3, soak=1, cover=2)
    assert forecast(fight, reloads=1).harm == pytest.approx(expected)


def test_a_guard_is_forecast_with_their_own_numbers():
    cast = person("Ana"), person("Foe", "elite"), person("Pal", "elite", agility=20)
    unarmed = 3
    assert forecast(Fight(*cast, heat=1), weapon=unarmed, reaction="Guard").hit == pytest.approx(0.4**2)


def test_psywar_cannot_harm_an_object():
    found = forecast(duel(Weapon(name="Taunt", type="psywar", base=9), person("Foe", "object")))
    assert (found.harm, found.harm_with_momentum) == (0, 0)


def test_each_spend_says_what_it_would_do_to_the_dice_as_they_fell():
    fight = duel(Weapon(name="Gun", base=3, dice=2), person("Foe", "nemesis", armour=2), momentum=3)
    notes = fight.attack("Foe", *HIT, 2, BLANK, TORSO).asked[0].notes
    assert notes["Bonus Damage"] == "1 Momentum · Damage 3 → 4 · 1 Wound for 2 Momentum"
    assert notes["Penetration"] == "1 Momentum · Damage 3 → 5 · 1 Wound"
    assert notes["Reroll Damage"] == "1 Momentum · 17% for a Harm · 3.5 damage on average"
    assert "36% to fall Prone" in notes["Knockdown: Athletics at D1"]


def test_each_damage_die_says_what_rerolling_it_is_worth():
    fight = duel(Weapon(name="Gun", base=3, dice=2)).attack("Foe", *GOOD, 1, BLANK, TORSO, "Reroll Damage", BLANK)
    both = harm_chance(0, base=3, cd=2)
    assert fight.asked[1].notes == {
        "done": "33% for a Harm · 4.5 damage on average",
        "0": f"{float(both):.0%} for a Harm · 4.0 damage on average",
        "1": "0% for a Harm · 4.0 damage on average",
    }


def test_a_d20_reroll_says_the_chance_of_passing():
    fight = duel(Weapon(name="Gun")).attack("Foe", 15, 16, 17, rerolls=1)
    assert fight.asked[0].notes["done"] == "40% to pass · 0.0 Momentum on average"


def with_rerolls(test, most):
    """Every throw of a test's d20s, and of the misses that the board would suggest throwing again."""
    for first in product(range(1, 21), repeat=test.d20s):
        again = sorted(wasted(test.roll(faces(*first)).readings, most))
        kept = [face for at, face in enumerate(first) if at not in again]
        for second in product(range(1, 21), repeat=len(again)):
            yield (*kept, *second), 20 ** -(test.d20s + len(again))


@pytest.mark.parametrize(
    "fields", ["tn=9&focus=2&rerolls=1", "tn=13&rerolls=20&difficulty=2", "tn=17&fatigue=5&rerolls=1&difficulty=2"]
)
def test_the_odds_count_rerolls_as_the_board_suggests_them(fields):
    test = call_of(f"#/infinity/test?{fields}").question
    throws = Distribution(with_rerolls(test, test.rerolls)).map(lambda shown: test.roll(faces(*shown)))
    expected = throws.chance(lambda tested: tested.passed), throws.chance(lambda tested: tested.complications)
    assert (test.odds().passed, test.odds().complication) == pytest.approx(expected)


def test_the_forecast_counts_a_talent_and_a_marked_target():
    """A d20 misses 12 times in 20. An attack misses only if both do, and then each one that is rerolled."""
    fight = duel(Weapon(name="Gun"))
    assert forecast(fight, rerolls=1).hit == pytest.approx(1 - 0.6**3)
    foe = person("Foe", "nemesis")
    marked = duel(Weapon(name="Gun"), foe.but(state=foe.state.but(afflictions=[{"condition": "Marked"}])))
    assert forecast(marked).hit == pytest.approx(1 - 0.6**4)
