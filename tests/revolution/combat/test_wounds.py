"""Bob has Toughness 6, CON 10, 20 Life Points and Endurance at 20%."""

import pytest

from pyrules.campaign.bundles import bundle
from pyrules.errors import IllegalMove
from pyrules.revolution.combat import care
from pyrules.revolution.combat.health import Health, Poison
from pyrules.revolution.combat.holds import Overcome, Struggle, Support
from pyrules.revolution.combat.poisons import combat_poisons
from pyrules.revolution.combat.roster import Start
from pyrules.revolution.combat.rounds import EndRound
from pyrules.revolution.combat.state import Combat, Combatant
from pyrules.revolution.combat.stats import Stats
from pyrules.revolution.conflict.plan import Entrant, Plan
from pyrules.revolution.conflict.start import Start as StartConflict
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence, held_by
from pyrules.revolution.creatures.innate import Power
from tests.revolution.combat.arena import BOARD, Arena, duel

PASS, FAIL = 1, 99
NONE = {"defence": "No defence"}


def hurt(arena, damage, *answers, location="", name="Bob"):
    return arena.do(care.Hurt, name, care.Damage(dice=str(damage), location=location), answers=answers)


@pytest.mark.parametrize(
    ("damage", "rolls", "life", "tags"),
    [
        (5, (), 20, ["1 Minor Wound"]),
        (6, (PASS,), 0, ["Major Wound"]),
        (9, (FAIL,), -3, ["Out of the fight", "Major Wound +3"]),
        (12, (PASS,), -12, ["Incapacitated", "Lethal Wound +6", "Bleeding 6"]),
        (12, (FAIL,), -12, ["Dead", "Lethal Wound +6", "Bleeding 6"]),
        (20, (PASS,), -20, ["Dying", "Lethal Wound +14", "Bleeding 6"]),
    ],
)
def test_each_band_of_wound(damage, rolls, life, tags):
    bob = hurt(duel(), damage, *rolls)["Bob"]
    assert (bob.life, bob.health.tags, bob.strike_rank) == (life, tags, max(0, 16 - damage))


def test_without_locations_only_an_aimed_blow_adds_to_a_major_wound():
    apart = hurt(hurt(duel(), 9, PASS), 9, PASS)["Bob"]
    assert (apart.life, apart.health.tags) == (-6, ["Major Wound +3"])
    aimed = hurt(duel(), 9, PASS).attack("Ann", "Bob", 15, "aimed-blow", 3, 1, **NONE)["Bob"]
    assert aimed.life == -3 - 4


def test_major_wounds_in_one_location_add_up_to_a_lethal_one():
    arena = hurt(duel(localised=True, b="CON 30"), 11, location="Right arm")
    assert (arena["Bob"].now.held, arena["Bob"].is_able) == ((), True)
    bob = hurt(arena, 13, location="Right arm")["Bob"]
    assert (bob.health.tags[:2], bob.life) == (["Incapacitated", "Lethal Wound +8 · right arm"], -3 - 13 - 8)


def test_a_leg_fells_and_the_torso_ends_the_fight_without_a_roll():
    assert hurt(duel(localised=True), 5, location="Left leg")["Bob"].now.stance == "prone"
    assert not hurt(duel(localised=True), 6, location="Torso")["Bob"].is_able
    assert hurt(duel(localised=True), 10, location="Left leg")["Bob"].health.injuries[0].severed is True


def test_fighting_on_can_bring_a_penalty_by_the_wound():
    arena = hurt(duel(wound_effects=True), 6, PASS, 2)
    assert arena.exchange("Ann", "Bob").request.defender.score == 30


def test_negative_life_points_equal_to_con_call_for_endurance():
    arena = duel()
    arena.keep(arena["Ann"].health.but(lost=29)).rank("Ann", 1).rank("Bob", 0)
    assert arena.attack("Ann", "Bob", 99, FAIL, **NONE)["Ann"].health.tags == ["Unconscious"]


def test_first_aid_works_once_and_a_failure_loses_the_dying():
    arena = hurt(duel(a="Craft 50, First Aid"), 9, PASS).play(care.EndFight(BOARD))
    arena.do(care.FirstAid, "Bob", arena["Ann"].id, answers=[51])
    assert (arena["Bob"].health.tags, arena["Bob"].life) == (["Major Wound +1"], -1)
    with pytest.raises(IllegalMove, match="one treatment"):
        arena.do(care.FirstAid, "Bob", arena["Ann"].id)
    dying = hurt(duel(), 20, PASS)
    assert dying.do(care.FirstAid, "Bob", dying["Ann"].id, answers=[FAIL])["Bob"].health.plight == "dead"


def test_healing_past_zero_makes_a_wound_minor_and_brings_them_round():
    assert hurt(duel(), 8, FAIL).do(care.Heal, "Bob", 3)["Bob"].health.tags == ["1 Minor Wound"]


@pytest.mark.parametrize(
    ("damage", "consequences"),
    [
        (6, ["Minor Wound −"]),
        (7, ["Major Wound (−)"]),
        (12, ["Major Wound (−)", "Bleeding −"]),
        (13, ["Lethal Wound (−−)", "Bleeding −"]),
    ],
)
def test_after_fast_healing_wounds_become_consequences(damage, consequences):
    arena = hurt(duel(), damage, PASS).play(care.EndFight(BOARD)).play(care.LeaveTheField(BOARD), "rest")
    assert [str(each) for each in held_by(arena.campaign, "Bob")] == consequences
    assert (arena["Bob"].life, arena["Bob"].health.tags) == (20, [])


def test_wound_consequences_come_into_the_next_fight():
    major = Consequence(id="1", text="Major Wound", positive=False, duration="recurring", holder="Ann")
    minor = Consequence(id="2", text="Minor Wound", positive=False, holder="Ann")
    arena = Arena(major, minor).add("Ann", "CON 15")
    assert (arena["Ann"].life, arena["Ann"].health.tags, held_by(arena.campaign, "Ann")) == (
        5,
        ["Major Wound"],
        [major],
    )


def test_a_partys_unreadiness_costs_strike_rank_in_the_first_round_only():
    arena = Arena(Consequence(id="1", text="Surprised", positive=False, signs=2)).add("Ann", "STR 15, DEX 15")
    assert [arena.begin("strike rank")["Ann"].strike_rank, arena.next_round()["Ann"].strike_rank] == [5, 15]


def test_a_fight_freezes_its_conflict_and_reports_back():
    arena = duel().play(StartConflict("chase", Plan(players=(Entrant(character="Ann"),))))
    arena.play(Start("fight", "Boarding", "chase")).play(care.EndFight("fight"))
    assert len(arena.campaign.get(Combat, "fight").roster) == 1
    assert arena.campaign.get(Conflict, "chase").frozen.ending.result == "won"


def test_curare_paralyses_at_once_then_kills_unless_it_is_purged():
    arena = duel().do(care.Envenom, "Bob", combat_poisons()[0], "curare", answers=(15, FAIL, 4))
    assert arena["Bob"].health.tags == ["Paralysed"]
    arena.next_round(15, FAIL, 6)
    assert arena["Bob"].health.poisonings[0].to_purge == 20
    assert arena.next_round(15, FAIL, 5).do(care.Heal, "Bob", 9)["Bob"].life == -5
    before = arena.campaign
    assert arena.do(care.Purge, "Bob", "curare", 20)["Bob"].health.poisonings == ()
    arena.campaign = before
    for _ in range(3):
        arena.next_round(15, FAIL, 5)
    assert arena["Bob"].health.plight == "dead"


def test_two_poisons_run_at_once_and_support_helps_with_one():
    arena = duel()
    for name in ("a", "b"):
        arena.do(care.Envenom, "Bob", Poison(name=name, might=3), name, answers=(FAIL, 15, 1))
    arena.do(Support, "Ann", arena["Bob"].id, "b").next_round(15, FAIL, 1, FAIL, 45, 2)
    assert [roll.request.defender.score for roll in arena.story.rolls] == [20, 50]
    assert [each.conflict for each in arena["Bob"].health.poisonings] == ["a"]


def test_a_venomous_bite_poisons_on_any_damage():
    arena = Arena().add("Bob", "DEX 3").spawn("medusa").begin()
    arena.attack("Medusa", "Bob", 15, "none", 1, 15, FAIL, 2, **NONE)
    assert [each.poison.might for each in arena["Bob"].health.poisonings] == [10]


def test_a_gaze_is_a_conflict_of_wills_that_is_resisted_for_nothing():
    arena = Arena().add("Bob", "DEX 3").spawn("medusa").begin().rank("Medusa", 20)
    arena.do(Overcome, "Medusa", arena["Bob"].id, "Gaze", answers=(15, FAIL, 2))
    arena.do(Struggle, "Medusa", arena.fight.board.holds[0].conflict, answers=(51, FAIL, 4, 4))
    assert ("Bob is turned to stone" in arena.story.lines, arena["Bob"].strike_rank) == (True, 7)


def test_the_undead_lose_no_life_points_and_a_troll_regenerates():
    zombie = hurt(Arena().spawn("zombie").begin(), 9, name="Zombie")["Zombie"]
    assert (zombie.is_able, zombie.health.lost) == (True, 0)
    arena = Arena().spawn("troll").begin()
    arena.keep(arena["Troll"].stats.but(powers=[Power(name="Regeneration", might=3)]))
    troll = hurt(arena, 13, PASS, name="Troll").play(EndRound(BOARD), override=True)["Troll"]
    assert (troll.health.tags, troll.life) == (["Major Wound +1"], -5)


def test_players_get_no_figures_of_a_foe():
    arena = hurt(Arena().add("Ann").spawn("crocodile").begin(), 13, PASS, name="Crocodile")
    kinds = {each.kind: each for each in (Combatant, Stats, Health)}

    def opened(campaign, key):
        return (
            key in campaign.saved
            and campaign.saved[key].kind in kinds
            and campaign.get(kinds[campaign.saved[key].kind], key)
        )

    seen = {each.id: each for each in bundle(arena.campaign, arena.fight.board, opened, for_players=True)}
    crocodile = arena["Crocodile"]
    assert (arena["Ann"].stats.id in seen, crocodile.stats.id in seen) == (True, False)
    assert (seen[crocodile.health.id].lost, seen[crocodile.health.id].tags) == (0, ["Major Wound"])
