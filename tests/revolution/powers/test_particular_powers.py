"""Fly, Light, Infallible and the other powers with a rule of their own."""

import pytest

from pyrules.revolution.characters.rolling import RollSkill
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.health import Poison, Poisoning
from pyrules.revolution.powers.auras import Aura, Effect
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.edges import in_a_conflict, on_a_roll
from pyrules.revolution.powers.fighting import EndInFight
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.repertoire import Gadget
from pyrules.revolution.powers.science import Design
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.users import User
from tests.revolution.combat.arena import BOARD, duel
from tests.revolution.powers.circle import Circle, person
from tests.revolution.powers.test_fighting import Duel
from tests.revolution.powers.test_on_both_boards import Lay, bob_under
from tests.revolution.powers.test_on_weapons import boosts, sword_blow


def blessed(blessing, allegiance=31, kind=""):
    spell = Granted(id=blessing, allegiance=allegiance, kind=kind).spell()
    return Circle(person("Kay", "Stealth [Sneak], Perception [Track]")).play(Lay("Kay", spell))


@pytest.mark.parametrize(
    ("spell", "move"),
    [
        (Spell.plain("fly", 4), 1),
        (Spell.plain("fly", 10), 7),
        (Spell.plain("fly", 4, System.INNATE), 5),
        (Spell.plain("astral-projection", 1), 10),
    ],
)
def test_a_man_of_move_5_goes_at_the_powers_pace_until_it_ends(spell, move):
    arena = bob_under(spell)
    assert (arena["Bob"].sheet.move, arena["Bob"].move) == (move, move)
    assert arena.play(EndInFight(BOARD, "laid", "Bob"))["Bob"].move == 5


def test_a_combatants_figures_follow_the_end_of_an_enhance():
    arena = bob_under(Spell.plain("enhance-characteristic", 8, kind="STR"))
    assert arena["Bob"].stats.characteristics.strength == 18
    assert arena.play(EndInFight(BOARD, "laid", "Bob"))["Bob"].stats.characteristics.strength == 10


def test_a_creature_flies_at_the_powers_pace():
    arena = Duel("fly").spawn("orc").cast("Fly", "Orc", might=6)
    assert arena["Orc"].move == 1 + 6 - 4


def test_fly_snatches_a_weapon_by_overcoming_strength():
    arena = Duel("fly").keep(person("Bob", "STR 14, Close Combat 30 [Sword]"))
    arena.cast("Fly", "Bob", thing="Broadsword", unwilling=True, answers=(12, 100, 1))
    assert "Bob 13" in " ".join(arena.story.lines)
    assert (arena.overcome()["Bob"].main_weapon, arena["Bob"].move) == (None, 5)


def test_light_is_a_penalty_only_in_a_foes_eyes():
    assert Duel("light").cast("Light", "Bob").boosts("Bob") == []
    arena = Duel("light").cast("Light", "Bob", unwilling=True, answers=(12, 100, 1)).overcome()
    assert {(each.of, each.amount) for each in arena["Bob"].now.boosts} == {("attacks", -1), ("defences", -1)}
    assert [each.by for each in on_a_roll(arena.campaign, "Bob", Skill.PERCEPTION)] == [-1]


def test_an_infallible_trait_needs_no_dice_unopposed():
    circle = blessed("infallible-trait", kind="Track")
    assert "succeeds" in circle.play(RollSkill("Kay", Skill.PERCEPTION, ("Track",))).story.lines[0]
    assert circle.play(RollSkill("Kay", Skill.PERCEPTION, ("Vision",)), 99).story.rolls
    assert circle.sheet("Kay").contestant(Skill.PERCEPTION, ["Track"]).bonuses == 1
    assert bob_under(Granted(id="infallible-trait", allegiance=21, kind="Endurance").spell())["Bob"].endures()


def test_disappear_improves_sneak_and_hampers_those_who_look():
    circle = blessed("disappear")
    assert circle.sheet("Kay").improved == ("Sneak",)
    assert [each.by for each in on_a_roll(circle.campaign, "Arthur", Skill.PERCEPTION)] == [-1]


def test_a_totem_lends_no_trait_named_after_its_beast():
    assert not blessed("totem-of-the-beast", kind="Wolf").sheet("Kay").trait("Wolf")


def test_a_healing_touch_is_an_antidote_whoever_its_deity_is():
    strands = Granted(id="healing-touch-of-deity", allegiance=31, kind="Laima").spell().strands
    assert {(each.might, each.kind) for each in strands} == {(3, "")}


def test_holy_ground_is_offered_to_anyone_and_only_for_concentration():
    campaign = blessed("consecrate", 61).campaign
    assert [each.by for each in on_a_roll(campaign, "Arthur", Skill.CONCENTRATION)] == [1]
    assert on_a_roll(campaign, "Arthur", Skill.AGILITY) == []


def test_a_blessed_tool_is_offered_in_conflicts_alone():
    campaign = blessed("blessed-tool-of-deity", kind="Plough").campaign
    assert [each.by for each in in_a_conflict(campaign, "Kay", Skill.CRAFT)] == [1]
    assert on_a_roll(campaign, "Kay", Skill.CRAFT) == []


def test_skin_of_life_stops_smother():
    circle = Circle().teach("Merlin", "smother").play(Lay("Arthur", Spell.plain("skin-of-life", 1)))
    assert circle.cast("Merlin", "Smother", "Arthur", might=3).story.lines == ["Arthur's Skin of Life stops Smother 3"]


def test_projected_kinetic_energy_passes_armour():
    arena = Duel("project-energy", kind="Kinetic")
    arena.keep(arena["Bob"].stats.but(natural="5/0+")).cast(
        "Project Kinetic", "Bob", might=2, answers=("No defence", 12, 2, 2)
    )
    assert [each.armour for each in arena.blows()] == [""]


@pytest.mark.parametrize(("dice", "effect"), [((6, 4), "Dazzled −1"), ((6, 5), "✦ Blinding flash −1")])
def test_a_projectors_light_does_no_harm_and_blinds_only_over_con(dice, effect):
    lamp = Gadget(name="Lamp", design=Design.plain("energy-projector").but(might=2, kind="Light"))
    arena = Duel().play(Keep("Merlin", lamp)).cast("Lamp", "Bob", answers=("No defence", 5, *dice))
    assert (set(arena.boosts("Bob")), arena["Bob"].health.injuries) == ({effect}, ())


def test_an_enhanced_blades_element_lies_on_the_weapon():
    saw = Design(id="enhanced-blade", might=3, combine=1, combined="element-blade", kind="Fire")
    assert sword_blow(duel().play(Lay("Ann", saw.spell())), 1, 1, 3) == 1 + 1 + 3


def test_a_coil_wears_down_under_a_sword():
    arena = duel().play(Lay("Bob", Design(id="protective-coil", might=3, kind="Kinetic").spell()))
    assert sword_blow(arena, 2) == 2
    assert boosts(arena, "Bob") == {"✦ Protective Coil (Kinetic) +2"}


@pytest.mark.parametrize(("might", "paralysed"), [(2, False), (3, True)])
def test_a_paralyser_with_range_need_only_hit_and_then_wants_recharging(might, paralysed):
    ray = Gadget(name="Ray", design=Design.plain("paralyser").but(might=might, range=1))
    arena = Duel().play(Keep("Merlin", ray)).cast("Ray", "Bob", answers=("No defence", 5))
    assert (arena["Bob"].in_the_fight, arena.fight.board.holds) == (not paralysed, ())
    assert User.of(arena.campaign, "Merlin").repertoire.assets[0].broken


@pytest.mark.parametrize(
    ("device", "dice", "left"), [("healing-potion", (), 10 - 2), ("poison-device", (3, 4), 10 - 7)]
)
def test_a_brewed_antidote_takes_its_might_off_a_poison(device, dice, left):
    arena = Duel().play(Keep("Merlin", Gadget(name="Cure", design=Design.plain(device).but(might=2, kind="Antidote"))))
    arena.keep(arena["Bob"].health.but(poisonings=[Poisoning(poison=Poison(), conflict="dose", to_purge=10)]))
    assert arena.cast("Cure", "Bob", answers=dice)["Bob"].health.poisonings[0].to_purge == left


def test_a_creature_whose_dodge_is_suppressed_loses_its_30():
    arena = duel().spawn("orc")
    orc = arena["Orc"]
    arena.keep(orc.stats.but(traits="Dodge"))

    def dodge():
        return next(each.contestant.score for each in arena.exchange("Ann", "Orc").defences if each.reaction == "dodge")

    before = dodge()
    suppress = Spell.plain("suppress-trait", 1, System.DIVINE, "Dodge")
    arena.keep(
        Aura(
            id=f"{orc.id}/aura",
            character="",
            bearer=orc.id,
            effects=[Effect(cast="hex", by="Ann", spell=suppress, active=suppress.active())],
        )
    )
    assert dodge() == before - 30
