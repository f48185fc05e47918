import pytest

from pyrules.dice import faces
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.powers.allegiance import holiness, least_allegiance, rank_of, starting_allegiance
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.catalogue import listed, names
from pyrules.revolution.powers.models import Blessing
from pyrules.revolution.powers.stacking import points_of
from pyrules.revolution.powers.terms import Quantity
from pyrules.revolution.time_scale import TimeScale


def granted(blessing, allegiance=60, **rest):
    return Granted(id=blessing, allegiance=allegiance, **rest)


def test_rank_and_holiness_rise_with_allegiance():
    assert [holiness(score, 17) for score in (0, 10, 11, 30, 31, 60, 61, 90, 91)] == [0, 0, 5, 5, 9, 9, 13, 13, 17]
    assert (rank_of(0), rank_of(1).name, rank_of(120).name) == (None, "Lay Member", "High Priest")


def test_allegiance_starts_at_a_d6():
    assert starting_allegiance(faces(4)) == 4


def test_the_bear_blessing_is_for_acolytes():
    assert least_allegiance(4 + 1 + 1 + 1) == 31
    assert rank_of(31).name == "Acolyte"


def test_every_blessing_has_the_rank_of_its_minimum_and_grows_only_if_marked():
    for blessing in (listed(Blessing, each) for each in names(Blessing)):
        assert rank_of(blessing.allegiance).name == blessing.rank
        marked = any(score.start and score.most is None for score in (blessing.might, blessing.targets))
        assert bool(blessing.step) == marked


@pytest.mark.parametrize(
    "blessing",
    [
        *("dismiss-magic", "divination", "heal-wound", "invoke-lesser-cantrip", "invoke-cantrip", "disappear"),
        *("smite-with-offensive-cantrip", "turn-undead", "blessed-tool-of-deity", "cloak-of-deity", "true-weapon"),
        *("shield-of-deity", "element-weapon-of-deity", "grant-immunity-to-energy", "healing-touch-of-deity"),
        *("holy-weapon-of-deity", "totem-of-the-beast", "true-lycanthropy"),
    ],
)
def test_the_design_formula_gives_the_printed_minimum(blessing):
    minimum = listed(Blessing, blessing).allegiance
    assert least_allegiance(granted(blessing, minimum).reckon().value) == minimum


def test_don_alfonsos_blessings_at_allegiance_60():
    assert [granted(each).casting().might for each in ("heal-wound", "dismiss-magic", "soul-sight")] == [10, 8, 5]
    assert granted("heal-wound", 61).casting().might == 12


def test_a_blessing_takes_one_action_and_no_life_points_and_lasts_until_a_rest():
    reckoning = granted("heal-wound").reckon()
    assert (reckoning.actions, reckoning.life_points, reckoning.life_points_if_failed) == (1, 0, 0)
    assert Granted.lifetime.ends_at(TimeScale.NARRATIVE)
    assert not Granted.lifetime.ends_with_a_conflict


def test_both_halves_of_a_cloak_grow():
    cloak = [granted("cloak-of-deity", 51, kind="Fire").spell().active()]
    assert (points_of(Quantity.ABSORB, cloak, "Fire"), points_of(Quantity.RESIST, cloak, "Magic")) == (4, 4)


def test_a_mass_blessing_gains_targets_and_not_might():
    mass = granted("mass-offensive-power", 81, chosen="hinder")
    assert (mass.name, mass.casting().targets, mass.casting().might) == ("Mass Hinder", 11, 2)
    assert mass.reckon().overcome is Characteristic.CON


def test_venom_delays_the_beasts_armour():
    heads = [granted("head-of-the-beast", 31, venom=venom).spell().active() for venom in (False, True)]
    assert [points_of(Quantity.HEAD_AP, [head]) for head in heads] == [4, 2]


def test_an_invoked_cantrip_is_as_mighty_as_it_can_be_but_works_by_touch():
    protection = granted("invoke-cantrip", chosen="protection")
    assert (points_of(Quantity.ARMOUR_POINTS, [protection.spell().active()]), protection.casting().range) == (4, 0)
    assert granted("invoke-cantrip", chosen="speedart").casting().might == 1


@pytest.mark.parametrize(
    ("blessing", "reason"),
    [
        (granted("soul-sight", 30), "Soul Sight needs Allegiance 31, not 30"),
        (granted("invoke-cantrip"), "needs a power to be chosen"),
        (granted("invoke-cantrip", chosen="disruption"), "Disruption is offensive"),
        (granted("invoke-cantrip", chosen="teleport"), "Teleport is not a divine power"),
        (granted("invoke-lesser-cantrip", chosen="element-blade"), "is Might 4"),
        (granted("smite-with-offensive-cantrip", chosen="haste"), "Haste overcomes no target"),
        (granted("command-creature", 21), "needs Might 3 for Size Class 3"),
    ],
)
def test_an_impossible_blessing_says_why(blessing, reason):
    [breach] = blessing.reckon().breaches
    assert reason in breach.reason


def test_holiness_9_carries_nine_copies():
    assert [len([*granted("heal-wound").prayer_breaches(9, carried)]) for carried in (8, 9)] == [0, 1]


def test_a_reaction_needs_an_allegiance_roll_where_a_spell_would_take_a_penalty():
    def scores(blessing):
        rolls = (granted(blessing).activation_roll(as_reaction=True, hindrances=ground) for ground in (0, 1))
        return [roll and roll.score for roll in rolls]

    assert scores("dismiss-magic") == [None, 60]
    assert scores("cloak-of-deity") == [60, 30]
