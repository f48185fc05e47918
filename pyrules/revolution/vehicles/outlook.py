"""Whether a fight is worth another round. The book ends one when no enemies are left engaged."""

from typing import NamedTuple

from pyrules.revolution.gear.terms import Band
from pyrules.revolution.vehicles.attack import Aim
from pyrules.revolution.vehicles.battle import Fighter, Lineup
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.shots import shots_of
from pyrules.revolution.vehicles.vehicle import Vehicle


class Outlook(NamedTuple):
    """A reason to stop. The fight is `decided` unless one side could still get away."""

    reason: str
    decided: bool = True


def outlook(lineup: Lineup, options: VehicleOptions) -> Outlook | None:
    standing = [each for each in lineup.values() if not each.vehicle.is_out]
    foes = {each.id: [other for other in standing if _are_foes(each, other)] for each in standing}
    engaged = [each for each in standing if foes[each.id]]
    if not engaged:
        return Outlook("Nobody is left to fight", decided=len(standing) < max(2, len(lineup)))
    # An unarmed chase goes on, and a players' copy knows too little of the Narrator's vehicles.
    if not any(each.vehicle.weapons for each in engaged) or any(each.vehicle.veiled for each in engaged):
        return None
    sides = {npc: side for npc in (True, False) if (side := [each for each in engaged if each.vehicle.npc == npc])}
    harmless = [
        npc for npc, side in sides.items() if not any(_threatens(each, foes[each.id], options) for each in side)
    ]
    if len(harmless) == len(sides):
        return Outlook("Nobody has a weapon left that can harm a foe")
    for npc in harmless:
        whose = "The Narrator's side" if npc else "The players' side"
        if all(_is_crippled(each.vehicle) for each in sides[npc]):
            return Outlook(f"{whose} can neither move nor do harm")
        return Outlook(f"{whose} can do no harm", decided=False)
    return None


def _are_foes(one: Fighter, other: Fighter) -> bool:
    aimed = one.unit.plan.target == other.id or other.unit.plan.target == one.id
    return aimed or one.vehicle.npc != other.vehicle.npc


def _threatens(fighter: Fighter, foes: list[Fighter], options: VehicleOptions) -> bool:
    """In a round to come, at the best range."""
    rested = fighter._replace(unit=fighter.unit.but(fired=(), spared=()))
    return any(
        Aim(rested, foe, shot, Band.CLOSE).can_harm(options)
        for foe in (each._replace(unit=each.unit.but(fired=(), acted=True)) for each in foes)
        for at, weapon in rested.weapons_against(foe).items()
        for shot in shots_of(at, weapon)
    )


def _is_crippled(vehicle: Vehicle) -> bool:
    """What never could move counts only once its weapons are gone."""
    return vehicle.is_immobile or (not vehicle.move and bool(vehicle.weapons) and not vehicle.ready_weapons)
