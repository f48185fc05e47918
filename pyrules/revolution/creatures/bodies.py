"""Natural weapons, natural armour, and what size does to a smaller foe."""

from enum import auto

from pyrules.model import Term
from pyrules.reference.entries import totals_in
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.revolution.armour import Layer, layers_of
from pyrules.revolution.attributes import MEDIUM
from pyrules.revolution.creatures.attack_lines import details_in
from pyrules.revolution.gear.models import MeleeWeapon
from pyrules.revolution.gear.terms import Quality


class Covering(Term):
    HIDE = auto()
    DINOSAUR_HIDE = "dinosaur hide"
    SCALES = auto()
    CHITIN = auto()


def hide(size: int) -> int:
    """The AP of a plain hide."""
    return max(0, size - MEDIUM)


def natural_armour(covering: Covering, size: int, extra: int = 0) -> list[Layer]:
    """`extra` is for heavy fur or feathers, or for the STR Bonus that scales may add.

    >>> [str(layer) for layer in natural_armour(Covering.CHITIN, 3)]
    ['1/0+', '3/1+']
    """
    points = extra + _points(covering, size)
    plated = covering in (Covering.SCALES, Covering.CHITIN)
    layers = [Layer(points // 2, 0), Layer(points, 1)] if plated else [Layer(points, 0)]
    return [layer for layer in layers if layer.points > 0]


def thickened(armour: str, points: int) -> str:
    """Natural armour with more AP, or fewer, everywhere. Bare skin gains them too.

    >>> thickened("2/5+", 1), thickened("1/0+, 2/1+", -1)
    ('1/0+, 3/5+', '1/1+')
    """
    layers = layers_of(armour)
    if all(layer.coverage for layer in layers):
        layers.insert(0, Layer(0, 0))
    return ", ".join(str(Layer(each.points + points, each.coverage)) for each in layers if each.points + points > 0)


def natural_weapons() -> dict[str, MeleeWeapon]:
    """Each natural weapon as a piece of gear, by name. A tentacle has its shortest Reach."""
    weapons = {}
    for row in entry("revolution", "creature_rules", "natural-weapons").named_rows():
        details = details_in(plain(f"cost {row['Cost']}, {row['Notes']}"))
        effects = {name.lower(): trigger for name, trigger in details.pop("effects").items()}
        weapon = MeleeWeapon(
            name=str(row["Weapon"]),
            traits=str(row["Trait"]),
            reach=totals_in(row["Reach"])[0],
            damage=plain(row["Damage"]),
            quality=Quality.FLESH,
            rule="natural-weapons",
        )
        weapons[weapon.name] = weapon.but(**details, **effects)
    return weapons


def outsized(size: int, foe: int) -> int:
    """The Strike Rank lost in melee with a larger foe. Take a creature's `melee_size` when it is the foe."""
    rows = entry("revolution", "advanced_combat", "strike-rank").rows
    per_class = next(int(loss) for cause, loss in rows if "Size Class" in str(cause))
    return -per_class * max(0, foe - size)


def _points(covering: Covering, size: int) -> int:
    match covering:
        case Covering.HIDE:
            return hide(size)
        case Covering.DINOSAUR_HIDE:
            return hide(size) + 1
        case Covering.SCALES:
            return 1 if size == MEDIUM else 2 * hide(size)
        case Covering.CHITIN:
            return size
