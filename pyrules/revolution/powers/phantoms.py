"""The harm that an Illusion does, which vanishes once its victim sees through it."""

from pyrules.revolution.combat.body import Body
from pyrules.revolution.combat.health import Health, Injury
from pyrules.revolution.powers.auras import Phantom


def between(bearer: str, before: Health, after: Health) -> list[Phantom]:
    """What one blow has added."""
    lost, phantoms = max(0, after.lost - before.lost), []
    for now in after.injuries:
        if now not in before.injuries:
            was = before.injury(now.location) or Injury(location=now.location, toughness=now.toughness)
            phantoms.append(Phantom(on=bearer, before=was, after=now, life=lost))
    return phantoms


def dispel(body: Body, phantom: Phantom) -> None:
    """Any real wound to the same place stays."""
    before, after = phantom.before, phantom.after
    if now := body.health.injury(after.location):
        excess = now.excess
        if excess == after.excess:
            excess = before.excess
        elif excess is not None:
            excess = max(0, excess - (after.excess or 0) + (before.excess or 0))
        hampers = before.hampers if now.hampers == after.hampers else now.hampers
        healed = now.but(minor=max(0, now.minor - after.minor + before.minor), excess=excess, hampers=hampers)
        body.record(injuries=body.health.with_injury(healed))
    body.regain_life(phantom.life, "it was not real")
