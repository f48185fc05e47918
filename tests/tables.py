"""Tables part-way through an evening, for tests that need something stored."""

from typing import NamedTuple

from pyrules.links import Link
from pyrules.revolution.el_dorado.loading import Load
from pyrules_web.boards.playing import Playing
from pyrules_web.desk import Desk
from pyrules_web.registry import BOARDS, OFFERS, SCREENS, SHEETS, TRAYS
from tests.phone import Phone

CONFLICT = next(offer.example for offer in OFFERS if offer.link == "#/revolution/conflict")


def with_party():
    return Phone("#/revolution/cast").tap("Load an example party")


def with_conflict(phone=None):
    """Ilse, with 13 points, has beaten the river's roll once: 33 against 80, and a 3 on the d6, leave it 7 of 10."""
    return (phone or Phone()).open(CONFLICT).tap("Start").faces(33, 80, 3).tap("Roll for Effect")


class Tour(NamedTuple):
    desk: Desk
    addresses: list[str]


def every_screen():
    """A campaign with every example loaded and played a little, and the address of every screen that shows it."""
    phone = with_party().open("#/infinity/cast").tap("Load an example")
    Playing(phone.app, Load()).run()  # Its own button would open another campaign.
    addresses = []
    for example in filter(None, (offer.example for offer in OFFERS)):
        phone.open(example)
        for _ in range(4):
            primary = [each for each in phone.targets if "primary" in each.attributes.get("class", "")]
            if primary and "data-tap" in primary[-1].attributes:
                phone.press(primary[-1])
    campaign = phone.app.campaign
    for board in campaign.ids(*BOARDS):
        addresses += [str(Link(path, {"id": board})) for path in ("board", "players")]
    addresses += [str(Link(path, {"id": each})) for kind, path in SHEETS.items() for each in campaign.ids(kind)[:1]]
    addresses += [phone.open(f"#/{path}").tap("Roll").address for trays in TRAYS.values() for path in trays]
    addresses += [f"#/{path}" for path in SCREENS] + ["#/rules?q=darkness", "#/rules?id=revolution/opposed-rolls"]
    return Tour(phone.desk, addresses)
