"""The Conflict board."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from htpy import Node

from pyrules.dice.runs import at_a_glance
from pyrules.errors import NoExactOdds
from pyrules.links import Link, link_to
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.conflict.disputes import ClaimRoll
from pyrules.revolution.conflict.edits import RollLoss
from pyrules.revolution.conflict.exchange import Use
from pyrules.revolution.conflict.exits import Decree, Opening, QuickExit, Withdraw, quick_exits
from pyrules.revolution.conflict.order import in_order, resolutions
from pyrules.revolution.conflict.outcome import NoteEffect, consequences_due
from pyrules.revolution.conflict.prospects import playing_on
from pyrules.revolution.conflict.rounds import NextRound, Shoot, Support
from pyrules.revolution.conflict.secondary import Resume
from pyrules.revolution.conflict.setup import Setup
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.conflict.transition import FightElsewhere
from pyrules_web.app import App
from pyrules_web.boards.board import BoardScreen
from pyrules_web.boards.form_sheet import ask_for_words
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.conflict import cards, sheets
from pyrules_web.revolution.conflict.next_exchange import NextExchange, Picks
from pyrules_web.revolution.conflict.stance import StanceSheet
from pyrules_web.revolution.conflict.support import SupportSheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached, chip, term


class ConflictScreen(BoardScreen[Conflict]):
    game = "revolution"
    kind = Conflict

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._picks = Picks()

    def _next(self, conflict: Conflict) -> NextExchange:
        return NextExchange(conflict, self.app.campaign, self._picks)

    def _pick(self, title: str, items: list[Item], intro: Node = None) -> None:
        self.app.sheets.append(Picker(self.app, title, items, intro=intro))

    # Setting up an exchange

    def on_attacker(self, camp: str) -> None:
        self._picks.attacking, self._picks.flipped = Camp(camp), set()

    def on_up(self, key: str) -> None:
        self._picks.up[self.board[key].camp] = key

    def on_everyone(self, camp: str) -> None:
        conflict, options = self.board, CharacterOptions.of(self.app.campaign)
        standing = {each.key for each in conflict.standing(Camp(camp))}
        items = [
            Item(each.name, partial(self.on_up, each.key), cards.rolls(each, options))
            if each.key in standing
            else Item(each.name, partial(self.on_change, each.key), "Out of the Conflict")
            for each in conflict.members(Camp(camp))
        ]
        self._pick(conflict.side_name(Camp(camp)), items)

    def _dispute(self, holder: str) -> None:
        conflict = self.board
        current = resolutions(conflict)
        items = [
            Item(
                each.name,
                partial(self.play, ClaimRoll(self.id, each.key, holder), partial(self.on_up, each.key)),
                f"{current[each.key]} Resolution to {current[holder]}",
            )
            for each in in_order(conflict, Camp.PLAYER)
            if each.key != holder
        ]
        self._pick(f"Who wants {conflict[holder].name}'s roll?", items)

    def on_bonus(self, number: int) -> None:
        self._picks.flipped ^= {number}

    def on_bonuses(self, camp: str) -> None:
        spent = self._next(self.board).move().bonuses
        items = [
            Item(each.source, partial(self.on_bonus, each.number), "On this roll" if each.number in spent else "Kept")
            for each in self.board.bank.bonuses
            if each.camp == camp
        ]
        self._pick("Banked", items)

    def on_used(self) -> None:
        self._pick("Used up", [Item(source, self.app.on_dismiss) for source in reversed(self.board.bank.used)])

    def on_spend(self, consequence: str, penalty: bool) -> None:
        self._picks.uses = (self._picks.uses ^ {Use(consequence, penalty)}) - {Use(consequence, not penalty)}

    def on_change(self, key: str) -> None:
        self.app.sheets.append(StanceSheet(self.app, self.id, self.board[key]))

    # Playing a round

    def on_roll(self) -> None:
        if not self.board.ending:
            self.play(self._next(self.board).move(), self._played)

    def on_shoot(self) -> None:
        self.play(self._next(self.board).move(Shoot), self._played)

    def _played(self) -> None:
        self._picks = Picks()
        self.app.device.scroll_to_top()

    def on_support(self) -> None:
        conflict = self.board
        up = self._next(conflict)
        self._picks.attacking = None
        if up.attacker.camp is Camp.OPPOSITION and not conflict.collective(Camp.OPPOSITION):
            self.play(Support(self.id, up.attacker.key), self._played)
            return
        self.app.sheets.append(SupportSheet(self.app, self.id, up[Camp.PLAYER].key))
        if conflict.many_to_many:
            self._picks = Picks()

    def on_pool(self, key: str) -> None:
        sheets.change_pool(self.app, self.board, self.board.pool(key))

    def on_lose(self, pool: str, d6s: int) -> None:
        self.app.on_close()
        self.play(RollLoss(self.id, pool, d6s))

    def on_more_actions(self) -> None:
        app, conflict = self.app, self.board
        notes = Item("Goal and notes", partial(sheets.reword, app, conflict), "And what each ending means")
        fight = Item("Start a fight", self.on_fight, "In Combat Time" if conflict.ending else "Freezes this Conflict")
        if conflict.ending or conflict.frozen:
            self._pick("More", [notes, *[fight] * (not conflict.frozen)])
            return
        secondary = Link("revolution/conflict", {"parent": self.id})
        up = self._next(conflict)[Camp.PLAYER].key
        dispute = Item("Dispute who rolls", partial(self._dispute, up), "The order of declaration settles it")
        one_roller = not conflict.many_to_many and len(conflict.standing(Camp.PLAYER)) > 1
        items = [
            Item("Next round", partial(self.play, NextRound(self.id), self._played), "End this one, or let it pass"),
            *[dispute] * one_roller,
            Item("Odds from here", self.on_odds_from_here, "Of playing on to the end"),
            Item("Bonus or Penalty", partial(sheets.grant, app, conflict), "For one roll"),
            Item("Add a player", partial(sheets.add_someone, app, conflict, Camp.PLAYER)),
            Item("Add an opposition", partial(sheets.add_someone, app, conflict, Camp.OPPOSITION)),
            Item("Open a pool", partial(sheets.open_pool, app, conflict, up), "Personal, or for a Parallel Conflict"),
            Item("Move points", partial(sheets.move_points, app, conflict)),
            Item("Secondary Conflict", partial(app.go, secondary), "Freezes this Conflict"),
            fight,
            notes,
            *(
                Item(f"{conflict.side_name(camp)} withdraws", partial(self.play, Withdraw(self.id, camp), self._played))
                for camp in Camp
            ),
            Item("End the Conflict", partial(self.play, Decree(self.id), self._played), "By the Narrator's word"),
        ]
        self._pick("More", items)

    def on_fight(self) -> None:
        intro = h.p(".dim")["The table moves to ", term("Combat Time", "revolution/transition-to-combat-time"), "."]
        running = not self.board.ending
        after = "This Conflict resumes afterwards" * running

        def setup(path: str, **more: str) -> Callable[[], None]:
            return partial(self.app.go, Link(f"revolution/{path}", {"conflict": self.id, **more}))

        turning = Item("Turn it into a Basic Combat", setup("basic-combat", carry="1"), "Its points are carried over")
        items = [
            Item("Basic Combat", setup("basic-combat"), after),
            Item("Advanced Combat", setup("combat"), after),
            *[turning] * running,
            Item(
                "Without a board", partial(self.play, FightElsewhere(self.id), self._played), "Play it out at the table"
            ),
        ]
        self._pick("Start a fight", items, intro)

    def on_resume(self) -> None:
        self.play(Resume(self.id), self._played)

    def on_resume_parent(self) -> None:
        self.app.go(cards.board_link(self.board.terms.parent))
        self.app.handle("resume")

    # Ending

    def on_quick_exit(self, camp: str, *leaving: str) -> None:
        self.play(QuickExit(self.id, Camp(camp), leaving))

    def on_odds_from_here(self) -> None:
        self.app.on_odds(str(link_to(self._playing_on(self.board))))

    def on_effect(self) -> None:
        if ending := self.board.ending:
            hint = h.p(".dim")[cards.who_decides(ending, self.app.campaign)]
            ask_for_words(self.app, "Effect", hint, partial(NoteEffect, self.id), ending.effect)

    def on_afflict(self, pool: str) -> None:
        for due in consequences_due(self.board, self.app.campaign):
            if due.pool.key == pool:
                sheets.afflict(self.app, self.board, due)

    # View

    def cards(self, board: Conflict) -> Node:
        campaign, running = self.app.campaign, not (board.ending or board.frozen)
        exchanges = [self.last_roll(board), running and self._next(board).card()]
        return [
            cards.pools(board),
            board.ending and cards.outcome(board, board.ending, campaign),
            board.frozen and cards.frozen(board, board.frozen, campaign),
            [self._quick_exit(board, opening) for opening in quick_exits(board, campaign)],
            # Once the table has moved on from a roll, the next one matters more.
            exchanges if board.last_hit else exchanges[::-1],
            cards.notes(board),
            cards.heading(board, campaign),
        ]

    def _playing_on(self, conflict: Conflict, leaving: tuple[str, ...] = ()) -> Setup:
        up = self._next(conflict)
        return playing_on(conflict.without(leaving), self.app.campaign, up.attacker.key, up.defender.key)

    def _quick_exit(self, conflict: Conflict, opening: Opening) -> Node:
        """With the odds of playing on, and of doing so without anyone that it takes out."""
        try:
            as_it_is = self._playing_on(conflict)
        except NoExactOdds as reason:
            return cards.quick_exit(conflict, opening, str(reason), None)
        taken = None
        with suppress(NoExactOdds), at_a_glance():
            taken = self._playing_on(conflict, opening.leaving).odds() if opening.leaving else None
        return cards.quick_exit(conflict, opening, as_it_is, taken)

    def to_look_at(self) -> Node:
        """Without the prompts, which are the Narrator's to announce."""
        board = self.board
        running = not (board.ending or board.frozen)
        standing = self._next(board).card() if running else h.p(".card.verdict.mid")[board.status]
        return [cards.pools(board), self.last_roll(board), standing, self._journal(board)]

    def rare_actions(self, board: Conflict) -> Node:
        return chip("More…", "more_actions")

    def dock(self, board: Conflict) -> Node:
        if board.frozen:
            return big_button("Resume", "resume", primary=True)
        if board.ending:
            parent = self.app.campaign.find(Conflict, board.terms.parent)
            if parent and parent.frozen and parent.frozen.board == board.id:
                return big_button(f"Resume {parent.name}", "resume_parent", primary=True)
            return h.a(".button.primary", href="#/revolution/conflict")["New Conflict"]
        up = self._next(board)
        return _dock(board.round.number, up.attacker.camp, up[Camp.PLAYER].name, up[Camp.OPPOSITION].name)


@cached
def _dock(number: int, attacking: Camp, *names: str) -> Node:
    sides = zip(Camp, names, strict=True)
    who = [chip(f"{name} rolls", "attacker", camp.value, on=camp is attacking) for camp, name in sides]
    return [
        h.div(".chips.turn")[h.b[f"Round {number}"], who],
        big_button("Support", "support"),
        big_button("Roll for Effect", "roll", primary=True),
    ]
