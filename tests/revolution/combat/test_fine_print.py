"""Where two rules meet. Ann attacks at 80%, and Bob defends at 60%."""

import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.notation import described
from pyrules.revolution.characters.skills import Skill, Trait
from pyrules.revolution.combat.actions import Act, Wait
from pyrules.revolution.combat.blows import stroke_of
from pyrules.revolution.combat.health import Poison, Stuck
from pyrules.revolution.combat.holds import Overcome, Struggle
from pyrules.revolution.combat.holy_symbols import ShowHolySymbol
from pyrules.revolution.combat.state import Intent, Use
from pyrules.revolution.gear.arms import arms_of
from pyrules.revolution.gear.kit import Place, kit_of
from tests.revolution.combat.arena import Arena, duel
from tests.revolution.combat.test_effects import BOW, DODGE, NONE, PISTOL, TOUGH, UZI


def in_a_melee(arena):
    arena.add("Cat", camp="player")
    return arena.set("Bob", melee=(arena["Cat"].id,)).set("Cat", melee=(arena["Bob"].id,))


def stunned(arena):
    return arena.set("Bob", turn=arena["Bob"].turn.but(strike_rank=0, stunned=True))


def last_score(arena):
    return arena.story.rolls[-1].request.score


def nearly_empty():
    arena = duel(UZI, b=TOUGH)
    return arena.set("Ann", uses={1: Use(fired=arena["Ann"].main_weapon.shots - 2)})


def test_a_glancing_burst_lands_one_round():
    arena = duel(UZI, b=f"{TOUGH}, Agility 90").attack("Ann", "Bob", 45, 15, "glancing-blow", 3, rounds=10, **DODGE)
    assert [blow.might for blow in arena.blows()] == [0]


def test_a_burst_that_strays_into_its_target_lands_one_round():
    arena = in_a_melee(duel(UZI, b=TOUGH)).attack("Ann", "Bob", 91, 1, 1, 1, rounds=10, **NONE)
    assert len(arena.blows()) == 1


def test_a_burst_fires_only_what_the_magazine_has_left():
    arena = nearly_empty()
    arena.attack("Ann", "Bob", 56, "none", *[1, 1, 1] * 2, rounds=10, **NONE)
    assert (len(arena.blows()), arena["Bob"].strike_rank) == (2, 16 - 2 - 3 - 3)


def test_a_stray_shot_cannot_hit_someone_in_cover():
    assert in_a_melee(duel(BOW)).set("Bob", in_cover=True).attack("Ann", "Bob", 91).blows() == []


def test_someone_in_cover_can_defend_against_return_fire():
    arena = duel(PISTOL, PISTOL).set("Ann", in_cover=True)
    assert "Take Cover" in arena.offered("Ann", "Bob", 99, 1, "return-fire", defence="Take Cover")


def test_someone_who_is_unconscious_does_not_face_a_shot():
    arena = duel(BOW, ("gambeson",), b=TOUGH)
    arena.keep(arena["Bob"].health.but(plight="out")).attack("Ann", "Bob", 15, "none", 1, 1)
    assert arena.blows()[0].coverage == 5


def test_an_aimed_blow_takes_2_from_the_whole_coverage_roll():
    arena = duel(theirs=("hoplite-shield",), b=TOUGH).set("Bob", shield_as_cover=True, in_formation=True)
    arena.keep(arena["Bob"].stats.but(worn="1/0+")).attack("Ann", "Bob", 10, "aimed-blow", "none", 1, 1, **NONE)
    assert arena.blows()[0].coverage == 0 + 3 - 2


def test_the_first_shot_costs_20_with_any_ranged_weapon():
    arena = duel(("9-mm-automatic", *PISTOL))
    second = next(each.name for each in arena["Ann"].stats.weapons if each.name.endswith(" 2"))
    assert arena.attack("Ann", "Bob", 99, weapon=second, **NONE)["Ann"].strike_rank == 35 - 20


def test_preparing_a_dodge_leaves_the_first_shot_at_20():
    assert duel(BOW).do(Wait, "Ann", answers=["reaction"]).exchange("Ann", "Bob").price.cost == 20


def test_preparing_a_parry_with_a_starred_weapon_costs_its_reach():
    arena = duel(("long-spear",)).rank("Ann", 30).do(Wait, "Ann", answers=["reaction"])
    assert (arena["Ann"].strike_rank, arena["Ann"].turn.opening_cost) == (30 - 12, 0)


def test_a_spell_slinger_pays_20_to_press_a_contest_of_wills():
    arena = duel(spell_slinging=True).set("Ann", intent=Intent(opening="power")).next_round()
    arena.do(Overcome, "Ann", arena["Bob"].id, "Charm", answers=(1, 99, 1)).next_round()
    before = arena["Ann"].strike_rank
    arena.do(Struggle, "Ann", arena.fight.board.holds[0].conflict, answers=(1, 99, 1))
    assert before - arena["Ann"].strike_rank == 20


@pytest.mark.parametrize(("rank", "score"), [(6, 60), (5, 30)])
def test_a_disarm_is_harder_to_resist_without_the_strike_rank_for_a_parry(rank, score):
    assert last_score(duel().rank("Bob", rank).attack("Ann", "Bob", 51, 15, "disarm", 1)) == score


def test_a_subdue_is_harder_to_resist_from_the_ground():
    arena = stunned(duel(b=f"{TOUGH}, Close Combat 70")).set("Bob", stance="prone")
    arena.attack("Ann", "Bob", 15, "subdue", 1, 1, 1, **NONE)
    assert arena.story.rolls[1].request.penalties == 2


def test_pulling_out_a_weapon_short_of_strike_rank_takes_a_penalty():
    arena = duel(a="Agility 60").rank("Ann", 4).rank("Bob", 0)
    arena.keep(arena["Ann"].health.but(stuck=(Stuck(name="arrow"),)))
    assert last_score(arena.do(Act, "Ann", "Pull out the weapon", answers=(1,))) == 30


def test_showing_a_holy_symbol_short_of_strike_rank_takes_a_penalty():
    arena = Arena().add("Ann", "Knowledge 55 [Religion]").spawn("vampire").begin().rank("Ann", 7).rank("Vampire", 0)
    arena.do(ShowHolySymbol, "Ann", arena["Vampire"].id, answers=("plain", 99, 12))
    assert arena.story.rolls[0].request.attacker.score == 55


def test_a_stunned_foe_is_helpless_during_a_contest_of_wills_too():
    arena = duel().rank("Ann", 40)
    arena.do(Overcome, "Ann", arena["Bob"].id, "Charm", answers=(1, 99, 1))
    assert "Target helpless +2" in map(str, stunned(arena).exchange("Ann", "Bob").shifts)


def test_a_grapple_does_not_subdue_a_larger_creature_unopposed():
    arena = stunned(duel((), b=TOUGH))
    arena.keep(arena["Bob"].stats.but(size=4)).attack("Ann", "Bob", 15, "grapple", 1, 1, **NONE)
    assert (arena["Bob"].now.subdued, len(arena.fight.board.holds)) == (False, 1)


def test_a_shield_is_not_hampered_at_close_quarters():
    arena = duel((), ("long-spear", "hoplite-shield"), b="STR 18")
    arena.set("Bob", held=(2,), closed={arena["Ann"].id: 0})
    assert arena.exchange("Ann", "Bob", defence="Block with Hoplite shield").defence.shifts == ()


def test_a_spear_in_a_shield_hampers_it_against_arrows():
    arena = duel(BOW, ("heater-shield",)).set("Bob", uses={1: Use(fouled=True)})
    block = arena.exchange("Ann", "Bob", defence="Block with Heater shield").defence
    assert [*map(str, block.shifts)] == ["Spear in the shield −1"]


def untrained_with(shield):
    return Arena().add("Ann", "DEX 15, Close Combat 50 [Sword]", "broadsword", shield).add("Bob").begin()


@pytest.mark.parametrize(("shield", "score"), [("buckler", 80), ("heater-shield", 50)])
def test_a_shield_larger_than_a_buckler_hampers_the_untrained(shield, score):
    assert untrained_with(shield).exchange("Ann", "Bob").request.attacker.score == score


def test_a_haft_carries_no_venom():
    assert duel()["Ann"].main_weapon.but(venom=Poison()).by_the_haft().venom is None


def test_might_adds_to_a_deflecting_fist_as_to_a_light_sword():
    assert duel(a="STR 23, Deflect")["Ann"].weapon("Fist").parry == 4


def test_a_set_spear_takes_its_might_only_from_a_mount_or_an_animal():
    arena = duel(("javelin",), (), a="Set Spear").do(Wait, "Ann", answers=["action"]).spawn("crocodile")
    mights = [arena.exchange("Ann", name, manners=["set spear"]).might for name in ("Bob", "Crocodile")]
    assert mights == [1, arena["Crocodile"].stats.might]


@pytest.mark.parametrize(("worn", "dice"), [((), 1), (("force-field",), 0)])
def test_a_force_field_absorbs_the_might_of_a_blow(worn, dice):
    assert stroke_of(duel(theirs=worn).exchange("Ann", "Bob")).dice.blow(6).might == dice


def test_a_bow_whose_arrows_have_been_packed_has_nothing_to_shoot():
    arena = duel(BOW)
    bow, arrows = (kit := kit_of(arena.campaign, "Ann")).possessions
    arena.keep(kit.replacing(arrows.but(place=Place.PACK)))
    with pytest.raises(IllegalMove, match="nothing left to shoot"):
        arena.attack("Ann", "Bob", weapon=bow.gear.name)


@pytest.mark.parametrize(("weapon", "score"), [("javelin", 80), ("long-spear", 50)])
def test_a_throwing_trait_serves_in_close_combat_with_one_hand_only(weapon, score):
    arena = Arena().add("Ann", "STR 15, Close Combat 50, Ranged Combat 50 [Spear]", weapon)
    lines = arms_of(arena.campaign.get(Character, "Ann"), kit_of(arena.campaign, "Ann"))
    assert lines[0].roll.score == score


@pytest.mark.parametrize("name", ["Martial Arts", "Martial Arts [Karate]", "Muay Thai"])
def test_any_school_of_martial_arts_serves_for_brawl_and_counts_once(name):
    ann = described(Character(id="Ann", name="Ann"), "Close Combat 50")
    ann = ann.with_trait(Trait(name=name, skill=Skill.CLOSE_COMBAT))
    assert ann.skill_roll(Skill.CLOSE_COMBAT, ["Brawl"]).score == 80
    ann = ann.with_trait(Trait(name="Brawl", skill=Skill.CLOSE_COMBAT))
    assert ann.skill_roll(Skill.CLOSE_COMBAT, ["Brawl", name]).score == 80
