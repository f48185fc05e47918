"""The Traits that powers lend and suppress, for a combatant in Advanced Combat who has no sheet to write them on."""

from typing import NamedTuple
from zlib import crc32

from pyrules.revolution.combat.stats import Stats
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.powers.auras import Aura


class Loan(NamedTuple):
    """Both are in lower case."""

    lent: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """It goes into an id that the players are sent, so it names no Trait."""
        return f"{crc32(repr((self.lent, self.taken)).encode()):08x}" * bool(self.lent or self.taken)

    def on(self, stats: Stats) -> Stats:
        """A creature's attack has its Trait whether or not its block lists one."""
        traits = [each for each in stats.traits.split(", ") if each] + [each.title() for each in self.lent]
        return stats.but(
            traits=", ".join(each for each in traits if each.casefold() not in self.taken),
            weapons=[
                each.but(trained=(each.trained or _uses(each, *self.lent)) and not _uses(each, *self.taken))
                for each in stats.weapons
            ],
        )


def loan_for(own: Stats, aura: Aura) -> Loan:
    def has(trait: str) -> bool:
        return own.knows(trait) or any(each.trained and _uses(each, trait) for each in own.weapons)

    return Loan(tuple(each for each in aura.traits_given if not has(each)), aura.traits_suppressed)


def _uses(weapon: Weapon, *traits: str) -> bool:
    return any(trait in f"{weapon.name.casefold()} {weapon.family}" for trait in traits)
