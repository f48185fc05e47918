import re

from playwright.sync_api import expect

from e2e.driving import ready, tap

CAST = "#/revolution/cast"


def test_a_character_is_created_rolled_and_kept(phones):
    page = phones.open(CAST)
    tap(page, "New character", re.compile("^Guided"))
    page.get_by_label("Name").fill("Wren")
    tap(page, "Set array", "Start")
    while not page.get_by_label("Motivation 1").count():
        page.locator("#sheet .primary").click()
    for number, text in enumerate(("Home", "Gold", "Fame"), 1):
        page.get_by_label(f"Motivation {number}").fill(text)
    tap(page, "Finish", re.compile("^Close Combat"), "Brawl", "My dice", "Roll", "5", "4")
    # STR 17 + DEX 13, the 17 extra points from STR, and 30 for the Trait.
    expect(page.locator(".report")).to_contain_text("54 against 77%")
    tap(page, "Activate Home")
    expect(page.locator("#notice")).to_contain_text("Wren has 7 Fate")
    page.reload()
    expect(ready(page).locator("main")).to_contain_text("7 of 8, or 16 in danger")


def test_a_sheet_fits_a_narrow_phone_and_prints_on_one_page(phones):
    page = phones.open(CAST, viewport={"width": 320, "height": 640})
    tap(page, "Load an example party", re.compile("^Mother Oda"))
    assert page.locator("#scroller").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
