import pytest

from pyrules.links import call_of
from tests.phone import Phone

TEST = "#/infinity/test?tn=12&focus=2&difficulty=2"
# A tray's link, some faces, and the verdict that the rules give them.
ROLLS = [
    ("#/dice?expr=2d6+3", (4, 5), "Total 12"),
    (TEST, (2, 12), "Success · 1 Momentum"),
    ("#/infinity/face-to-face?a_tn=10&d_tn=10", (15, 16, 3, 4), "Defender wins · 2 Momentum"),
    ("#/infinity/damage?base=3&cd=2&soak=1&location=1", (2, 1, 9), "5 damage · 1 Harm · Torso"),
    ("#/revolution/skill?skill=50&traits=1", (70,), "Advantage"),
    ("#/revolution/opposed?a_skill=50&d_skill=50", (21, 100), "Attacker wins with Advantage"),
    ("#/revolution/wound?weapon=1d8&might=1&toughness=6&armour=2/1+", (7, 2, 4), "Major Wound · 7 damage"),
]


def verdict(phone):
    return next((each.name for each in phone.page.elements if "verdict" in each.attributes.get("class", "")), None)


def faces(phone):
    return call_of(phone.address).roll.outcome.faces


@pytest.mark.parametrize(("link", "shown", "expected"), ROLLS)
def test_a_roll_shows_its_verdict_and_puts_its_link_in_the_address_bar(link, shown, expected):
    phone = Phone(link)
    assert verdict(phone) is None
    phone.faces(*shown).tap("Roll")
    assert (verdict(phone), faces(phone)) == (expected, shown)
    assert verdict(Phone(phone.address)) == expected


@pytest.mark.parametrize(("link", "shown", "expected"), ROLLS)
def test_my_dice_takes_the_faces_of_real_dice(link, shown, expected):
    phone = Phone(link).tap("My dice")
    for face in shown:
        phone.tap(*f"{face % 100:02}" if "d100" in phone.text else [str(face)])
    assert (verdict(phone), faces(phone)) == (expected, shown)


@pytest.mark.parametrize(("link", "shown", "expected"), ROLLS)
def test_opening_a_link_never_rolls_or_saves(link, shown, expected):
    phone = Phone("#/log").faces()
    phone.open(link).open(f"{link}&dice={','.join(map(str, shown))}")
    assert verdict(phone) == expected
    assert (phone.desk.dice.answers, phone.desk.records, phone.desk.log) == ([], {}, {})


def test_the_odds_are_shown_before_the_roll_and_follow_the_numbers():
    phone = Phone("#/infinity/test?tn=10")
    assert "75% to pass" in phone.text
    assert "25% to pass" in phone.tap("Difficulty: more").text


def test_tapping_a_die_rerolls_only_that_die_and_the_result_says_so():
    phone = Phone(TEST).faces(5, 17, 9).tap("Roll", "d20 showing 17")
    assert (verdict(phone), faces(phone)) == ("Success (1 reroll)", (5, 9))
    assert "was=2:17" in phone.address
    assert "Die 2 was rerolled: 17 → 9" in phone.tap("Working").text


def test_a_real_die_is_rerolled_by_the_player():
    phone = Phone(TEST).tap("My dice", "5", "17", "d20 showing 17", "1")
    assert verdict(phone) == "Success · 1 Momentum (1 reroll)"


def test_a_reroll_that_explodes_leaves_the_other_dice_as_they_lie():
    phone = Phone("#/dice?expr=2d6!").faces(1, 6, 3, 6, 2).tap("Roll", "d6 showing 1")
    assert faces(phone) == (6, 2, 6, 3)


def test_giving_up_on_my_dice_leaves_the_last_roll():
    phone = Phone(TEST).faces(2, 12).tap("Roll", "My dice", "20", "Close")
    assert (faces(phone), len(phone.desk.log)) == ((2, 12), 1)


def test_an_unusual_die_is_typed_and_checked():
    phone = Phone("#/dice?expr=1d30").tap("My dice").type("Face", 31).tap("Enter")
    assert "from 1 to 30" in phone.text
    assert verdict(phone.type("Face", 30).tap("Enter")) == "Total 30"


def test_changing_a_modifier_judges_the_same_faces_again():
    phone = Phone(TEST).faces(5, 13).tap("Roll")
    assert verdict(phone) == "Failure"
    phone.tap("Target number: more")
    assert (verdict(phone), faces(phone)) == ("Success", (5, 13))


def test_clearing_a_field_to_retype_it_keeps_the_faces():
    phone = Phone(TEST).faces(5, 13).tap("Roll").type("Target number", "").type("Target number", 14)
    assert (verdict(phone), faces(phone)) == ("Success", (5, 13))


def test_one_more_damage_die_leaves_the_cover_die_and_taking_it_away_is_no_reroll():
    phone = Phone("#/infinity/damage?cd=1&cover=1").faces(1, 2, 6, 5).tap("Roll", "Combat dice: more")
    assert faces(phone) == (1, 6, 2)
    assert faces(phone.tap("Combat dice: less", "Combat dice: more")) == (1, 6, 2)


def test_the_app_never_rolls_an_extra_die_among_the_players_own():
    phone = Phone(TEST).tap("My dice", "5", "13", "d20s: more")
    assert verdict(phone) is None
    assert faces(phone.tap("Enter it", "7")) == (5, 13, 7)


def test_back_from_any_number_of_adjustments_is_the_roll_as_it_fell():
    phone = Phone(TEST).faces(5, 13).tap("Roll")
    as_it_fell = phone.address
    phone.tap("Target number: more", "Focus: more", "Difficulty: less")
    assert phone.desk.addresses[-2] == as_it_fell


def test_a_stepper_stops_at_its_limit():
    assert Phone(TEST).tap(*["d20s: more"] * 5).value("d20s") == "5"


@pytest.mark.parametrize(
    ("link", "field", "bad", "good", "problem"),
    [
        (TEST, "Target number", "lots", "12", "Target number: use a whole number"),
        ("#/dice", "Dice", "4d6k3", "4d6kh3", "Dice: write kh"),
        ("#/revolution/wound", "Armour", "mail", "5/3+", "Armour: “mail” is not a layer"),
    ],
)
def test_a_bad_field_is_named_and_stops_the_roll_until_it_is_mended(link, field, bad, good, problem):
    phone = Phone(link).type(field, bad).tap("Roll")
    assert problem in phone.text
    assert (phone.value(field), phone.desk.log) == (bad, {})
    assert verdict(phone.type(field, good).tap("Roll"))


def test_a_bad_link_names_its_field_and_leads_back_to_the_dice():
    phone = Phone("#/infinity/test?tn=12&dice=2")
    assert "dice: too few faces" in phone.text
    assert verdict(phone.tap("Back to the dice", "Roll"))


def test_dice_are_tapped_together():
    assert Phone("#/dice").tap("Clear", "d8", "d8", "d4", "+1", "+1").value("Dice") == "2d8+1d4+2"


def test_each_trays_numbers_and_the_tray_in_hand_survive_a_restart():
    phone = Phone("#/infinity/test").type("Target number", 14).open("#/revolution/skill").type("Skill", 63).restarted()
    assert phone.value("Skill") == "63"
    assert phone.open("#/infinity/test").value("Target number") == "14"


def test_someone_elses_link_leaves_my_numbers_alone():
    phone = Phone("#/infinity/test").type("Target number", 14).open(f"{TEST}&dice=2,12")
    assert phone.value("Target number") == "12"
    assert phone.open("#/infinity/test").value("Target number") == "14"
    assert phone.restarted().value("Target number") == "14"


def test_the_working_leads_to_a_rule_and_back():
    phone = Phone(TEST).faces(2, 12).tap("Roll", "Working", "3 successes, 2 needed")
    assert "Daunting" in phone.text
    assert verdict(phone.tap("Back", "Close")) == "Success · 1 Momentum"
