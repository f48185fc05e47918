import re

from playwright.sync_api import expect

from e2e.driving import tap


def test_curare_is_set_up_from_the_menu_and_its_paralysis_lands_on_the_victim(phones):
    page = phones.open("#/revolution/cast", viewport={"width": 320, "height": 640})
    tap(page, "Load an example party", "Board", "Typical challenges ›", re.compile("^Poison and disease"))
    tap(page, "Quill", "Curare")
    expect(page.locator("#answer")).to_have_text("Might 20 at 50%")
    assert page.locator("#scroller").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    tap(page, "Start", "My dice", "Roll for Effect", *"98972")
    expect(page.locator("#stakes")).to_contain_text("Paralysis has struck at once")
    tap(page, "Cast")
    expect(page.locator("main")).to_contain_text("Paralysis (poison, Might 20)")
