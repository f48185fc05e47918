import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.catalogue import listed
from pyrules.revolution.powers.learning import Keep, Learn, known_as
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.options import PowerOptions
from pyrules.revolution.powers.praying import Pray
from pyrules.revolution.powers.repertoire import Faith
from pyrules.revolution.powers.terms import System
from tests.revolution.powers.circle import Circle

DETECT_LIE = Granted(id="detect-lie", allegiance=0)
HASTE = Learn("Arthur", known_as(System.DIVINE, listed(Power, "haste", System.DIVINE)))


def priest(**options):
    return Circle(PowerOptions(**options)).play(Keep("Arthur", Faith(name="Sun", allegiance=40, holiness=2)))


def test_a_multiple_might_cantrip_is_cast_no_higher_than_it_was_learned():
    circle = priest(cantrip_levels=True).play(HASTE)
    with pytest.raises(IllegalMove, match="only up to Might 1"):
        circle.cast("Arthur", "Haste", "Arthur", might=2)
    assert circle.play(HASTE).cast("Arthur", "Haste", "Arthur", might=2).on("Arthur") == ["Haste 2"]


def test_a_multiple_might_cantrip_stops_at_4_and_keeps_one_slot():
    circle = priest(cantrip_levels=True).play(HASTE).play(HASTE).play(HASTE).play(HASTE)
    assert [each.name for each in circle.sheet("Arthur").traits].count("Haste") == 1
    with pytest.raises(IllegalMove, match="already has"):
        circle.play(HASTE)


def test_holiness_as_a_pool_fuels_a_known_blessing_until_it_is_empty():
    circle = priest(blessings="holiness-as-a-pool").play(Pray("Arthur", 1, DETECT_LIE))
    circle.cast("Arthur", "Detect Lie", "Arthur").cast("Arthur", "Detect Lie", "Arthur")
    with pytest.raises(IllegalMove, match="no Holiness left"):
        circle.cast("Arthur", "Detect Lie", "Arthur")


@pytest.mark.parametrize(("roll", "returning"), [(40, 1), (41, 0)])
def test_an_allegiance_roll_keeps_a_used_blessing(roll, returning):
    circle = priest(blessings="by-an-allegiance-roll").play(Pray("Arthur", 1, DETECT_LIE))
    prayed = circle.cast("Arthur", "Detect Lie", "Arthur", answers=(roll,)).asset("Arthur", "Detect Lie")
    assert (prayed.count, prayed.returning) == (0, returning)


@pytest.mark.parametrize(("pools", "copies"), [({"prayer": 0}, 1), ({"Arthur": 0}, 0)])
def test_a_prayer_as_a_conflict_grants_the_blessing_only_if_it_is_won(pools, copies):
    circle = priest().play(Pray("Arthur", 1, Granted(id="shield-of-deity", allegiance=0), "prayer"))
    circle.board = "prayer"
    # Protection 2, Resist 2, Range 2 and one target.
    assert [pool.size for pool in circle.conflict.pools] == [10, 7]
    assert circle.leave(**pools).take().user("Arthur").repertoire.carried(1) == copies
