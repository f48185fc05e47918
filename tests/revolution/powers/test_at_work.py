"""Powers that are contested, or that act again, once they are at work. Arthur has 10 in every Characteristic."""

import pytest

from pyrules.campaign.moves import Put
from pyrules.errors import IllegalMove
from pyrules.revolution.basic_combat.turns import BeginRound
from pyrules.revolution.combat.holds import Struggle
from pyrules.revolution.combat.rounds import EndRound
from pyrules.revolution.consequences import Consequence, held_by
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.fighting import HandleInFight
from pyrules.revolution.powers.handling import Deed, Handle
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.praying import Pray
from pyrules.revolution.powers.repertoire import Faith
from pyrules.revolution.powers.skirmishing import HandleInSkirmish
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.supporting import SwitchEdge
from pyrules.revolution.powers.terms import Quantity
from tests.revolution.combat.arena import BOARD
from tests.revolution.powers.circle import Circle
from tests.revolution.powers.test_fighting import Duel
from tests.revolution.powers.test_on_both_boards import Lay, arthur_under, bob_under
from tests.revolution.powers.test_skirmishing import FIGHT, FOE, fighter

# Allegiance 41 is one step over the minimum, so it has Might 2.
WARDING = Granted(id="warding", allegiance=41, kind="Fire")


def handled(circle, deed, bearer, who, *answers):
    cast, circle.board = circle.user(bearer).aura.effects[0].cast, "contest"
    return circle.play(Handle("contest", deed, cast, bearer, who), *answers)


def sides(conflict):
    options = zip(conflict.participants, conflict.pools, strict=True)
    return [(who.name, pool.points, who.rating + 30 * who.traits) for who, pool in options]


@pytest.mark.parametrize(("might", "pool"), [(2, 6), (3, 11), (4, 22)])
def test_glue_holds_with_its_strength_doubled_for_each_size_class(might, pool):
    circle = Circle().teach("Merlin", "glue").cast("Merlin", "Glue", "Arthur", might=might, answers=(2, 4, 5))
    assert sides(handled(circle, Deed.PULLING, "Arthur", "Arthur").conflict) == [("Arthur", 10, 20), ("Glue", pool, 50)]
    assert circle.leave(Glue=0).take().on("Arthur") == []


def test_glue_on_a_door_is_rolled_once_and_stays_after_a_lost_pull():
    circle = Circle().teach("Merlin", "glue").cast("Merlin", "Glue", thing="a door", might=3)
    handled(circle, Deed.PULLING, "Merlin", "Arthur", 6, 6, 1).leave(Arthur=0).take()
    cast = circle.user("Merlin").aura.effects[0].cast
    circle.board = "again"
    assert circle.play(Handle("again", Deed.PULLING, cast, "Merlin", "Gawain")).conflict.pools[1].points == 13


def test_an_illusion_resists_with_its_might_and_its_makers_skill_and_stays_for_others():
    circle = Circle().teach("Merlin", "illusion").cast("Merlin", "Illusion", thing="a wall", might=5)
    conflict = handled(circle, Deed.DISBELIEF, "Merlin", "Arthur").conflict
    assert sides(conflict) == [("Arthur", 10, 20 + 30), ("Illusion", 5, 90 + 30)]
    [illusion] = circle.leave(Illusion=0).take().user("Merlin").aura.effects
    assert illusion.note == "Arthur sees through it"


def test_disbelief_in_advanced_combat_is_a_parallel_conflict_of_concentration_actions():
    duel = Duel("illusion").cast("Illusion", thing="a wolf", might=2)
    cast = duel["Merlin"].aura.effects[0].cast
    duel.play(HandleInFight(BOARD, Handle("contest", Deed.DISBELIEF, cast, "Merlin", "Bob")))
    before = duel["Bob"].strike_rank
    duel.do(Struggle, "Bob", duel.fight.board.holds[0].conflict, answers=(11, 100, 2), override=True)
    assert (duel["Merlin"].aura.effects[0].note, duel["Bob"].strike_rank) == ("Bob sees through it", before - 5)


def test_someone_dominated_defies_an_order_with_wil_against_wil():
    circle = Circle().teach("Merlin", "dominate-species", kind="Human").cast("Merlin", "Dominate Human", "Arthur")
    conflict = handled(circle.leave(Arthur=0).take(), Deed.DEFIANCE, "Arthur", "Arthur").conflict
    assert sides(conflict) == [("Arthur", 10, 20), ("Merlin", 16, 120)]
    assert circle.leave(Merlin=0).take().on("Arthur") == []


def test_a_warding_is_enchanted_without_harm_and_strikes_might_times_a_day():
    circle = Circle().play(Keep("Merlin", Faith(name="Sun", allegiance=41))).play(Pray("Merlin", 1, WARDING))
    circle.cast("Merlin", "Warding", "Merlin").leave(The_ritual=0).take()
    assert circle.on("Merlin") == ["Warding 2 on an area"]
    assert "Arthur takes 7 heat" in handled(circle, Deed.STRIKE, "Merlin", "Arthur", "none", 3, 4).story.lines[-1]
    assert "misses Arthur" in handled(circle, Deed.STRIKE, "Merlin", "Arthur", "dodge", 1, 10).story.lines[-1]
    with pytest.raises(IllegalMove, match="no strike left"):
        handled(circle, Deed.STRIKE, "Merlin", "Arthur")
    handled(handled(circle, Deed.RENEWAL, "Merlin", "Merlin"), Deed.STRIKE, "Merlin", "Arthur", "none", 1, 1)


def test_a_warding_wounds_in_advanced_combat():
    duel = Duel().play(Lay("Merlin", WARDING.spell()))
    duel.play(HandleInFight(BOARD, Handle("", Deed.STRIKE, "laid", "Merlin", "Bob")), "none", 5, 3, 4, 10)
    assert duel["Bob"].health.injuries[0].excess == 3 + 4 - 6


def test_a_warding_takes_a_die_and_its_might_in_basic_combat():
    circle = arthur_under(Spell.plain("haste", 1)).play(Lay("Merlin", WARDING.spell(), "ward"))
    circle.play(HandleInSkirmish(FIGHT, Handle("", Deed.STRIKE, "ward", "Merlin", "Arthur")), "none", 3)
    assert fighter(circle, FOE).lost == 3 + 2


def test_a_greater_shield_trades_three_of_both_for_immunity_at_a_life_point():
    duel = bob_under(Granted(id="greater-shield-of-deity", allegiance=61).spell())
    trade, life = HandleInFight(BOARD, Handle("", Deed.TRADE, "laid", "Bob", "Bob")), duel["Bob"].life
    bob = duel.play(trade, "heat", override=True)["Bob"]
    assert (bob.aura.points(Quantity.ARMOUR_POINTS), bob.aura.mightiest(Quantity.RESIST), bob.life) == (2, 2, life - 1)
    assert bob.aura.kinds_of("immunity-to-energy-or-power") == ["Heat"]
    assert "✦ Greater Shield of [Deity]: no heat damage" in duel.boosts("Bob")
    assert duel.play(trade, override=True)["Bob"].aura.points(Quantity.ARMOUR_POINTS) == 5


def test_the_trade_is_free_as_a_greater_shield_is_received():
    duel = Duel().play(Keep("Merlin", Faith(name="Sun", allegiance=61)))
    duel.play(Pray("Merlin", 1, Granted(id="greater-shield-of-deity", allegiance=61, kind="Sun")))
    merlin = duel.cast("Greater Shield of Sun", "Merlin", answers=("trade", "heat"))["Merlin"]
    assert (merlin.life, merlin.aura.points(Quantity.ARMOUR_POINTS)) == (26, 2)


@pytest.mark.parametrize(
    ("harm", "pool"),
    [
        ({"text": "Lethal Wound to the left leg", "signs": 2, "duration": "permanent"}, 6 - 1),
        ({"text": "Burned"}, 10),
    ],
)
def test_restore_lifts_a_consequence_by_a_conflict_against_its_value_or_the_limbs_toughness(harm, pool):
    circle = Circle(Consequence(id="harm", positive=False, holder="Arthur", **harm))
    circle.teach("Merlin", "restore-resource", kind="Flesh").cast(
        "Merlin", "Restore Flesh", "Arthur", answers=("harm",)
    )
    assert [each.points for each in circle.conflict.pools] == [16, pool]
    assert held_by(circle.leave(**{harm["text"]: 0}).take().campaign, "Arthur") == []


def test_players_see_what_a_foes_power_adds_but_not_its_name():
    circle = Circle().teach("Merlin", "hinder").cast("Merlin", "Hinder", "Arthur")
    seen = circle.play(SwitchEdge(circle.board, "opposition-1", "Fanaticism", 2)).conflict.for_players()
    assert seen["opposition-1"].edges == (("", 2),)


def test_a_foes_illusion_keeps_its_name_and_might_from_the_players_until_it_is_seen_through():
    circle = Circle().teach("Merlin", "illusion").cast("Merlin", "Illusion", thing="a wall", might=5)
    circle.play(Put((circle.sheet("Merlin").but(npc=True),), "Hide"))
    handled(circle, Deed.DISBELIEF, "Merlin", "Arthur")
    assert circle.conflict.pools[1].hidden
    assert "Illusion" not in circle.leave(Arthur=0).take().conflict.for_players().model_dump_json()


def test_a_trade_between_rounds_waits_for_an_action():
    duel = bob_under(Granted(id="greater-shield-of-deity", allegiance=61).spell()).play(EndRound(BOARD), override=True)
    with pytest.raises(IllegalMove, match="takes an Action"):
        duel.play(HandleInFight(BOARD, Handle("", Deed.TRADE, "laid", "Bob", "Bob")))


def test_a_trade_in_basic_combat_changes_the_fighters_figures_and_takes_an_action():
    circle = arthur_under(Granted(id="greater-shield-of-deity", allegiance=61).spell()).play(BeginRound(FIGHT))
    circle.play(HandleInSkirmish(FIGHT, Handle("", Deed.TRADE, "laid", "Arthur", "Arthur")), "heat", override=True)
    assert (fighter(circle, FOE).charms.resist, fighter(circle, FOE).taken) == (2, 1)


def test_a_believer_takes_over_a_consecrate_and_its_warding_against_their_might_with_the_bonus():
    circle = Circle().play(Lay("Merlin", Granted(id="consecrate", allegiance=61).spell(), "temple"))
    circle.play(Lay("Merlin", WARDING.spell(), "ward"))
    with pytest.raises(IllegalMove, match="no faith"):
        handled(circle, Deed.SUCCESSION, "Merlin", "Arthur")
    circle.play(Keep("Arthur", Faith(name="Sun", allegiance=20)))
    conflict = handled(circle, Deed.SUCCESSION, "Merlin", "Arthur").conflict
    assert (sides(conflict), conflict.participants[0].bonuses) == ([("Arthur", 10, 20), ("Holy ground", 1 + 2, 50)], 1)
    circle.leave(Holy_ground=0).take()
    assert (circle.on("Merlin"), [each.by for each in circle.user("Arthur").aura.effects]) == ([], ["Arthur"] * 2)
