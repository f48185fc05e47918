"""Gear in words: one line for a list, and every figure for a card."""

from collections.abc import Iterable, Mapping

from htpy import Node

from pyrules.revolution.gear import Ammunition, AnyGear, Armour, Gear, Item, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.melee import effects
from pyrules.revolution.gear.terms import Energy, Trigger
from pyrules.revolution.gear.wielding import damage_dice
from pyrules.wording import dotted
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import Action, tags
from pyrules_web.ui.html import cached, tap

KINDS: dict[type[AnyGear], str] = {
    MeleeWeapon: "Melee weapon",
    RangedWeapon: "Ranged weapon",
    Ammunition: "Ammunition",
    Armour: "Armour",
    Item: "Item",
}
_NOT_FIGURES = {"name", "kind", "notes", "rule", "flaws"}
# Shown even where they are the usual thing.
_ALWAYS = {"wealth", "category", "reach", "attack_cost", "quality", "propulsion", "metres", "band", "substance"}


def summary(gear: Gear) -> str:
    match gear:
        case MeleeWeapon():
            return dotted(
                damage_dice(gear.damage, gear.might),
                f"Reach {gear.reach}",
                f"cost {costs(gear.attack_cost, gear.parry_cost, starred=gear.opens_at_reach)}",
                gear.strength and f"STR {gear.strength}",
                effect_words(effects(gear, thrust=True, fencing=True)),
            )
        case RangedWeapon():
            return dotted(
                gear.damage or gear.calibres,
                gear.might and f"Might {gear.might}",
                f"{gear.metres} m",
                f"cost {gear.attack_cost}",
                gear.strength and f"STR {gear.strength}",
            )
        case Ammunition():
            return dotted(
                gear.damage,
                gear.energy is not Energy.KINETIC and gear.energy.title(),
                gear.blast and f"Blast {gear.blast}",
                gear.calibres,
                effect_words({"impale": gear.impale, "slash": gear.slash}),
            )
        case Armour():
            head = gear.is_helm and f"Head {gear.head}"
            return dotted(gear.layers, head, f"Enc {gear.encumbrance:g}", gear.heavy and "Heavy")
        case Item() if gear.capacity:
            return f"{gear.capacity} {gear.unit}"
    return ""


def cost(gear: Gear) -> str:
    return dotted(gear.value and f"{gear.wealth.title()} {gear.value}", gear.price and f"{gear.price:,} cr")


def costs(attack: int, parry: int | None, *, starred: bool = False) -> str:
    """As the book writes them.

    >>> costs(5, 3), costs(4, None, starred=True)
    ('5/3', '4*/-')
    """
    return f"{attack}{'*' * starred}/{parry or '-'}"


def effect_words(triggers: Mapping[str, Trigger]) -> str:
    named = ((name.replace("-", " ").title(), when) for name, when in triggers.items() if when is not Trigger.NONE)
    return ", ".join(f"{name} ({when})" for name, when in named)


@cached
def figures(gear: Gear) -> Node:
    """Whatever is not blank, under the same names as in the form that edits it."""
    fields = type(gear).model_fields
    given = [
        (str(fields[name].title), value)
        for name, value in gear
        if name not in _NOT_FIGURES and value is not None and (name in _ALWAYS or value != fields[name].default)
    ]
    return [
        stats((title, _written(value)) for title, value in given if value is not True),
        tags(*(title for title, value in given if value is True)),
        gear.flaws and h.p(".bad")[f"Flaws: {gear.flaws}"],
        gear.notes and h.p(".notes")[gear.notes],
    ]


@cached
def weapon_row(name: str, action: Action, score: str, detail: str, damage: str, link: str, note: str = "") -> Node:
    """A weapon's line: the name rolls the attack, and the dice open its damage."""
    verb, *arguments = action
    return h.div(".item")[
        h.button(".ware", tap(str(verb), *arguments))[h.span[h.b[name], f" {score} ", h.small[note]], h.small[detail]],
        damage and h.a(".chip", href=link, aria_label=f"Damage with {name}: {damage}")[damage],
    ]


def stats(pairs: Iterable[tuple[str, object]]) -> Node:
    return h.dl(".stats")[[_stat(title, str(value)) for title, value in pairs]]


@cached
def _stat(title: str, value: str) -> Node:
    return h.div[h.dt[title], h.dd[value]]


def _written(value: object) -> str:
    if isinstance(value, float):
        return f"{value:g}"
    return text[:1].upper() + text[1:] if (text := str(value)).replace("-", "").isalpha() else text
