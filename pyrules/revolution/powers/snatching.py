"""A weapon that Fly is tugging at, in Advanced Combat."""

from collections.abc import Iterator

from pyrules.revolution.combat.boosts import Boost, Boosted
from pyrules.revolution.combat.fight import Fight, Fighter
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.powers.workings import Sending, working_on

TUGGED = "Tugged by Fly"


def grips(holder: Fighter, thing: str) -> list[Weapon]:
    """Each way of using the first weapon in their hands that goes by this name."""
    held = [each for each in holder.in_hand if not each.natural]
    named = next((each for each in held if thing.casefold() in each.name.casefold()), None)
    return [each for each in held if named and each.thing == named.thing]


def hamper(fight: Fight) -> None:
    """Its holder has a Penalty with it for just as long as the Parallel Conflict lasts."""
    held = {each.on for each in fight.board.holds}
    for fighter in fight.everyone:
        boosts = fighter.now.boosts
        if fighter.id in held or any(each.name == TUGGED for each in boosts):
            wanted = list(_penalties(fighter))
            if wanted != [each for each in boosts if each.name == TUGGED]:
                fighter.set(boosts=[*(each for each in boosts if each.name != TUGGED), *wanted])


def _penalties(holder: Fighter) -> Iterator[Boost]:
    for hold in holder.struggles:
        working = working_on(holder.draft, hold.conflict) if hold.on == holder.id else None
        aim = working and working.aim
        if isinstance(aim, Sending) and aim.thing and aim.spell.kind_of("fly") is not None:
            for grip in grips(holder, aim.thing):
                for of in (Boosted.ATTACKS, Boosted.DEFENCES):
                    yield Boost(name=TUGGED, of=of, amount=-1, only=grip.name)
