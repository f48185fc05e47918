import pytest

from pyrules.errors import IllegalMove, Refused
from pyrules.revolution.conflict.exits import Decree
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.powers.binding import MakeFocus, Summon
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.options import PowerOptions
from pyrules.revolution.powers.repertoire import Focus, Gadget
from pyrules.revolution.powers.science import Design, Task
from pyrules.revolution.powers.terms import Quantity, System
from pyrules.revolution.powers.tinkering import Tinker
from pyrules.revolution.powers.workings import Summoning
from pyrules.revolution.time_scale import ShiftTime, TimeScale
from tests.revolution.conflict.table import BOARD
from tests.revolution.powers.circle import Circle, person


def hindering(*on, records=(), **order):
    return Circle(*records).teach("Merlin", "hinder").cast("Merlin", "Hinder", *on, might=4, **order)


def rathas(device):
    circle = Circle(person("Rathas", "INT 17, Knowledge 49 [Science], Craft 49 [Energy Projector]"))
    return circle.teach("Rathas", device, System.SCIENCE)


def test_an_overcome_power_opens_a_conflict_and_waits_for_it():
    circle = hindering("Ogre", records=[person("Ogre", "CON 18")])
    assert (circle.points, circle["Ogre"].passive, circle.on("Ogre")) == ({"Merlin": 16, "Ogre": 18}, True, [])
    with pytest.raises(Refused, match="has not ended"):
        circle.take()
    assert circle.leave(Ogre=0).take().sheet("Ogre").move == 1


def test_a_target_who_is_overcome_stays_so_when_another_holds_out():
    circle = hindering("Arthur", "Gawain", targets=2).leave(Arthur=0, Merlin=0).take()
    assert (circle.on("Arthur"), circle.on("Gawain")) == (["Hinder 4"], [])


def test_a_quick_exit_can_halve_might():
    circle = hindering("Arthur")
    assert circle.play(Decree(circle.board), "partly_won").take("half").on("Arthur") == ["Hinder 2"]


def test_reflect_turns_a_lost_conflict_on_the_caster():
    circle = Circle().teach("Merlin", "reflect-power", kind="Magic").teach("Merlin", "hinder")
    circle.cast("Merlin", "Reflect Magic", "Arthur", might=4).cast("Merlin", "Hinder", "Arthur", might=4)
    assert circle.leave(Merlin=0).take().on("Merlin") == ["Hinder 4"]


def test_an_npc_casts_from_the_oppositions_side():
    circle = Circle(person("Morabe", npc=True)).teach("Morabe", "confusion", System.DIVINE)
    assert circle.cast("Morabe", "Confusion", "Arthur")["Morabe"].camp is Camp.OPPOSITION
    assert circle.leave(Arthur=0).take().on("Arthur") == ["Confusion 2"]


def test_one_roll_can_stand_for_the_whole_conflict():
    assert hindering("Arthur", records=[PowerOptions(one_roll=True)], answers=(45, 90)).on("Arthur") == ["Hinder 4"]


def test_merlin_enchants_a_sword_and_pays_for_it():
    circle = Circle().teach("Merlin", "damage-boosting")
    circle.cast("Merlin", "Damage Boosting", "Arthur", might=2, manner="ritual", lifetime="permanent", thing="a sword")
    assert (circle.points, circle.conflict.scale) == ({"Merlin": 16, "The ritual": 12}, "downtime")
    circle.leave(Merlin=12, ritual=0).take("roll", 6)
    assert circle.user("Arthur").aura.points(Quantity.WEAPON_DAMAGE) == 2
    assert circle.consequences == [
        "Weakened Trait: Once an adventure, 1 Penalty to a Trait fixed at enchanting (−) Permanent"
    ]
    assert "Merlin" not in circle.due


def test_a_ritual_takes_no_channelling_and_only_a_conflict_undoes_it():
    circle = Circle().teach("Merlin", "haste").teach("Merlin", "neutralise-power", kind="Magic")
    circle.cast("Merlin", "Haste", "Arthur", might=2, manner="ritual", lifetime="narrative").leave(
        Merlin=15, ritual=0
    ).take()
    assert (circle.user("Merlin").holding.occupied, circle.consequences) == (0, ["Psychic fatigue (−)"])
    circle.cast("Merlin", "Neutralise Magic", "Arthur", might=2, answers=("cast-1",))
    assert (circle.points["The ritual"], circle.on("Arthur")) == (9, ["Haste 2"])
    assert circle.leave(ritual=0).take().on("Arthur") == []


def test_a_scroll_stays_on_a_failure_and_fades_on_a_success():
    circle, scroll = Circle().teach("Merlin", "haste"), {"manner": "ritual", "lifetime": "one-use", "inscribed": True}
    with pytest.raises(IllegalMove, match="needs the Create Scroll ritual"):
        circle.cast("Merlin", "Haste", "Arthur", might=3, **scroll)
    circle.teach("Merlin", "create-scroll").cast("Merlin", "Haste", "Arthur", might=3, **scroll)
    assert circle.points["The ritual"] == 12
    circle.leave(ritual=0).take().cast("Merlin", "Scroll of Haste 3", "Gawain", answers=(100,))
    circle.cast("Merlin", "Scroll of Haste 3", "Gawain", answers=(12,))
    assert (circle.on("Gawain"), len(circle.user("Merlin").repertoire.assets)) == (["Haste 3"], 2)
    assert circle.play(ShiftTime(TimeScale.COMBAT)).play(ShiftTime(TimeScale.ADVENTURE)).on("Gawain") == []


def test_a_focus_comes_only_of_a_complete_victory():
    making = MakeFocus(BOARD, "Merlin", Focus(name="Staff", might=10))
    assert Circle().play(making).play(Decree(BOARD), "partly_won").take().user("Merlin").holding.foci == {}
    assert Circle().play(making).leave(ritual=0).take().user("Merlin").holding.foci == {1: 10}


def test_an_entity_that_partly_wins_comes_but_cannot_harm():
    circle = Circle().teach("Merlin", "summon-entity").play(Summon(BOARD, "Merlin", 1, Summoning(entity="Djinn")))
    assert circle.play(Decree(BOARD), "partly_lost").take().story.lines == ["Djinn comes, but cannot harm Merlin"]


def test_a_blueprints_flaws_pass_to_the_device_that_is_built_from_it():
    circle, design = (
        rathas("energy-projector"),
        Design.plain("energy-projector").but(might=2, one_use=True, kind="Fire"),
    )
    with pytest.raises(IllegalMove, match="no blueprint"):
        circle.play(Tinker(BOARD, "Rathas", design, Task.BUILD))
    circle.play(Tinker(BOARD, "Rathas", design, Task.BLUEPRINT))
    assert (circle.points, circle["Energy Projector"].rating) == ({"Rathas": 17, "Energy Projector": 12}, 80)
    circle.leave(Rathas=5, Projector=0).take("split", "Smoking", "roll", 4)
    circle.board = "second"
    circle.play(Tinker("second", "Rathas", design, Task.BUILD)).leave(Projector=0).take()
    *_, device = circle.user("Rathas").repertoire.assets
    assert ([flaw.split(":")[0] for flaw in device.flaws], device.blueprint) == (["Smoking", "Buzzing"], False)


def test_a_drug_is_drunk_once_and_enhances_by_its_might():
    design = Design.plain("enhancing-drug").but(might=3, combined="enhance-characteristic", kind="DEX")
    circle = rathas("enhancing-drug").play(Tinker(BOARD, "Rathas", design, Task.BUILD_WITHOUT_BLUEPRINT))
    circle.leave(Drug=0).take().cast("Rathas", "Enhancing Drug (Enhance DEX)", "Arthur")
    assert (circle.sheet("Arthur").characteristics.dexterity, len(circle.user("Rathas").repertoire.assets)) == (13, 1)


def test_a_coil_loses_the_might_that_it_soaks_up():
    coil = Gadget(name="Coil", design=Design(id="protective-coil", might=5, kind="Fire"))
    circle = (
        Circle()
        .play(Keep("Arthur", coil))
        .cast("Arthur", "Coil", "Arthur")
        .teach("Merlin", "project-energy", kind="Fire")
    )
    assert circle.cast("Merlin", "Project Fire", "Arthur", might=3, answers=("none", 12)).on("Arthur") == ["Coil 2"]


def test_a_coil_that_was_put_on_nobody_soaks_up_nothing():
    coil = Gadget(name="Coil", design=Design(id="protective-coil", might=5, kind="Fire"))
    circle = Circle().play(Keep("Arthur", coil)).cast("Arthur", "Coil").teach("Merlin", "project-energy", kind="Fire")
    circle.cast("Merlin", "Project Fire", "Arthur", might=3, answers=("none", 12, 1, 1, 1))
    assert circle.on("Arthur") == ["Coil 5 on something"]
