"""The ways of determining a new character's Characteristics."""

from enum import auto

from pyrules.campaign import Draft
from pyrules.dice.any_dice import AnyDice
from pyrules.model import Term
from pyrules.revolution.attributes import Characteristic, Characteristics
from pyrules.revolution.characters.newcomer import Newcomer

SET_ARRAY = (17, 15, 13, 12, 10, 8)
MIDDLING = range(9, 14)
LOW_TOTAL = 80
CONSOLATION = 6

_RULE = "determining-characteristics"

Scores = dict[Characteristic, int]


class Method(Term):
    ROLLED = auto()
    ARRAY = auto()
    TRADITIONAL = auto()
    TYPED = auto()


def determine(method: Method, newcomer: Newcomer, draft: Draft) -> Characteristics:
    if method is Method.TYPED:
        return newcomer.character.characteristics
    ways = {Method.ROLLED: _rolled, Method.ARRAY: _assigned, Method.TRADITIONAL: _traditional}
    return Characteristics.model_validate(ways[method](newcomer, draft))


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
