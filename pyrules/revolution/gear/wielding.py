"""What close combat and ranged weapons have in common, in use."""


def shortfall(strength: int, needed: int) -> tuple[int, int]:
    """The extra Strike Rank cost, and the Penalties, for having too little STR."""
    missing = max(0, needed - strength)
    return missing, min(missing, 1)


def damage_dice(dice: str, might: int) -> str:
    """Weapon dice with a d2 for each point of Might.

    >>> damage_dice("1d6", 2), damage_dice("1d3", -1), damage_dice("1d8", 0)
    ('1d6+2d2', '1d3-1d2', '1d8')
    """
    return f"{dice}{might:+}d2" if might else dice
