"""Every screen, for every player: axe-core in both themes, a narrow phone, doubled text, and the keyboard."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.driving import tap
from pyrules_cli.site.runtime import fetched
from tests.tables import CONFLICT, every_screen

AXE = "axe.run({ resultTypes: ['violations'] }).then((report) => report.violations)"
OVERFLOWING = """[...document.querySelectorAll("html, .scroller, .panel, .dock, #tabs")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => [...box.querySelectorAll("*")].findLast((each) => each.scrollWidth > each.clientWidth + 1) ?? box)
  .map((box) => box.outerHTML.slice(0, 100))"""
# A link or a term inside a sentence is exempt, as it is in WCAG.
TOO_SMALL = """[...document.querySelectorAll("button, a, input, select")]
  .filter((each) => each.checkVisibility() && !each.matches(".term, .figure, .journal a, p > a, :disabled"))
  .filter((each) => Math.min(each.offsetHeight, each.offsetWidth) < 43.5)
  .map((each) => each.ariaLabel ?? each.textContent)"""


@pytest.fixture(scope="module")
def table():
    return every_screen()


def tour(page, addresses):
    """Shows each screen, then one sheet of each shared kind."""
    for address in addresses:
        page.evaluate(
            """(address) => new Promise((done) => {
                addEventListener("hashchange", () => setTimeout(done), { once: true });
                history.replaceState(null, "", "#/elsewhere");
                location.hash = address;
            })""",
            address,
        )
        page.wait_for_selector("body:not([aria-busy=true])")
        yield f"{address.partition('?')[0]} ({page.inner_text('h1')})"
    page.goto(page.url.partition("#")[0] + "#/infinity/damage?cd=3&dice=1,4,6")
    for opener in ("Working", "Share", "My dice", "Soak", "Paste a link"):
        tap(page, opener)
        expect(page.locator("#sheet")).to_be_visible()
        yield opener
        tap(page, "Close")


def assert_none(faults_on, page, table):
    faults = [f"{screen}: {found}" for screen in tour(page, table.addresses) if (found := faults_on(page))]
    assert not faults, "\n".join(faults)


def serious(page):
    found = (each for each in page.evaluate(AXE) if each["impact"] in ("serious", "critical"))
    return [(each["id"], each["nodes"][0]["html"][:120]) for each in found]


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_axe_finds_nothing_serious(phones, host, table, scheme):
    profile = phones.profile(color_scheme=scheme, service_workers="block")
    profile.add_init_script(path=fetched(Path(__file__).with_name("locks")) / "node_modules/axe-core/axe.min.js")
    page = phones.open(profile=profile, desk=table.desk)
    assert_none(serious, page, table)
    page.goto(host.url() + "about.html")
    assert serious(page) == []


def test_nothing_scrolls_sideways_at_320_pixels_and_every_target_is_large_enough(phones, table):
    page = phones.open(desk=table.desk, viewport={"width": 320, "height": 640}, service_workers="block")
    assert_none(lambda page: page.evaluate(f"[...{OVERFLOWING}, ...{TOO_SMALL}]"), page, table)


def test_nothing_scrolls_sideways_with_text_at_twice_the_size(phones, table):
    page = phones.open(desk=table.desk, service_workers="block")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_none(lambda page: page.evaluate(OVERFLOWING), page, table)


def test_a_roll_and_a_conflict_need_only_the_keyboard(phones):
    def press(name):
        for _ in range(120):
            if page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent") == name:
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {name}")

    page = phones.open("#/infinity/test?tn=19")
    press("Target number: more")
    press("Roll")
    expect(page.locator("[aria-live] .verdict")).to_contain_text("Success")
    press("Working")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Working")).to_be_focused()

    page.goto(page.url.partition("#")[0] + CONFLICT)
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_visible()
    press("Start")
    press("Roll for Effect")
    expect(page.locator("#announcer")).to_contain_text("loses")
