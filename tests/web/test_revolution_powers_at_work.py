"""What a player can do with a power that is already at work."""

import random

import pytest

from pyrules.revolution.basic_combat.start import Start
from pyrules.revolution.basic_combat.state import Deployment
from pyrules.revolution.combat import roster
from pyrules.revolution.combat.fight import Fight
from pyrules.revolution.combat.health import Injury, health_of
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.plan import Entrant, Plan
from pyrules.revolution.conflict.start import Start as StartConflict
from pyrules.revolution.creatures.catalogue import stock
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.revolution.powers.auras import Aura, Effect
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.repertoire import Gadget, Known
from pyrules.revolution.powers.science import Design
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.terms import System
from pyrules_web.boards.playing import Playing
from tests.revolution.powers.circle import MAGICIAN, person
from tests.revolution.powers.test_between_fights import SAW, SPIDER, dented
from tests.revolution.powers.test_on_both_boards import Lay
from tests.web.test_revolution_powers import adding, in_a_fight, sheet_of

LAMP = Keep("Merlin", Gadget(name="Sun lamp", design=Design.plain("energy-projector")))
FANATIC = Lay("Merlin", Spell.plain("fanaticism", 1, System.DIVINE), "frenzy")
GLUED = Lay("Merlin", Spell.plain("glue", 3), "glue")
WEBBED = Lay("Merlin", Spell.plain("web", 3), "web")
ARMOUR = Spell.plain("protection", 1)
PROTECTED = Effect(cast="armour", by="", spell=ARMOUR, active=ARMOUR.active())
RALLY = StartConflict("rally", Plan(players=(Entrant(character="Merlin", rating=30),)))


def blessing(on, name, allegiance=61, kind=""):
    return Lay(on, Granted(id=name, allegiance=allegiance, kind=kind).spell(), name)


def after(phone, *moves, board=""):
    for move in moves:
        Playing(phone.app, move).run()
    return phone.open(f"#/board?id={board}" if board else phone.address)


def skirmish(*moves, faces=()):
    sides = Recruit(source="Merlin", camp="player"), Recruit(source=stock("orc"))
    phone = sheet_of().faces(*faces)
    return after(phone, *moves, Start("fight", "Ambush", Deployment(gap="melee"), sides), board="fight")


def test_fanaticism_is_two_bonuses_in_a_conflict_once_it_is_found_to_be_of_morale():
    phone = after(sheet_of(), FANATIC, RALLY, board="rally")
    assert "90% against 50%" in phone.tap("Merlin: Fanaticism +2, for morale").text
    assert "90% against 50%" in phone.tap("Change Merlin", "Save").text
    assert "30% against 50%" in phone.tap("Merlin: Fanaticism +2").text
    assert "30% against 50%" in phone.tap("Merlin: Fanaticism +2", "End Merlin: Fanaticism").text


def test_a_projector_gives_its_bonus_and_keeps_its_charge():
    phone = after(sheet_of(), LAMP, RALLY, board="rally").tap("Powers…", "supports with Sun lamp")
    assert "Merlin: Sun lamp +1, if the foe is sensitive" in phone.text
    assert "Sun lamp" in skirmish(LAMP).tap("Merlin: Sun lamp +1", "Begin round 1").text


def test_holy_ground_is_a_chip_on_a_roll_and_on_a_casting():
    phone = after(adding(sheet_of(), "Hinder"), blessing("Arthur", "consecrate"))
    assert phone.tap("Concentration", "Consecrate +1").value("Bonuses") == "1"
    assert phone.tap("Consecrate +1").value("Bonuses") == "0"
    phone.app.sheets.clear()
    assert "Rolls 150%" in phone.tap("Hinder Spell", "Arthur", "Consecrate +1").text


def test_an_infallible_roll_says_so_and_throws_no_dice():
    phone = after(sheet_of(line="Perception [Track]"), blessing("Merlin", "infallible-trait", kind="Track"))
    assert "cannot fail" in phone.tap("Perception", "Track").text
    assert "Perception [Track] is Infallible, and succeeds" in phone.tap("Roll").text


def test_glue_opens_its_conflict_in_one_tap_and_leads_back_to_the_fight():
    phone = skirmish(GLUED, faces=(2, 4, 5)).tap("Merlin: pull at the Glue")
    assert "Glue 11 / 11" in phone.text
    assert (
        "Glue" not in phone.tap("More…", "End the Conflict", "Merlin wins", "Take the result", "Back to the board").text
    )


def test_an_illusion_is_disbelieved_from_its_makers_sheet():
    phone = adding(sheet_of(), "Illusion").tap("Illusion Spell").type("Might", 4).tap("Cast", "Disbelieve Illusion 4")
    assert "Illusion 4 / 4" in phone.text


def test_a_warding_asks_for_its_energy_when_it_is_prayed_for():
    phone = sheet_of().tap("Add powers", "Cults", "Perkunas").type("Allegiance", 60).tap("Save")
    phone.type("Search", "warding").tap("Warding").tap("Lightning", "Add")
    assert '"kind":"Lightning"' in phone.app.campaign.saved["Merlin/powers"].body


def test_an_absent_priests_warding_strikes_on_a_board():
    phone = after(in_a_fight(), blessing("Arthur", "warding", 31, "Fire"))
    assert "0 strikes left today" in phone.tap("Warding 1 strikes…", "Orc", "No defence").text
    assert "1 strike left today" in phone.tap("A new day").text


def test_a_web_is_cut_by_whoever_is_acting_in_basic_combat():
    phone = skirmish(WEBBED, faces=(6, 6, 6)).tap("Begin round 1")
    assert "18 damage to cut" in phone.text
    assert "Orc cuts" in phone.tap("Cut Merlin free").text


@pytest.mark.parametrize("seed", range(2))
def test_every_chip_can_be_tapped_in_any_order(seed):
    moves = (LAMP, FANATIC, GLUED, WEBBED, Lay("Merlin", Spell.plain("illusion", 2), "mirage"))
    moves += (blessing("Merlin", "warding"), blessing("Merlin", "greater-shield-of-deity"))
    moves += (blessing("Merlin", "consecrate"), Lay("Merlin", Spell.plain("fly", 4), "wings"))
    for phone in (skirmish(*moves), after(in_a_fight(), *moves), after(sheet_of(), *moves, RALLY, board="rally")):
        address, start = phone.address, phone.app.campaign
        for target in [each for each in phone.targets if '"powers"' in each.attributes.get("data-tap", "")]:
            phone.app.campaign = start
            phone.open(address).press(target)
            phone.wander(random.Random(seed), 4)


def test_a_heal_is_kept_up_from_the_main_button_and_undone_a_point_at_a_time():
    phone = in_a_fight("Heal")
    phone.app.keep(health_of(phone.app.campaign, "Merlin", "Merlin").but(injuries=[Injury(toughness=6, excess=4)]))
    phone.faces(12).tap("Use a power…", "Heal", "Might: more", "Cast")
    assert "1 damage to cure" in phone.tap("Keep up Heal").text
    assert "2 damage to cure" in phone.tap("Undo").text
    assert "damage to cure" not in phone.tap("Keep up Heal", "Keep up Heal").text


def test_form_mends_from_its_row():
    phone = after(sheet_of(), Keep("Merlin", Known(name="Form Iron", system="arcane", power="form-substance")))
    assert "There is none" in phone.tap("Manage Form Iron", "Mend something…").text
    phone.app.sheets.clear()
    phone.app.keep(dented())
    assert "Broadsword 15 / 15" in phone.tap("Manage Form Iron", "Mend something…", "Broadsword").text


def test_a_spider_is_wound_up_from_its_row_and_then_fights():
    phone = after(sheet_of(), Keep("Merlin", SPIDER), Keep("Merlin", SAW)).tap("Spider Device", "Size Class 1", "Saw")
    [spider] = phone.app.campaign.all(OwnCreature)
    sides = Recruit(source=spider.creature, camp="player"), Recruit(source=stock("orc"))
    for opening in ([roster.Start("a", "Lab"), roster.Join("a", sides)], [Start("b", "Lab", Deployment(), sides)]):
        assert "Spider" in after(phone, *opening, board=opening[0].board).tap("Begin round 1").text
        phone.wander(random.Random(1), 30).app.sheets.clear()


def test_a_device_is_offered_no_holy_ground():
    assert "Consecrate +1" not in after(sheet_of(), LAMP, blessing("Arthur", "consecrate")).tap("Sun lamp Device").text


def test_the_players_are_not_shown_the_might_of_a_foes_illusion_in_a_fight():
    phone = after(in_a_fight(), Lay("Merlin", Spell.plain("illusion", 7), "mirage"))
    phone.app.keep(person("Merlin", MAGICIAN, npc=True))
    seen = phone.tap("Disbelieve Illusion 7").open("#/players?id=fight").text
    assert "What they see ? against Orc 10" in seen
    assert "the odds are hidden" in seen


def test_a_barrel_is_hurled_from_its_chip():
    phone = in_a_fight("Fly").tap("Use a power…", "Fly", "Might: more", "Targets: more")
    phone.type("On a weapon, a thing or a stranger", "a barrel").faces(12).tap("Cast", "Keep casting")
    phone.faces(100).tap("Hurl a barrel at…", "Orc", "No defence")
    assert "Merlin attacks Orc with a barrel" in phone.text


def crowded_dismissal():
    """Merlin has a dozen allies, and only his foe has a power at work."""
    phone = in_a_fight()
    dispel = Known(name="Neutralise", system=System.ARCANE, power="neutralise-power")
    after(
        phone, Keep("Merlin", dispel), roster.Join("fight", (Recruit(source=stock("goblin"), count=12, camp="player"),))
    )
    orc = next(each for each in Fight.seen(phone.app.campaign, "fight").everyone if each.name == "Orc")
    phone.app.keep(Aura(id=f"{orc.id}/aura", character="", bearer=orc.id, name="Orc", effects=(PROTECTED,)))
    return phone.open("#/board?id=fight")


def test_a_neutralise_first_offers_whoever_has_a_power_at_work():
    assert "On Orc Merlin" in crowded_dismissal().tap("Use a power…", "Neutralise").text


def test_a_form_ruins_a_weapon_from_its_chip_and_stays_at_work():
    form = Known(name="Form Iron", system=System.ARCANE, power="form-substance", kind="Iron")
    phone = after(in_a_fight(), Keep("Merlin", form)).faces(12).tap("Use a power…", "Form Iron", "Cast")
    phone.tap("Ruin a weapon with Form Iron 1…", "Orc", "Scimitar")
    assert "is twisted out of shape" in phone.text
    assert "Ruin a weapon with Form Iron 1…" in phone.text


def test_protection_is_combined_with_a_detection_on_its_user():
    phone = adding(sheet_of(), "Protection", "Detect Substances").tap("Protection Spell", "Combine: more")
    phone.tap("Detect Substances", "Cast")
    assert "Protection and Detect Substances 1" in phone.text
