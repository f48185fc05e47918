"""The optional uses of a Positive Consequence: cancelling a Negative one, and an Improvement Point."""

from pyrules.campaign import Draft
from pyrules.dice import Choice, Roller
from pyrules.revolution import consequences
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.consequences import PARTY, Consequence, Duration

_RULE = "revolution/alternate-use-of-consequences"


def cancel_instead(draft: Draft, roller: Roller, new: Consequence) -> Consequence | None:
    """Offers to erase a sign of a Negative Consequence of the same level, in place of gaining this one."""
    if not (new.positive and new.duration is not Duration.PERMANENT and ConflictOptions.of(draft).traded_consequences):
        return None
    negatives = {
        each.id: each
        for each in draft.all(Consequence)
        if not each.positive and not each.secret and each.duration is new.duration
    }
    if not negatives:
        return None
    options = {"gain": f"Gain {new}"} | {key: f"Cancel a sign of {each}" for key, each in negatives.items()}
    choice = Choice("The players", "Gain it, or cancel one that it could plausibly undo?", options, "gain", rule=_RULE)
    if cancelled := negatives.get(roller.choose(choice)):
        consequences.erase(draft, cancelled)
    return cancelled


def offer_improvement(draft: Draft, roller: Roller, unspent: Consequence) -> None:
    """At Downtime, a plain Positive Consequence can become an Improvement Point in a related skill."""
    if not unspent.positive or unspent.lasting or not ConflictOptions.of(draft).traded_consequences:
        return
    able = {each.id: each for each in draft.all(Character) if not each.npc and unspent.holder in (PARTY, each.id)}
    if not able:
        return
    options = {"expire": "Let it expire"} | {key: f"An Improvement Point for {each.name}" for key, each in able.items()}
    who = able.get(
        roller.choose(Choice("The players", f"{unspent} is unspent. Trade it?", options, "expire", rule=_RULE))
    )
    if who:
        skills = {skill.value: skill.title() for skill in Skill}
        skill = Skill(roller.choose(Choice(who.name, "In which skill?", skills, Skill.KNOWLEDGE.value, rule=_RULE)))
        draft.put(who.but(marks=who.marks | {skill: who.marks.get(skill, 0) + 1}))
