import pytest
from pydantic import ValidationError

from pyrules.errors import IllegalMove
from pyrules.revolution.powers.duration import Lifetime, metres
from pyrules.revolution.powers.holding import Held, Holding
from pyrules.revolution.time_scale import TimeScale

OWN = Held(name="Protection 10", points=3, lifetime="narrative")
KNIGHTS = Held(name="Protection 8", points=4, lifetime="adventure")
SPEEDART = Held(name="Speedart", points=1)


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


def test_merlins_knights_lose_their_armour_when_the_party_rests():
    merlin = Holding(channelling=9).hold(OWN).hold(KNIGHTS)
    assert merlin.free == 2
    assert merlin.hold(SPEEDART).after_conflict() == merlin.at(TimeScale.ADVENTURE) == merlin
    assert merlin.at(TimeScale.NARRATIVE).held == (OWN,)
    assert merlin.at(TimeScale.DOWNTIME).held == ()


def test_a_power_is_dropped_to_make_room():
    shaman = Holding(channelling=5).hold(SPEEDART).hold(SPEEDART)
    shimmer = Held(name="Shimmer", points=4)
    with pytest.raises(IllegalMove, match="6 Channelling, over the limit of 5"):
        shaman.hold(shimmer)
    assert shaman.drop(0).hold(shimmer).held == (SPEEDART, shimmer)


def test_a_focus_ties_up_a_point_and_holds_whole_spells():
    wizard = Holding(channelling=5, foci=(6,)).hold(KNIGHTS.but(focus=0))
    assert (wizard.free, wizard.best_focus, Holding(channelling=5).best_focus) == (4, 2, None)
    with pytest.raises(IllegalMove, match="Might 6 cannot hold 7"):
        wizard.hold(OWN.but(focus=0))


def test_spells_end_with_the_focus_that_holds_them():
    wizard = Holding(channelling=5, foci=(6, 3), held=(KNIGHTS.but(focus=0), OWN.but(focus=1), SPEEDART))
    assert wizard.without_focus(0) == Holding(channelling=5, foci=(3,), held=(OWN.but(focus=0), SPEEDART))


def test_a_spell_cannot_be_held_by_a_missing_focus():
    with pytest.raises(ValidationError, match="a focus that is not there"):
        Holding(channelling=5).hold(OWN.but(focus=0))


def test_full_channelling_drains_ten_life_points():
    assert [Holding(channelling=score).hold(KNIGHTS).drain for score in (5, 4)] == [0, -10]
