import re

from playwright.sync_api import expect

from e2e.driving import ready, tap


def test_gear_is_equipped_rolled_crafted_and_kept(phones):
    page = phones.open("#/revolution/cast", viewport={"width": 320, "height": 640})
    tap(page, "Load an example party", re.compile("^Armoury"))
    page.get_by_label("For", exact=True).select_option(label="Tobren Vash")
    page.get_by_label("Search the armoury").fill("broadsw")
    tap(page, "Equip Broadsword", "Sheet", re.compile("^Broadsword 90%"), "Roll", "Damage")
    # STR 17 gives 1 Might.
    expect(page.get_by_label("Might", exact=True)).to_have_value("1")
    tap(page, "Cast", "Broadsword", "Adapt", "Slash: more", "Go on", "Go on", "More…")
    tap(page, re.compile("^End the Conflict"), "Tobren Vash wins", "Take the result", "Sheet")
    page.reload()
    expect(ready(page).locator("main")).to_contain_text("Slash (auto)")
    assert page.evaluate("[...document.querySelectorAll('.scroller, .dock')].every(e => e.scrollWidth <= 320)")


def test_a_creature_is_found_resized_and_made_ones_own(phones):
    page = phones.open("#/revolution/bestiary")
    page.get_by_label("Search the bestiary").fill("cayman")
    tap(page, re.compile("^Crocodile"), "Larger", "Copy and edit", "Name and figures")
    page.get_by_label("Name", exact=True).fill("Old Snapper")
    tap(page, "Save", "Close", "‹ Bestiary")
    expect(page.locator(".ware").first).to_contain_text("Old SnapperSize XL")
