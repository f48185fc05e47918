import re

from playwright.sync_api import expect

from e2e.driving import ready, tap


def roll(page, button, keys):
    """With My dice: the two digits of each d100, then the other dice."""
    tap(page, button, *keys.replace(" ", ""))


def create(page, name):
    tap(page, "New character", re.compile("^Guided"))
    page.get_by_label("Name").fill(name)
    tap(page, "Set array", "Start")
    while not page.get_by_label("Motivation 1").count():
        page.locator("#sheet .primary").click()
    for number, text in enumerate(("Home", "Gold", "Fame"), 1):
        page.get_by_label(f"Motivation {number}").fill(text)
    tap(page, "Finish")


def test_a_new_character_carries_a_conflicts_consequence_into_a_basic_combat(phones):
    page = phones.open("#/revolution/cast", viewport={"width": 320, "height": 640})
    tap(page, "Load an example party")
    create(page, "Wren")

    # Four against one: Wren takes Ilse's place. Quill leads with INT 15.
    tap(page, "Board", "Conflict ›", "Ilse Marrow", "Start", "My dice", re.compile("^Wren"))
    roll(page, "Roll for Effect", "12 45 2")
    roll(page, "Roll for Effect", "19 99 5")
    tap(page, "Take it")
    expect(page.locator("#outcome")).to_contain_text("The party wins by a Quick Exit")
    tap(page, "Consequence for The party")
    page.get_by_role("textbox", name="Consequence").fill("Winded")
    tap(page, "Save", "More…", re.compile("^Start a fight"), "Basic Combat", "In melee", "Start", "Begin round 1")

    # The opposition defends at 50%, less a Penalty against four, until the Consequence gives it a Bonus.
    expect(page.locator("#next")).to_contain_text("Close Combat 20%")
    tap(page, "Winded −")
    expect(page.locator("#next")).to_contain_text("Close Combat 50%")
    assert page.locator("#scroller").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    roll(page, "Attack", "99 45 3")
    page.reload()
    journal = ready(page).locator(".journal")
    expect(journal).to_contain_text("Opposition takes a Bonus from Winded")
    expect(journal).to_contain_text("loses 3")
    expect(page.get_by_role("button", name="Winded −")).to_have_count(0)
