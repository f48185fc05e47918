"""A shield's Block against a Web, in Advanced Combat."""

from typing import NamedTuple

from pyrules.dice import Choice
from pyrules.revolution.combat.costs import take_reaction
from pyrules.revolution.combat.defences import Reaction, defences
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.weapons import Missile, Weapon
from pyrules.revolution.powers.auras import Effect, keep
from pyrules.revolution.powers.boosting import bearer
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.webs import RULE
from pyrules.revolution.skill import SkillRoll

_FILAMENTS = Weapon(name="Web", thing=0, strike_rank=0, attack_cost=1, missile=Missile.THROWN)


class Block(NamedTuple):
    shield: Weapon
    roll: SkillRoll


def chosen(target: Fighter, user: Fighter) -> Block | None:
    """Their Block, once it is paid for, if they can make one and want to. It is as against a thrown weapon."""
    block = next((each for each in defences(target, user, _FILAMENTS, ()) if each.reaction is Reaction.BLOCK), None)
    if block is None or (shield := block.weapon) is None:
        return None
    roll = target.skill_roll(block.skill, shield.trained, block.shifts)
    options = {"other": "Dodge it, or take it", "block": f"Block at {roll.score}%"}
    notes = {"block": f"{block.price}. It takes {shield.coverage} off its Might, and fouls the {shield.name}"}
    if target.roller.choose(Choice(target.name, "Block the Web?", options, "other", notes, RULE)) != "block":
        return None
    target.provoke()
    take_reaction(target, block.name, shield.parry_cost or 0, shield)
    return Block(shield, roll)


def foul(stage: Stage, target: Fighter, shield: Weapon, web: Spell) -> None:
    """The shield cannot be taken up again until this tag is ended."""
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
