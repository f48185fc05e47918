import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.combat.holy_symbols import ShowHolySymbol
from pyrules.revolution.gear.kit import Place, kit_of
from tests.revolution.combat.arena import Arena, gear


def gunman(*, misfires):
    pistol = gear("flintlock-pistol").but(misfires=misfires)
    return Arena().add("Ann", "DEX 18, Ranged Combat 40 [Pistol]", pistol, "historical-bullet").add("Bob").begin()


@pytest.mark.parametrize(
    ("misfires", "roll", "place"),
    [(True, 98, Place.HAND), (True, 99, Place.STORED), (True, 100, Place.STORED), (False, 100, Place.HAND)],
)
def test_only_a_firearm_that_misfires_is_left_behind_on_99_or_00(misfires, roll, place):
    arena = gunman(misfires=misfires).attack("Ann", "Bob", roll, defence="No defence")
    assert kit_of(arena.campaign, "Ann").possessions[0].place is place
    assert bool(arena["Ann"].now.held) == (place is Place.HAND)


def test_a_stowed_weapon_is_not_drawn_before_the_first_round():
    arena = Arena().add("Ann", "", "dagger").add("Bob", "", "dagger")
    arena.set("Ann", held=(), stowed=(1,)).set("Bob", held=()).begin()
    assert (arena["Ann"].now.held, arena["Bob"].now.held) == ((), (1,))


def facing_a_vampire(*dice):
    arena = Arena().add("Ann", "Knowledge 55 [Religion]").spawn("vampire").begin().rank("Ann", 40)
    return arena.do(ShowHolySymbol, "Ann", arena["Vampire"].id, answers=("plain", *dice))


def test_a_holy_symbol_bars_the_vampire_for_the_round_and_an_advantage_costs_it_life_points():
    arena = facing_a_vampire(82, 95, 4)
    assert arena["Vampire"].life == 35 - 4
    with pytest.raises(IllegalMove, match="A holy symbol keeps Vampire from Ann"):
        arena.rank("Ann", 0).attack("Vampire", "Ann")
    assert not arena.next_round()["Vampire"].turn.barred


@pytest.mark.parametrize(("dice", "barred"), [((78, 95), True), ((90, 12), False)])
def test_without_an_advantage_a_holy_symbol_costs_the_vampire_nothing(dice, barred):
    vampire = facing_a_vampire(*dice)["Vampire"]
    assert (vampire.life, bool(vampire.turn.barred)) == (35, barred)
