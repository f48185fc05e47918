"""What the powers on a fighter come to. Their own figures stay as they were."""

from pyrules.model import Model
from pyrules.revolution.combat.boosts import Boost


class Charms(Model):
    """`source` stands for the effects that it was worked out from. Traits `lent` or `suppressed` are in lower case.

    `dexterity` is a change, `entangled` is Strike Rank lost, and `resist` and `reflect` are Mights. A new shape has a
    `size`, and a `hide` of so many Armour Points in place of any armour.
    """

    source: str = ""
    boosts: tuple[Boost, ...] = ()
    lent: tuple[str, ...] = ()
    suppressed: tuple[str, ...] = ()
    dexterity: int = 0
    entangled: int = 0
    paralysed: bool = False
    confused: bool = False
    bars_attacks: bool = False
    resist: int = 0
    reflect: int = 0
    size: int | None = None
    hide: int = 0
