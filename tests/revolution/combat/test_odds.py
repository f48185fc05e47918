from collections import Counter
from functools import cache

import icepool
import pytest

from pyrules.campaign import Unfinished, play
from pyrules.dice import Replay, Roller
from pyrules.dice.rollers import Die
from pyrules.links import call_of, link_to
from pyrules.revolution.combat.attack_roll import AttackRoll
from pyrules.revolution.combat.attacking import Attack
from pyrules.revolution.combat.boosts import Boost
from pyrules.revolution.combat.prospects import whole_attack
from pyrules.revolution.opposed import Contestant
from pyrules.revolution.wound import Blow
from tests.revolution.combat.arena import BOARD, duel

DAMAGING = ("bypass-defence", "overwhelm", "glancing-blow", "slash", "impale", "maximum-damage", "mighty-blow")


class ForDamage(Roller):
    """Shows two d100s, and spends effects as the odds say that they assume."""

    def __init__(self, weapon, *rolls):
        self.rolls = list(rolls)
        self.wanted = [
            each
            for each in DAMAGING
            if "auto" not in (weapon.effects.get("slash"), weapon.effects.get("impale"))
            or each not in ("slash", "impale")
        ]

    def die(self, purpose, sides):
        return Die(purpose, sides, self.rolls.pop(0) if self.rolls else 1)

    def choose(self, choice):
        return next((each for each in self.wanted if each in choice.options), "none")


@cache
def serious(blow):
    """By icepool, from the figures of the blow that the board rolled."""
    total = 0 @ icepool.d(2) + blow.might @ icepool.d(2) + (blow.effect == "impale") * icepool.d(8)
    for term in blow.weapon.split("+"):
        number, _, sides = term.partition("d")
        total += int(number) @ icepool.d(int(sides)) if sides else int(number)
    through = (total - int(blow.armour.partition("/")[0] or 0)) * (2 if blow.effect == "slash" else 1)
    return float(through.probability(">=", blow.toughness))


def by_playing(arena, declared):
    """Plays every attack roll against one defence roll of each kind: its level, and whether it is the higher."""
    exchange = arena.exchange("Ann", "Bob", defence=declared.defence)
    defender, chance, lands = exchange.request.defender, 0, 0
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
            story = play(arena.campaign, Attack(BOARD, declared), ForDamage(exchange.weapon, *rolls)).story
            for blow in [roll.request for roll in story.rolls if isinstance(roll.request, Blow)][:1]:
                chance, lands = chance + ways * serious(blow), lands + ways
    return chance / 10_000, lands / 10_000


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
    question = whole_attack(arena.exchange("Ann", "Bob", defence=defence))
    odds = call_of(str(link_to(question))).question.odds()
    assert (odds.serious, odds.lands) == pytest.approx(by_playing(arena, arena.declared("Ann", "Bob", defence=defence)))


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
