"""Revolution D100: typical challenges and mass combat."""

from typing import NamedTuple

from pyrules_web.registry.area import Area, Offer

_HERE = "pyrules_web.revolution.challenges"


class Listed(NamedTuple):
    """A challenge on the menu. `layout` is its address within the challenges' package."""

    title: str
    detail: str
    layout: str


# By the path of their screen, with those that come up most in play first.
CHALLENGES = {
    "revolution/healing": Listed("Healing", "Wounds, poison and disease", "bodily:HealingLayout"),
    "revolution/poison": Listed("Poison and disease", "Antidotes and instant effects", "bodily:PoisonLayout"),
    "revolution/chase": Listed("Chase", "On foot, mounted or by vehicle", "moving:ChaseLayout"),
    "revolution/journey": Listed("Journey", "Early, late or lost, through terrain and weather", "moving:JourneyLayout"),
    "revolution/trap": Listed("Trap", "An opening roll, then a Conflict", "obstacles:TrapLayout"),
    "revolution/fall": Listed("Fall", "Damage by height", "obstacles:FallLayout"),
    "revolution/overcome": Listed("Overcome a characteristic", "When no skill fits", "obstacles:OvercomingLayout"),
    "revolution/feat": Listed("Physical limits", "Lift, hold on, break free", "obstacles:FeatLayout"),
    "revolution/exposure": Listed("Exposure, hunger and thirst", "And no rest or no air", "bodily:ExposureLayout"),
    "revolution/fatigue": Listed("Fatigue and encumbrance", "What loads cost, and sleep", "bodily:LoadLayout"),
    "revolution/movement": Listed("Movement", "How far in a given time, with obstacles", "moving:MovementLayout"),
    "revolution/light": Listed("Light and darkness", "Penalties to sight and combat", "obstacles:DarknessLayout"),
}
BATTLE = {"revolution/battle": Listed("Mass combat", "Two armies", "battle:BattleLayout")}

_JOURNEY = "#/revolution/journey?kilometres=90&obstacles=Hills,Storm"
_THERMOPYLAE = (
    "#/revolution/battle?o_name=Sparta&o_infantry=10000&o_training=5&o_fortified=1&e_name=Persia&e_infantry=200000"
)

AREA = Area(
    screens={"revolution/challenges": f"{_HERE}.screen:Menu"}
    | dict.fromkeys(CHALLENGES | BATTLE, f"{_HERE}.screen:ChallengeScreen"),
    records={
        "revolution-stakes": "pyrules.revolution.challenges.stakes:Stakes",
        "revolution-challenge-options": "pyrules.revolution.challenges.options:ChallengeOptions",
    },
    owned_boards={"revolution-stakes": f"{_HERE}.board:ChallengeBoard"},
    offers=(
        Offer("Board", "revolution", "Typical challenges", "#/revolution/challenges", _JOURNEY),
        Offer("Board", "revolution", "Mass combat", "#/revolution/battle", _THERMOPYLAE),
    ),
)
