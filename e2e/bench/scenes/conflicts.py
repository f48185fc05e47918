"""A long Conflict: the party against one opposition, with a shared pool or a pool each."""

import re
from functools import partial

from e2e.bench.scene import Scene
from e2e.driving import tap
from pyrules.revolution.characters.party import example_party
from pyrules.revolution.conflict.plan import Entrant, Plan
from pyrules.revolution.conflict.rounds import RollForEffect, Support
from pyrules.revolution.conflict.sides import Camp
from pyrules_web.revolution.conflict.starting import start_conflict
from tests.phone import Phone

SUPPORTERS = 3


def conflict_of(participants, rounds, separate=()):
    phone = Phone()
    cast = [each for number in range(participants) for each in example_party(f"{number:03}")][: participants - 1]
    phone.app.keep(*cast)
    players = [Entrant(character=each.id, name=f"Hero {n}", pool=999) for n, each in enumerate(cast, 1)]
    start_conflict(phone.app, Plan(players=players, opposition=[Entrant(pool=999)], separate=separate))
    board = phone.app.screen
    for number in range(rounds):
        for helper in range(2, 2 + SUPPORTERS):
            board.play(Support(board.id, f"player-{helper}", f"Deed {number}.{helper}"))
        board.play(RollForEffect(board.id, "player-1", "opposition-1", (SUPPORTERS * number,)))
        # Both pools are topped up and the spare Bonuses dropped, so that the Conflict can run this long.
        conflict = board.board
        pools = [pool.but(points=pool.size) for pool in conflict.pools]
        phone.app.keep(conflict.but(pools=pools, bank=conflict.bank.but(bonuses=())))
    return phone


def playing(page):
    for trait in ("Brawn", "Dodge", "Vision", "Hearing"):
        tap(page, "Support")
        page.get_by_label("Trait, item or deed").fill(trait)
        tap(page, re.compile("supports$"))
        if page.locator("#sheet[open]").count():
            tap(page, "Close")
        tap(page, f"Bonus: {trait}", "Roll for Effect", re.compile("^Opposition rolls"), "Roll for Effect")
    tap(page, "Undo", "Redo")


SCENES = [
    Scene("Conflict of 12, after 100 rounds", partial(conflict_of, 12, 100), playing),
    Scene("Conflict of 12 pools, after 100 rounds", partial(conflict_of, 12, 100, tuple(Camp)), playing),
    Scene("Conflict of 120, after 1,000 rounds", partial(conflict_of, 120, 1000), playing, limit=None),
]
