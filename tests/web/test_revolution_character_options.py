from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.gear.kit import Kit, kit_of
from pyrules.revolution.powers.repertoire import Focus, repertoire_of
from tests.phone import Phone
from tests.web.test_revolution_characters import CAST, character, take_defaults


def party(**options):
    phone = Phone(CAST).tap("Load an example party")
    phone.app.keep(CharacterOptions(**options))
    return phone


def guided(*taps):
    phone = Phone(CAST).tap("New character", "Guided").type("Name", "Wren").type("People", "Fenfolk")
    return phone.tap(*taps, "Start")


def test_the_sheet_warns_of_a_missing_required_trait_and_the_narrator_overrides_it():
    phone = party().tap("Quill", "Craft", "Surgery")
    assert "No roll without Surgery" in phone.text
    assert "Quill lacks Surgery" in phone.tap("Roll").text
    assert "Quill: Craft" in phone.faces(11).tap("Do it anyway").text


def test_hide_and_sneak_together_add_thirty_once():
    assert "81 against 82%" in party().tap("Quill", "Stealth", "Hide", "Hide, Sneak").faces(81).tap("Roll").text


def test_first_aid_asks_for_its_training_under_the_option():
    phone = party(first_aid_levels=True).tap("Add NPC").type("Name", "Medic, Craft 30 [First Aid]").tap("Add")
    phone.tap("Medic", "Craft", "First Aid", "Academic, equipped").faces(11).tap("Roll")
    assert "11 against 90%" in phone.text


def test_a_medium_characters_siz_is_three_over_strength():
    phone = party(siz=True).tap("Quill")
    assert f"SIZ {character(phone, 'Quill').characteristics.strength + 3}" in phone.text


def test_a_copy_has_its_own_gear_and_powers():
    phone = party()
    quill = character(phone, "Quill")
    powers = repertoire_of(phone.app.campaign, quill).with_(Focus(name="Wand"))
    phone.app.keep(powers, Kit(id=f"{quill.id}/kit", character=quill.id, issued=7))
    copy = character(phone.tap("Quill", "More…", "Copy"), "Quill copy")
    kit, copied = kit_of(phone.app.campaign, copy.id), repertoire_of(phone.app.campaign, copy)
    assert (kit.issued, kit.character, copied.assets, copied.character) == (7, copy.id, powers.assets, copy.id)


def test_a_dwarf_rolls_a_dwarfs_dice():
    phone = guided("Species dice").faces(*[1] * 40).tap("Dwarf")
    wren = character(phone, "Wren")
    assert (wren.size, wren.characteristics.strength) == (2, 4)


def test_a_priest_of_the_tables_own_background_adds_fifteen_to_allegiance():
    phone = take_defaults(guided("Set array"), "Which Background?").tap("One of your own")
    take_defaults(phone, "Which Profession?").tap("Priest").faces(*[1] * 9).tap("Allegiance")
    wren = character(take_defaults(phone, "What drives you?"), "Wren")
    assert wren.concept.startswith("Fenfolk Priest")
    assert wren.trait("Language: Fenfolk")
    assert [each.text for each in wren.motivations] == ["Allegiance to Own cult"]
    assert wren.motivations[0].score == 1 + 15


def test_a_disputed_roll_goes_to_whoever_has_more_resolution():
    phone = party().open("#/revolution/conflict").tap("Start")
    board = phone.app.screen.board
    weakest = min((each for each in board.participants if each.character), key=lambda each: each.resolution)
    leader = board[board.roller]
    assert f"{leader.name} keeps the roll" in phone.tap("More…", "Dispute who rolls", weakest.name).text
    assert f"{weakest.name} rolls" in phone.tap("Do it anyway").text
    assert f"{leader.name} rolls" in phone.tap("More…", "Dispute who rolls", leader.name).text
