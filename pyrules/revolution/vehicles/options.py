"""The optional rules for vehicles, as the table has set them."""

from typing import ClassVar

from pyrules.revolution.optional_rule import Options, optional_rule


class VehicleOptions(Options):
    """A field's description is the id of its rule."""

    kind: ClassVar[str] = "vehicle-options"

    id: str = "revolution/vehicle-options"
    alternate_delay: bool = optional_rule("Alternate delay", "alternate-delay-vehicular-combat")
    firing_in_passing: bool = optional_rule("Advanced line of fire", "advanced-line-of-fire")
    multiple_evasions: bool = optional_rule("Evading multiple attacks", "evading-multiple-attacks")
    penetration: bool = optional_rule("Special penetration", "special-penetration")
    blast: bool = optional_rule("Advanced missile damage", "advanced-missile-damage")
    armour_sides: bool = optional_rule("Armour sides", "armour-sides")
    immobilisation: bool = optional_rule("Advanced immobilisation", "advanced-immobilisation")
    knock_outs: bool = optional_rule("One hit can disable on the ground", "ground-vehicles", True)
