"""Divination, whose answer is cryptic unless its user makes an Allegiance roll."""

from pyrules.revolution.powers.repertoire import Prayed, Source
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Divining
from pyrules.revolution.skill import SkillRoll


def question_of(user: User, source: Source, bonuses: int) -> Divining | None:
    """The words were fixed when it was prayed for, but the roll is against their Allegiance as it is now."""
    if not (isinstance(source, Prayed) and source.granted.id == "divination"):
        return None
    allegiance = user.repertoire.faith(source.faith).allegiance_of(user.block)
    return Divining(roll=SkillRoll(skill=allegiance, bonuses=bonuses), words=source.granted.casting().targets)


def answer(stage: Stage, user: User, question: Divining) -> None:
    manner = "clear" if stage.succeeds(user, question.roll, "Allegiance") else "cryptic"
    stage.tell(f"{user.name} has a {manner} answer, of {question.words} words at most")
