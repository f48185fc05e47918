"""Revolution's gear and creatures: outfitting a character, designing a weapon, and reading the bestiary."""

import re
from functools import partial

from e2e.bench.scene import Scene
from e2e.driving import tap
from pyrules.revolution.characters.party import example_party
from pyrules.revolution.gear.catalogue import everything
from pyrules.revolution.gear.kit import Possession, kit_of
from tests.phone import Phone


def table(address, possessions=12):
    phone = Phone()
    party = example_party("party")
    stock = list(everything().values())
    owned = [Possession(key=key, gear=gear) for key, gear in enumerate(stock[:: len(stock) // possessions])]
    phone.app.keep(*party, kit_of(phone.app.campaign, party[0].id).but(possessions=owned))
    return phone.open(address)


def outfitting(page):
    page.get_by_label("Search the armoury").press_sequentially("sword")
    tap(page, "Equip Broadsword", "Equip Longsword", "Sheet", "Longsword", "In hand", "Two hands", "Close")
    tap(page, re.compile(r"^Longsword \d"))
    for _ in range(4):
        tap(page, "Roll", "Attack again")


def designing(page):
    for _ in range(3):
        tap(page, "Reach: more", "Parry: more", "Toughness: more", "Parry: less", "Reach: less", "Toughness: less")
    tap(page, "Use…", re.compile("^Equip"))


def reading(page):
    page.get_by_label("Search the bestiary").press_sequentially("crocodile")
    tap(page, re.compile("^Crocodile"), "Larger", "Larger", "Smaller", "Roll one")
    for _ in range(3):
        tap(page, "Reroll", re.compile("^Melee: "))


SCENES = [
    Scene("Revolution armoury, a kit of 12", partial(table, "#/revolution/armoury"), outfitting),
    Scene("Revolution armoury, a kit of 137", partial(table, "#/revolution/armoury", 137), outfitting, limit=None),
    Scene("Revolution workshop", partial(table, "#/revolution/workshop"), designing),
    Scene("Revolution bestiary", partial(table, "#/revolution/bestiary"), reading),
]
