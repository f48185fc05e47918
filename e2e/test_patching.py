"""The page shows what Python rendered, however it got there."""

import re

from playwright.sync_api import expect

from e2e.driving import ready, tap

# Patching may leave attributes in another order.
SHOWN = """[...document.querySelectorAll("#main *")].map((each) => [
    each.localName, [...each.attributes].map(({ name, value }) => `${name}=${value}`).sort(), each.textContent,
])"""


def test_a_board_patched_row_by_row_is_the_board_drawn_afresh(phones):
    page = phones.open("#/infinity/scene?example=1")
    tap(page, "Lookout", "Cargo lock", "Start", re.compile("^GM screen"))
    tap(page, *[re.compile("^Next: ")] * 3, "Undo", "Cast", "Board", re.compile("^Next: "))
    patched = page.evaluate(SHOWN)
    assert page.locator(".member").count() > 4
    page.reload()
    assert ready(page).evaluate(SHOWN) == patched


def test_the_page_is_out_of_reach_until_a_tap_outside_the_sheet_closes_it(phones):
    page = phones.open("#/dice?expr=2d6&dice=1,2")
    tap(page, "Working")
    expect(page.locator(".app")).to_have_js_property("inert", True)
    expect(page.locator("#sheet .panel")).to_be_focused()
    page.mouse.click(100, 20)
    expect(page.locator("#sheet")).to_be_hidden()
    expect(page.get_by_role("button", name="Working")).to_be_focused()
