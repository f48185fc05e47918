"""The ways of determining a new character's Characteristics."""

from enum import auto
from math import ceil

from pyrules.campaign import Draft
from pyrules.dice.any_dice import AnyDice
from pyrules.model import Term
from pyrules.revolution.attributes import MAX_CHARACTERISTIC, Characteristic, Characteristics
from pyrules.revolution.characters.newcomer import Newcomer

SET_ARRAY = (17, 15, 13, 12, 10, 8)
MIDDLING = range(9, 14)
LOW_TOTAL = 80
CONSOLATION = 6
HUGE = 5

_RULE = "determining-characteristics"

Scores = dict[Characteristic, int]


class Method(Term):
    ROLLED = auto()
    ARRAY = auto()
    TRADITIONAL = auto()
    TYPED = auto()
    SPECIES = auto()


def determine(method: Method, newcomer: Newcomer, draft: Draft) -> Characteristics:
    if method is Method.TYPED:
        return newcomer.character.characteristics
    if method is Method.SPECIES:
        return _of_a_species(newcomer, draft)
    ways = {Method.ROLLED: _rolled, Method.ARRAY: _assigned, Method.TRADITIONAL: _traditional}
    return Characteristics.model_validate(ways[method](newcomer, draft))


def siz(size: int, strength: int) -> int:
    """The SIZ of other D100 games.

    >>> siz(0, 2), siz(3, 11), siz(2, 10), siz(5, 24)
    (1, 14, 9, 74)
    """
    if size >= HUGE:
        return size * 10 + strength
    return max(1, ceil(size * (strength + 3) / 3))


def _of_a_species(newcomer: Newcomer, draft: Draft) -> Characteristics:
    """The dice and the Size Class in a sentient creature's stat block. Its averages stand where it has no dice."""
    from pyrules.revolution.creatures.catalogue import listings, stock

    playable = {key: each for key in listings() if (each := stock(key)).sentient and each.size is not None}
    names = {key: playable[key].name for key in sorted(playable)}
    species = playable[newcomer.ask("Which species?", names, _RULE)]
    newcomer.character = newcomer.character.but(size=species.size)
    rolled = {each.value: _roll(newcomer, draft, each, dice) for each, dice in species.dice.items()}
    return species.characteristics.but(**{key: min(max(1, score), MAX_CHARACTERISTIC) for key, score in rolled.items()})


def _rolled(newcomer: Newcomer, draft: Draft) -> Scores:
    names = {each.value: each.name for each in Characteristic}
    favoured = newcomer.ask("Which Characteristic gets five dice?", names, _RULE)
    scores = {each: _roll(newcomer, draft, each, "5d6kh3" if each == favoured else "4d6kh3") for each in Characteristic}
    while swaps := {
        key: f"Swap {words}" for key, words in _listed(scores).items() if scores[Characteristic(key)] not in MIDDLING
    }:
        question = f"{', '.join(_listed(scores).values())}. Swap any?"
        answer = newcomer.ask(question, {"keep": "Keep these"} | swaps, _RULE)
        if answer == "keep":
            break
        first = Characteristic(answer)
        others = _listed({each: score for each, score in scores.items() if each is not first})
        second = Characteristic(newcomer.ask(f"Swap {first.name} {scores[first]} with which?", others, _RULE))
        scores[first], scores[second] = scores[second], scores[first]
    return scores


def _assigned(newcomer: Newcomer, draft: Draft) -> Scores:
    scores: Scores = {}
    for score in SET_ARRAY:
        left = {each.value: each.name for each in Characteristic if each not in scores}
        scores[Characteristic(newcomer.ask(f"Which Characteristic is {score}?", left, _RULE))] = score
    return scores


def _traditional(newcomer: Newcomer, draft: Draft) -> Scores:
    scores = {
        each: _roll(newcomer, draft, each, "2d6+6" if each is Characteristic.INT else "3d6") for each in Characteristic
    }
    for left in range(CONSOLATION * (sum(scores.values()) <= LOW_TOTAL), 0, -1):
        scores[Characteristic(newcomer.ask(f"A low total: add 1 to which? ({left} left)", _listed(scores), _RULE))] += 1
    return scores


def _roll(newcomer: Newcomer, draft: Draft, characteristic: Characteristic, dice: str) -> int:
    return draft.roll(AnyDice(expr=dice), newcomer.roller, f"{newcomer.character.name}: {characteristic.name}").total


def _listed(scores: Scores) -> dict[str, str]:
    return {each.value: f"{each.name} {score}" for each, score in scores.items()}
