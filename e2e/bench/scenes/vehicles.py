"""Revolution's vehicles: a fight, and assembling the largest of them."""

import re
from functools import partial
from itertools import cycle, islice

from e2e.bench.scene import Scene
from e2e.driving import tap
from pyrules.revolution.vehicles.examples import EXAMPLES, example
from pyrules.revolution.vehicles.rounds import Join
from tests.phone import Phone


def fight_of(size):
    phone = Phone().open("#/revolution/vehicle-fight").tap("Start")
    names = enumerate(islice(cycle(EXAMPLES), size))
    board = phone.app.screen
    board.play(Join(board.id, tuple(example(name, f"{n:02}", npc=n % 3 == 0) for n, name in names)))
    return phone


def fighting(page):
    tap(page, re.compile("^13 Badger tank"), "Zones: more", "Long", "Declare", "Start the round")
    for _ in range(30):
        page.locator("#sheet[open] .primary, body:not(:has(#sheet[open])) #dock .primary").click()


def battleship():
    return Phone().open("#/revolution/vehicles").tap("Examples", "Aurochs battleship")


def assembling(page):
    for _ in range(3):
        tap(page, "Add a weapon", re.compile("^50 mm cannon"), re.compile(r"\] 50 mm cannon"), "Fires bursts", "Save")
        tap(page, "Edit", "Armour: more", "Save")


SCENES = [
    Scene("Vehicle fight of 12", partial(fight_of, 12), fighting),
    Scene("Vehicle fight of 24", partial(fight_of, 24), fighting, limit=None),
    Scene("Assembling a battleship", battleship, assembling),
]
