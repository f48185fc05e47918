"""From a tap or a keystroke to the next paint, with the CPU throttled fourfold."""

import os
import pkgutil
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
    for scene in scenes():
        if os.environ.get("SCENE", "").lower() in scene.name.lower():
            yield Figure(scene.name, median(_slow_tap(playwright, scene, runs)), "ms", scene.limit)


def _slow_tap(playwright, scene, runs):
    """The 95th percentile of each run. Each starts the browser anew, so a first use of anything counts."""
    host = Host({"/pyrules/": scene.site() if scene.site else built()})
    phone = scene.table()
    with tempfile.TemporaryDirectory() as profile:
        with slow_phone(playwright, profile) as page:
            page.goto(host.url())
            settled(page)
        for _ in range(runs):
            with slow_phone(playwright, profile) as page:
                seed(page, host.url(), phone.desk)
                page.goto(host.url() + phone.address)
                ready(page).wait_for_selector("html[data-snapshot]", state="attached")
                scene.play(page)
                taps = page.evaluate("painted().then(painted).then(() => taps)")
                if os.environ.get("SCENE"):
                    print([(round(time), name) for time, name in taps])
                yield quantiles([time for time, _ in taps], n=20, method="inclusive")[-1]
    host.stop()
