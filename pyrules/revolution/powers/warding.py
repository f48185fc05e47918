"""A Warding, which strikes those who enter it so many times a day."""

from pyrules.revolution.characters.character import Character
from pyrules.revolution.powers.auras import Aura, Effect, keep
from pyrules.revolution.powers.landing import discharge, is_warded
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Sending
from pyrules.revolution.skill import SkillRoll

ACCURACY = SkillRoll(skill=100)


def strikes_left(ward: Effect) -> int:
    return max(0, ward.spell.might - ward.spent)


def strike(stage: Stage, aura: Aura, ward: Effect, target: User) -> None:
    """Only a Dodge can make it miss. It rolls for itself, so its maker spends no Fate."""
    draft, spell = stage.draft, ward.spell
    draft.require(strikes_left(ward), f"{ward} has no strike left today", "revolution/warding")
    keep(draft, aura.with_effect(ward.but(spent=ward.spent + 1)))
    trap, target = User(draft, ward.cast, "Warding", Character(id="", name="Warding")), stage.user(target.id)
    if is_warded(stage, spell, trap, target):
        return
    if (dodge := stage.dodge(target)) and not stage.beats(trap, ACCURACY, target, dodge, f"{spell} at {target.name}"):
        stage.tell(f"{spell} misses {target.name}")
    else:
        stage.tell(f"{spell} strikes {target.name}")
        stage.advantage = False
        discharge(stage, Sending(cast=ward.cast, by=ward.by, spell=spell), target, spell.might)


def renew(stage: Stage, aura: Aura, ward: Effect) -> None:
    keep(stage.draft, aura.with_effect(ward.but(spent=0)))
    stage.tell(f"{ward} has all its strikes again")
