"""What tapping a figure in an Infinity rule does."""

import re

from pyrules.reference.markup import Use


def use_of(figure: str) -> Use | None:
    """Reads `+1 difficulty`, `D2` or `1+2 CD, Vicious 1`."""
    if match := re.fullmatch(r"([-+]\d) difficulty", figure):
        return Use("infinity/test", {"difficulty": match[1]}, adds=True)
    if match := re.fullmatch(r"D(\d)", figure):
        return Use("infinity/test", {"difficulty": match[1]})
    pattern = r"(?:(?P<base>\d+)\+)?(?P<cd>\d+) CD(?:, Vicious (?P<vicious>\d))?(?:, Piercing (?P<piercing>\d))?"
    if match := re.fullmatch(pattern, figure):
        return Use("infinity/damage", match.groupdict("0") | {"bonus": "0", "penetration": "0"})
    return None
