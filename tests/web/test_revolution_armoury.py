from random import Random

import pytest

from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.notation import described
from pyrules.revolution.creatures.catalogue import listings
from pyrules.revolution.gear.catalogue import everything
from pyrules.revolution.gear.equipping import Equip
from pyrules.revolution.gear.kit import Possession, kit_of
from pyrules.revolution.workshop.melee import MeleeType
from pyrules.revolution.workshop.ranged import RangedType
from pyrules_web.boards.playing import Playing
from pyrules_web.keeping.kinds import opened
from pyrules_web.revolution.armoury.designers import FAMILIES
from tests.phone import Phone

SHEET = "#/revolution/character?id=frida"
FRIDA = described(
    Character(id="frida", name="Frida", money=500),
    "STR 11 DEX 13 INT 15 CHA 12, Close Combat 40 [1H Sword], Craft 40 [Smithing], Ranged Combat 30 [Bow]",
)


def at(address, *gear):
    phone = Phone()
    phone.app.keep(FRIDA, Character(id="gus", name="Gus", npc=True))
    for gear_id in gear:
        Playing(phone.app, Equip("frida", everything()[gear_id])).run()
    return phone.open(address)


def with_everything():
    owned = [Possession(key=key, gear=gear) for key, gear in enumerate(everything().values())]
    phone = at(SHEET)
    phone.app.keep(kit(phone).but(possessions=owned))
    return phone


def kit(phone):
    return kit_of(phone.app.campaign, "frida")


def listed(phone):
    return [each.name.removeprefix("Equip ") for each in phone.targets if each.name.startswith("Equip ")]


def win(phone):
    return phone.tap("More…", "End the Conflict", "Frida wins")


def test_gear_is_found_by_another_name_and_equipped_in_one_tap():
    phone = at("#/revolution/armoury").type("Search", "padding").tap("Equip Gambeson")
    assert "Frida has Gambeson" in phone.text
    assert "Torso 2/0+" in phone.tap("Sheet").text
    assert "Encumbrance 3" in phone.text


def test_the_armoury_narrows_sorts_and_remembers_both_in_its_address():
    phone = at("#/revolution/armoury").type("Show", "armours").type("Sort by", "points")
    assert listed(phone)[0] == "Soldier helmet"
    assert listed(phone.restarted(phone.address)) == listed(phone)


def test_a_table_without_characters_is_told_where_to_add_one():
    assert "Add a character on the Cast tab" in Phone("#/revolution/armoury").tap("Equip Knife").text


def test_every_piece_of_stock_can_be_shown_and_carried():
    phone = with_everything()
    text = phone.text
    assert all(gear.name in text for gear in everything().values())
    for gear_id, gear in everything().items():
        assert gear.name in phone.open(f"#/revolution/gear?id={gear_id}").text


def test_every_line_of_a_full_kit_opens_its_damage():
    phone = with_everything()
    for link in [each.attributes["href"] for each in phone.targets if each.name.startswith("Damage with")]:
        assert phone.open(link).app.screen.link.path in ("revolution/wound", "revolution/harm")


def test_an_attack_leads_to_the_wound_tray_with_its_units_die():
    phone = at(SHEET, "broadsword").faces(47).tap("Broadsword 70%", "Roll", "Damage")
    assert (phone.value("Weapon dice"), phone.value("Coverage Roll")) == ("1d6", "7")


def test_a_bow_comes_with_arrows_and_each_shot_spends_one():
    phone = at(SHEET, "short-bow").faces(12).tap("Short bow 60%", "Roll", "Close")
    assert "9 left" in phone.text


def test_a_thrown_hatchet_is_gone_until_it_is_picked_up():
    phone = at(SHEET, "hatchet").tap("Hatchet", "Throw", "Roll", "Close")
    assert "Hatchet 40%" not in phone.text
    assert "Hatchet 40%" in phone.tap("Hatchet ×0", "How many: more", "Close").text


def test_a_weapon_that_is_too_heavy_in_one_hand_is_fine_in_two():
    phone = at(SHEET, "longsword")
    assert "needs STR 13" in phone.text
    assert "needs STR" not in phone.tap("Longsword", "Two hands", "Close").text


def test_a_broken_weapon_loses_its_line_until_it_is_repaired():
    phone = at(SHEET, "broadsword").tap("Broadsword", "Take a hit").type("Damage rolled", 16).tap("Apply", "Close")
    assert "Broadsword 70%" not in phone.text
    assert "against 20 points at 20%" in phone.tap("Broadsword · broken", "Repair").text
    assert "Broadsword 70%" in win(phone.tap("Go on")).tap("Take the result", "Sheet").text


def test_a_purchase_waits_on_the_sheet_until_its_conflict_is_won():
    phone = at("#/revolution/gear?id=mail-hauberk").tap("Buy", "In a Conflict").open(SHEET)
    assert not kit(phone).possessions
    win(phone.tap("Buy Mail hauberk")).tap("Take the result")
    assert kit(phone).worn[0].name == "Mail hauberk"


def test_a_sale_pays_half():
    phone = win(at(SHEET, "broadsword").tap("Broadsword", "Sell", "Go on")).tap("Take the result", "120 credits")
    assert "620 in cash" in phone.tap("Sheet").text


def test_adapting_a_weapon_prices_its_modifications():
    phone = at(SHEET, "battleaxe").tap("Battleaxe", "Adapt", "Impale: more", "Impale: more", "Go on")
    assert "against 12 points at 50%" in phone.text
    assert "Impale (effect)" in win(phone.tap("Go on")).tap("Take the result", "Sheet").text


def test_gear_of_your_own_is_typed_in_and_reaches_another_phone():
    phone = at("#/revolution/armoury").tap("New…", "Melee weapon").type("Name", "Pike").type("Reach", 14).tap("Save")
    phone.tap("Share", "Copy")
    other = Phone("#" + phone.desk.sent[-1].partition("#")[2]).tap("Keep")
    assert "Reach 14" in other.open("#/revolution/armoury?show=own").text


@pytest.mark.parametrize("dice", ["1d", "3d6!", "999d999"])
def test_bad_dice_are_refused_at_their_field(dice):
    phone = at("#/revolution/gear?id=knife").tap("Copy and edit").type("Damage", dice).tap("Save")
    assert "Damage: " in phone.text
    assert not phone.app.campaign.ids("revolution-gear")


def test_a_design_follows_each_tap_and_can_be_crafted():
    phone = at("#/revolution/workshop?design=variant&weapon=battleaxe").tap("Impale: more", "Impale: more")
    assert "Average 12 · 240 cr" in phone.text
    phone.tap("Use…", "Craft", "Go on", "Just make it")
    assert kit(phone).possessions[0].gear.impale == "effect"


def test_an_impossible_design_names_its_limit():
    phone = at("#/revolution/workshop?design=variant&weapon=hatchet").tap("More…").type("Second head", "1d10")
    assert "The second head would do 1d10, and the most is" in phone.text


@pytest.mark.parametrize(("design", "types"), [("melee", MeleeType), ("ranged", RangedType)])
def test_every_type_of_weapon_starts_at_a_usual_size_and_can_be_equipped(design, types):
    phone = at(f"#/revolution/workshop?design={design}")
    for each in types:
        assert "outside the usual" not in phone.type("Type", each.value).text
        assert each.value in phone.tap("Use…", "Equip").app.notice.text.lower()


def test_the_books_localised_suit_is_rebuilt_on_the_screen():
    phone = at("#/revolution/workshop?design=armour&element=head&padding=mail&plating_from=5")
    assert "Head 5/0+, 8/4+ · Enc 1" in phone.type("Plating", "iron plating").type("Joints", "iron plating").text
    phone.tap("Keep this piece").type("Plating", "none").type("Joints", "pliable leather").tap(
        "Keep this piece", "Keep this piece"
    )
    assert "Affluent 9 · 856 cr" in phone.text


def test_armour_is_put_together_piece_by_piece():
    phone = at("#/revolution/workshop?design=armour&element=head").tap("Keep this piece").type("Padding", "mail")
    phone.tap("Use…", "Equip")
    armour = kit(phone).worn[0]
    assert (armour.head[0], armour.torso[0], armour.legs) == ("2", "5", "")


def test_energy_meets_the_armour_that_a_character_wears():
    phone = at("#/revolution/harm?might=3", "gambeson").type("Who is hit", "frida").faces(5, 6, 2).tap("Roll")
    assert "Major Wound · 8 damage to Frida" in phone.text
    assert "Major Wound +2" in phone.open(SHEET).text
    assert "Major Wound" not in phone.tap("Undo").text


def with_crocodiles(phone):
    return phone.open("#/revolution/creature?id=crocodile").tap("Add to a fight")


def test_a_creature_goes_from_the_bestiary_into_a_new_fight_or_one_under_way():
    phone = with_crocodiles(Phone()).type("How many", 3).tap("Add")
    assert "Fight with Crocodile" in phone.text
    assert "Crocodile ×4" in with_crocodiles(phone).tap("Fight with Crocodile", "Add").text


def test_an_explosion_wounds_a_combatant_and_costs_them_strike_rank():
    phone = with_crocodiles(Phone()).tap("Add", "Begin round 1")
    board, (crocodile,) = phone.address, phone.app.screen.fight.everyone
    phone.open("#/revolution/harm?harm=explosion&might=3&metres=1").type("Who is hit", crocodile.id)
    assert "Minor Wound · 4 damage to Crocodile" in phone.faces(2, 2).tap("Roll").text
    assert f"{crocodile.strike_rank - 4} Crocodile acts now" in phone.open(board).text


def test_a_load_gives_the_other_side_bonuses_once_in_a_conflict():
    phone = at(SHEET, "mail-hauberk")
    assert "is in no Conflict" in phone.tap("Count them in a Conflict…").text
    phone.open("#/revolution/conflict").tap("Start").open(SHEET).tap("Count them in a Conflict…", "physical")
    assert [(each.camp, each.source) for each in phone.app.screen.board.bank.bonuses] == [
        ("opposition", "Frida's load")
    ]
    assert "already counts here" in phone.open(SHEET).tap("Count them in a Conflict…", "physical").text


def test_the_result_of_a_purchase_is_taken_from_the_list_of_boards():
    phone = win(at("#/revolution/gear?id=mail-hauberk").tap("Buy", "In a Conflict"))
    phone.open("#/boards").tap("Buy Mail hauberk", "Take the result")
    assert kit(phone).worn[0].name == "Mail hauberk"


def test_the_pieces_of_an_armour_survive_a_reload():
    phone = at("#/revolution/workshop?design=armour&element=head").tap("Keep this piece").type("Padding", "mail")
    phone = phone.restarted(phone.address)
    assert "Head ×" in phone.text
    assert "p1_" not in phone.tap("Head ×").address


def test_damage_to_an_item_adds_up_until_it_breaks():
    phone = at("#/revolution/harm?harm=item&weapon=2d6").faces(5, 5, 4, 4).tap("Roll")
    assert "It holds · 4 of 6" in phone.text
    assert "Broken · 6 of 6" in phone.tap("Roll").text


def test_a_cayman_is_a_crocodile_whose_bite_opens_the_trays():
    phone = Phone("#/revolution/bestiary").type("Search", "cayman").tap("Crocodile")
    assert phone.tap("Bite").app.screen.link.path == "revolution/skill"


def test_every_creature_is_shown_and_its_damage_links_open():
    phone = Phone()
    for creature_id, listing in listings().items():
        assert listing.name in phone.open(f"#/revolution/creature?id={creature_id}").text
        for link in [each.attributes["href"] for each in phone.targets if each.name.startswith("Damage with")]:
            assert phone.open(link).app.screen.link.path in ("revolution/wound", "revolution/harm")


def test_a_larger_bear_gains_might_toughness_and_hide():
    text = Phone("#/revolution/creature?id=bear").tap("Larger").text
    assert "Size XL Might +4 Toughness 10" in text
    assert "Natural armour 3/0+" in text


def test_a_rolled_creature_is_kept_and_the_books_is_unchanged():
    phone = Phone("#/revolution/creature?id=bear").faces(6, 6, 6).tap("Roll one")
    assert "STR 18" in phone.text
    assert "Bear (rolled)" in phone.tap("‹ Bestiary").text
    assert "STR 10" in phone.open("#/revolution/creature?id=bear").text


def test_a_hit_location_is_rolled_on_the_creatures_own_die():
    assert "Body · Toughness 8 · 2/0+" in Phone("#/revolution/creature?id=bear").faces(8).tap("Ranged: d8").text


def test_a_copy_is_edited_part_by_part():
    phone = Phone("#/revolution/creature?id=bear").tap("Copy and edit")
    phone.tap("Name and figures").type("Name", "Owlbear").tap("Save")
    phone.tap("Bite", "Remove it", "Add an attack").type("Name", "Beak").type("Damage", "1d8").tap("Save")
    phone.tap("Add a power", "Toughness", "Might: more", "Save", "Add a location").type("Name", "Tail").tap("Save")
    text = phone.tap("Close").text
    assert all(words in text for words in ("Owlbear", "Beak 50%", "1d8+2d2", "Toughness 9", "9 Tail", "Ranged: d9"))


def test_a_location_die_that_does_not_fit_is_refused():
    phone = Phone("#/revolution/creature?id=bear").tap("Copy and edit", "Name and figures")
    assert "must have 1 to 8 sides" in phone.type("Location die", 20).tap("Save").text


WALKS = [
    SHEET,
    "#/revolution/gear?id=halberd",
    "#/revolution/creature?id=dragon",
    "#/revolution/harm?harm=explosion",
    *(f"#/revolution/workshop?design={name}" for ways in FAMILIES.values() for name in ways),
]


@pytest.mark.parametrize("address", WALKS)
def test_no_run_of_taps_crashes_a_screen_or_finds_a_dead_button(address):
    phone = at(address, "halberd", "beam-rifle", "thrown-grenade", "gambeson", "rope").wander(Random(address), taps=30)
    assert phone.restarted(SHEET).text


def test_a_creatures_attack_can_be_given_an_effect_with_a_space_in_its_name():
    phone = Phone("#/revolution/el-dorado").tap("Load").open("#/revolution/creature?id=el-dorado-count")
    phone.tap("Edit", "Add an attack", "More…")
    *_, keep_distance, _bash = (each for each in phone.targets if each.name == "Auto")
    phone.press(keep_distance)
    count = opened(phone.tap("Save").app.campaign, "el-dorado-count")
    assert count.creature.attacks[-1].effects == {"Keep Distance": "auto"}


def test_a_quadruped_has_four_legs_to_cover_and_then_two_arms():
    phone = at("#/revolution/workshop?design=armour&padding=mail").type("Element", "quadruped legs")
    assert "256 cr" in phone.text
    assert "128 cr" in phone.type("Element", "arms").text


def test_a_kept_piece_keeps_its_remarks():
    phone = at("#/revolution/workshop?design=armour&element=head&plating=steel plating&joints=steel plating")
    assert "need the Narrator's consent" in phone.tap("Keep this piece").type("Joints", "none").text


def test_crush_can_be_raised_on_the_screen():
    phone = at("#/revolution/workshop?design=variant&weapon=mace").tap("Crush: more", "Use…", "Equip")
    assert kit(phone).possessions[0].gear.crush == "auto"


@pytest.mark.parametrize("design", [name for ways in FAMILIES.values() for name in ways])
def test_every_designers_result_can_be_crafted_and_shared(design):
    address = f"#/revolution/workshop?design={design}"
    assert "Craft" in at(address).tap("Use…", "Craft").text
    assert at(address).tap("Use…", "Share").app.sheets
