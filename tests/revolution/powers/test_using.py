import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.errors import IllegalMove
from pyrules.revolution.characters.copying import CopyCharacter
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.catalogue import listed
from pyrules.revolution.powers.learning import Keep, Learn, Lose, known_as
from pyrules.revolution.powers.models import Ability, Device, Power
from pyrules.revolution.powers.options import PowerOptions
from pyrules.revolution.powers.praying import Pray
from pyrules.revolution.powers.repertoire import Faith, Focus
from pyrules.revolution.powers.terms import Quantity, System
from pyrules.revolution.powers.using import Drop, EndStandardPowers
from pyrules.revolution.time_scale import Marker, ShiftTime, TimeScale
from tests.revolution.powers.circle import Circle, person


def merlin(*powers, kind="", records=()):
    circle = Circle(*records).play(Keep("Merlin", Focus(name="Staff", might=5)))
    for power in powers:
        circle.teach("Merlin", power, kind=kind)
    return circle


def priest(allegiance=60):
    circle = Circle(person("Alfonso", "WIL 17"))
    return circle.play(Keep("Alfonso", Faith(name="God", allegiance=allegiance)))


def pray(circle, blessing, faith=1, **more):
    return circle.play(Pray("Alfonso", faith, Granted(id=blessing, allegiance=0, **more)))


def test_merlins_knights_lose_their_armour_when_the_party_rests():
    circle = merlin("protection", records=[person("Lancelot"), Marker(scale="adventure")])
    circle.cast("Merlin", "Protection", "Merlin", might=10, lifetime="narrative")
    circle.cast("Merlin", "Protection", "Arthur", "Lancelot", "Gawain", might=8, targets=3, lifetime="adventure")
    assert (circle.user("Merlin").holding.occupied, circle.user("Gawain").aura.points(Quantity.ARMOUR_POINTS)) == (7, 8)
    circle.play(ShiftTime(TimeScale.NARRATIVE))
    assert (circle.on("Merlin"), circle.on("Gawain"), circle.user("Merlin").holding.occupied) == (
        ["Protection 10"],
        [],
        3,
    )


def test_channelling_caps_what_is_held_until_a_power_is_dropped():
    circle = merlin("haste").cast("Merlin", "Haste", "Arthur", might=2, range=1, lifetime="narrative")
    with pytest.raises(IllegalMove, match="10 Channelling, over the limit of 9"):
        circle.cast("Merlin", "Haste", "Gawain", lifetime="narrative")
    assert circle.play(Drop("cast-1")).cast("Merlin", "Haste", "Gawain", lifetime="narrative").on("Gawain") == [
        "Haste 1"
    ]


def test_spells_end_with_the_focus_that_holds_them():
    circle = merlin("haste").cast("Merlin", "Haste", "Arthur", focus=1).cast("Merlin", "Haste", "Gawain")
    assert (circle.user("Merlin").holding.free, circle.user("Merlin").holding.free_might(1)) == (7, 4)
    circle.play(Lose("Merlin", 1))
    assert (circle.on("Arthur"), circle.on("Gawain"), circle.user("Merlin").holding.free) == ([], ["Haste 1"], 8)


def test_the_mightier_haste_counts_and_the_lesser_takes_over_when_it_ends():
    circle = merlin("haste").cast("Merlin", "Haste", "Arthur", might=2).cast("Merlin", "Haste", "Arthur", might=4)
    assert circle.sheet("Arthur").move == 9
    assert circle.play(Drop("cast-2")).sheet("Arthur").move == 7


def test_a_copy_of_a_character_does_not_keep_what_a_power_lent_them():
    circle = merlin("haste").cast("Merlin", "Haste", "Arthur", might=4).play(CopyCharacter("Arthur", "Twin"))
    assert (circle.sheet("Arthur").move, circle.sheet("Twin").move) == (9, 5)


def test_enhance_changes_derived_attributes_but_no_skill():
    circle = merlin("enhance-characteristic", kind="STR").cast("Merlin", "Enhance STR", "Arthur", might=8)
    arthur = circle.sheet("Arthur")
    assert (arthur.characteristics.strength, arthur.might(), arthur.score(Skill.CLOSE_COMBAT)) == (18, 2, 20)


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(st.sampled_from(["Enhance DEX", "Diminish DEX", "Haste", "Hinder", "Grant DEX"]), st.integers(1, 9)),
        max_size=4,
    )
)
def test_a_sheet_is_as_it_was_once_every_power_has_ended(spells):
    circle = merlin("enhance-characteristic", "diminish-characteristic", "haste", "hinder", "grant-trait", kind="DEX")
    for name, might in spells:
        circle.cast("Merlin", name, "Arthur", might=might, unwilling=False, manner="cast")
    assert circle.play(EndStandardPowers()).sheet("Arthur") == person("Arthur")


def test_combined_powers_share_their_might():
    circle = merlin("protection", "haste").cast("Merlin", "Protection", "Arthur", might=3, combine=1, combined=(3,))
    assert (circle.on("Arthur"), circle.sheet("Arthur").move) == (["Protection and Haste 3"], 8)


def test_resist_stops_even_a_friends_spell_of_equal_might():
    circle = merlin("resist-power", "haste", kind="Magic").cast("Merlin", "Resist Magic", "Arthur", might=3)
    assert circle.cast("Merlin", "Haste", "Arthur", might=3).story.lines == ["Arthur's Resist stops Haste 3"]
    assert circle.cast("Merlin", "Haste", "Arthur", might=4).on("Arthur") == ["Resist Magic 3", "Haste 4"]


def test_a_narrative_power_is_a_named_timed_tag():
    circle = merlin("light").cast("Merlin", "Light", thing="the door")
    assert circle.story.lines == ["Merlin puts Light 1 on the door for one Conflict or Combat"]


def test_a_web_rolls_its_strength_once_and_takes_that_much_strike_rank():
    circle = merlin("web", records=[person("Troll")])
    circle.cast("Merlin", "Web", "Troll", might=4, range=1, answers=("none", 12, 2, 3, 4, 5))
    [web] = circle.user("Troll").aura.effects
    assert (web.note, circle.user("Troll").aura.points(Quantity.STRIKE_RANK)) == ("STR 9", -9 - 5)


def test_absorb_comes_off_the_might_of_a_bolt():
    circle = merlin("absorb-energy", "project-energy", kind="Fire").cast("Merlin", "Absorb Fire", "Arthur", might=3)
    assert circle.cast("Merlin", "Project Fire", "Arthur", might=3, answers=("none", 12)).story.lines == [
        "Arthur shrugs off Project Fire 3"
    ]


def test_in_combat_time_a_spell_needs_its_activation_roll():
    circle = merlin("haste", records=[Marker(scale="combat")])
    assert circle.cast("Merlin", "Haste", "Arthur", manner="cast", answers=(99,)).on("Arthur") == []
    assert circle.cast("Merlin", "Haste", "Arthur", manner="cast", answers=(12,)).on("Arthur") == ["Haste 1"]
    assert circle.play(ShiftTime(TimeScale.ADVENTURE)).on("Arthur") == []


def test_fanaticism_and_demoralize_cancel_each_other():
    circle = Circle().teach("Gawain", "fanaticism", System.DIVINE).teach("Gawain", "demoralize", System.DIVINE)
    assert (
        circle.cast("Gawain", "Fanaticism", "Arthur")
        .cast("Gawain", "Demoralize", "Arthur", unwilling=False)
        .on("Arthur")
        == []
    )


def test_more_targets_than_were_paid_for_are_refused():
    with pytest.raises(IllegalMove, match="Targets 1, so it cannot reach 2"):
        merlin("haste").cast("Merlin", "Haste", "Arthur", "Gawain")


def test_an_untrained_manipulation_can_be_allowed_for_a_penalty():
    circle = Circle(PowerOptions(untrained="with-a-penalty"), Marker(scale="combat"), person("Nim", "Concentration 50"))
    circle.teach("Nim", "haste").cast("Nim", "Haste", "Nim", might=2, manner="cast", answers=(12,))
    assert circle.story.rolls[0].request.score == 50


def test_alfonso_carries_nine_blessings_and_each_works_once():
    circle = priest()
    for _ in range(9):
        pray(circle, "shield-of-deity")
    with pytest.raises(IllegalMove, match="Holiness 9 has no room"):
        pray(circle, "heal-wound")
    circle.cast("Alfonso", "Shield of God", "Arthur")
    assert (circle.asset("Alfonso", "Shield of God").count, circle.on("Arthur")) == (8, ["Shield of God 4"])
    assert circle.play(EndStandardPowers()).on("Arthur") == ["Shield of God 4"]


def test_dismiss_magic_8_ends_protection_8_but_not_9():
    circle = pray(pray(priest(), "dismiss-magic"), "dismiss-magic").teach("Merlin", "protection")
    for name, might in (("Arthur", 8), ("Gawain", 9)):
        circle.cast("Merlin", "Protection", name, might=might).cast("Alfonso", "Dismiss Magic", name)
    assert (circle.on("Arthur"), circle.on("Gawain")) == ([], ["Protection 9"])
    with pytest.raises(IllegalMove, match="spent until it is prayed for"):
        circle.cast("Alfonso", "Dismiss Magic", "Gawain")


def test_each_domain_has_its_own_holiness():
    circle = priest().play(Keep("Alfonso", Faith(name="Fire", allegiance=40, holiness=2)))
    pray(pray(circle, "heal-wound", faith=2), "heal-wound", faith=2)
    with pytest.raises(IllegalMove, match="Holiness 2 has no room"):
        pray(circle, "heal-wound", faith=2)
    assert pray(circle, "heal-wound").user("Alfonso").channelling == 11


def test_allegiance_follows_its_motivation():
    circle = priest(allegiance=30)
    improved = circle.sheet("Alfonso").with_motivation(0, score=61)
    assert circle.asset("Alfonso", "God").holiness_of(improved) == 13


@pytest.mark.parametrize(
    ("who", "system", "kind", "thing", "reason"),
    [
        ("Arthur", System.ARCANE, Power, "haste", "needs the Arcane or Magic Trait"),
        ("Merlin", System.ARCANE, Power, "web", "Web needs Glue first"),
        ("Arthur", System.PSI, Ability, "palsy-psionics", "Palsy needs Heal first"),
        ("Arthur", System.PSI, Ability, "levitation", "Levitation needs Telekinesis first"),
        ("Rathas", System.SCIENCE, Device, "clockwork-spider", "needs Clockwork Device first"),
    ],
)
def test_a_missing_prerequisite_is_named(who, system, kind, thing, reason):
    with pytest.raises(IllegalMove, match=reason):
        Circle(person("Rathas", "Knowledge [Science]")).play(Learn(who, known_as(system, listed(kind, thing))))


def test_a_learned_power_is_a_trait_and_an_innate_one_is_always_on():
    circle = Circle().play(Learn("Merlin", known_as(System.ARCANE, listed(Power, "glue"))))
    circle.play(Learn("Arthur", known_as(System.INNATE, listed(Power, "absorb-energy"), "Fire")))
    assert circle.sheet("Merlin").trait("Glue").skill is Skill.CONCENTRATION
    assert circle.play(ShiftTime(TimeScale.DOWNTIME)).on("Arthur") == ["Absorb Fire 1"]
    assert circle.play(Lose("Arthur", 1)).on("Arthur") == []


def test_players_see_nothing_of_an_npcs_powers():
    circle = Circle(person("Count", npc=True)).teach("Count", "light").cast("Count", "Light", "Count")
    count = circle.user("Count")
    assert (count.repertoire.for_players(), count.aura.for_players()) == (None, None)
