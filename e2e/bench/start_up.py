"""Time to the first roll, beside stock PyScript: 9 Mbit/s, 60 ms, gzip, and the CPU throttled fourfold."""

import json
import shutil
import tempfile
from pathlib import Path
from statistics import median

from e2e.bench.figures import Figure
from e2e.bench.slow_phone import seconds_to_first_roll, settled, slow_phone
from e2e.hosting import Host, gzipped
from pyrules.links import resolve
from pyrules_cli.site.archives import files_in
from pyrules_cli.site.build import built
from pyrules_cli.site.runtime import runtime

STOCK_WHEELS = ("pydantic", "annotated_types", "typing_")


def measure(playwright, runs):
    with tempfile.TemporaryDirectory() as scratch:
        stock = _stock(Path(scratch, "stock"))
        for site in (stock, built()):
            for content in files_in(site).values():
                gzipped(content)
        rows = [(*_ours(playwright), *_stock_visits(playwright, stock)) for _ in range(runs)]
    first, back, shared, megabytes, stock_first, stock_back = map(median, zip(*rows, strict=True))
    yield Figure("First visit, to the first roll", first, "s", 0.5, stock_first)
    yield Figure("Return visit with no network, to the first roll", back, "s", 0.2, stock_back)
    yield Figure("A shared roll legible, on a first visit", shared, "s", 0.05, stock_first)
    yield Figure("Everything downloaded, up to Ready offline", megabytes, "MB", 9)


def _ours(playwright):
    host = Host({"/pyrules/": built()}, phone=True)
    with tempfile.TemporaryDirectory() as profile, slow_phone(playwright, profile) as page:
        page.goto(host.url() + str(resolve("#/infinity/test?tn=12&dice=2,12").link), wait_until="commit")
        shared = page.evaluate("legible") / 1000
    host.stop()
    host = Host({"/pyrules/": built()}, phone=True)
    with tempfile.TemporaryDirectory() as profile:
        with slow_phone(playwright, profile) as page:
            first = seconds_to_first_roll(page, host.url())
            settled(page)
        host.stop()
        with slow_phone(playwright, profile) as page:
            return first, seconds_to_first_roll(page, host.url()), shared, host.bytes_sent / 1e6


def _stock_visits(playwright, stock):
    """It returns online, to a warm HTTP cache."""
    host = Host({"/stock/": stock}, phone=True)
    visits = []
    with tempfile.TemporaryDirectory() as profile:
        for _ in range(2):
            with slow_phone(playwright, profile) as page:
                visits.append(seconds_to_first_roll(page, host.url()))
    host.stop()
    return visits


def _stock(folder):
    shutil.copytree(Path(__file__).with_name("stock"), folder)
    shutil.copytree(runtime() / "node_modules/@pyscript/core/dist", folder / "core/dist")
    shutil.copytree(runtime() / "node_modules/pyodide", folder / "pyodide")
    files = {}
    for wheel in (runtime() / "wheels").iterdir():
        if wheel.name.startswith(STOCK_WHEELS):
            name = f"{wheel.name.partition('-')[0]}.zip"
            shutil.copy(wheel, folder / name)
            files[f"./{name}"] = "./*"
    (folder / "config.json").write_text(json.dumps({"interpreter": "./pyodide/pyodide.mjs", "files": files}))
    return folder
