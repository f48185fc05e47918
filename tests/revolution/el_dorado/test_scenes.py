import pytest

from pyrules.campaign.moves import Discard
from pyrules.errors import Refused
from pyrules.revolution.basic_combat.state import Fight as BasicFight
from pyrules.revolution.characters.options import BY_THE_BOOK
from pyrules.revolution.characters.party import example_party
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.costs import price
from pyrules.revolution.combat.exchange import Declaration, Exchange
from pyrules.revolution.combat.health import Plight, health_of
from pyrules.revolution.combat.rounds import BeginRound
from pyrules.revolution.conflict.ending import ENDINGS, Result
from pyrules.revolution.conflict.outcome import Afflict, Wording
from pyrules.revolution.conflict.rounds import RollForEffect
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import traces
from pyrules.revolution.el_dorado.battles import SendAllies
from pyrules.revolution.el_dorado.loading import Load
from pyrules.revolution.el_dorado.losses import GiveWound, SetLost, Sunset
from pyrules.revolution.el_dorado.progress import next_preset, scene_named
from pyrules.revolution.el_dorado.spells import SUGGESTED, PickSpells
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.powers.skirmishing import user_for
from tests.revolution.el_dorado.table import PRESETS, Table


def ending(table, result):
    return table.keep(table.conflict.but(ending=ENDINGS[result]))


@pytest.mark.parametrize(
    ("title", "ours", "theirs", "rating"),
    [
        ("River chase", 15, 16, 54),
        ("Night camp", 17, 12, 50),
        ("Jungle trek", 17, 16, 80),
        ("The mission", 17, 10, 50),
        ("The bridge", 16, 15, 50),
    ],
)
def test_a_conflict_starts_with_the_books_numbers(title, ours, theirs, rating):
    conflict = Table().start(title).conflict
    assert [pool.points for pool in conflict.pools] == [ours, theirs]
    assert conflict["opposition-1"].contestant(BY_THE_BOOK).score == rating
    assert len(conflict.members(Camp.PLAYER)) == 5


def test_in_the_temple_each_has_a_pool_of_wil_and_the_guardian_drains_them():
    table = Table().start("The temple")
    assert [pool.points for pool in table.conflict.pools] == [11, 14, 17, 12, 12, 15]
    assert [each.contestant(BY_THE_BOOK).score for each in table.conflict.participants] == [26, 71, 67, 26, 23, 54]
    table.play(RollForEffect(table.board, "opposition-1", "player-1"), 50, 90, 3, 4)
    assert (table.conflict.pools[0].points, table.conflict.pools[-1].points) == (4, 22)


@pytest.mark.parametrize("basic", [False, True])
def test_every_preset_starts_without_the_tables_own_party_and_is_removed_without_trace(basic):
    own = example_party("own")
    table = Table(basic_combat=basic).keep(*own)
    for name in (each for each in PRESETS if ":" in each or not basic):
        table.start(name)
    assert not any("own-" in saved.body for key, saved in table.campaign.saved.items() if MARK in key)
    table.play(Discard(traces(table.campaign), "El Dorado"))
    left = {key for key, saved in table.campaign.saved.items() if saved.kind.startswith(("revolution", "con", "page"))}
    assert left == {each.id for each in own}
    assert [table[each.name] for each in own] == list(own)


def test_loading_again_leaves_those_who_are_there_as_they_are():
    table = Table()
    table.keep(table["Mendoza"].but(fate=7)).play(Discard((MARK, table["Manoel"].id), "some")).play(Load())
    assert (table["Mendoza"].fate, len(table.adventure.present(table.campaign))) == (7, 10)


def test_the_dead_and_the_absent_are_left_out():
    table = Table()
    table.keep(table.adventure.but(absent=[table["Mendoza"].id])).play(SetLost(table["Alberto"].id))
    assert table.start("River chase").conflict["player-1"].name == "Angelica"
    assert {"Mendoza", "Alberto"}.isdisjoint(table.start("Canoe fight").fighters)


def test_a_99_with_a_firearm_in_a_conflict_loses_it():
    table = Table().start("River chase")
    shooting = table.conflict["player-1"].rolling(table["Mendoza"], Skill.RANGED_COMBAT, ["Pistol"])
    table.keep(table.conflict.with_participant(shooting))
    table.play(RollForEffect(table.board, "player-1", "opposition-1"), 99, 12, 1)
    assert [e.gear.name for e in kit_of(table.campaign, shooting.character).possessions if e.place == "stored"] == [
        "Pistol"
    ]


def test_the_canoe_fight_has_rowers_poisoned_darts_and_firearms_still_to_ready():
    table = Table().start("Canoe fight: 3 canoes of 4, and Morabe")
    fighters = table.play(BeginRound(table.board)).fighters
    assert len(fighters) == 23
    assert [fighters[f"Warrior {n}"].now.intent.idle for n in (1, 2, 3, 4)] == [False, False, True, True]
    assert fighters["Warrior 12"].weapon("Blowgun").venom.might == 20
    assert not fighters["Ricardo"].holds(fighters["Ricardo"].weapon("Arquebus"))
    assert (fighters["Mendoza"].strike_rank, fighters["Warrior 1"].strike_rank) == (36, 33)


def test_a_consequence_of_the_chase_costs_5_strike_rank_in_the_first_round():
    table = ending(Table().start("River chase"), Result.LOST)
    table.play(Afflict(table.board, "pool-1", Wording(text="Oars tangled"))).start("Canoe fight")
    mendoza = table.play(BeginRound(table.board)).fighters["Mendoza"]
    # Boarded, and with his sword still to draw: melee Strike Rank 13, less 5.
    assert (mendoza.now.distance, mendoza.now.intent.weapon, mendoza.strike_rank) == (None, "Sword", 8)


@pytest.mark.parametrize(("result", "caught"), [(Result.PARTLY_LOST, "Manoel"), (Result.PARTLY_WON, "Jaguar")])
def test_either_quick_exit_at_the_camp_brings_an_ambush(result, caught):
    fighters = ending(Table().start("Night camp"), result).start("Night fight: A jaguar").fighters
    assert [name for name in ("Manoel", "Jaguar") if fighters[name].now.surprise] == [caught]


@pytest.mark.parametrize("basic", [False, True])
def test_a_fight_freezes_the_conflict_that_it_interrupts(basic):
    table = Table(basic_combat=basic).start("Night camp")
    camp = table.board
    table.start("Night fight")
    assert table.campaign.get(Conflict, camp).frozen.board == table.board
    assert (
        table.campaign.get(BasicFight, table.board) if basic else table.fighters["Manoel"].fight.board
    ).parent == camp


def test_allies_keep_their_figures_hidden():
    table = Table().start("Jungle fight")
    rider = table.play(SendAllies(table.board)).fighters["A rider"]
    assert (rider.now.camp, rider.stats.for_players()) == (Camp.PLAYER, None)


def test_at_sunset_the_wounded_soldiers_die_and_the_count_starts_on_25():
    table = Table()
    assert table.start("Fight on the way back: The Count").fighters["The Count"].life == 20
    with pytest.raises(Refused, match="No soldier is wounded"):
        table.play(Sunset())
    for name in ("Carlos", "Manoel"):
        table.play(GiveWound(name, table[name].id))
    table.play(Sunset())
    dead = [each for each in table.adventure.party if health_of(table.campaign, each).plight is Plight.DEAD]
    assert dead == [table["Carlos"].id]
    assert table.start("Fight at the house: The Count", "fresh").fighters["The Count"].life == 25


def test_the_malozongo_comes_back_with_its_wounds():
    table = Table().start("Plateau fight: Malozongo, at range")
    table.keep(table.fighters["Malozongo"].health.but(lost=23)).start("Plateau fight: Malozongo, in close")
    fighters = table.play(BeginRound(table.board)).fighters
    # Its tail's 17, less 3 Negative Life Points. A pike's 28, less 6 for the beast's size.
    assert (fighters["Malozongo"].strike_rank, fighters["Bernardo"].strike_rank) == (14, 22)


def test_powers_cast_beforehand_are_at_work_when_the_fight_starts():
    table = Table()
    assert table.start("Fight at the house: Jocko").fighters["Jocko"].boosted(Boosted.ARMOUR) == 9
    darts = table.start("Canoe fight: 3 canoes of 4, and 4 Speedarts").fighters
    assert [name for name, each in darts.items() if each.now.boosts] == [f"Warrior {n}" for n in (1, 2, 5, 6)]
    assert table.start("Canoe fight").fighters["Morabe"].boosted(Boosted.ATTACKS_ON_THEM) == -1


def test_a_firearm_is_loaded_again_by_the_next_fight():
    table = Table()
    table.keep(kit_of(table.campaign, table["Angelica"].id).after_firing(1))
    angelica = table.start("Jungle fight").fighters["Angelica"]
    assert angelica.is_loaded(angelica.weapon("Pistol"))


def test_a_consequence_that_nobody_has_worded_still_costs_its_strike_rank():
    table = ending(Table().start("The bridge"), Result.LOST).start("Plateau fight: Malozongo, with the party unready")
    assert table.fighters["Manoel"].now.surprise == 5


def test_the_counts_dagger_parries_once_a_round_for_nothing():
    count = Table().start("Fight on the way back: The Count").fighters["The Count"]
    assert [each.name for each in count.in_hand] == ["Sword", "Dagger", "Bite"]
    assert price(count, 2, weapon=count.weapon("Dagger"), reaction=True).paid == 0


@pytest.mark.parametrize(("weapon", "penalty"), [("Sword", "Small"), ("Pistol", "Small target")])
def test_jockos_size_counts_once_against_any_attack(weapon, penalty):
    fighters = Table().start("Fight at the house: Jocko").fighters
    declared = Declaration(attacker=fighters["Mendoza"].id, target=fighters["Jocko"].id, weapon=weapon)
    shifts = Exchange(fighters["Jocko"].fight, declared).shifts
    assert [each.name for each in shifts if each.name.startswith("Small")] == [penalty]


@pytest.mark.parametrize("name", ["The Count", "Jocko"])
def test_the_picked_spells_are_known_in_basic_combat_too(name):
    table = Table(basic_combat=True).play(PickSpells(SUGGESTED)).start("Fight at the house: The Count")
    fight = table.campaign.get(BasicFight, table.board)
    user = user_for(table.campaign, fight, next(each for each in fight.fighters if each.name == name))
    assert ([each.name for each in user.repertoire.known][-1], user.channelling) == ("Palsy", 8)


@pytest.mark.parametrize(("fight", "name"), [("Night fight: A jaguar", "Jaguar"), ("Jungle fight: 2 jag", "Jaguar 1")])
def test_a_jaguar_has_no_mane(fight, name):
    stats = Table().start(fight).fighters[name].stats
    assert (stats.natural, stats.location("Head").natural, stats.might) == ("1/0+", "1/0+", 3)


def weapons_in_basic_combat(table, name):
    return next(each for each in table.campaign.get(BasicFight, table.board).fighters if each.name == name).weapons


@pytest.mark.parametrize(("fight", "ready"), [("Canoe fight", True), ("Plateau fight: Malozongo, with the", False)])
def test_firearms_are_unready_on_the_river_and_pikes_too_after_the_bridge(fight, ready):
    fighters, basic = Table().start(fight).fighters, Table(basic_combat=True).start(fight)
    for name, weapon, held in (("Bernardo", "Pike", ready), ("Alberto", "Arquebus", False)):
        assert fighters[name].holds(fighters[name].weapon(weapon)) is held
        assert next(each.held for each in weapons_in_basic_combat(basic, name) if each.name == weapon) is held


def test_both_of_jockos_pistols_take_two_rounds_to_reload_in_basic_combat():
    table = Table(basic_combat=True).start("Fight at the house: Jocko")
    assert [each.reload_rounds for each in weapons_in_basic_combat(table, "Jocko")] == [0, 2, 2]


@pytest.mark.parametrize(("chase", "foe"), [(Result.WON, "A jaguar"), (Result.PARTLY_WON, "6 warriors")])
def test_pursuers_who_were_repelled_do_not_come_that_night(chase, foe):
    table = ending(ending(Table().start("River chase"), chase).start("Night camp"), Result.PARTLY_LOST)
    adventure = table.adventure.but(scene=scene_named("Night camp"))
    assert (adventure.scene, next_preset(table.campaign, adventure)) == PRESETS[f"Night fight: {foe}"]


@pytest.mark.parametrize("weapon", ["Sword", "Pistol"])
def test_the_malozongos_size_is_one_bonus_to_hit_it(weapon):
    fighters = Table().start("Plateau fight: Malozongo, in close").fighters
    declared = Declaration(attacker=fighters["Mendoza"].id, target=fighters["Malozongo"].id, weapon=weapon)
    assert [each.by for each in Exchange(fighters["Mendoza"].fight, declared).shifts if each.by > 0] == [1]
