"""Taps on a first visit, when there is no snapshot and each screen's code is imported as it is first used."""

import tempfile
from statistics import median

from e2e.bench.figures import Figure
from e2e.bench.slow_phone import settled, slow_phone
from e2e.driving import tap
from e2e.hosting import Host
from pyrules_cli.site.build import built
from pyrules_web.registry import OFFERS

MOVES = 3
# El Dorado opens as a campaign of its own, which is a return visit.
EXAMPLES = [each.example for each in OFFERS if each.tab == "Board" and each.example and "el-dorado" not in each.example]


def measure(playwright, runs):
    host = Host({"/pyrules/": built()})
    visits = [_taps(playwright, host) for _ in range(runs)]
    host.stop()
    yield Figure("First visit, every tab and board: the median tap", median(map(median, visits)), "ms", 50)
    yield Figure("First visit, every tab and board: the slowest tap", median(map(max, visits)), "ms", 50)


def _taps(playwright, host):
    with tempfile.TemporaryDirectory() as profile, slow_phone(playwright, profile) as page:
        page.goto(host.url())
        settled(page)
        page.wait_for_selector("html[data-ahead]", state="attached")
        tap(page, "Roll", "Working", "Close", "Rules", "Log", "Cast", "Board")
        for example in EXAMPLES:
            page.locator(f'#main a[href="{example}"]').click()
            for _ in range(MOVES):
                page.locator("#sheet[open] .primary, body:not(:has(#sheet[open])) #dock .primary").click()
            page.evaluate("location.hash = '#/boards'")
        return [time for time, _ in page.evaluate("painted().then(painted).then(() => taps)")]
