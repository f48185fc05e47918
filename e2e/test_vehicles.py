import re

from playwright.sync_api import expect

from e2e.driving import ready, tap


def test_a_round_of_vehicles_fighting_on_a_narrow_phone(phones):
    page = phones.open("#/revolution/vehicle-fight?example=air", viewport={"width": 320, "height": 640})
    tap(page, "Start", re.compile("^15 Kestrel jet"), "Zones: more", "Declare", "My dice", "Start the round")
    # 90% less a Penalty for the white token. A 19 hits, and the missile's 6 is 3 past the armour.
    tap(page, "Attack…", re.compile("^Small missile"), "No defence", "1", "9", "6", "100 mm cannon", "9", "9")
    expect(page.locator("#sheet")).to_contain_text("19 against 60%")
    tap(page, "Apply", "Attack…", "Medium", re.compile("^30 mm cannon, AP, burst"), "No defence", "9", "9", "Apply")
    expect(page.locator("main")).to_contain_text("The attack misses Kestrel jet")
    tap(page, "Next round")
    page.reload()
    expect(ready(page).locator("main")).to_contain_text("Round 2")
    expect(page.get_by_role("button", name="Toughness 5/8")).to_contain_text("Limpet bunker")
    assert page.locator("#scroller").evaluate("(box) => box.scrollWidth <= box.clientWidth")
