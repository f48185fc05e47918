import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.errors import IllegalMove
from pyrules.reference.library import library
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.powers.cantrips import CantripUser
from pyrules.revolution.powers.casting import Casting, Manner, channelling, reaction_penalties
from pyrules.revolution.powers.catalogue import common_cantrips, names, powers_of
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.manipulation import Magician, Psychic
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.terms import Attribute, System

MAGICIAN = Magician(channelling=6, manipulations=set(Attribute), focus=3)
PSYCHIC = Psychic(channelling=6, manipulations=set(Attribute), can_overcome=True)
LATENT = Psychic(channelling=6)
SHAMAN = CantripUser(channelling=5)


def cast(caster, power, **asked):
    return caster.reckon(power, Casting(**asked))


def reasons(caster, power, **asked):
    return [breach.reason for breach in cast(caster, power, **asked).breaches]


def test_channelling_is_a_tenth_of_raw_concentration_rounded_up():
    assert [channelling(score) for score in (51, 71 - 30, 74 - 30, 101 - 30)] == [6, 5, 5, 8]


@pytest.mark.parametrize("caster", [MAGICIAN, PSYCHIC])
def test_heal_6_by_touch_is_five_points(caster):
    heal = cast(caster, "heal", might=6, targets=1)
    assert (heal.points, heal.life_points, heal.actions, heal.breaches) == (5, 1, 1, ())


def test_protection_6_at_short_range_is_too_much_for_channelling_6():
    [breach] = cast(MAGICIAN, "protection", might=6, range=2, targets=1).breaches
    assert breach == ("7 Manipulation points are over the Channelling limit of 6", "revolution/channelling")


def test_protection_5_at_short_range_fits_and_costs_two():
    spell = cast(MAGICIAN, "protection", might=5, range=2, targets=1)
    assert (spell.points, spell.life_points, spell.actions, spell.value, spell.breaches) == (6, 2, 2, 8, ())
    assert spell.life_points_if_failed == 1


def test_a_psychic_also_pays_for_the_first_target():
    haste = cast(PSYCHIC, "haste", might=5, range=2, targets=1)
    assert (haste.points, haste.life_points, haste.actions, len(haste.breaches)) == (7, 3, 1, 1)


@pytest.mark.parametrize(
    ("focus", "manner", "limit"),
    [(None, "cast", 5), (0, "cast", 6), (6, "cast", 6), (7, "cast", 7), (7, "ritual", 7), (7, "held", 6)],
)
def test_a_focus_moves_the_limit(focus, manner, limit):
    assert cast(MAGICIAN.but(focus=focus), "protection", manner=manner).limit == limit


def test_merlin_holds_his_spells_for_three_points_and_four():
    merlin = MAGICIAN.but(channelling=9)
    own = cast(merlin, "protection", might=10, manner="held", lifetime="narrative")
    knights = cast(merlin, "protection", might=8, targets=3, manner="held", lifetime="adventure")
    assert (own.occupies, knights.occupies, own.breaches + knights.breaches) == (3, 4, ())


def test_merlins_sword_has_value_12_and_occupies_nothing():
    sword = cast(MAGICIAN, "damage-boosting", might=2, targets=1, manner="ritual", lifetime="permanent")
    assert (sword.value, sword.occupies, sword.breaches) == (12, 0, ())


@pytest.mark.parametrize(
    ("caster", "power", "asked", "reason"),
    [
        (MAGICIAN, "heal", {"range": 1}, "Heal has Range 0 at most"),
        (MAGICIAN, "astral-projection", {"targets": 1}, "Astral Projection has Targets 0 at most"),
        (MAGICIAN, "haste", {"combine": 1}, "Haste has Combine 0 at most"),
        (MAGICIAN, "light", {}, "Light needs Targets 1 at least"),
        (MAGICIAN, "disruption", {}, "Disruption is not among the arcane powers"),
        (MAGICIAN, "smother", {"might": 2}, "Smother needs Might 3 for Size Class 3"),
        (MAGICIAN, "shapechange-to-species", {"might": 3, "size": 4}, "needs Might 4 for Size Class 4"),
        (MAGICIAN, "fly", {"might": 3}, "Fly needs Might 4 for Size Class 3"),
        (MAGICIAN, "haste", {"lifetime": "adventure"}, "must be held or cast as a ritual"),
        (MAGICIAN, "haste", {"lifetime": "permanent", "manner": "held"}, "Only a ritual"),
        (MAGICIAN, "neutralise-power", {"targets": 1, "manner": "held"}, "is Instant"),
        (MAGICIAN, "neutralise-power", {"targets": 1, "manner": "ritual", "lifetime": "permanent"}, "is Instant"),
        (MAGICIAN.but(manipulations={"might"}), "haste", {"range": 1}, "Raising Range needs its Manipulation Trait"),
        (PSYCHIC, "absorb-energy", {"combine": 1}, "A psychic cannot raise Combine"),
        (PSYCHIC, "haste", {"manner": "ritual", "lifetime": "permanent"}, "cannot put a power in an item"),
        (LATENT, "haste", {"might": 3}, "Without its Manipulation Trait, Might is 2 at most"),
        (LATENT, "telepathy", {"might": 2}, "Without its Manipulation Trait, Might is 1 at most"),
        (SHAMAN, "heal", {"might": 5}, "A Cantrip has Might 4 at most"),
        (SHAMAN, "haste", {"range": 3}, "A Cantrip has Range 2 at most"),
        (SHAMAN, "haste", {"targets": 2}, "A Cantrip has Targets 1 at most"),
        (SHAMAN, "confusion", {"might": 1}, "Confusion needs Might 2 at least"),
        (SHAMAN, "confusion", {"might": 3}, "Confusion has Might 2 at most"),
        (SHAMAN, "haste", {"manner": "held", "lifetime": "adventure"}, "cannot be extended"),
    ],
)
def test_an_impossible_casting_names_the_one_limit_that_it_breaks(caster, power, asked, reason):
    [given_reason] = reasons(caster, power, **asked)
    assert reason in given_reason


@pytest.mark.parametrize(
    ("power", "asked"),
    [
        ("smother", {"might": 3}),
        ("shapechange-to-species", {"might": 1, "size": 1}),
        ("shapechange-to-species", {"might": 4, "size": 4}),
        ("dominate-species", {"might": 4}),
        ("teleport", {"might": 3, "manner": "ritual", "lifetime": "permanent"}),
    ],
)
def test_castings_at_the_edge_of_the_rules_are_possible(power, asked):
    assert reasons(MAGICIAN, power, targets=1, **asked) == []


def test_a_latent_telepath_takes_a_penalty_for_each_missing_trait():
    assert cast(LATENT, "telepathy", targets=1).penalties == 1
    assert cast(LATENT, "telepathy", targets=1, range=1).penalties == 2
    probe = cast(LATENT, "telepathy", targets=1, range=1, unwilling=True)
    assert (probe.penalties, probe.life_points, probe.breaches) == (3, 2, ())


def test_a_fixed_target_costs_a_psychic_nothing():
    assert [cast(LATENT, power, targets=1).penalties for power in ("heal", "project-energy")] == [0, 0]


def test_only_an_unwilling_target_must_be_overcome():
    assert cast(MAGICIAN, "hinder", targets=1, unwilling=True).overcome is Characteristic.CON
    assert cast(MAGICIAN, "light", targets=1, unwilling=True).overcome is Characteristic.WIL
    assert cast(MAGICIAN, "telepathy", targets=1).overcome is None
    assert cast(MAGICIAN, "web", targets=1, unwilling=True).overcome is None


def test_a_cantrip_costs_and_occupies_its_might():
    shimmer = cast(SHAMAN, "shimmer", might=4, manner="held")
    assert (shimmer.actions, shimmer.life_points, shimmer.occupies) == (4, 4, 4)


def test_fast_cantrips_halve_the_time_but_not_the_cost():
    heal = cast(SHAMAN.but(fast=True), "heal", might=3)
    assert (heal.actions, heal.life_points) == (2, 3)


@pytest.mark.parametrize(
    ("caster", "powers"),
    [(MAGICIAN, powers_of(System.ARCANE)), (LATENT, powers_of(System.PSI)), (SHAMAN, common_cantrips())],
)
def test_every_plain_casting_is_possible_on_a_tiny_target(caster, powers):
    assert [power for power in powers if caster.reckon(power, caster.plain(power).but(size=0)).breaches] == []


def test_a_reaction_takes_one_action_and_a_penalty_unless_instant():
    neutralise, resist = MAGICIAN.power("neutralise-power"), MAGICIAN.power("resist-power")
    assert (reaction_penalties(neutralise, 1), reaction_penalties(resist, 2, in_reserve=True)) == (0, 1)
    with pytest.raises(IllegalMove, match="2 Concentration Actions"):
        reaction_penalties(neutralise, 2)


SCORES = st.integers(0, 6)
CASTINGS = st.builds(
    Casting,
    might=st.integers(1, 9),
    range=SCORES,
    targets=SCORES,
    combine=SCORES,
    lifetime=st.sampled_from(Lifetime),
    manner=st.sampled_from(Manner),
)


@given(st.sampled_from([MAGICIAN, PSYCHIC, LATENT, SHAMAN]), st.sampled_from(list(names(Power))), CASTINGS)
def test_any_casting_has_a_cost_and_each_breach_names_a_real_rule(caster, power, casting):
    reckoning = caster.reckon(power, casting)
    assert 1 <= reckoning.actions <= reckoning.life_points <= reckoning.value
    assert all(breach.rule in library() for breach in reckoning.breaches)
