"""The Traits that must be known before another can be."""

from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import ACUTE

_NEEDED = {
    "Healing": ("First Aid",),
    "Surgery": ("First Aid", "Healing"),
    "Infiltration": ("Hide", "Sneak"),
    "Shadow": ("Hide", "Sneak"),
}


def missing_for(name: str, character: Character, options: CharacterOptions) -> list[str]:
    """A Trait's prerequisites that the character lacks. A Stunt's own base Trait is not among them."""
    needed: tuple[str, ...] = _NEEDED.get(name, ())
    if name.startswith(ACUTE):
        needed = (name.removeprefix(ACUTE),)
    elif name == "Acrobatics" and options.balance_first:
        needed = ("Balance",)
    return [each for each in needed if not character.trait(each)]
