"""Mending a possession with Form, which is the Conflict of any repair with WIL and the spell in place of a craft."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.characters.character import Character
from pyrules.revolution.gear.challenges import Job, crafting
from pyrules.revolution.gear.kit import Possession, kit_of
from pyrules.revolution.powers import rituals
from pyrules.revolution.powers.casting import Manner, insist
from pyrules.revolution.powers.readying import first_order, readied
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Forming, begin

FORM = "form-substance"


def damaged(campaign: Campaign) -> Iterator[tuple[Character, Possession]]:
    return ((who, e) for who in campaign.all(Character) for e in kit_of(campaign, who.id).possessions if e.damage)


def might_for(thing: Possession) -> int:
    """A point for each kilogram, since all of it must be formed."""
    return max(1, ceil(thing.gear.weight))


@dataclass(frozen=True)
class Mend(Move):
    """`spell` is the key of the user's Form."""

    board: str
    user: str
    spell: int
    aim: Forming

    title = "Mend with Form"

    def make(self, draft: Draft, roller: Roller) -> None:
        user, thing = User.of(draft, self.user), kit_of(draft, self.aim.owner).get(self.aim.key)
        form, gear = user.repertoire.source(self.spell), thing.gear
        order = first_order(user, form, in_combat=False).but(might=min(might_for(thing), 99), manner=Manner.CAST)
        insist(draft, readied(user, form, order, []).reckoning.breaches)
        repair = crafting(Job.REPAIR, gear, gear.wealth, harm=thing.damage)
        plan = rituals.mending(gear.name, repair.pool, repair.rating)
        begin(draft, roller, self.board, user, f"Mend {gear.name}", plan, self.aim, [form.name])


def make_whole(stage: Stage, aim: Forming) -> None:
    """It is as good as new, so no hasty repair is left to wear off."""
    kit = kit_of(stage.draft, aim.owner)
    if (thing := next((each for each in kit.possessions if each.key == aim.key), None)) is None:
        stage.tell("There is nothing left to mend")
        return
    whole = thing.but(gear=thing.before.gear, makeshift=False, before=None) if thing.before else thing
    stage.draft.put(kit.replacing(whole.but(damage=0)))
    stage.tell(f"{thing.gear.name} is whole again")
