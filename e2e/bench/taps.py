"""From a tap or a keystroke to the next paint, at the 95th percentile, with the CPU throttled fourfold."""

import os
import pkgutil
import re
import tempfile
from importlib import import_module
from pathlib import Path
from statistics import median, quantiles

from e2e.bench.figures import Figure
from e2e.bench.slow_phone import settled, slow_phone
from e2e.driving import ready, seed
from e2e.hosting import Host
from pyrules_cli.site.build import built


def scenes():
    names = (module.name for module in pkgutil.iter_modules([str(Path(__file__).with_name("scenes"))]))
    return [scene for name in names for scene in import_module(f"e2e.bench.scenes.{name}").SCENES]


def measure(playwright, runs):
    chosen = [scene for scene in scenes() if re.search(os.environ.get("SCENE", ""), scene.name, re.IGNORECASE)]
    for site in dict.fromkeys(scene.site for scene in chosen):
        host = Host({"/pyrules/": site() if site else built()})
        with tempfile.TemporaryDirectory() as profile:
            with slow_phone(playwright, profile) as page:
                page.goto(host.url())
                settled(page)
            for scene in (scene for scene in chosen if scene.site is site):
                phone = scene.table()
                plays = [_taps(playwright, profile, host, scene, phone) for _ in range(runs if scene.limit else 1)]
                slow = median(quantiles(taps, n=20, method="inclusive")[-1] for taps in plays)
                usual = median(map(median, plays))
                yield Figure(f"{scene.name} (median tap {usual:.0f} ms)", slow, "ms", scene.limit)
        host.stop()


def _taps(playwright, profile, host, scene, phone):
    """Each play is a return visit in a new browser, so the first use of anything counts."""
    with slow_phone(playwright, profile) as page:
        seed(page, host.url(), phone.desk)
        page.goto(host.url() + phone.address)
        ready(page).wait_for_selector("html[data-snapshot]", state="attached")
        scene.play(page)
        taps = page.evaluate("painted().then(painted).then(() => taps)")
    if "SCENE" in os.environ:
        print([(round(time), name) for time, name in taps])
    return [time for time, _ in taps]
