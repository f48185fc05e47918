import re

import pytest
from playwright.sync_api import expect

from e2e.driving import ready, tap
from pyrules_cli.site.pages import POLICY

MEMORY = "snapshot/${JSON.parse(document.getElementById('build').textContent).id}/memory"
SNAPSHOT_CACHE = "caches.keys().then((names) => caches.open(names.find((name) => name.includes('snapshot'))))"


def snapshot(page):
    return page.wait_for_selector("html[data-snapshot]", timeout=90_000).get_attribute("data-snapshot")


def test_every_page_carries_the_policy(site):
    pages = list(site.glob("*.html"))
    assert len(pages) == 3
    assert all(POLICY in page.read_text().replace("&#39;", "'") for page in pages)


@pytest.mark.parametrize("broken", ["assets/pyodide-", "assets/app-", "/core.js", "/patch.js"])
def test_a_failed_start_says_why_and_retry_recovers(phones, host, broken):
    host.faults[broken] = 503
    page = phones.profile().new_page()
    page.goto(host.url())
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(page.locator("#reason")).to_contain_text(broken)
    host.faults.clear()
    tap(page, "Retry")
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    phones.faults.clear()


def test_a_tap_made_while_loading_is_answered(phones, host):
    page = phones.profile().new_page()
    page.goto(host.url(), wait_until="commit")
    page.click("#early-roll")
    expect(ready(page).locator("#result .verdict")).to_be_visible()


def test_a_screen_whose_code_failed_to_arrive_opens_on_the_next_try(phones, host):
    host.faults["assets/rest-"] = 503
    page = phones.open()
    tap(page, "Roll", "Share")
    expect(page.locator("#notice")).to_contain_text("has not downloaded yet")
    expect(page.locator("#offline")).to_have_text("Not ready offline")
    host.faults.clear()
    tap(page, "Share")
    expect(page.get_by_label("QR code of the link")).to_be_visible()


def test_a_first_visit_gets_ahead_with_the_usual_screens_and_no_others(phones):
    page = phones.open()
    page.wait_for_selector("html[data-ahead]", timeout=90_000)
    imported = page.evaluate(
        "pyrules.loadPyodide().then((python) => python.runPython('import sys; str([*sys.modules])'))"
    )
    assert "pyrules_web.rules.screen" in imported
    assert "pyrules_web.revolution.combat.board" in imported
    assert not re.search(r"pyrules\.revolution\.(powers|vehicles|workshop|el_dorado)\.", imported)


def test_a_snapshot_holds_no_dice_or_data_and_a_damaged_one_is_dropped(phones):
    page = phones.open("#/dice?expr=8d1000&label=Zanzibar", snapshots=True)
    tap(page, "Roll")
    assert snapshot(page) == "made"
    memory = f"{SNAPSHOT_CACHE}.then((cache) => cache.match(`{MEMORY}`)).then((memory) => memory.text())"
    assert page.evaluate(f"{memory}.then((text) => [text.includes('Zanzibar'), text.includes('Momentum')])") == [
        False,
        True,
    ]

    rolls = set()
    for _ in range(2):
        page.reload()
        assert snapshot(ready(page)) == "restored"
        tap(page, "Roll")
        rolls.add(page.url.rpartition("dice=")[2])
    assert len(rolls) == 2

    page.evaluate(f"{SNAPSHOT_CACHE}.then((cache) => cache.put(`{MEMORY}`, new Response(new Uint8Array(4096))))")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-snapshot", "none", timeout=60_000)
    tap(page, "Roll")
    phones.faults.clear()
