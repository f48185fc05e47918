import re

from playwright.sync_api import expect

from e2e.driving import ready, tap
from e2e.test_conflicts import roll_for_effect

NARROW = {"width": 320, "height": 640}


def at_scene(phones, number):
    page = phones.open("#/boards", viewport=NARROW)
    tap(page, "El Dorado ›", "Load El Dorado", "My dice", "Scenes…", re.compile(rf"^{number}\. "))
    assert page.locator("#scroller").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    return page


def pool(page, name, points):
    return page.get_by_role("button", name=re.compile(rf"^{name}\s*{points}\b"))


def test_the_river_chase_is_lost_and_its_consequence_slows_the_party_in_the_fight(phones):
    page = at_scene(phones, 1)
    tap(page, "Start: River chase")
    expect(pool(page, "The pursuit", 16)).to_contain_text("Hidden")
    roll_for_effect(page, "12 45 4")
    expect(pool(page, "The party", 11)).to_be_visible()
    tap(page, "The pursuit rolls")
    roll_for_effect(page, "50 90 2 2")
    expect(page.locator("main")).to_contain_text("16 is at least twice 7")
    tap(page, "Mendoza rolls")
    roll_for_effect(page, "90 50 6 6")
    expect(page.locator("#outcome")).to_contain_text("Canoe fight, within reach")
    tap(page, "Consequence for The party")
    page.get_by_role("textbox", name="Consequence").fill("Oars tangled")
    tap(page, "Save", "Back to El Dorado", "Next scene", "Start: Canoe fight")
    expect(page.get_by_role("button", name=re.compile(r"^8\s*Mendoza"))).to_contain_text("Close Combat · Sword")


def test_the_canoe_fight_has_a_misfire_and_a_poisoned_dart_and_survives_a_reload(phones):
    page = at_scene(phones, 2)
    main = page.locator("main")
    tap(page, "Start: Canoe fight", "Begin round 1")
    expect(main).to_contain_text("Shimmer")
    tap(page, "Ready Pistol", "Pass", "Attack…", "No defence", "Roll", "9", "9", "Apply")
    expect(main).to_contain_text("Mendoza's Pistol misfires, and is left behind")

    # A dart hits on 45 for 4, past 2 AP. The poison wins its first roll, 12 against 99, and takes 1 from CON 17.
    tap(
        page,
        "Pass",
        "Attack…",
        "Other…",
        re.compile("^Manoel"),
        "No defence",
        "Roll",
        *"45",
        *"4",
        *"1299",
        "1",
        "Apply",
    )
    expect(main).to_contain_text("Curare 20 against 16")

    tap(page, "My dice", "This fight…", re.compile("^Canoe 2…"), "They flee or surrender")
    expect(main).to_contain_text("4 gone")
    page.reload()
    ready(page)
    for standing in ("4 gone", "Curare 20 against 16"):
        expect(main).to_contain_text(standing)
    tap(page, re.compile(r"^\d+\s*Morabe"), "Damage…")
    page.get_by_role("textbox", name="Damage").fill("30")
    page.locator("#sheet .primary").click()
    tap(page, "Apply", "Close", "They all retreat")
    expect(main).to_contain_text("Poison no longer rolls by itself")
    tap(page, "‹ El Dorado")
    expect(page.get_by_role("button", name=re.compile("^Mendoza"))).to_contain_text("Pistol (lost)")
    expect(page.get_by_role("button", name=re.compile("^Manoel"))).to_contain_text("Curare")


def test_in_the_temple_the_guardian_drains_one_pool_of_six_and_is_then_beaten(phones):
    page = at_scene(phones, 8)
    tap(page, re.compile("^The temple ›"), "The guardian rolls", "Mendoza 11")
    expect(page.locator("#next")).to_contain_text("54% against 26%")
    roll_for_effect(page, "50 90 6 6")
    expect(pool(page, "Mendoza", 0)).to_contain_text("Out")
    expect(pool(page, "The guardian", 26)).to_be_visible()
    for _ in range(3):
        roll_for_effect(page, "10 99 6 6")
    expect(page.locator("#outcome")).to_contain_text("The party wins")
    tap(page, "Share…", re.compile("^Player view"))
    expect(page.locator("main")).to_contain_text("The guardian")
    expect(page.locator("main")).not_to_contain_text("Narrator")


def test_beside_the_tables_own_party_it_opens_as_its_own_campaign_with_a_way_back(phones):
    page = phones.open("#/revolution/cast")
    main = page.locator("main")
    tap(page, "Load an example party", "Board", "El Dorado ›")
    with page.expect_event("load"):
        tap(page, "Load El Dorado")
    expect(ready(page).locator("main")).to_contain_text("1. River chase")
    with page.expect_event("load"):
        tap(page, "‹ Back to your own campaign")
    expect(ready(page).locator("main")).to_contain_text("Ilse")
    expect(main).not_to_contain_text("Mendoza")
