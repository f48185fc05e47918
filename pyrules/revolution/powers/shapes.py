"""The body that a Shapechange, a totem or a beast's head gives someone, from the bestiary."""

from typing import NamedTuple

from pyrules.revolution import attributes
from pyrules.revolution.armour import layers_of
from pyrules.revolution.attributes import Characteristics
from pyrules.revolution.creatures.catalogue import listings, stock
from pyrules.revolution.creatures.models import Creature, Mode
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.gear.wearing import fixed_points
from pyrules.revolution.powers.auras import Aura, Effect
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.terms import Quantity, System

SHAPECHANGE = "shapechange-to-species"
BEASTS_HEAD = "head-of-the-beast"
BITE_COST = 5


class Shape(NamedTuple):
    species: Creature
    effect: Effect

    @property
    def whole(self) -> bool:
        return self.effect.spell.lead != BEASTS_HEAD

    @property
    def keeps_gear(self) -> bool:
        return self.species.sentient or not self.whole

    @property
    def gives_traits(self) -> bool:
        spell = self.effect.spell
        return not self.whole or spell.system is System.INNATE or spell.kind_of("grant-trait") is not None

    @property
    def hide(self) -> int:
        """Its natural Armour Points. A head has no more of them than the Blessing gives."""
        points = fixed_points(layers_of(self.species.natural))
        given = (each.amount.points for each in self.effect.active.changes if each.quantity is Quantity.HEAD_AP)
        return min([points, *given])

    def worn_by(self, scores: Characteristics, size: int) -> Creature:
        """The species with someone's own Characteristics, and none of its weapons or supernatural attacks."""
        species = self.species
        size = species.size or 0 if self.whole else size
        might = attributes.might(scores.strength, size)
        rank = attributes.strike_rank(scores.strength, scores.dexterity) - species.strike_rank
        attacks = [
            each.but(might=min(max(each.might + might - species.might, -10), 60), drains=False).but(
                strike_rank=max(0, each.strike_rank + rank)
            )
            for each in species.attacks
            if each.is_of_the_body and each.mode is Mode.CLOSE and each.energy is Energy.KINETIC
        ]
        if not self.whole:
            attacks = [each.but(attack_cost=BITE_COST) for each in attacks if each.name.startswith("Bite")]
        return species.but(
            characteristics=scores,
            size=size,
            might=min(max(might, -10), 60),
            strike_rank=species.strike_rank + rank,
            attacks=attacks,
        )


def species_of(spell: Spell) -> Creature | None:
    kind = "Wolf" if spell.lead == "true-lycanthropy" else spell.kind_of(SHAPECHANGE) or spell.kind_of(BEASTS_HEAD)
    found = (stock(key) for key, each in listings().items() if each.name.casefold() == kind.casefold()) if kind else ()
    return next((each for each in found if each.size is not None), None)


def shape_of(aura: Aura) -> Shape | None:
    """The latest that the bestiary has."""
    shapes = (Shape(species, each) for each in reversed(aura.effects) if (species := species_of(each.spell)))
    return next(shapes, None)
