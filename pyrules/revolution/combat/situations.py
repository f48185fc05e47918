"""The circumstances of an attack, and the Bonuses and Penalties that the tables give for them."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from pyrules.model import Term
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.revolution.combat.body import Shift
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.state import Stance
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.strike_order import Opening

CLOSE = "attacks_and_melee", "close-combat-situational-modifiers"
RANGED = "ranged_attacks", "ranged-combat-situational-modifiers"
RANGES = "ranged_attacks", "range-and-distance"
DODGING = "combat_actions", "dodge-reaction"
SIZES_PER_BONUS = 3
ON_THE_GROUND = "On the ground"


class Situation(Term):
    """What the board cannot know unless it is told."""

    BEHIND = "from behind"
    HIGHER_GROUND = "higher ground"
    BUSY = "target busy"
    HEMMED_IN = "target hemmed in"
    PARTLY_COVERED = "target partly covered"
    MOVING = "target moving"
    UNSTABLE = "unstable ground"
    UNDERWATER = "underwater"
    PARTIAL_DARKNESS = "partial darkness"
    DARKNESS = "darkness"
    BLIND = "pitch black"
    DRIVING = "driving"
    EYES_SHUT = "eyes shut"


# These hold for everyone, defenders too, so the board remembers them from one attack to the next.
SURROUNDINGS = (
    Situation.UNSTABLE,
    Situation.UNDERWATER,
    Situation.PARTIAL_DARKNESS,
    Situation.DARKNESS,
    Situation.BLIND,
)
HOPELESS_SHOTS = (Situation.DARKNESS, Situation.BLIND, Situation.EYES_SHUT)

# How each situation's row begins.
_ROWS = {
    CLOSE: {
        Situation.BEHIND: "Target prone",
        Situation.HIGHER_GROUND: "Attacker on higher",
        Situation.BUSY: "Target helpless",
        Situation.UNSTABLE: "Unstable",
        Situation.UNDERWATER: "Underwater",
        Situation.PARTIAL_DARKNESS: "Partial darkness",
        Situation.DARKNESS: "Darkness",
        Situation.BLIND: "Pitch black",
        Situation.EYES_SHUT: "Pitch black",
    },
    RANGED: {
        Situation.PARTLY_COVERED: "Target partly",
        Situation.MOVING: "Target moving",
        Situation.UNSTABLE: "Attacker on unstable",
        Situation.UNDERWATER: "Attacker underwater",
        Situation.PARTIAL_DARKNESS: "Target in smoke",
    },
}


def situations_for(weapon: Weapon) -> list[Situation]:
    bearing = {*_ROWS[RANGED if weapon.missile else CLOSE], *SURROUNDINGS}
    return [
        each
        for each in Situation
        if each in bearing or each in (Situation.BEHIND, Situation.HEMMED_IN, Situation.DRIVING)
    ]


@cache
def listed(name: str, table: tuple[str, str], row: str) -> Shift:
    """The modifier in the row of a table that begins with these words.

    >>> str(listed("Dark", CLOSE, "Darkness"))
    'Dark −2'
    """
    cell = next(cells[-1] for cells in entry("revolution", *table).rows if plain(cells[0]).startswith(row))
    figure = re.match(r"(\d) (Bonus|Penalt)", plain(cell))
    return Shift(name, int(figure[1]) * (1 if figure[2] == "Bonus" else -1) if figure else 0)


def chosen(situations: Collection[Situation], table: tuple[str, str]) -> list[Shift]:
    return [listed(each.capitalize(), table, row) for each, row in _ROWS[table].items() if each in situations]


def close_shifts(
    attacker: Fighter, target: Fighter, weapon: Weapon, situations: Collection[Situation], larger: int
) -> Iterator[Shift]:
    """`larger` is the Size Classes that the target has over what attacks it."""
    yield from chosen(situations, CLOSE)
    if target.is_helpless and Situation.BUSY not in situations:
        yield listed("Target helpless", CLOSE, "Target helpless")
    if target.now.stance in (Stance.PRONE, Stance.SITTING) and Situation.BEHIND not in situations:
        yield listed("Target down", CLOSE, "Target prone")
    if larger >= SIZES_PER_BONUS:
        yield listed("Large target", CLOSE, "Target 3 or more")
    if target.now.mounted and not weapon.is_pole:
        yield listed("Target mounted", CLOSE, "Target mounted")
    yield from from_the_ground(attacker)


def from_the_ground(attacker: Fighter) -> Iterator[Shift]:
    if attacker.now.stance in (Stance.PRONE, Stance.SITTING):
        yield listed(ON_THE_GROUND, CLOSE, "Attacker prone")


def ranged_shifts(
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    situations: Collection[Situation],
    band: Band,
    larger: int,
    *,
    scoped: bool,
) -> Iterator[Shift]:
    yield from chosen(situations, RANGED)
    yield from _range(attacker, target, band, (weapon.band or band).shifted(int(scoped)))
    if larger < 0:
        yield Shift("Small target", -larger * listed("", RANGED, "Each Size Class").by)
    if larger >= SIZES_PER_BONUS:
        yield Shift("Large target", larger // SIZES_PER_BONUS * listed("", RANGED, "Each full 3").by)
    if target.now.stance is Stance.PRONE and band is not Band.TOUCH:
        yield listed("Target prone", RANGED, "Target prone")
    if bystanders(attacker, target):
        yield listed("Into a melee", RANGED, "Target in a melee")
    if attacker.now.stance is Stance.PRONE and not weapon.fires_prone:
        yield listed("Prone", RANGED, "Attacker prone")
    if attacker.now.in_cover:
        yield listed("From cover", RANGED, "Attacker in cover")


def _range(attacker: Fighter, target: Fighter, band: Band, effective: Band) -> Iterator[Shift]:
    """Point Blank is lost against a foe who is coming to engage. An Aim works within Effective Range."""
    if target.id in attacker.now.melee:
        yield Shift("In melee", -1)
    elif band is Band.TOUCH:
        if not (target.now.intent.opening is Opening.CLOSE and target.now.foe == attacker.id):
            yield listed("Point Blank", RANGES, "Touch")
    elif band is not Band.CLOSE and not (attacker.turn.aimed and band.rank <= effective.rank):
        name = band.upper() if band.rank > Band.LONG.rank else band.title()
        yield listed(f"{name} range", RANGES, name)


def bystanders(attacker: Fighter, target: Fighter) -> list[Fighter]:
    """The others in the target's melee, whom a shot might hit."""
    return [each for each in target.engaged_with if each is not attacker]
