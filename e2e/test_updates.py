import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from e2e.driving import ready, tap

BUILD = "JSON.parse(document.getElementById('build').textContent).id"


@pytest.fixture
def next_version(site, tmp_path):
    """The same site with another id and another stylesheet."""
    folder = shutil.copytree(site, tmp_path / "next")
    build = json.loads(re.match(r"const BUILD = (.*);", (site / "sw.js").read_text())[1])["id"]
    (style,) = folder.glob("assets/style-*")
    style.rename(style.with_name("style-next"))
    for file in (folder / "sw.js", *folder.glob("*.html")):
        file.write_text(file.read_text().replace(build, "next").replace(style.name, "style-next"))
    return folder


def installed(page):
    expect(page.locator("#offline")).to_have_text("Ready offline")
    return page


def check_for_updates(page):
    """Resolves once the new worker has installed, or has failed to."""
    page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
        if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
    }""")


def test_an_update_fetches_only_what_changed_and_waits_to_be_accepted(phones, host, next_version):
    page = installed(phones.open())
    old = page.evaluate(BUILD)
    host.sites["/games/pyrules/"] = next_version
    host.served.clear()
    check_for_updates(page)
    assert [path for path in host.served if "/assets/" in path] == ["/games/pyrules/assets/style-next/style.css"]

    tap(page, "Roll")
    verdict = page.inner_text("#result .verdict")
    assert page.evaluate(BUILD) == old
    with page.expect_navigation():
        tap(page, "Update")
    assert ready(page).evaluate(BUILD) == "next"
    expect(page.locator("#result .verdict")).to_have_text(verdict)


def test_an_update_that_was_not_accepted_applies_at_the_next_start(phones, host, next_version, tmp_path):
    page = installed(phones.open(profile=phones.profile(tmp_path / "profile")))
    host.sites["/games/pyrules/"] = next_version
    check_for_updates(page)
    page.context.close()
    host.stop()
    assert phones.open(profile=phones.profile(tmp_path / "profile")).evaluate(BUILD) == "next"


def test_an_interrupted_update_leaves_the_old_version_whole(phones, host, next_version):
    page = installed(phones.open())
    old = page.evaluate(BUILD)
    host.sites["/games/pyrules/"] = next_version
    host.faults["style-next"] = 503
    check_for_updates(page)
    host.stop()
    page.reload()
    assert ready(page).evaluate(BUILD) == old
    expect(page.locator("#update")).to_be_hidden()


def test_a_cleared_cache_fills_again(phones, host):
    page = installed(phones.open())
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    page.reload()
    installed(ready(page))
    host.stop()
    page.reload()
    tap(ready(page), "Roll")


def test_two_copies_on_one_host_keep_apart(phones, host, next_version):
    host.sites["/games/other/"] = next_version
    profile = phones.profile()
    one = installed(phones.open(profile=profile))
    tap(one, "Roll")
    other = installed(phones.open(host.url("/games/other/#/log"), profile=profile))
    expect(other.locator("main")).to_contain_text("No rolls yet")
    host.stop()
    for page in (one, other):
        page.reload()
    assert [ready(page).evaluate(BUILD) == "next" for page in (one, other)] == [False, True]
