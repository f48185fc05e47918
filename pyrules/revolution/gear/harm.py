"""Energy, explosions and blows to things, rolled in the open away from any board."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field

from pyrules.campaign import Draft, Move
from pyrules.campaign.open_rolling import InTheOpen
from pyrules.dice import Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.model import Model, whole
from pyrules.revolution.armour import protection
from pyrules.revolution.gear.breakage import Wear, can_damage
from pyrules.revolution.gear.energy import Harm, energy_damage, explosion, shielding
from pyrules.revolution.gear.models import Armour, Dice, Layers, flag
from pyrules.revolution.gear.terms import Energy, Quality, Substance
from pyrules.revolution.gear.wearing import layers_worn
from pyrules.revolution.wound import wound_of

MAX_MIGHT = 30


class Exposure(Model):
    """Whoever is hit: a character or a combatant with their own armour and Toughness, or else these figures."""

    victim: str = Field(default="", title="Who is hit")
    toughness: int = whole("Toughness", 99, least=1, default=6)
    armour: Layers = Field(default="", title="Armour", max_length=100)
    coverage: int | None = whole("Coverage Roll", 20, default=None)

    def worn(self, draft: Draft, substance: Substance = Substance.METAL) -> Sequence[Armour]:
        if not self.victim:
            return [Armour(name="Armour", layers=self.armour, substance=substance)]
        from pyrules.revolution.combat.victims import armour_of

        return armour_of(draft, self.victim)

    def spot(self, worn: Sequence[Armour], roller: Roller) -> int:
        """The Coverage Roll. A d10 stands in for an attack's units die, where it can make a difference."""
        if self.coverage is None and any(layer.coverage for armour in worn for layer in layers_worn([armour])):
            return roller.die("Coverage", 10).face % 10
        return self.coverage or 0

    def inflict(self, harm: Harm, draft: Draft, roller: Roller) -> None:
        """Wounds the victim, if there is one. The story's last line is the verdict."""
        draft.story.lines.extend(step.text for step in harm.steps)
        if harm.corroded:
            draft.story.lines.append(f"The acid eats away {harm.corroded} AP")
        wound, whom = wound_of(harm.damage, self.toughness), f"against Toughness {self.toughness}"
        if self.victim:
            from pyrules.revolution.combat.victims import body_of, hurt

            body = body_of(draft, roller, self.victim)
            wound, whom = hurt(body, harm.damage), f"to {body.name}"
        name = f"{wound.title()} Wound" if harm.damage else "No wound"
        draft.story.lines.append(f"{name} · {harm.damage} damage {whom}")


class EnergyAttack(Exposure):
    energy: Energy = Field(default=Energy.HEAT, title="Energy")
    might: int = whole("Might", MAX_MIGHT, default=2)
    substance: Substance = Field(default=Substance.METAL, title="Armour is made of")
    absorb: int = whole("Absorb from a power", MAX_MIGHT, default=0)
    weapon: Dice = Field(default="", title="Added to a weapon's dice", max_length=40)
    sides: int | None = whole("Sides of its own die", 20, least=2, default=None)


class Explosion(Exposure):
    energy: Energy = Field(default=Energy.KINETIC, title="Energy")
    might: int = whole("Blast Might", 99, default=6)
    metres: int | None = whole("Metres away", 999, default=None)
    impact: Dice = Field(default="", title="Dice of a direct hit", max_length=40)


class Smash(Model):
    weapon: Dice = Field(default="1d8", title="Damage dice", min_length=1, max_length=40)
    toughness: int = whole("Item's Toughness", 99, least=1, default=6)
    taken: int = whole("Damage so far", 999, default=0)
    hit_points: int | None = whole("HP, if separate", 999, least=1, default=None)
    striker: Quality = Field(default=Quality.IRON, title="The weapon is")
    target: Quality = Field(default=Quality.WOOD, title="The item is")
    in_combat: bool = flag("In Combat Time")

    def after(self, damage: int) -> Wear:
        return Wear(self.toughness, self.taken, self.hit_points).after(damage)


@dataclass(frozen=True)
class RollEnergy(Move):
    attack: EnergyAttack

    title = "Energy damage"

    def make(self, draft: Draft, roller: Roller) -> None:
        attack, dice = self.attack, InTheOpen(draft, roller)
        worn = attack.worn(draft, attack.substance)
        shield = shielding(attack.energy, worn, attack.spot(worn, dice), on_weapon=bool(attack.weapon))
        shield = shield._replace(absorb=max(shield.absorb, attack.absorb))
        blow = max(0, draft.roll(AnyDice(expr=attack.weapon), roller, "Weapon").total) if attack.weapon else 0
        harm = energy_damage(attack.energy, attack.might, dice, shield, weapon_damage=blow, sides=attack.sides)
        attack.inflict(harm, draft, roller)


@dataclass(frozen=True)
class RollExplosion(Move):
    blast: Explosion

    title = "Explosion"

    def make(self, draft: Draft, roller: Roller) -> None:
        blast, dice = self.blast, InTheOpen(draft, roller)
        worn = blast.worn(draft)
        struck = blast.impact and blast.metres == 0
        points = protection(layers_worn(worn), blast.spot(worn, dice)) if struck else 0
        harm = explosion(blast.might, dice, blast.metres, blast.energy, impact=blast.impact, armour_points=points)
        blast.inflict(harm, draft, roller)


@dataclass(frozen=True)
class RollSmash(Move):
    smash: Smash

    title = "Damage an item"

    def make(self, draft: Draft, roller: Roller) -> None:
        smash = self.smash
        able = can_damage(smash.striker, smash.target, in_combat=smash.in_combat)
        reason = f"{smash.striker.title()} cannot damage {smash.target}" + " in Combat Time" * (
            smash.striker is smash.target
        )
        draft.require(able, reason, "revolution/item-quality")
        damage = draft.roll(AnyDice(expr=smash.weapon), roller, self.title).total
        wear = smash.after(damage)
        draft.story.lines.append(
            f"{damage} against Toughness {smash.toughness}: {wear.taken - smash.taken} gets through"
        )
        limit = smash.hit_points or smash.toughness
        draft.story.lines.append(f"{'Broken' if wear.broken else 'It holds'} · {wear.taken} of {limit} damage")
