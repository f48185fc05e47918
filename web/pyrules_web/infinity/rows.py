"""How a character looks in a list."""

from htpy import Node

from pyrules.infinity.cast.character import Character, Role
from pyrules.infinity.cast.weapons import AttackType, Weapon
from pyrules.wording import dotted
from pyrules_web.ui.cards import gauge, tags


def vitals(character: Character, *more_tags: str) -> Node:
    gauges = [
        gauge(character.track_name(each), character.left(each), character.most(each))
        for each in character.tracks
        if character.most(each)
    ]
    return [gauges, tags(*character.troubles, *more_tags)]


def kind_of(character: Character) -> str:
    members = character.profile.members
    if character.role is Role.PLAYER:
        return "Player character"
    kind = f"Fireteam, {character.standing} of {members}" if members > 1 else character.role.title()
    return dotted(kind, character.profile.ally and "ally")


def weapon_words(character: Character, weapon: Weapon) -> str:
    ranged = weapon.type is AttackType.RANGED
    return dotted(
        f"Range {weapon.range}" if ranged else weapon.type.title(),
        f"{weapon.base}+{character.dice_of(weapon)} CD",
        weapon.qualities,
        (weapon.reloads or weapon.burst > 1) and f"Burst {weapon.burst}, Reloads {weapon.reloads}",
    )
