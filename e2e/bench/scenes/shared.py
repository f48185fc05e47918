"""The trays, the log and the Rules tab."""

import re
import tempfile
from functools import cache
from pathlib import Path
from unittest.mock import patch

from e2e.bench.scene import Scene
from e2e.driving import tap
from pyrules.reference import sources
from pyrules_cli.site import build
from pyrules_web.registry import TRAYS
from tests.phone import Phone

QUERIES = ("falling damage", "shield", "how do i reload", "poisn")


def at(address):
    return lambda: Phone().open(address)


def every_tray(page):
    for path in ("dice", *(path for trays in TRAYS.values() for path in trays)):
        page.evaluate("(path) => (location.hash = `#/${path}`)", path)
        page.wait_for_url(re.compile(f"{path}\\?"))
        tap(page, "Roll", "Roll", re.compile("^Reroll d"), "Working", "Close")
        tap(page, *(["d8", "+1"] if path == "dice" else [re.compile(": more$")] * 2), "Roll")


def the_largest_damage_roll(page):
    for _ in range(5):
        tap(page, "Roll", "Soak: more", re.compile("^Reroll d"), "Combat dice: more")


def search(page):
    for query in QUERIES:
        page.get_by_label("Search the rules").fill("")
        page.get_by_label("Search the rules").press_sequentially(query, delay=150)


def browse(page):
    for topic in ("Conditions", "Wounds", "Skills", "Psywar"):
        tap(page, re.compile(f"{topic}.* \\d+$", re.IGNORECASE))
        page.locator("#hits .rows button").nth(1).click()
        tap(page, "Pin", "Close", "‹ All topics")


@cache
def with_ten_times_the_entries():
    def copy(topic, n):
        entries = [each.but(id=f"{each.id}-x{n}", title=f"{each.title} {'xyzqkwvj'[:n]}") for each in topic.entries]
        return topic.but(entries=entries)

    tenfold = {
        game: topics | {f"{name}_{n}": copy(topic, n) for n in range(1, 10) for name, topic in topics.items()}
        for game, topics in sources.read_all().items()
    }
    folder = Path(tempfile.mkdtemp(prefix="pyrules-bench-"))
    with patch.object(sources, "read_all", lambda: tenfold):
        build.write(folder, "tenfold")
    return folder


SCENES = [
    Scene("Every tray: roll, reroll, adjust", at("#/"), every_tray),
    Scene(
        "Damage: 20 dice against 8 of cover", at("#/infinity/damage?cd=20&cover=8&piercing=1"), the_largest_damage_roll
    ),
    Scene("Rules: a keystroke", at("#/rules"), search),
    Scene("Rules: a keystroke, with ten times the entries", at("#/rules"), search, 150, with_ten_times_the_entries),
    Scene("Rules: browse and pin", at("#/rules"), browse),
]
