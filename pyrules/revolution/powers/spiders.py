"""A Clockwork Spider as a creature, which any fight can then add."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.revolution import attributes
from pyrules.revolution.attributes import Characteristic, Characteristics
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.creatures.attack_lines import attack_of
from pyrules.revolution.creatures.individuals import derived
from pyrules.revolution.creatures.models import MAX_SIZE, Attack, Creature, Expertise
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.revolution.gear.energy import energy_named, sides_of
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.powers.casting import insist
from pyrules.revolution.powers.notation import Amount
from pyrules.revolution.powers.repertoire import Gadget
from pyrules.revolution.powers.science import SPIDER, limb_damage, spider_dex_dice
from pyrules.revolution.powers.spending import used_up
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.users import User
from pyrules.revolution.strike_order import RANGED_REACH
from pyrules.wording import dotted

STR_DICE = 3
LIMB_REACH = 3
_RULE = f"revolution/{SPIDER}"
_NONE = "none"
# What each point of a blade's extra features makes of Slash.
_SLASH = ("", ", Slash (advantage)", ", Slash (effect)", ", Slash (auto)")


@dataclass(frozen=True)
class WindUp(Move):
    """Its owner programs it. It is saved under an `id` of its own, so winding it up again makes another."""

    id: str
    owner: str
    spider: Gadget

    title = "Wind up a Clockwork Spider"

    def make(self, draft: Draft, roller: Roller) -> None:
        stage, user, might = Stage(draft, roller), User.of(draft, self.owner), self.spider.design.might
        insist(draft, used_up(user, self.spider))
        size, mounts = self._size(roller, user), self._mounts(roller, user)
        dice = {Characteristic.STR: STR_DICE, Characteristic.DEX: spider_dex_dice(might, size)}
        rolled = {each: stage.total(Amount(0, d6s), f"{self.spider.name}: {each.name}") for each, d6s in dice.items()}
        scores = {each.value: min(rolled.get(each, 0), attributes.MAX_CHARACTERISTIC) for each in Characteristic}
        chassis = Creature(
            name=self.spider.name[:40],
            toughness=1,
            characteristics=Characteristics(**scores),
            sentient=False,
            size=size,
            move=attributes.move(size),
            skills=dict.fromkeys(Skill, Expertise(score=user.block.score(Skill.OPERATE))),
            notes="\n".join(("Its power lasts for one Combat, or an hour.", *self.spider.flaws))[:2000],
        )
        chassis = chassis.but(**derived(chassis)._asdict())
        draft.put(OwnCreature(id=self.id, creature=chassis.but(attacks=[_attack(chassis, each) for each in mounts])))
        figures = dotted(*(f"{each.name} {score}" for each, score in rolled.items()), f"SR {chassis.strike_rank}")
        stage.tell(f"{chassis.name} is among the table's creatures, ready to add to a fight: {figures}")

    def _size(self, roller: Roller, user: User) -> int:
        might = self.spider.design.might
        sizes = range(1, min(might, MAX_SIZE) + 1)
        options = {str(size): f"Size Class {size}, with DEX {spider_dex_dice(might, size)}d6" for size in sizes}
        return int(roller.choose(Choice(user.name, "How big is it?", options, "1", rule=_RULE))) if might > 1 else 1

    def _mounts(self, roller: Roller, user: User) -> list[Gadget]:
        weapons = {str(each.key): each for each in user.repertoire.assets if isinstance(each, Gadget) and _harms(each)}
        mounts: list[Gadget] = []
        while weapons and len(mounts) < self.spider.design.combine:
            options = {key: each.name for key, each in weapons.items()} | {_NONE: "No more weapons"}
            answer = roller.choose(Choice(user.name, "What does it mount?", options, next(iter(options)), rule=_RULE))
            if answer == _NONE:
                break
            mounts.append(weapons.pop(answer))
        return mounts


def _harms(device: Gadget) -> bool:
    design = device.design
    beam = design.id == "energy-projector" and energy_named(design.kind) is not Energy.LIGHT
    return (beam or design.id == "enhanced-blade") and bool(device.count) and not (device.blueprint or device.broken)


def _attack(spider: Creature, device: Gadget) -> Attack:
    """The Strike Ranks and costs are those of the book's example. A limb ignores negative Might."""
    design = device.design
    if design.id == "enhanced-blade":
        slash = _SLASH[0 if design.combined else min(design.extras, len(_SLASH) - 1)]
        limb = attack_of(f"Bladed claw: SR {spider.strike_rank + LIMB_REACH}, cost 3/2{slash}")
        return limb.but(damage=limb_damage(design.might), might=max(0, spider.might))
    energy, strike_rank = energy_named(design.kind), spider.characteristics.dexterity + RANGED_REACH
    beam = f"SR {strike_rank}, cost 5/-, {design.might}d{sides_of(energy)} damage, range 25 m (C), one shot"
    return attack_of(f"Projector: {beam}").but(energy=energy)
