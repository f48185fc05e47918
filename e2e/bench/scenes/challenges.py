"""Setting up a journey for a large party, and healing its wounds."""

from e2e.bench.scene import Scene
from e2e.driving import tap
from pyrules.revolution.characters.party import example_party
from pyrules.revolution.consequences import Consequence
from tests.phone import Phone


def wounded_party(address):
    """Twelve characters, with a Minor Wound each."""
    phone = Phone()
    cast = [each for number in range(3) for each in example_party(f"{number}") if not each.npc]
    wounds = [Consequence(id=f"{each.id}/wound", text="Minor Wound", positive=False, holder=each.id) for each in cast]
    phone.app.keep(*cast, *wounds)
    return phone.open(address)


def healing():
    phone = wounded_party("#/revolution/healing")
    phone.app.handle("set", "pool", "999")
    phone.app.handle("set", "major", "20")
    return phone.tap("Start")


def planning(page):
    for _ in range(4):
        tap(page, "Hills", "Storm", "Kilometres: more", "Forced march", "Quill")


def treating(page):
    tap(page, *["Roll for Effect"] * 20, "Undo", "Redo")


SCENES = [
    Scene("A journey for 12", lambda: wounded_party("#/revolution/journey"), planning),
    Scene("Healing a party of 12", healing, treating),
]
