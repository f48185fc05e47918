"""Two sides to try the board with. They add nobody to the Cast."""

from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.creatures.catalogue import stock


def example_sides() -> tuple[Recruit, ...]:
    return (
        Recruit(source=stock("dwarf"), name="Brokk", camp=Camp.PLAYER),
        Recruit(source=stock("elf"), name="Sael", camp=Camp.PLAYER),
        Recruit(source=stock("orc")),
        Recruit(source=stock("goblin"), count=2),
    )
