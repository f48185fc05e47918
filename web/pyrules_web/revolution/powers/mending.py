"""What a Form spell could mend."""

from functools import partial

from pyrules.revolution.powers.forming import FORM, Mend, damaged, might_for
from pyrules.revolution.powers.workings import Forming
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.powers.venue import open_board
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import term


def pick_thing(app: App, user_id: str, spell: int) -> None:
    board = app.new_id()

    def mend(aim: Forming) -> None:
        Playing(app, Mend(board, user_id, spell, aim), partial(open_board, app, board)).run()

    items = [
        Item(
            f"{owner.name}'s {thing.gear.name}",
            partial(mend, Forming(owner=owner.id, key=thing.key)),
            dotted(f"{thing.damage} damage", f"Needs Might {might_for(thing)}"),
        )
        for owner, thing in damaged(app.campaign)
    ]
    hint = " is a Conflict of WIL." if items else " needs something with damage in a character's kit. There is none."
    app.sheets.append(Picker(app, "Mend what?", items, intro=h.p(".dim")[term("Mending", f"revolution/{FORM}"), hint]))
