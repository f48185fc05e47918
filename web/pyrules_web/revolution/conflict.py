"""The Conflict board."""

from functools import partial

import htpy as h
from htpy import Node

from pyrules.links import Link
from pyrules.revolution.conflict import moves
from pyrules.revolution.conflict.state import Camp, Conflict, Ending, Finish, Standing
from pyrules.revolution.consequences import Consequence
from pyrules_web.app import App
from pyrules_web.boards.board import BoardScreen
from pyrules_web.boards.form_sheet import FormSheet, ask_for_words
from pyrules_web.revolution.conflict_setup import POOL
from pyrules_web.revolution.trays import MODIFIERS, NAME, SKILL
from pyrules_web.ui.controls import Stepper, Switch
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips, tap, term

_STANDING = [
    Section((*SKILL, *MODIFIERS, Stepper("points", "revolution/resolution-points"), POOL, NAME, Switch("unable")))
]
_WHO_DECIDES = {
    Finish.VICTORY: "If the table disagrees, the loser says what defeat means. It must be of use to the winner.",
    Finish.QUICK_EXIT: "A lesser result, but still a win.",
    Finish.WITHDRAWAL: "The winning side says what it gets.",
}


class ConflictScreen(BoardScreen[Conflict]):
    game = "revolution"
    kind = Conflict

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._chosen: Camp | None = None
        self._spend: frozenset[str] = frozenset()

    def _attacker(self, conflict: Conflict) -> Camp:
        return self._chosen or (Camp.OPPOSITION if conflict.narrator_must_roll else Camp.PLAYER)

    def on_attacker(self, camp: str) -> None:
        self._chosen = Camp(camp)

    def on_spend(self, consequence: str) -> None:
        self._spend ^= {consequence}

    def on_roll(self) -> None:
        spend = self._spend.intersection(self.app.campaign.saved)
        self.play(moves.RollForEffect(self.id, self._attacker(self.board), spend), self._rolled)

    def _rolled(self) -> None:
        self._chosen, self._spend = None, frozenset()

    def on_support(self) -> None:
        self._chosen = None
        hint = h.p(".dim")[
            "Name the Trait, item or deed, other than the Trait being rolled. ",
            term("Support", "revolution/support"),
            " banks a Bonus, and the opposition must then roll.",
        ]
        ask_for_words(self.app, "Support", hint, partial(moves.Support, self.id))

    def on_change(self, camp: str) -> None:
        standing, move = self.board[Camp(camp)], partial(moves.Adjust, self.id, Camp(camp))
        self.app.sheets.append(FormSheet(self.app, standing.name, Form.of(standing), _STANDING, move))

    def on_quick_exit(self, camp: str) -> None:
        self.play(moves.QuickExit(self.id, Camp(camp)))

    def on_withdraw(self, camp: str) -> None:
        self.play(moves.Withdraw(self.id, Camp(camp)))

    def on_effect(self) -> None:
        if ending := self.board.ending:
            hint = h.p(".dim")[_WHO_DECIDES[ending.finish]]
            ask_for_words(self.app, "Effect", hint, partial(moves.NoteEffect, self.id), ending.effect)

    def on_afflict(self, camp: str) -> None:
        helps = "the opposition" if camp == Camp.PLAYER else "the players"
        hint = h.p(".dim")[f"The losing side words it. In a later Conflict it gives {helps} a Bonus."]
        title = f"Consequence for {self.board[Camp(camp)].name}"
        ask_for_words(self.app, title, hint, partial(moves.Afflict, self.id, Camp(camp)))

    def cards(self, board: Conflict) -> Node:
        consequences = self.app.campaign.all(Consequence)
        sides = [self._side(board, camp, consequences) for camp in Camp]
        prompt = (
            _outcome(board, board.ending) if board.ending else board.quick_exit and _quick_exit(board, board.quick_exit)
        )
        return [sides, prompt, self.last_roll(board)]

    def _side(self, conflict: Conflict, camp: Camp, consequences: list[Consequence]) -> Node:
        banked, used = (conflict.supports_banked, conflict.supports_used) if camp is Camp.PLAYER else ((), ())
        helping = [each for each in consequences if each.positive == (camp is Camp.PLAYER) and not conflict.ending]
        spends = [chip(str(each), "spend", each.id, on=each.id in self._spend) for each in helping]
        return h.section(f".card.pool.{camp}")[
            _standing(camp, conflict[camp], banked, used, running=conflict.ending is None),
            bool(spends) and chips(h.span(".dim")["Spend for a Bonus:"], spends),
        ]

    def rare_actions(self, board: Conflict) -> Node:
        return not board.ending and [chip(f"{board[camp].name} withdraws", "withdraw", camp.value) for camp in Camp]

    def dock(self, board: Conflict) -> Node:
        if board.ending:
            return h.a(".button.primary", href="#/revolution/conflict")["New Conflict"]
        attacker = self._attacker(board)
        who = [chip(f"{board[camp].name} rolls", "attacker", camp.value, on=camp is attacker) for camp in Camp]
        return [
            h.div(".chips.turn")[h.b[f"Round {board.round}"], who],
            big_button("Support", "support"),
            big_button("Roll for Effect", "roll", primary=True),
        ]


@cached
def _standing(camp: Camp, standing: Standing, banked: tuple[str, ...], used: tuple[str, ...], *, running: bool) -> Node:
    rolls = "Cannot roll" if standing.unable else f"Rolls {standing.score}%"
    supports = [h.span(".tag")[f"Bonus: {source}" if source in banked else h.s[source]] for source in used]
    return [
        h.div(".row")[
            h.h2[standing.name],
            running
            and h.button(".chip", tap("change", camp.value), aria_label=f"{rolls}. Change {standing.name}")[
                f"{rolls} ✎"
            ],
            h.p(".points")[h.b[standing.points], f" / {standing.pool}"],
        ],
        h.progress(value=standing.points, max=standing.pool, aria_hidden="true"),
        bool(supports) and chips(supports),
    ]


def _quick_exit(conflict: Conflict, camp: Camp) -> Node:
    ahead, behind = conflict[camp], conflict[camp.other]
    return h.section(".card.item")[
        h.div[
            h.h2[term("Quick Exit", "revolution/quick-exit"), f" is open to {ahead.name}"],
            h.p(".dim")[f"{ahead.points} is at least twice {behind.points}. Take a partial win, or play on."],
        ],
        h.button(".chip.on", tap("quick_exit", camp.value))["Take it"],
    ]


def _outcome(conflict: Conflict, ending: Ending) -> Node:
    owed = [camp for camp in Camp if conflict.may_suffer_consequence(camp)]
    return h.section("#outcome.card.result.now")[
        h.p(".verdict")[conflict.status],
        h.p[term("Effect", "revolution/conflict-outcome"), f": {ending.effect or _WHO_DECIDES[ending.finish]}"],
        chips(
            chip("Change the Effect" if ending.effect else "Note the Effect", "effect"),
            [chip(f"Consequence for {conflict[camp].name}", "afflict", camp.value) for camp in owed],
        ),
    ]
