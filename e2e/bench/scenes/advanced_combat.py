"""An Advanced Combat: five characters against a crowd of clones, played by its usual answers."""

from functools import partial

from e2e.bench.scene import Scene
from e2e.driving import tap
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.combat.roster import Join, Leave
from pyrules.revolution.creatures.catalogue import stock
from tests.phone import Phone

GROUP = 10


def fight_of(clones, *, grouped=True):
    """The example's four travellers, a guard, and goblins in groups of ten or each on a row of their own."""
    phone = Phone("#/revolution/cast").tap("Load an example party")
    guard = next(key for key in phone.app.campaign.saved if key.endswith("-4"))
    board = phone.open("#/revolution/combat?example=1").tap("Load the example").app.screen
    board.play(Leave(board.id, tuple(each.id for each in board.fight.everyone if not each.character)))
    bands = [
        Recruit(source=stock("goblin"), count=min(GROUP, clones - first), group=f"Band {first // GROUP + 1}")
        for first in range(0, clones, GROUP)
    ]
    board.play(Join(board.id, (Recruit(source=guard, camp="player"), *bands)))
    if not grouped:
        phone.app.keep(*(each.now.but(group="") for each in board.fight.everyone))
    return phone


def usual_tap(page):
    page.locator("#sheet[open] .primary, body:not(:has(#sheet[open])) .dock .primary").first.click()


def playing(page):
    for _ in range(36):
        usual_tap(page)
    while page.locator("#sheet[open]").count():
        usual_tap(page)
    tap(page, "Undo", "Redo", "This fight…", "End the round now", "Begin round 2")


SCENES = [
    Scene("Advanced Combat of 25", partial(fight_of, 20), playing),
    Scene("Advanced Combat of 25, ungrouped", partial(fight_of, 20, grouped=False), playing),
    Scene("Advanced Combat of 250", partial(fight_of, 245), playing, limit=None),
]
