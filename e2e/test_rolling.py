import re

from playwright.sync_api import expect

from e2e.driving import ready, tap
from pyrules import links
from pyrules_web.registry import TRAYS

VERDICT = "#result .verdict"


def test_a_roll_in_each_tray_reads_the_same_in_a_fresh_profile(phones):
    ours = phones.open()
    for path in ("dice", *(path for trays in TRAYS.values() for path in trays)):
        ours.goto(f"{ours.url.partition('#')[0]}#/{path}")
        expect(ours).to_have_url(re.compile(f"{path}\\?sum="))
        tap(ours, "Roll")
        verdict, faces = ours.inner_text(VERDICT), ours.locator("#result .shape").all_inner_texts()
        assert verdict == links.resolve(ours.url).verdict

        theirs = phones.open(ours.url)
        assert (theirs.inner_text(VERDICT), theirs.url) == (verdict, ours.url)
        assert theirs.locator("#result .shape").all_inner_texts() == faces
        expect(theirs.locator("#result")).to_contain_text("not that the dice were fair")
        theirs.context.close()


def test_back_and_forward_go_through_the_rolls_and_roll_nothing(phones):
    page = phones.open("#/dice?expr=5d1000")
    rolls = []
    for _ in range(3):
        tap(page, "Roll")
        rolls.append(page.inner_text(VERDICT))
    for go, verdict in ((page.go_back, rolls[1]), (page.go_back, rolls[0]), (page.go_forward, rolls[1])):
        go()
        expect(page.locator(VERDICT)).to_have_text(verdict)
    tap(page, "Log")
    expect(page.locator("#log b")).to_have_text(rolls[::-1])


def test_my_dice_a_reroll_the_working_and_copy(phones):
    page = phones.open("#/infinity/test?tn=12&focus=2&difficulty=2", permissions=["clipboard-read"])
    tap(page, "My dice", "2", "17")
    expect(page.locator(VERDICT)).to_have_text("Success")
    tap(page, re.compile("d20 showing 17"), "12")
    expect(page.locator(VERDICT)).to_have_text("Success · 1 Momentum (1 reroll)")
    tap(page, "Working", re.compile("At Focus 2"))
    expect(page.locator("#sheet-title")).to_have_text("Focus")
    tap(page, "Back", "Close", "Share", "Copy")
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_a_shared_roll_is_legible_before_python_and_then_checked(phones, host):
    page = phones.profile().new_page()
    held = []
    page.route("**/*.pack", lambda route: held.append(route))
    page.goto(host.url() + "#/infinity/test?tn=5&label=%3Ci%3EYara&says=%3Ci%3ESuccess&dice=17,18")
    expect(page.locator("#result")).to_contain_text(re.compile(r"17\s*18\s*<i>Success\s*Not yet checked"))
    expect(page.locator("h1")).to_have_text("<i>Yara")
    expect(page.get_by_role("progressbar")).to_be_visible()
    for route in held:
        route.continue_()
    page.unroute("**/*.pack")
    expect(ready(page).locator(VERDICT)).to_have_text("Failure")
    expect(page.locator("#result")).to_contain_text("The link says “<i>Success”")
    assert page.locator("i").count() == 0


def test_a_bad_link_names_its_field_and_the_app_carries_on(phones):
    page = phones.open("#/infinity/test?tn=twelve")
    expect(page.locator("#result")).to_contain_text("tn: use a whole number")
    tap(page, "Back to the dice", "Roll")
    expect(page.locator(VERDICT)).to_be_visible()


def test_the_rules_are_found_and_used_without_losing_the_place(phones):
    page = phones.open("#/infinity/test?tn=12&dice=3,15")
    tap(page, "Rules")
    page.get_by_label("Search the rules").press_sequentially("moonlght")
    expect(page.locator("#hits tr[aria-current]").first).to_contain_text("Moonlight")
    tap(page, "Add to my roll")
    expect(page.locator(VERDICT)).to_have_text("Failure")


def test_the_rules_page_reads_with_javascript_off(phones, host):
    page = phones.profile(java_script_enabled=False, viewport={"width": 320, "height": 640}).new_page()
    page.goto(host.url() + "rules.html#infinity/hit-location")
    expect(page.locator("[id='infinity/hit-location']")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
