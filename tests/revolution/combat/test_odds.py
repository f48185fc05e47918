from collections import Counter
from functools import cache

import icepool
import pytest

from pyrules.campaign import Unfinished, play
from pyrules.dice import Replay, Roller
from pyrules.dice.rollers import Die
from pyrules.errors import BadInput
from pyrules.links import call_of, link_to
from pyrules.revolution.combat.attack_roll import AttackRoll
from pyrules.revolution.combat.attacking import Attack
from pyrules.revolution.combat.boosts import Boost
from pyrules.revolution.combat.exchange import Exchange
from pyrules.revolution.combat.prospects import whole_attack
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.opposed import Contestant
from pyrules.revolution.wound import Blow
from tests.revolution.combat.arena import BOARD, duel

OWN = ("slash", "impale")
DAMAGING = {
    *("coup-de-grace", "bypass-defence", "overwhelm", "glancing-blow"),
    *("slash", "impale", "maximum-damage", "mighty-blow"),
}


class Wanted(Exception):
    pass


class ForDamage(Roller):
    """Shows two d100s and then some other dice, and takes the first effect on the board's list that does harm."""

    def __init__(self, weapon, rolls, others):
        self.rolls, self.others = list(rolls), list(others)
        self.wanted = DAMAGING - ({"slash", "impale"} if "auto" in map(weapon.effects.get, OWN) else set())

    def die(self, purpose, sides):
        if purpose in ("location", "coverage"):
            if not self.others:
                raise Wanted(sides)
            return Die(purpose, sides, self.others.pop(0))
        return Die(purpose, sides, self.rolls.pop(0) if self.rolls else 1)

    def choose(self, choice):
        return next((each for each in choice.options if each in self.wanted), "none")


@cache
def chances(blow):
    """Of a Major Wound or worse, a Lethal one, and landing. By icepool, from the blow that the board rolled."""
    total = 0 @ icepool.d(2) + blow.might @ icepool.d(2) + (blow.effect == "impale") * icepool.d(8)
    for term in blow.weapon.split("+"):
        number, _, sides = term.partition("d")
        total += int(number) @ icepool.d(int(sides)) if sides else int(number)
    through = (total - int(blow.armour.partition("/")[0] or 0)) * (2 if blow.effect == "slash" else 1)
    return [float(through.probability(">=", times * blow.toughness)) for times in (1, 2)] + [1]


def blows_of(arena, declared, weapon, rolls, others=(), share=1):
    """The blow on every face of the dice for location and Coverage."""
    try:
        story = play(arena.campaign, Attack(BOARD, declared), ForDamage(weapon, rolls, others)).story
    except Wanted as wanted:
        (sides,) = wanted.args
        for face in range(1, sides + 1):
            yield from blows_of(arena, declared, weapon, rolls, (*others, face), share / sides)
    else:
        yield from [(roll.request, share) for roll in story.rolls if isinstance(roll.request, Blow)][:1]


def by_playing(arena, declared):
    """Plays every attack roll against one defence roll of each kind: its level, and whether it is the higher."""
    exchange = Exchange(arena.fight, declared)
    defender, found = exchange.request.defender, [0, 0, 0]
    for attack in range(1, exchange.request.attacker.highest_success + 1):
        height = exchange.request.attacker.standing(attack)[1]
        kinds = {
            roll: (level, level != "failure" and theirs > height)
            for roll in range(1, 101)
            for level, theirs in [defender.standing(roll)]
        }
        examples = {kind: roll for roll, kind in kinds.items()}
        for kind, ways in Counter(kinds.values()).items():
            rolls = [attack] if defender.unable else [attack, examples[kind]]
            for blow, share in blows_of(arena, declared, exchange.weapon, rolls):
                found = [sum_ + ways * share * each / 10_000 for sum_, each in zip(found, chances(blow), strict=True)]
    return found


def check(arena, **details):
    declared = arena.declared("Ann", "Bob", **details)
    odds = call_of(str(link_to(whole_attack(Exchange(arena.fight, declared))))).question.odds()
    assert [odds.serious, odds.lethal, odds.lands] == pytest.approx(by_playing(arena, declared))
    assert odds.serious > 0


@pytest.mark.parametrize(
    ("ours", "theirs", "defence"),
    [
        (("broadsword",), ("dagger", "mail-hauberk"), ""),
        (("battleaxe",), ("heater-shield", "gambeson"), ""),
        (("mace",), ("mail-hauberk",), "Dodge"),
        (("short-bow", "broad-head-arrow"), ("mail-hauberk",), "Dodge"),
        (("short-spear",), ("gambeson",), "No defence"),
    ],
)
def test_a_whole_attack_has_the_odds_of_playing_every_roll_on_the_board(ours, theirs, defence):
    arena = duel(ours, theirs, b="Agility 70")
    arena.set("Bob", boosts=[Boost(name="Protection", of="armour", amount=2)] * (defence == "No defence"))
    check(arena, defence=defence)


@pytest.mark.parametrize(
    ("ours", "theirs", "defence"),
    [
        (("broadsword",), ("dagger", "mail-hauberk", "open-helm"), ""),
        (("mace",), ("mail-hauberk", "open-helm"), "No defence"),
        (("short-bow", "broad-head-arrow"), ("mail-hauberk",), "Dodge"),
    ],
)
def test_a_whole_attack_counts_the_armour_and_toughness_of_each_location(ours, theirs, defence):
    check(duel(ours, theirs, b="Agility 70", localised=True), defence=defence, attack_bonuses=-1)


@pytest.mark.parametrize("option", ["separate_coverage", "fixed_armour", "glancing_in_melee"])
def test_a_whole_attack_follows_the_tables_optional_rules(option):
    arena = duel(("mace",), ("gambeson", "open-helm"), b="Agility 70", **{option: True})
    check(arena, defence="Dodge", attack_bonuses=-1)


def test_a_whole_attack_counts_a_coup_de_grace():
    check(duel(("short-spear",), ("mail-hauberk",)).set("Bob", subdued=True))


def test_a_whole_attack_counts_a_shield_used_as_cover():
    arena = duel(("short-bow", "broad-head-arrow"), ("heater-shield", "gambeson")).set("Bob", shield_as_cover=True)
    check(arena, defence="No defence")


def test_a_whole_attack_counts_immunities():
    immune = [Boost(name="Ward", of="immunity", amount=1, only=each) for each in ("slash", "maximum damage")]
    check(duel(("battleaxe",), ("gambeson",)).set("Bob", boosts=immune), defence="No defence")


def test_a_whole_attack_counts_dice_that_are_absorbed():
    absorbs = [Boost(name="Absorb", of="absorb", amount=1, only=energy) for energy in Energy]
    check(
        duel(("beam-rifle", "laser-clip"), ("mail-hauberk", "open-helm")).set("Bob", boosts=absorbs),
        defence="No defence",
    )


@pytest.mark.parametrize("field", ["locations=0:5", "locations=1:5:mail", "effects=daze:auto", "effects=overwhelm"])
def test_a_bad_location_or_effect_is_refused_by_name(field):
    with pytest.raises(BadInput, match=field.partition("=")[0]):
        call_of(f"#/revolution/whole-attack?a_skill=50&d_skill=50&h_weapon=1d8&h_toughness=6&{field}")


def test_a_shot_at_someone_in_cover_has_no_whole_attack():
    arena = duel(("short-bow", "broad-head-arrow")).set("Bob", in_cover=True)
    assert whole_attack(arena.exchange("Ann", "Bob")) is None


def notes(arena, *answers):
    with pytest.raises(Unfinished) as stopped:
        play(arena.campaign, Attack(BOARD, arena.declared("Ann", "Bob")), Replay(answers))
    return stopped.value.wanted.notes


def test_each_effect_says_what_it_is_worth():
    """A dagger's 1d3+1d2 is at most 5 against Toughness 6. With 1d8 more, 39 of the 48 throws reach 6."""
    found = notes(duel(("dagger",)), 51, 99)
    assert found["none"] == "0% Major or worse · 3.5 damage"
    assert "81% Major" in found["impale"]
    assert "5 of their" in found["take-initiative"]


def test_the_worth_of_an_effect_is_taken_over_the_hit_locations():
    """1d3+1d2 reaches a leg's or the head's 5 once in 6 throws, and an arm's 4 in 3: 9 of 36 over the d6."""
    assert notes(duel(("dagger",), localised=True), 51, 99)["none"].startswith("25% Major")


def test_a_blow_charts_its_wounds_and_prices_its_choices():
    blow = Blow(weapon="1d8", toughness=6, armour="2/3+", coverage=4)
    assert [bar.chance for bar in blow.charts()[0].bars] == [2 / 8, 5 / 8, 1 / 8, 0]
    worths = {choice: odds.serious for choice, odds in blow.worths().items()}
    assert (worths["With Slash"], worths["Aimed at a gap in the armour"]) == (4 / 8, 3 / 8)


def test_an_attack_roll_charts_each_cell_and_offers_an_absent_defender_nothing():
    roll = AttackRoll(attacker=Contestant(skill=50), defender=Contestant(skill=0, unable=True))
    assert dict(roll.charts()[0].bars) == {
        "Miss, no effect": 0.5,
        "Hit, gain 1 effect": 0.39,
        "Hit, gain 2 Advantage effects": 0.11,
    }
    assert all(choice.startswith("Attacker") for choice in roll.choices())
