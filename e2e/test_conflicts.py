import re

from playwright.sync_api import expect

from e2e.driving import ready, tap


def roll_for_effect(page, keys):
    """With My dice: the two digits of each d100, then the loss dice."""
    tap(page, "Roll for Effect", *keys.replace(" ", ""))


def test_a_one_on_one_conflict_is_played_to_its_end_undone_and_redone(phones):
    page = phones.open("#/revolution/conflict?a_name=Ilse&a_skill=50&a_pool=12&d_name=River&d_skill=50&d_pool=10")
    tap(page, "Start", "My dice")
    roll_for_effect(page, "12 45 2")
    roll_for_effect(page, "40 90 6 5")
    expect(page.locator("#outcome")).to_contain_text("Ilse wins")
    tap(page, "Undo")
    expect(page.get_by_role("button", name=re.compile(r"^River\s*10\b"))).to_be_visible()
    expect(page.locator("#outcome")).to_have_count(0)
    tap(page, "Redo")
    expect(page.locator("#outcome")).to_contain_text("Ilse wins")
    page.reload()
    expect(ready(page).locator(".journal")).to_contain_text("Round 2 · River loses 11 · 10 → 0")


def test_four_against_one_is_played_to_a_quick_exit_and_leaves_a_consequence(phones):
    page = phones.open("#/revolution/cast", viewport={"width": 320, "height": 640})
    tap(page, "Load an example party", "Board", "Conflict ›", "Start", "My dice")
    tap(page, "Support", "Bargain", "Brawn", "Dodge", "Bonus: Dodge")
    assert page.locator("#scroller").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    roll_for_effect(page, "45 12 2")
    tap(page, "Opposition rolls", re.compile("^Tobren Vash"))
    roll_for_effect(page, "12 99 1")
    tap(page, re.compile("^Quill"))
    roll_for_effect(page, "45 12 3")
    expect(page.locator("main")).to_contain_text("14 is at least twice 5")
    tap(page, "Take it")
    expect(page.locator("#outcome")).to_contain_text("The party wins by a Quick Exit")
    tap(page, "Consequence for The party")
    page.get_by_role("textbox", name="Consequence").fill("Winded")
    tap(page, "Save", "New Conflict", "Start", re.compile("^Winded"))
    expect(page.locator("#next")).to_contain_text("against 80%")
