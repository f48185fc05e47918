"""A long Basic Combat: the example party and their allies, against as many goblins."""

import re
from functools import partial

from e2e.bench.scene import Scene
from e2e.driving import tap
from pyrules.revolution.basic_combat.start import Join
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.creatures.catalogue import stock
from tests.phone import Phone

PARTY = 4


def fight_of(fighters, rounds, attacks):
    phone = Phone("#/revolution/cast").tap("Load an example party").open("#/revolution/basic-combat")
    board = phone.tap("In melee", "Start").app.screen
    allies = Recruit(source=stock("dwarf"), count=fighters // 2 - PARTY, camp=Camp.PLAYER)
    board.play(Join(board.id, (allies, Recruit(source=stock("goblin"), count=fighters // 2))))
    # Pools this large let the fight run so long. Each round of its history is cut short after some `attacks`.
    sturdy = [each.but(points=MAX_POINTS - n, pool=MAX_POINTS) for n, each in enumerate(board.board.fighters)]
    for number in range(1, rounds + 1):
        phone.app.keep(board.board.but(fighters=sturdy, round=number, under_way=True, acting=()))
        for _ in range(attacks):
            board.on_act()
            if phone.app.sheets:
                phone.tap("loses 2d6")
    phone.app.keep(board.board.but(fighters=sturdy, round=rounds + 1, under_way=False, acting=()))
    return phone


def playing(page):
    tap(page, re.compile("^[0-9]+ ?Goblin 1 ?Attack"), "Dagger", "Declare", re.compile("^Begin round"))
    for _ in range(16):
        page.locator("#sheet[open] .primary, body:not(:has(#sheet[open])) #dock .primary").click()
    if page.locator("#sheet[open]").count():
        tap(page, "Close")
    tap(page, "Undo", "Redo")


SCENES = [
    Scene("Basic Combat of 12, after 100 rounds", partial(fight_of, 12, 100, attacks=6), playing),
    Scene("Basic Combat of 120, after 1,000 rounds", partial(fight_of, 120, 1000, attacks=1), playing, limit=None),
]
