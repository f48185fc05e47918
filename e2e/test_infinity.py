import re

from playwright.sync_api import expect

from e2e.driving import ready, tap


def row(page, name):
    return page.locator(".member", has=page.locator(f".who > b:text-is('{name}')"))


def show(page, *faces):
    tap(page, *map(str, faces))


def attack(page, *choices):
    tap(page, "Attack…", *(re.compile(f"^{choice}") for choice in choices), "Roll")


def turns(page, *names):
    tap(page, *(f"Next: {name}" for name in names))


def test_four_characters_fight_a_fireteam_and_a_nemesis_for_three_rounds(phones):
    page = phones.open("#/infinity/scene?example=1")
    tap(page, "Lookout", "Cargo lock", "Start", re.compile("^GM screen"), "My dice")
    teague, gang = row(page, "Marshal Teague"), row(page, "Dock gang")

    # Round 1: 1 + 8 damage through Armour 3, past a Defence that fails.
    turns(page, "Yara")
    attack(page, "Marshal Teague", "Defend: Acrobatics")
    show(page, 10, 18, 18, 18, 2, 2, 2, 2, 3, 3, 10)
    tap(page, "Wound Effect: Bleeding", "Apply")
    expect(teague).to_contain_text(re.compile("Vigour7/13.*1 WoundBleeding1 Reaction"))
    expect(page.get_by_role("button", name="Heat 5")).to_be_visible()
    turns(page, "Brannock", "Suyin")
    tap(page, "Move…", re.compile("^Cargo floor"), "Out of everyone's Reach")
    attack(page, "Marshal Teague")
    show(page, 10, 18, 2, 2, 2, 3, 3, 3, 3)
    tap(page, "Breach Effect: System Disruption", "Apply")
    expect(teague).to_contain_text(re.compile("Firewall4/10.*1 Breach"))
    turns(page, "Odile", "Dock gang", "Marshal Teague")
    show(page, 1, 1, 3)
    expect(teague).to_contain_text("Vigour5/13")

    # Round 2: a Psywar attack, undone and redone, and then the page is reloaded.
    tap(page, "Next round")
    turns(page, "Yara", "Brannock", "Suyin", "Odile")
    attack(page, "Others", "Coax", "Marshal Teague")
    show(page, 2, 18, 2, 1, 3, 3, 3, 3)
    tap(page, "Apply")
    expect(teague).to_contain_text("Resolve9/12")
    tap(page, "Undo")
    expect(teague).to_contain_text("Resolve12/12")
    tap(page, "Redo")
    expect(teague).to_contain_text("Resolve9/12")
    turns(page, "Dock gang", "Marshal Teague")
    show(page, 1, 3, 3)
    expect(teague).to_contain_text("Vigour4/13")
    page.wait_for_timeout(300)  # For the last write to reach storage.
    page.reload()
    ready(page)
    expect(teague).to_contain_text(re.compile("acts now.*Vigour4/13Resolve9/12Firewall4/10"))

    # Round 3: 11 damage, less Armour 1, drops two of the fireteam.
    tap(page, "Next round")
    turns(page, "Yara")
    attack(page, "Dock gang")
    show(page, 10, 18, 2, 2, 2, 2, 2, 3, 10)
    tap(page, "Apply")
    expect(gang).to_contain_text("Fireteam, 2 of 4")
    turns(page, "Brannock", "Suyin", "Odile", "Dock gang", "Marshal Teague")
    show(page, 3, 3, 3)
    tap(page, "End the scene")
    expect(page.get_by_role("link", name="New scene")).to_be_visible()
