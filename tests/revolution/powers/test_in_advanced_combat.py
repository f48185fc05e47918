"""Heal, Fly, Web and lent Traits, where Advanced Combat has more to say about them."""

import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.combat.actions import Ready
from pyrules.revolution.combat.care import EndFight
from pyrules.revolution.combat.health import Injury, Plight
from pyrules.revolution.combat.holds import LetGo
from pyrules.revolution.combat.rounds import EndRound
from pyrules.revolution.powers.auras import Aura, Effect
from pyrules.revolution.powers.fighting import EndInFight, HandleInFight, KeepUp, StruggleInFight
from pyrules.revolution.powers.handling import Deed, Handle
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.terms import System
from tests.revolution.combat.arena import BOARD, duel
from tests.revolution.powers.test_fighting import FAILS, WORKS, Duel
from tests.revolution.powers.test_on_both_boards import bob_under


def wounded(system=System.ARCANE):
    arena = Duel("heal", system=system)
    return arena.keep(arena["Bob"].health.but(injuries=(Injury(toughness=6, excess=5),), lost=22, bleeding=2))


def excess(arena):
    return arena["Bob"].health.injuries[0].excess


def test_heal_3_stops_bleeding_at_once_and_then_cures_a_point_an_action():
    arena = wounded().cast("Heal", "Bob", might=3).rank("Bob", 0)
    assert (excess(arena), arena["Bob"].life, arena["Bob"].health.bleeding) == (5, 0, 0)
    assert [excess(arena.do(KeepUp, "Merlin")) for _ in range(3)] == [4, 3, 2]
    assert (arena["Merlin"].strike_rank, arena["Bob"].aura.effects) == (30 - 4 * 5, ())


def test_a_divine_heal_cures_at_once():
    assert excess(wounded(System.DIVINE).cast("Heal", "Bob", might=1)) == 4


def test_a_neglected_heal_lies_dormant_and_can_be_taken_up_again():
    arena = wounded().cast("Heal", "Bob", might=3)
    arena.keep(arena["Bob"].health.but(lost=0)).next_round().play(EndRound(BOARD), override=True)
    assert arena["Bob"].aura.effects[0].dormant
    assert excess(arena.begin().do(KeepUp, "Merlin")) == 4


@pytest.mark.parametrize(("plight", "left"), [(Plight.ABLE, 2), (Plight.OUT, 5)])
def test_a_healer_who_is_still_standing_finishes_the_cure_when_the_fight_ends(plight, left):
    arena = wounded().cast("Heal", "Bob", might=3)
    assert excess(arena.keep(arena["Merlin"].health.but(plight=plight)).play(EndFight(BOARD))) == left


def test_a_sword_that_fly_is_snatching_has_a_penalty_until_the_conflict_ends():
    def scores():
        parry = next(each for each in arena.exchange("Merlin", "Bob", "Dagger").defences if each.reaction == "parry")
        return arena.exchange("Bob", "Merlin").request.attacker.score, parry.contestant.score

    arena = Duel("fly")
    assert scores() == (60, 60)
    arena.cast("Fly", "Bob", thing="Broadsword", unwilling=True, targets=1, answers=(WORKS, FAILS, 1))
    assert scores() == (30, 30)
    arena.do(LetGo, "Merlin", arena.fight.board.holds[0].conflict)
    assert scores() == (60, 60)


@pytest.mark.parametrize(("landing", "wounds"), [(1, []), (100, ["1 Minor Wound"])])
def test_someone_let_fall_takes_their_size_class_unless_they_land_well(landing, wounds):
    arena = bob_under(Spell.plain("fly", 4))
    bob = arena.play(HandleInFight(BOARD, Handle("", Deed.FALL, "laid", "Bob", "Bob")), landing)["Bob"]
    assert ([str(each) for each in bob.health.injuries], bob.aura.effects) == (wounds, ())


def test_a_failed_projection_misses_even_when_the_dodge_fails_lower():
    arena = Duel("web").cast("Web", "Bob", might=3, answers=("Dodge", FAILS, 90))
    assert arena.boosts("Bob") == []


BLOCK = "Block with Viking shield"


def shielded():
    """A Viking shield has Coverage +2."""
    return Duel("web").add("Cy", "Close Combat [Shield]", "broadsword", "viking-shield")


@pytest.mark.parametrize(("might", "dice", "webs"), [(4, (), []), (5, (1, 2, 3), ["✦ Web −6"])])
def test_a_block_takes_the_shields_coverage_off_a_webs_might(might, dice, webs):
    arena = shielded().cast("Web", "Cy", might=might, answers=(BLOCK, WORKS, 21, *dice))
    assert (arena.boosts("Cy"), arena["Cy"].shield) == (webs, None)


def test_a_shield_that_blocked_a_web_is_useless_until_it_is_cleaned():
    arena = shielded().cast("Web", "Cy", might=3, answers=(BLOCK, WORKS, 21))
    arena.rank("Merlin", 0).rank("Bob", 0)
    with pytest.raises(IllegalMove, match="must be cleaned"):
        arena.do(Ready, "Cy", "Viking shield")
    arena.play(EndInFight(BOARD, arena["Cy"].aura.effects[0].cast, "Cy"))
    assert arena.do(Ready, "Cy", "Viking shield")["Cy"].shield


@pytest.mark.parametrize(("answers", "webs"), [((FAILS, 21), []), ((WORKS, FAILS, 1, 2, 3), ["✦ Web −6"])])
def test_a_shield_stays_clean_if_the_web_misses_or_the_block_fails(answers, webs):
    arena = shielded().cast("Web", "Cy", might=3, answers=(BLOCK, *answers))
    assert (arena.boosts("Cy"), bool(arena["Cy"].shield)) == (webs, True)


def test_slipping_out_of_a_web_leaves_the_chosen_weapon_in_it():
    arena = bob_under(Spell.plain("web", 3), 2, 2, 2)
    bob = arena.play(StruggleInFight(BOARD, "laid", "Bob"), 11, 100, 4, "Broadsword")["Bob"]
    assert (bob.now.boosts, bob.main_weapon) == ((), None)


def orcs_under(power, trait, traits=""):
    arena = duel().spawn("orc", 2)
    orc, spell = arena["Orc 1"], Spell.plain(power, 2, System.DIVINE, trait)
    effect = Effect(cast="gift", by="Ann", spell=spell, active=spell.active())
    arena.keep(orc.stats.but(traits=traits), Aura(id=f"{orc.id}/aura", character="", bearer=orc.id, effects=[effect]))
    return arena.play(EndInFight(BOARD, "nothing", orc.id))


def dodge_gained(arena):
    first, second = (
        next(each.contestant.score for each in arena.exchange("Ann", name).defences if each.reaction == "dodge")
        for name in ("Orc 1", "Orc 2")
    )
    return first - second


@pytest.mark.parametrize(
    ("power", "traits", "gain"),
    [
        ("grant-trait", "", 30),
        ("grant-trait", "Dodge", 0),
        ("improve-trait", "", 30),
        ("improve-trait", "Dodge", 30),
        ("suppress-trait", "Dodge", -30),
        ("suppress-trait", "", 0),
    ],
)
def test_a_trait_is_lent_to_one_clone_or_taken_from_it_until_the_power_ends(power, traits, gain):
    arena = orcs_under(power, "Dodge", traits)
    assert dodge_gained(arena) == gain
    assert dodge_gained(arena.play(EndInFight(BOARD, "gift", arena["Orc 1"].id))) == 0
