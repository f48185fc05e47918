"""Coverage-guided fuzzing of our own parsers: `python e2e/fuzz.py dice|link|file|csv -max_total_time=300`.

It needs `pip install atheris`. Any input must give a result or a `Refused` error.
"""

import sys
from contextlib import suppress
from random import Random as Seeded

import atheris

with atheris.instrument_imports(include=["pyrules"]):
    from pyrules import links
    from pyrules.campaign.parcels import Parcel, saved_in
    from pyrules.dice import Random
    from pyrules.errors import Refused
    from pyrules.infinity.cast import spreadsheet
    from pyrules.links import Link
    from pyrules.registry import PATHS, load

    for address in PATHS.values():
        load(address)


def link(text):
    question = links.call_of(text).question
    with suppress(Refused):
        question.odds(), question.charts(), question.worths()
    roll = links.resolve(text, Random(Seeded(0).randrange))
    assert links.resolve(str(roll.link)) == roll


TARGETS = {
    "dice": lambda data: link(Link("dice", {"expr": data.decode(errors="replace")})),
    "link": lambda data: link(data.decode(errors="replace")),
    "file": lambda data: saved_in(Parcel.read(data).records),
    "csv": spreadsheet.read,
}


def fuzz(data):
    with suppress(Refused):
        TARGETS[sys.argv[1]](data)


atheris.Setup([sys.argv[0], *sys.argv[2:]], fuzz)
atheris.Fuzz()
