import re

from playwright.sync_api import expect

from e2e.bench.scenes.revolution_powers import duel
from e2e.driving import tap
from pyrules.revolution.time_scale import Marker


def test_protection_cast_from_a_sheet_soaks_a_blow(phones):
    table = duel()
    table.app.keep(Marker(scale="adventure"))
    page = phones.open("#/revolution/character?id=Merlin", desk=table.desk, viewport={"width": 320, "height": 640})
    tap(page, "Add powers")
    page.get_by_label("Search").fill("protection")
    tap(page, re.compile("^Protection"), "Close", re.compile("^Protection Spell"))
    page.get_by_label("Might", exact=True).fill("6")
    expect(page.locator("#reckoning")).to_contain_text("AP +6")
    assert page.locator("#sheet .panel").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    tap(page, "Cast")
    expect(page.locator("#notice")).to_contain_text("Merlin has Protection 6")

    page.goto(f"{page.url.partition('#')[0]}{table.address}")
    tap(page, "Begin round 1", "My dice", "Attack…", "No defence", "Roll")
    # A 15 hits where Protection counts in full, and the broadsword's 1d6 shows 5.
    tap(page, "1", "5", re.compile("^No effect"), "5")
    expect(page.locator("#sheet")).to_contain_text("5 rolled against 6 Armour Points")
