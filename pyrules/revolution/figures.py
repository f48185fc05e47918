"""What tapping a figure in a Revolution rule does."""

import re

from pyrules.reference.markup import Use


def use_of(figure: str) -> Use | None:
    """Reads `1 Bonus`, `2 Penalties` or `1d8+2d2 damage`."""
    if match := re.fullmatch(r"(\d) Bonus(?:es)?", figure):
        return Use("revolution/skill", {"bonuses": match[1]}, adds=True)
    if match := re.fullmatch(r"(\d) Penalt(?:y|ies)", figure):
        return Use("revolution/skill", {"penalties": match[1]}, adds=True)
    if match := re.fullmatch(r"(?P<weapon>\d+d\d+)(?:(?P<might>[-+]\d+)d2)? damage", figure):
        return Use("revolution/wound", match.groupdict("0") | {"effect": "none"})
    return None
