"""A character as flat fields, which is how both a form and a spreadsheet hold one."""

from functools import cache
from typing import Any, cast

from pydantic import create_model

from pyrules.infinity.cast.character import Character, Profile, Role
from pyrules.infinity.cast.skills import Training, all_skills, skills_by_field
from pyrules.links.fields import flatten
from pyrules.model import whole

MAX_TRAINING = 10


def training_fields(subject: str) -> tuple[str, str]:
    """The names of the Expertise and Focus fields of a skill, or of an NPC's field."""
    stem = subject.lower().replace(" ", "_")
    return f"{stem}_exp", f"{stem}_foc"


def subjects_of(role: Role) -> list[str]:
    return all_skills() if role is Role.PLAYER else list(skills_by_field())


@cache
def stat_block(role: Role) -> type[Profile]:
    """A profile with an Expertise and a Focus for each thing that the role is trained in."""
    fields: dict[str, Any] = {
        name: (int, whole(f"{subject} {part}", MAX_TRAINING, default=0))
        for subject in subjects_of(role)
        for name, part in zip(training_fields(subject), ("Expertise", "Focus"), strict=True)
    }
    return cast(type[Profile], create_model("StatBlock", __base__=Profile, **fields))


def texts_of(character: Character) -> dict[str, str]:
    training = {
        name: str(number)
        for subject, numbers in character.training.items()
        for name, number in zip(training_fields(subject), numbers, strict=True)
    }
    return flatten(character.profile) | training


def with_stat_block(character: Character, block: Profile) -> Character:
    profile = Profile.model_validate({name: getattr(block, name) for name in Profile.model_fields})
    training = {
        subject: Training(*(getattr(block, name) for name in training_fields(subject)))
        for subject in subjects_of(block.role)
    }
    return character.but(profile=profile, training={name: each for name, each in training.items() if any(each)})
