"""Consequences that come into a fight, and the wounds that leave it as Consequences."""

import re
from collections.abc import Sequence
from enum import auto

from pyrules.dice import Choice
from pyrules.model import Term
from pyrules.revolution import consequences
from pyrules.revolution.combat.body import Body
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.health import PARALYSED, WHOLE_BODY, Health, Injury, Plight
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.consequences import Consequence, Duration
from pyrules.revolution.wound import Wound

LIFE_PER_SIGN = 10
STRIKE_RANK_PER_SIGN = 5

_OUR_OWN = re.compile(r"(?:(Minor|Major|Lethal) Wound(?: to the (.+))?|Fatigued|Bleeding)")
_TIRING = re.compile("wound|fatigue|bleed|exhaust|tired|hung|starv|sick|drain", re.IGNORECASE)
_UNREADY = re.compile("surpris|unready|ambush|disadvantage|confus|off.guard", re.IGNORECASE)


class Toll(Term):
    """What a Negative Consequence costs in a fight."""

    NOTHING = auto()
    LIFE = auto()
    STRIKE_RANK = "strike rank"


def carry_in(consequence: Consequence, fighters: Sequence[Fighter]) -> None:
    """Applies a Consequence to those that it is against. The Narrator says how, unless it is a wound or fatigue."""
    fighters = [each for each in fighters if consequence.id not in each.health.counted]
    if not fighters:
        return
    fight, known = fighters[0].fight, _OUR_OWN.fullmatch(consequence.text)
    toll = Toll.LIFE if known else Toll(fight.roller.choose(_asking(consequence, fighters)))
    if toll is Toll.NOTHING:
        return
    for fighter in fighters:
        if toll is Toll.STRIKE_RANK:
            fighter.set(surprise=min(fighter.now.surprise + STRIKE_RANK_PER_SIGN * consequence.signs, 99))
            continue
        fighter.record(counted=(*fighter.health.counted, consequence.id))
        fighter.lose_life(
            LIFE_PER_SIGN * consequence.signs, "a Consequence" if consequence.secret else consequence.text
        )
        if known and known[1] in ("Major", "Lethal"):
            _reopen(fighter, Wound(known[1]), (known[2] or WHOLE_BODY).capitalize())
    if not consequence.lasting:
        consequences.erase(fight.draft, consequence, consequence.signs)


def _asking(consequence: Consequence, fighters: Sequence[Fighter]) -> Choice:
    text, signs = consequence.text, consequence.signs
    return Choice(
        fighters[0].name if len(fighters) == 1 else "The party",
        f"What does {consequence} cost in this fight?",
        {
            Toll.NOTHING: "Nothing: keep it",
            Toll.LIFE: f"{LIFE_PER_SIGN * signs} Life Points",
            Toll.STRIKE_RANK: f"{STRIKE_RANK_PER_SIGN * signs} Strike Rank in the first round",
        },
        Toll.LIFE if _TIRING.search(text) else Toll.STRIKE_RANK if _UNREADY.search(text) else Toll.NOTHING,
        {Toll.NOTHING: "It can still be spent on an attack"},
        "revolution/life-points",
    )


def _reopen(fighter: Fighter, wound: Wound, name: str) -> None:
    """An old Major Wound has no excess damage. A Lethal one still keeps them down, or its limb out of use."""
    location = fighter.stats.location(name)
    if not fighter.health.injury(location.name):
        excess = location.toughness * (wound is Wound.LETHAL)
        injury = Injury(location=location.name, toughness=location.toughness, excess=excess, old=True, treated=True)
        fighter.record(injuries=fighter.health.with_injury(injury))
    if wound is Wound.LETHAL and location.vital:
        fighter.fall(Plight.OUT, "Incapacitated")


def lasting_wound(injury: Injury) -> Wound:
    """After the fight each band starts a point later: exactly Toughness is Minor, and exactly twice is Major."""
    if not injury.excess:
        return Wound.MINOR
    return Wound.MAJOR if injury.excess <= injury.toughness else Wound.LETHAL


def carry_out(body: Body, new_id: str) -> None:
    """Turns a character's wounds and Negative Life Points into Consequences. Poison and death stay as they are."""
    health, sheet = body.health, body.sheet
    if health.plight is Plight.DYING:
        body.fall(Plight.DEAD)
    if not sheet or body.health.plight is Plight.DEAD:
        return
    for number, (text, signs, duration) in enumerate(dict.fromkeys(_consequences(body))):
        new = Consequence(
            id=f"{new_id}-{number}", text=text, positive=sheet.npc, signs=signs, duration=duration, holder=sheet.id
        )
        body.tell(Happened.CONSEQUENCE, consequence=str(consequences.inflict(body.draft, new, body.roller)))
    drained = sum(each.drained for each in health.poisonings)
    kept = {"plight": health.plight, "cause": health.cause} if health.poisonings and health.cause == PARALYSED else {}
    lost = body.stats.life_points + drained if drained else 0
    fresh = Health(id=health.id, character=sheet.id, hidden=health.hidden, poisonings=health.poisonings, lost=lost)
    body.record(**fresh.__dict__ | kept)


def _consequences(body: Body) -> list[tuple[str, int, Duration]]:
    found = []
    for injury in body.health.injuries:
        wound = lasting_wound(injury)
        where = f" to the {injury.location.lower()}" * (injury.location != WHOLE_BODY)
        if wound is Wound.MINOR and (injury.minor or not injury.old):
            found.append(("Minor Wound", 1, Duration.NORMAL))
        elif wound is Wound.LETHAL or (injury.severed and not injury.old):
            found.append((f"Lethal Wound{where}", 2, Duration.PERMANENT if injury.severed else Duration.RECURRING))
        elif not injury.old:
            found.append((f"Major Wound{where}", 1, Duration.RECURRING))
    if body.life < 0:
        found.append(("Bleeding" if body.health.bleeding else "Fatigued", 1, Duration.NORMAL))
    return found
