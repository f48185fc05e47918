"""A Heal that is not Instant, in Advanced Combat. It is kept up, and cures a point with each Concentration Action."""

from collections import Counter

from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.healing import knit
from pyrules.revolution.powers.auras import Effect, aura_of, keep
from pyrules.revolution.powers.boosting import bearer
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.upkeep import sustained
from pyrules.revolution.powers.workings import Sending
from pyrules.revolution.powers.wounds import cure
from pyrules.wording import counted


def begin(stage: Stage, sending: Sending, patient: Fighter, might: int, wounds: int) -> None:
    if not (to_cure := cure(stage, patient, might, wounds, gradual=True)):
        return
    spell, aura = Spell.plain("heal", might, sending.spell.system), stage.user(bearer(patient)).aura
    active = spell.active().but(changes=())
    effect = Effect(cast=f"{sending.cast}/cure", by=sending.by, spell=spell, active=active, to_cure=tuple(to_cure))
    keep(stage.draft, aura.but(effects=(*aura.effects, effect)))
    stage.tell(f"The cure takes {counted(len(to_cure), 'more Concentration Action')}")


def under_way(healer: Fighter) -> list[tuple[Fighter, Effect]]:
    """Their cures on those who are still on the board, from the earliest on."""
    cures = [(aura.bearer, each) for aura, each in sustained(healer) if each.to_cure]
    return [(each, heal) for on, heal in cures for each in healer.fight.everyone if bearer(each) == on]


def advance(patient: Fighter, heal: Effect, points: int) -> None:
    for location, cured in Counter(heal.to_cure[:points]).items():
        knit(patient, cured, location)
    aura, left = aura_of(patient.draft, bearer(patient)), heal.to_cure[points:]
    after = aura.with_effect(heal.but(to_cure=left)) if left else aura.without(lambda each: each.cast == heal.cast)
    keep(patient.draft, after)


def finish(healer: Fighter) -> None:
    """Once the fight is over, a healer who can still concentrate has all the time that they need."""
    for patient, heal in under_way(healer) if healer.is_able else ():
        advance(patient, heal, len(heal.to_cure))
