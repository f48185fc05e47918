"""Basic Combat: a Conflict in which everyone has a pool, and acts in the order of their points.

To add a way of attacking, add a source of `Weapon`s to `enlisting.WEAPON_SOURCES`. To add an Action, give it a row
in the rule's table, a member of `Action`, and a line in `deeds.DEEDS`.
"""
