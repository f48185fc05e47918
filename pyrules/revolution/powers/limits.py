"""The limits on a use of a power that belong to no one system."""

from collections.abc import Iterator

from pyrules.revolution.powers.casting import Breach, Reckoning
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.holding import Held
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.repertoire import Gadget, Known, Prayed, Source
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.spending import used_up
from pyrules.revolution.powers.terms import Use
from pyrules.revolution.powers.users import User

VESSEL_RITUALS = {Lifetime.ONE_USE: "create-scroll", Lifetime.PERMANENT: "create-spell-matrix"}


def unavailable(user: User, source: Source, power: Power) -> Iterator[Breach]:
    yield from used_up(user, source)
    if isinstance(source, Gadget):
        return
    forbidden = {"confusion": True, "demoralize": bool(power.overcome), "fanaticism": not power.overcome}
    for effect in user.aura.effects:
        for power_id in filter(forbidden.get, effect.active.powers):
            yield Breach(f"{user.name} cannot use {source.name} under {effect.spell.name}", f"revolution/{power_id}")


def too_many(spell: Spell, allowed: int, chosen: int, others: bool) -> Iterator[Breach]:
    """Someone who is the only target of their own power counts as none."""
    if others and chosen > allowed:
        reason = f"{spell.name} has Targets {allowed}, so it cannot reach {chosen}"
        yield Breach(
            reason if allowed else f"With Targets 0, {spell.name} works only on its user", "revolution/power-attributes"
        )


def absent_focus(user: User, held: Held | None) -> Iterator[Breach]:
    for focus in user.repertoire.foci:
        if held and focus.away and focus.key == held.focus:
            yield Breach(f"{focus.name} is not to hand, so it can hold nothing", "revolution/focusing-magic")


def no_defence(spell: Spell, reckoning: Reckoning) -> Iterator[Breach]:
    if reckoning.overcome or spell.power.is_harmful or spell.is_used_by(Use.PROJECTION):
        yield Breach(f"{spell.name} is an attack, so it cannot be a Reaction", "revolution/powers-as-reactions")


def unknown_vessel(user: User, lifetime: Lifetime) -> Iterator[Breach]:
    if needed := VESSEL_RITUALS.get(lifetime):
        rituals = (
            each.power if isinstance(each, Known) else each.granted.id
            for each in user.repertoire.assets
            if isinstance(each, Known | Prayed)
        )
        if not any(each.startswith(needed) for each in rituals):
            yield Breach(f"That needs the {needed.replace('-', ' ').title()} ritual", f"revolution/{needed}")
