import pytest
from pydantic import ValidationError

from pyrules.dice import faces
from pyrules.dice.expectation import mean
from pyrules.dice.notation import parse
from pyrules.errors import BadInput
from pyrules.reference.shelf import entry
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.creatures.attack_lines import attack_of
from pyrules.revolution.creatures.bodies import outsized
from pyrules.revolution.creatures.catalogue import listings, stock
from pyrules.revolution.creatures.individuals import derived
from pyrules.revolution.creatures.models import Creature, Mode
from pyrules.revolution.gear.terms import Band, Energy, Trigger
from pyrules.revolution.wound import Blow

BOOK = [name for name, listing in listings().items() if listing.topic != "variant_creatures"]

# Each printed figure that stands against its formula: what is printed, and what the formula gives.
STANDING = {
    "crocodile": {"toughness": (11, 9)},
    "horse": {"toughness": (12, 13)},
    "dwarf": {"toughness": (7, 8)},
    "ghost": {"toughness": (7, 0)},
    "vampire": {"toughness": (10, 9), "life_points": (35, 24)},
    "tentacled-martian": {"toughness": (9, 8)},
    "yor-native": {"might": (2, 1)},
}


def ruling(name):
    return entry("revolution", listings()[name].topic, name).ruling


def test_the_catalogue_has_the_books_49_creatures():
    assert len(BOOK) == 49


@pytest.mark.parametrize("name", [name for name in BOOK if name != "great-race"])
def test_derived_figures_follow_the_formulas_unless_a_ruling_says_otherwise(name):
    creature = stock(name)
    figures = {field: (getattr(creature, field), figure) for field, figure in derived(creature)._asdict().items()}
    deviations = {field: pair for field, pair in figures.items() if pair[0] != pair[1]}
    assert deviations == STANDING.get(name, {})
    for field, (printed, _) in deviations.items():
        assert field.replace("_", " ").title() in ruling(name)
        assert str(printed) in ruling(name)


@pytest.mark.parametrize("name", BOOK)
def test_a_skill_under_its_base_is_named_in_the_ruling(name):
    creature = stock(name)
    low = [
        f"{skill.title()} ({creature.base(skill) + 30})"
        for skill in Skill
        if creature.score(skill) < creature.base(skill)
    ]
    assert [each for each in low if each not in ruling(name)] == []


@pytest.mark.parametrize("name", listings())
def test_a_block_agrees_with_itself(name):
    creature = stock(name)
    for characteristic, dice in creature.dice.items():
        assert creature.characteristics[characteristic] in (0, int(mean(parse(dice)) + 0.01))
    if creature.locations:
        assert creature.toughness == max(each.toughness for each in creature.locations if each.vital)
    for attack in creature.attacks:
        assert attack.mode.skill in creature.skills
        if attack.mode is Mode.RANGED:
            assert attack.strike_rank == creature.characteristics.dexterity + 20
        if attack.mode is Mode.CLOSE:
            assert attack.strike_rank >= creature.strike_rank
            assert 0 <= attack.might - creature.might <= 4
    assert Creature.model_validate_json(creature.model_dump_json()) == creature


def test_a_crocodile_bites_a_man_in_mail():
    crocodile = stock("crocodile")
    bite = crocodile.attacks[1]
    assert (bite.name, bite.strike_rank, bite.attack_cost, bite.parry_cost) == ("Bite", 14, 3, None)
    assert bite.effects == {"Slash": Trigger.ADVANTAGE}
    assert crocodile.attack_roll(bite).score == 57
    blow = Blow(weapon=bite.damage, might=bite.might, armour="5/3+", coverage=4, toughness=6)
    assert blow.roll(faces(6, 2, 2, 1)).verdict == "Major Wound · 6 damage"


def test_attacks_keep_their_range_energy_and_special_rules():
    rifle, trample, gaze = stock("overlord").attacks[2], stock("mammoth").attacks[2], stock("medusa").attacks[1]
    assert (rifle.damage, rifle.metres, rifle.band, rifle.energy) == ("3d8", 500, Band.LONG, Energy.LIGHT)
    assert (rifle.burst, rifle.opens_at_reach) == (True, True)
    assert trample.unparriable
    assert Blow(weapon=trample.damage, might=trample.might, toughness=6).roll(faces(*[1] * 8)).damage == 8
    assert stock("medusa").attack_roll(gaze).score == 54
    assert stock("wolf").attacks[0].might == -1


def test_a_trait_adds_only_when_the_creature_has_it():
    bear = stock("bear")
    assert bear.skill_roll(Skill.AGILITY, "swim").score == 50
    assert bear.skill_roll(Skill.AGILITY, "Dodge").score == 20


def test_an_animals_fixed_int_counts_as_10_for_an_unlisted_skill():
    assert stock("wolf").score(Skill.CONCENTRATION) == 10 + 7
    assert stock("goblin").score(Skill.CONCENTRATION) == 7 + 7


def test_a_ranged_attack_rolls_the_larger_location_die():
    dragon = stock("dragon")
    body = dragon.hit_location(faces(12), ranged=True)
    assert (body.name, body.toughness, body.armour, body.vital) == ("Body", 19, "8/0+, 16/2+", True)
    assert not dragon.hit_location(faces(1)).vital
    with pytest.raises(BadInput, match="a d10 cannot show 12"):
        dragon.hit_location(faces(12))


def test_a_spirit_is_one_location_with_no_roll():
    assert stock("wraith").hit_location(faces()).toughness == 8


def test_natural_and_worn_armour_are_both_layers():
    assert stock("troll").armour == "1/0+, 4/9+"


@pytest.mark.parametrize(
    ("name", "loss"), [("bear", 2), ("horse", 6), ("dragon", 10), ("python", 0), ("wurm", 4), ("wolf", 0)]
)
def test_a_medium_foe_loses_the_strike_rank_that_the_notes_give(name, loss):
    assert outsized(3, stock(name).melee_size) == loss


def test_an_unknown_creature_is_refused_by_name():
    with pytest.raises(BadInput, match="“unicorn” is not among the creatures"):
        stock("unicorn")


def test_an_unreadable_attack_is_refused_by_its_detail():
    with pytest.raises(ValueError, match="“very sharp” is not a detail"):
        attack_of("Claw: SR 12, cost 3/-, very sharp")


def test_an_edit_cannot_leave_a_roll_without_a_location():
    bear = stock("bear")
    with pytest.raises(ValidationError, match="each roll from 1 up"):
        bear.but(locations=bear.locations[1:])
    with pytest.raises(ValidationError, match="1 to 8 sides"):
        bear.but(close_die=10)
