"""Revolution's Cast: rolling from a sheet, spending Fate, and making a character."""

import re
from functools import partial

from e2e.bench.scene import Scene
from e2e.driving import tap
from pyrules.revolution.characters.party import example_party
from tests.phone import Phone


def cast_of(size):
    phone = Phone().open("#/revolution/cast")
    everyone = [each for number in range(size) for each in example_party(f"{number:03}")]
    phone.app.keep(*everyone[:size])
    return phone


def rolling(page):
    tap(page, re.compile("^Quill"))
    for _ in range(4):
        tap(page, re.compile("^Stealth"), "Hide", "Penalties: more", "Roll")
    tap(page, "Activate Never be caged again", "Plot Twist", "1 Fate", "Undo", "‹ Cast", "Adventure")


def creating(page):
    tap(page, "New character", re.compile("^Guided"))
    page.get_by_label("Name").fill("Wren")
    tap(page, "Set array", "Start")
    for _ in range(20):
        page.locator("#sheet .primary").click()


SCENES = [
    Scene("Revolution sheet, cast of 12", partial(cast_of, 12), rolling),
    Scene("Revolution sheet, cast of 120", partial(cast_of, 120), rolling, limit=None),
    Scene("Revolution guided creation", partial(cast_of, 12), creating),
]
