"""A piece of equipment as a value. Stock, designed and home-made gear are the same types.

Every model is flat, so a form can edit it, and its field titles are the names of a catalogue entry's stats.
"""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from pyrules.dice.notation import parse
from pyrules.dice.totals import totals
from pyrules.model import Model, whole
from pyrules.revolution.armour import Layer, layers_of
from pyrules.revolution.gear.terms import Band, Category, Energy, Part, Propulsion, Quality, Substance, Trigger, Wealth

MAX_NAME = 60


def _plain_dice(text: str) -> str:
    if text:
        totals(parse(text))
    return "".join(text.lower().split())


def _tidy_layers(text: str) -> str:
    return ", ".join(map(str, layers_of(text)))


Dice = Annotated[str, AfterValidator(_plain_dice)]
Layers = Annotated[str, AfterValidator(_tidy_layers)]


def flag(title: str) -> Any:
    return Field(default=False, title=title)


def _words(title: str) -> Any:
    return Field(default="", title=title, max_length=100)


def _trigger(title: str) -> Any:
    return Field(default=Trigger.NONE, title=title)


def listed(text: str) -> list[str]:
    """The names in a field that holds several.

    >>> listed("SMG, Rifle"), listed("")
    (['SMG', 'Rifle'], [])
    """
    return [name.strip() for name in text.split(",") if name.strip()]


class Gear(Model):
    """What all equipment has. A Value or price of 0 is one that isn't given.

    `flaws` names those that its figures already count, and `rule` is a stock thing's entry id.
    """

    name: str = Field(title="Name", min_length=1, max_length=MAX_NAME)
    wealth: Wealth = Field(default=Wealth.POOR, title="Wealth")
    value: int = whole("Value", 9999, default=0)
    price: int = whole("Price", 99_999_999, default=0)
    weight: float = Field(default=0, title="Weight in kg", ge=0, le=1_000_000)
    encumbrance: float = Field(default=0, title="Enc", ge=0, le=99)
    hand_carried: bool = flag("Hand-carried")
    notes: str = Field(default="", title="Notes", max_length=1000)
    flaws: str = Field(default="", title="Flaws", max_length=1000)
    rule: str = _words("Rule")


class Item(Gear):
    """`capacity` is the figure that a larger version raises, counted in `unit`."""

    kind: Literal["item"] = "item"

    capacity: int = whole("Capacity", 1_000_000, default=0)
    unit: str = _words("Measured in")
    toughness: int = whole("Toughness", 99, default=0)


class MeleeWeapon(Gear):
    """A weapon or a shield. One with no Parry cost cannot Parry, and one with no Toughness cannot be broken."""

    kind: Literal["melee"] = "melee"

    category: Category = Field(default=Category.LIGHT, title="Category")
    traits: str = _words("Trait")
    reach: int = whole("Reach", 99, default=0)
    attack_cost: int = whole("Attack SR", 99, least=1, default=3)
    parry_cost: int | None = whole("Parry SR", 99, least=1, default=None)
    opens_at_reach: bool = flag("Opening Move costs Reach")
    damage: Dice = Field(title="Damage", min_length=1)
    cutting_damage: Dice = _words("Cutting damage")
    cutting_cost: int | None = whole("Cutting SR", 99, least=1, default=None)
    second_head: Dice = _words("Second head's damage")
    energy: Energy = Field(default=Energy.KINETIC, title="Energy")
    might: int = whole("Might", 30, least=-10, default=0)
    parry: int = whole("Parry", 30, default=0)
    strength: int = whole("STR", 99, default=0)
    toughness: int = whole("Toughness", 99, default=0)
    quality: Quality = Field(default=Quality.IRON, title="Material")
    hafted: bool = flag("Wooden haft")
    impale: Trigger = _trigger("Impale")
    slash: Trigger = _trigger("Slash")
    crush: Trigger = _trigger("Crush")
    entangle: Trigger = _trigger("Entangle")
    keep_distance: Trigger = _trigger("Keep Distance")
    bash: Trigger = _trigger("Bash")
    finesse: bool = flag("Needs Sword Finesse")
    parry_penalty: bool = flag("Penalty to Parry")
    blocks: bool = flag("Block")
    coverage: int = whole("Coverage bonus", 9, default=0)


class RangedWeapon(Gear):
    """One that fires no `calibres` is its own projectile, and only then has `damage` and effects of its own.

    A beam weapon's `capacity` is the Might in its clip. Any other's is its shots.
    """

    kind: Literal["ranged"] = "ranged"

    traits: str = _words("Trait")
    propulsion: Propulsion = Field(default=Propulsion.MECHANICAL, title="Type")
    calibres: str = _words("Fires")
    attack_cost: int = whole("Attack SR", 99, least=1, default=5)
    might: int = whole("Might", 30, least=-10, default=0)
    damage: Dice = _words("Damage")
    impale: Trigger = _trigger("Impale")
    slash: Trigger = _trigger("Slash")
    metres: int = whole("Range in metres", 100_000, least=1, default=20)
    band: Band = Field(default=Band.CLOSE, title="Range")
    strength: int = whole("STR", 99, default=0)
    mounted_strength: int = whole("STR when mounted", 99, default=0)
    on_foot_only: bool = flag("On foot only")
    capacity: int = whole("Load", 999, least=1, default=1)
    reload_cost: int = whole("Reload SR", 99, default=0)
    reload_rounds: int = whole("Reload rounds", 99, default=0)
    automatic: bool = flag("Automatic")
    burst: bool = flag("Burst")
    crewed: bool = flag("Crewed")
    misfires: bool = flag("Ruined by 99 or 00")


class Ammunition(Gear):
    """An energy clip's `damage` is rolled once for each point of Might. An explosive's needs a direct hit."""

    kind: Literal["ammunition"] = "ammunition"

    calibres: str = Field(title="Calibre", min_length=1, max_length=100)
    damage: Dice = _words("Damage")
    energy: Energy = Field(default=Energy.KINETIC, title="Energy")
    blast: int | None = whole("Blast Might", 99, default=None)
    metres: int | None = whole("Range in metres", 100_000, least=1, default=None)
    band: Band | None = Field(default=None, title="Range")
    impale: Trigger = _trigger("Impale")
    slash: Trigger = _trigger("Slash")
    burst: bool = flag("Burst")
    scatters: bool = flag("Loses a die per 10 m")


class Armour(Gear):
    """A suit or a piece. `layers` is for the whole body, and each Part has its own for localised damage.

    Layers of `soft_points` or fewer are mail or padding, which Crush goes through.
    """

    kind: Literal["armour"] = "armour"

    layers: Layers = _words("AP/Coverage")
    head: Layers = _words("Head")
    torso: Layers = _words("Torso")
    arms: Layers = _words("Arms")
    legs: Layers = _words("Legs")
    tail: Layers = _words("Tail")
    needs_helm: bool = flag("Coverage needs a helm")
    heavy: bool = flag("Heavy")
    perception_penalty: bool = flag("Penalty to Perception")
    substance: Substance = Field(default=Substance.METAL, title="Made of")
    soft_points: int = whole("Soft up to AP", 99, default=0)
    absorb: int = whole("Absorb", 30, default=0)
    absorbs: Energy | None = Field(default=None, title="Absorbs")
    also_absorbs: Energy | None = Field(default=None, title="Also absorbs")
    under_encumbrance: float | None = Field(default=None, title="Enc under stronger armour", ge=0, le=99)
    under_price: int = whole("Price under stronger armour", 99_999_999, default=0)
    helm_encumbrance: float = Field(default=0, title="Enc allowed for a helm", ge=0, le=99)

    def on(self, part: Part | None) -> list[Layer]:
        """The layers on one part, or on the body as a whole."""
        return layers_of(getattr(self, part) if part else self.layers)

    @property
    def points(self) -> int:
        """The AP of its strongest layer."""
        return max((layer.points for part in (None, *Part) for layer in self.on(part)), default=0)

    @property
    def is_helm(self) -> bool:
        return [part for part in Part if self.on(part)] == [Part.HEAD]


# The type of a record's field that holds gear of any kind.
AnyGear = Annotated[Item | MeleeWeapon | RangedWeapon | Ammunition | Armour, Field(discriminator="kind")]
