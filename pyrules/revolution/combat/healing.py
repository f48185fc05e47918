"""Getting better: breath, First Aid, healing, regeneration and Fast Healing."""

from collections.abc import Iterable

from pyrules.dice import Choice
from pyrules.dice.any_dice import AnyDice
from pyrules.errors import Refused
from pyrules.revolution.attributes import bonus
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.body import Body, Shift
from pyrules.revolution.combat.health import PARALYSED, Injury, Plight
from pyrules.revolution.combat.options import CombatOptions
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.creatures.innate import regenerate
from pyrules.revolution.skill import Level
from pyrules.revolution.wound import Wound

TREATING = "revolution/treating-wounds"


def catch_breath(body: Body, earlier: int = 0) -> None:
    """A whole round of rest. `earlier` counts their recoveries so far in this fight."""
    dice = "2d6" if body.stats.knows("Endurance") else "1d6"
    points = body.draft.roll(AnyDice(expr=dice), body.roller, f"{body.name}: recovery").total
    if CombatOptions.of(body.draft).diminishing_recovery:
        points += bonus(body.stats.characteristics.constitution) - earlier
    body.regain_life(max(0, points), "a round of rest")


def heal(body: Body, points: int, location: str = "", *, gradual: bool = False) -> None:
    """Treats one wound, as a power or a drug does. It stabilises them, and restores as many Life Points.

    A `gradual` treatment leaves the damage to `knit`.
    """
    _require_alive(body)
    if (injury := _wound_to_treat(body, location)) and gradual:
        body.record(injuries=body.health.with_injury(injury.but(treated=True)))
    elif injury:
        _reduce(body, injury.but(treated=True), points)
    body.regain_life(points, "healing")
    _stabilise(body)


def knit(body: Body, points: int, location: str) -> None:
    """Goes on with a gradual treatment, if there is still a wound to cure and someone to cure it for."""
    if body.health.plight is not Plight.DEAD and (injury := body.health.injury(location)):
        _reduce(body, injury, points)
        _come_round(body)


def first_aid(healer: Body, patient: Body, shifts: Iterable[Shift] = ()) -> bool:
    """A success heals 1 point and an Advantage 2. Either stops bleeding, and a failure loses a dying patient."""
    _require_alive(patient)
    health = patient.health
    if not (health.injuries or health.bleeding or health.stuck or health.plight is Plight.DYING):
        raise Refused(f"{patient.name} has no wound to treat")
    injury = _wound_to_treat(patient)
    own = healer.health.id == health.id
    level = healer.test("First Aid", Skill.SURVIVAL if own else Skill.CRAFT, "First Aid", shifts, graded=True)
    if level is Level.FAILURE:
        if health.plight is Plight.DYING:
            patient.fall(Plight.DEAD)
        return False
    if injury:
        _reduce(patient, injury.but(treated=True), level.rank)
        patient.regain_life(level.rank, "First Aid")
    _stabilise(patient)
    return True


def remove_impaled(body: Body) -> None:
    """Safely, which takes Adventure Time."""
    if body.health.stuck:
        body.record(stuck=())
        body.tell(Happened.BECAME, state="is no longer impaled")


def fast_healing(body: Body) -> None:
    """The Life Points that everyone gets back straight after a fight, once."""
    if body.health.lost > 0 and not body.health.rested and body.health.plight not in (Plight.DYING, Plight.DEAD):
        points = body.stats.characteristics.constitution
        if body.stats.knows("Endurance"):
            points += body.draft.roll(AnyDice(expr="1d6"), body.roller, f"{body.name}: Fast Healing").total
        body.regain_life(points, "Fast Healing")
        body.record(rested=True)
        _come_round(body)
    regenerate_wound(body, in_combat=False)


def regenerate_wound(body: Body, *, in_combat: bool) -> None:
    """A round of an innate Regeneration goes to the worst wound."""
    if not body.stats.powers or not body.health.injuries or body.health.plight is Plight.DEAD:
        return
    injury = max(body.health.injuries, key=_gravity)
    localised_vital = any(each.vital and each.name == injury.location for each in body.stats.locations)
    points = _gravity(injury) + 1 or 1
    beyond = injury.wound is Wound.LETHAL and localised_vital
    left, cost = regenerate(points, body.stats.powers, in_combat=in_combat, beyond_healing=beyond)
    if left < points:
        _reduce(body, injury.but(severed=injury.severed and left > 0), points - left)
        body.lose_life(cost, "regeneration")
        _come_round(body)


def _require_alive(body: Body) -> None:
    body.draft.require(body.health.plight is not Plight.DEAD, f"{body.name} is dead", "revolution/lethal-wound")


def _gravity(injury: Injury) -> int:
    return -1 if injury.excess is None else injury.excess


def _wound_to_treat(body: Body, location: str = "") -> Injury | None:
    """Each wound is reduced only once, though it can be stabilised at any time."""
    health = body.health
    wounds = sorted((each for each in health.injuries if location in ("", each.location)), key=_gravity, reverse=True)
    untreated = {each.location: each for each in wounds if not each.treated}
    if wounds and not untreated:
        if health.bleeding or health.stuck or health.plight is Plight.DYING:
            return None
        body.draft.require(False, f"{body.name}'s wounds have had their one treatment", TREATING)
        return wounds[0]
    if len(untreated) < 2:
        return next(iter(untreated.values()), None)
    options = {key: str(each) for key, each in untreated.items()}
    return untreated[body.roller.choose(Choice(body.name, "Which wound?", options, next(iter(options)), rule=TREATING))]


def _reduce(body: Body, injury: Injury, points: int) -> None:
    """Any healing clears Minor Wounds. A Major one that is brought below 0 becomes Minor."""
    left = _gravity(injury) - points
    downgraded = injury.excess is not None and left < 0
    injury = injury.but(minor=int(downgraded), excess=None if left < 0 else left, treated=injury.treated and left >= 0)
    body.record(injuries=body.health.with_injury(injury))
    wound = "no wound" if injury.wound is Wound.NONE else str(injury)
    body.tell(Happened.HEALED, secret=["wound"] * bool(injury.excess), points=points, wound=wound)


def _stabilise(body: Body) -> None:
    health = body.health
    if health.bleeding or health.plight is Plight.DYING:
        body.record(bleeding=0, plight=Plight.OUT if health.plight is Plight.DYING else health.plight)
        body.tell(Happened.BECAME, state="is stabilised")
    _come_round(body)


def _come_round(body: Body) -> None:
    """Someone is back on their feet once nothing is left that would have put them down."""
    health = body.health
    wounded = any(
        each.wound is Wound.LETHAL or (each.wound is Wound.MAJOR and body.stats.location(each.location).vital)
        for each in health.injuries
    )
    spent = body.life <= -body.stats.characteristics.constitution and health.lost > 0
    if health.plight is Plight.OUT and health.cause != PARALYSED and not (wounded or spent):
        body.record(plight=Plight.ABLE, cause="")
        body.tell(Happened.BECAME, state="can fight again")
