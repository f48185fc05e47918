"""A Projection in Advanced Combat, which is a Ranged Attack like any other."""

from collections.abc import Sequence

from pyrules.revolution.combat.body import Shift
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.remote import Remote
from pyrules.revolution.combat.weapons import Missile, Weapon, conjured
from pyrules.revolution.creatures.models import Mode
from pyrules.revolution.gear.energy import sides_of
from pyrules.revolution.gear.terms import Energy, Trigger
from pyrules.revolution.powers.auras import Effect, keep
from pyrules.revolution.powers.boosting import bearer
from pyrules.revolution.powers.readying import Ready
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import Quantity, System

MOST_MIGHT = 60


def shot(user: Fighter, ready: Ready, target: Fighter, shifts: Sequence[Shift]) -> Remote:
    """An innate one has no Penalty for a small target, or a dragon's breath could never hit a man."""
    size = min(user.stats.size, target.stats.size) if ready.spell.system is System.INNATE else None
    return Remote(_missile(ready.spell), ready.using, ready.skill, shifts, ready.hits_to_activate, size=size)


def _missile(spell: Spell) -> Weapon:
    """A Web is met as a thrown weapon is, and anything else as a beam."""
    speed = Missile.BEAM if spell.kind_of("web") is None else Missile.THROWN
    missile = conjured(spell.name).but(mode=Mode.RANGED, missile=speed, magic=True)
    energies = (each.amount.points for each in spell.active().changes if each.quantity is Quantity.ENERGY_MIGHT)
    might = min(next(energies, 0), MOST_MIGHT)
    if not might or spell.is_a_flash:
        return missile
    if spell.energy is Energy.KINETIC:
        return missile.but(damage="0", might=might, effects={"stun": Trigger.AUTO})
    return missile.but(damage=f"{might}d{sides_of(spell.energy)}", energy=spell.energy)


def foul(stage: Stage, target: Fighter, shield: Weapon, web: Spell) -> None:
    """A shield that has Blocked a Web cannot be taken up again until this tag is ended."""
    aura = stage.user(bearer(target)).aura
    tag = Effect(
        cast=target.fight.new_id(),
        by=aura.bearer,
        spell=web.but(strands=()),
        active=web.active().but(changes=(), powers=()),
        thing=shield.name,
        note="Useless until it is cleaned",
    )
    keep(stage.draft, aura.but(effects=(*aura.effects, tag)))
    target.drop(shield, "catches the Web, and is useless until it is cleaned")
