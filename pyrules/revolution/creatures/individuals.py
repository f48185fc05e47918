"""Creatures that differ from their block: rolled, edited, resized or possessed.

Each figure moves by as much as its formula does, so whatever a block has over or under the formula is kept.
"""

from typing import NamedTuple

from pyrules.dice import Roller
from pyrules.dice.evaluation import Evaluation
from pyrules.dice.notation import parse
from pyrules.errors import BadInput
from pyrules.revolution import attributes
from pyrules.revolution.attributes import MAX_CHARACTERISTIC, Characteristic, Characteristics
from pyrules.revolution.creatures import innate
from pyrules.revolution.creatures.bodies import hide, thickened
from pyrules.revolution.creatures.innate import Innate, has
from pyrules.revolution.creatures.models import MAX_SIZE, Attack, Creature, Mode
from pyrules.revolution.gear.melee import parry_with
from pyrules.revolution.skill import MAX_SKILL

MIND = (Characteristic.INT, Characteristic.WIL, Characteristic.CHA)
SPIRIT_BODY = {
    Characteristic.STR: Characteristic.WIL,
    Characteristic.CON: Characteristic.WIL,
    Characteristic.DEX: Characteristic.INT,
}


class Derived(NamedTuple):
    might: int = 0
    toughness: int = 0
    strike_rank: int = 0
    life_points: int = 0


def derived(creature: Creature) -> Derived:
    """What the formulas give for a creature's Characteristics, size and innate powers."""
    scores, size = creature.characteristics, creature.size
    if size is None:
        return Derived(life_points=scores.willpower)
    life_points = attributes.life_points(scores.constitution, scores.willpower) if scores.constitution else 0
    return Derived(
        might=innate.might(scores.strength, size, creature.powers),
        toughness=innate.toughness(scores.strength, scores.constitution, size, creature.powers),
        strike_rank=attributes.strike_rank(scores.strength, scores.dexterity),
        life_points=scores.willpower if creature.is_spirit else life_points,
    )


def rolled(creature: Creature, roller: Roller) -> Creature:
    """An individual, rolled from STR to CHA. The body of an incorporeal one follows its mind."""
    before = creature.characteristics
    scores = {each: before[each] for each in Characteristic}
    for each in Characteristic:
        if dice := creature.dice.get(each):
            scores[each] = Evaluation(parse(dice), roller, each.name).total
    if has(creature.powers, Innate.INCORPOREAL):
        for body, mind in SPIRIT_BODY.items():
            scores[body] += scores[mind] - before[mind] if before[body] else 0
    # A score of 0 would mean that it lacks the Characteristic.
    kept = {each.value: min(max(score, int(before[each] > 0)), MAX_CHARACTERISTIC) for each, score in scores.items()}
    return changed(creature, characteristics=Characteristics(**kept))


def resized(creature: Creature, size: int) -> Creature:
    """The size template: Might, Toughness and natural armour follow the new Size Class."""
    if creature.size is None:
        raise BadInput("size", f"{creature.name} has no body to resize")
    if not 0 <= size <= MAX_SIZE:
        raise BadInput("size", f"Size Class runs from 0 to {MAX_SIZE}")
    fleshless = any(has(creature.powers, power) for power in (Innate.SKELETAL, Innate.INCORPOREAL))
    points = 0 if fleshless and not creature.natural else hide(size) - hide(creature.size)
    grown = creature.but(
        natural=thickened(creature.natural, points),
        locations=[each.but(natural=thickened(each.natural, points)) for each in creature.locations],
    )
    return changed(grown, size=size)


def possessed(host: Creature, mind: Creature) -> Creature:
    """A host's body with another creature's mind and listed skills, as the Great Race travels."""
    scores = host.characteristics.but(**{each.value: mind.characteristics[each] for each in MIND})
    body = changed(host, characteristics=scores, sentient=mind.sentient)
    return body.but(
        skills=body.skills | mind.skills,
        dice=host.dice | {each: mind.dice[each] for each in MIND if each in mind.dice},
        notes=f"{mind.notes}\n{host.notes}".strip(),
    )


def changed(creature: Creature, **changes: object) -> Creature:
    """A creature with new `characteristics`, `size` or `powers`, and every figure that follows from them."""
    new = creature.but(**changes)
    gain = Derived(*(after - before for before, after in zip(derived(creature), derived(new), strict=True)))
    return new.but(
        might=new.might + gain.might,
        toughness=max(1, new.toughness + gain.toughness),
        strike_rank=max(0, new.strike_rank + gain.strike_rank),
        life_points=max(0, new.life_points + gain.life_points),
        locations=[each.but(toughness=max(1, each.toughness + gain.toughness)) for each in new.locations],
        attacks=[_attack(attack, creature, new, gain) for attack in new.attacks],
        skills={
            skill: listed.but(score=min(max(0, listed.score + new.base(skill) - creature.base(skill)), MAX_SKILL))
            for skill, listed in new.skills.items()
        },
    )


def _attack(attack: Attack, old: Creature, new: Creature, gain: Derived) -> Attack:
    """A shot opens on DEX and a power on INT, and neither takes the creature's Might."""
    if attack.mode is not Mode.CLOSE:
        opens_on = Characteristic.DEX if attack.mode is Mode.RANGED else Characteristic.INT
        quicker = new.characteristics[opens_on] - old.characteristics[opens_on]
        return attack.but(strike_rank=max(0, attack.strike_rank + quicker))
    return attack.but(
        strike_rank=max(0, attack.strike_rank + gain.strike_rank),
        might=attack.might + gain.might,
        parry=_parry(attack.parry, old.might, gain.might) if attack.parry_cost else 0,
    )


def _parry(printed: int, might: int, gain: int) -> int:
    """A block prints no base Parry, so take the lowest that could give the printed figure."""
    base = next(base for base in range(printed + 1) if parry_with(base, might) >= printed)
    return parry_with(base, might + gain) if gain else printed
