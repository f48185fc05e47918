"""Infinity's action scene, at the size of a large fight and of an absurd one."""

import re
from functools import partial

from e2e.bench.scene import Scene
from e2e.driving import tap
from tests.phone import Phone

PARTY = ("Brannock", "Odile", "Suyin", "Yara")
EXAMPLES = 8


def table(combatants):
    phone = Phone("#/infinity/cast").tap("Load an example")
    rows = (f'Guard {n},Nemesis,40,Rifle,"Range M, 1+4"' for n in range(combatants - EXAMPLES))
    header = "Name,Classification,Vigour,Attack 1 Name,Attack 1 Range/Damage"
    phone.desk.file = ("guards.csv", "\n".join((header, *rows)).encode())
    phone.tap("Import CSV", "NPCs")
    return phone.open("#/infinity/scene").type("Heat to add", 20).tap("Everyone", "Start", "GM screen")


def play(page):
    for name in PARTY:
        tap(page, f"Next: {name}", "Attack…", re.compile("^1 Heat"), "Roll")
        while page.locator("#sheet[open]").count():
            page.locator("#sheet .foot .primary").click()
        tap(page, "Undo", "Redo", re.compile("^Dock gang"), "Marked", "Marked", "Close")


SCENES = [
    Scene("Infinity action scene, 30 combatants", partial(table, 30), play),
    Scene("Infinity action scene, 300 combatants", partial(table, 300), play, limit=None),
]
