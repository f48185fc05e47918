"""The form for any figure of any gear."""

from collections.abc import Callable
from functools import cache, partial

from pyrules.campaign import Move
from pyrules.campaign.moves import Put
from pyrules.links.fields import flatten
from pyrules.revolution.gear import Ammunition, AnyGear, Armour, Gear, Item, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.own import OwnGear
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.revolution.armoury.describing import KINDS
from pyrules_web.revolution.armoury.outfitting import link_for
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.generated import controls_for

_USUAL: dict[type[Gear], tuple[str, ...]] = {
    MeleeWeapon: (
        "traits",
        "category",
        "damage",
        "reach",
        "strength",
        "attack_cost",
        "parry_cost",
        "parry",
        "toughness",
    ),
    RangedWeapon: ("traits", "propulsion", "calibres", "damage", "might", "attack_cost", "metres", "capacity"),
    Ammunition: ("calibres", "damage", "impale"),
    Armour: ("layers", "head", "torso", "arms", "legs", "encumbrance", "substance", "heavy"),
    Item: ("notes",),
}
# So that a new form starts out valid, apart from its name, and shows how each field is written.
_EXAMPLES: dict[type[Gear], dict[str, str]] = {
    MeleeWeapon: {"traits": "Sword", "damage": "1d6", "reach": "4", "attack_cost": "5", "parry_cost": "3"},
    RangedWeapon: {"traits": "Crossbow", "calibres": "Quarrel", "might": "1"},
    Ammunition: {"calibres": "Arrow", "damage": "1d6"},
    Armour: {"layers": "2/1+, 5/3+"},
    Item: {},
}


def form_of(gear: AnyGear) -> Form[AnyGear]:
    weights = {name: f"{figure:g}" for name, figure in gear if isinstance(figure, float)}
    return Form(type(gear), flatten(gear) | weights)


@cache
def sections_of(kind: type[Gear]) -> list[Section]:
    return [Section(controls_for(kind, ("name", *_USUAL[kind], "wealth", "value", "price"), hidden=("kind", "rule")))]


def edit_gear(app: App, gear: AnyGear, move: Callable[[AnyGear], Move], then: Callable[[], None] | None = None) -> None:
    app.sheets.append(FormSheet(app, gear.name, form_of(gear), sections_of(type(gear)), move, then=then))


def keeping(record_id: str, gear: AnyGear) -> Move:
    return Put((OwnGear(id=record_id, gear=gear),), f"Add {gear.name} to the armoury")


def copy_to_own(app: App, gear: AnyGear, character_id: str) -> None:
    record_id = app.new_id()
    show = partial(app.go, link_for("revolution/gear", character_id, id=record_id))
    edit_gear(app, gear, partial(keeping, record_id), show)


def add_own(app: App, kind: type[AnyGear], character_id: str) -> None:
    record_id = app.new_id()
    show = partial(app.go, link_for("revolution/gear", character_id, id=record_id))
    title, form = f"New {KINDS[kind].lower()}", Form(kind, _EXAMPLES[kind])
    app.sheets.append(FormSheet(app, title, form, sections_of(kind), partial(keeping, record_id), then=show))
