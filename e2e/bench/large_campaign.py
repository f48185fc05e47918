"""A campaign of 200 characters, 50 boards and 10,000 rolls, beside one that is all but empty."""

import tempfile
from statistics import median

from e2e.bench.figures import Figure
from e2e.bench.slow_phone import seconds_to_first_roll, settled, slow_phone
from e2e.driving import seed, tap
from e2e.hosting import Host
from pyrules.revolution.characters.character import Character
from pyrules_cli.site.build import built
from tests.phone import Phone
from tests.tables import CONFLICT, with_party

LONG_CONFLICT = CONFLICT.replace("a_pool=13", "a_pool=200").replace("d_pool=10", "d_pool=200")


def large():
    phone = with_party()
    party = phone.app.campaign.all(Character)
    phone.app.keep(
        *(party[n % len(party)].but(id=phone.app.new_id(), name=f"Extra {n}") for n in range(200 - len(party)))
    )
    for _ in range(50):
        phone.open(LONG_CONFLICT).tap("Start")
        for _ in range(20):
            phone.app.handle("roll")
    phone.open("#/infinity/test")
    while len(phone.desk.log) < 10_000:
        phone.app.handle("roll")
    return phone.desk


def small():
    return Phone(LONG_CONFLICT).tap("Start").desk


def measure(playwright, runs):
    host = Host({"/pyrules/": built()})
    (start, a_tap), (small_start, small_tap) = (_timed(playwright, host, desk, runs) for desk in (large(), small()))
    host.stop()
    yield Figure("A large campaign: to the first roll", start, "s", 1.5, small_start)
    yield Figure("A large campaign: the median tap on a board", a_tap, "ms", 1.5, small_tap)


def _timed(playwright, host, desk, runs):
    times = []
    with tempfile.TemporaryDirectory() as profile:
        with slow_phone(playwright, profile) as page:
            page.goto(host.url())
            settled(page)
            seed(page, host.url(), desk)
        for _ in range(runs):
            with slow_phone(playwright, profile) as page:
                start = seconds_to_first_roll(page, host.url())
                tap(page, "Board", *["Roll for Effect", "Undo"] * 8)
                times.append((start, median(time for time, _ in page.evaluate("taps"))))
    return map(median, zip(*times, strict=True))
