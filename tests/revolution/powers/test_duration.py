import pytest

from pyrules.revolution.powers.duration import Lifetime, metres
from pyrules.revolution.powers.holding import Held, Holding
from pyrules.revolution.time_scale import TimeScale


def test_value_is_multiplied_by_duration():
    assert [lifetime.value_of(5) for lifetime in Lifetime] == [5, 10, 15, 15, 20]


def test_an_item_occupies_no_channelling_and_never_expires():
    assert [lifetime.occupies(2) for lifetime in Lifetime] == [2, 4, 6, 0, 0]
    assert [lifetime.ends_at(TimeScale.DOWNTIME) for lifetime in Lifetime] == [True, True, True, False, False]


@pytest.mark.parametrize(
    ("score", "scale", "distance"),
    [(0, "downtime", 0), (1, "combat", 20), (9, "combat", 2000), (5, "adventure", 60_000), (8, "downtime", 1_200_000)],
)
def test_range_goes_by_willpower_and_time_scale(score, scale, distance):
    assert metres(score, 10, TimeScale(scale)) == distance


def test_a_focus_ties_up_a_point_and_holds_whole_spells():
    wizard = Holding(channelling=5, foci={1: 6}).hold(Held(points=4, focus=1))
    assert (wizard.free, wizard.free_might(1), list(wizard.breaches())) == (4, 2, [])
    [breach] = wizard.hold(Held(points=3, focus=1)).breaches()
    assert breach.reason == "A focus of Might 6 cannot hold 7 points"


def test_channelling_is_full_once_every_point_is_occupied():
    assert [Holding(channelling=score).hold(Held(points=4)).is_full for score in (5, 4)] == [False, True]
