"""Every browser test runs at phone size, against the built site under a sub-path.

It fails on any breach of the content security policy, request to another host, or uncaught error.
"""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from e2e import chromium
from e2e.driving import PHONE, ready, seed
from e2e.hosting import Host
from pyrules_cli.site.build import built

REPORT_VIOLATIONS = "addEventListener('securitypolicyviolation', (e) => console.error('CSP', e.violatedDirective))"

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site():
    return built()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(executable_path=chromium.on_path())


@pytest.fixture
def host(site):
    started = Host({"/games/pyrules/": site})
    yield started
    started.stop()


class Phones:
    def __init__(self, playwright, browser, host):
        self._playwright, self._browser, self._host = playwright, browser, host
        self.contexts, self.faults = [], []

    def profile(self, folder=None, *, snapshots=False, **options):
        """A fresh browser profile, or with `folder` one that outlives the browser."""
        options = PHONE | {"reduced_motion": "reduce"} | options
        if folder:
            launch = self._playwright.chromium.launch_persistent_context
            context = launch(folder, executable_path=chromium.on_path(), **options)
        else:
            context = self._browser.new_context(**options)
        context.add_init_script(REPORT_VIOLATIONS)
        if not snapshots:  # Making one would keep a core busy through every test.
            context.add_init_script("Worker = class { constructor() { throw new Error() } }")
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self._heard)
        context.on("request", self._asked)
        self.contexts.append(context)
        return context

    def open(self, address="", *, profile=None, desk=None, **options):
        """A page with the app ready. `desk` holds records that are already stored."""
        page = (profile or self.profile(**options)).new_page()
        if desk:
            seed(page, self._host.url(), desk)
        page.goto(address if "://" in address else self._host.url() + address)
        return ready(page)

    def _heard(self, message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def _asked(self, request):
        if not request.url.startswith((self._host.url("/"), "data:", "blob:")):
            self.faults.append(f"a request to {request.url}")


@pytest.fixture
def phones(playwright, browser, host):
    made = Phones(playwright, browser, host)
    yield made
    for context in made.contexts:
        with suppress(Error):
            context.close()
    assert made.faults == []
