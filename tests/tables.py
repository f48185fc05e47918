"""Tables part-way through an evening, for tests that need something stored."""

from pyrules_web.registry import OFFERS
from tests.phone import Phone

CONFLICT = next(offer.example for offer in OFFERS if offer.link == "#/revolution/conflict")


def with_party():
    return Phone("#/revolution/cast").tap("Load an example party")


def with_conflict(phone=None):
    """Ilse, with 13 points, has beaten the river's roll once: 33 against 80, and a 3 on the d6, leave it 7 of 10."""
    return (phone or Phone()).open(CONFLICT).tap("Start").faces(33, 80, 3).tap("Roll for Effect")
