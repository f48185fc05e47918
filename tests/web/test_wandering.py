from random import Random

import pytest

from pyrules_web.registry import OFFERS, SCREENS
from tests.phone import Phone

STARTS = sorted({*(f"#/{path}" for path in SCREENS), *(offer.example for offer in OFFERS if offer.example)})


@pytest.mark.parametrize("address", STARTS)
def test_no_run_of_taps_crashes_a_screen_or_finds_a_dead_button(address):
    phone = Phone(address).wander(Random(address), taps=40)
    assert phone.restarted(phone.address).text
