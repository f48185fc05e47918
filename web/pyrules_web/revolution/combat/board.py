"""The Advanced Combat board: Opening Moves, then who acts next, then what is left to heal."""

from collections.abc import Callable, Iterable
from functools import partial

from htpy import Node

from pyrules.campaign import Campaign, Move, Story
from pyrules.links import Link
from pyrules.registry import load
from pyrules.revolution.combat.actions import Act, Pass, Ready, Wait
from pyrules.revolution.combat.fight import Fight, Fighter
from pyrules.revolution.combat.health import Plight
from pyrules.revolution.combat.roster import Join
from pyrules.revolution.combat.rounds import BeginRound, EndRound, opening_turn, pairings
from pyrules.revolution.combat.state import Combat, Phase
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.strike_order import declaring_place, in_order
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.board import BoardScreen
from pyrules_web.picker import Item, Picker
from pyrules_web.registry.advanced_combat import COMBAT_ACTIONS
from pyrules_web.revolution.combat import menus, rows, turn
from pyrules_web.revolution.combat.fating import Fating
from pyrules_web.revolution.notes import narrators_notes
from pyrules_web.screen import View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import grouped
from pyrules_web.ui.html import big_button, cached, chip, chips, html, link_chip, term

PAGE = 30
LINES_TOLD = 6

_CARE = "pyrules.revolution.combat.care"


class CombatScreen(BoardScreen[Combat]):
    game = "revolution"
    kind = Combat

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self.opened: frozenset[str] = frozenset()
        self._drawn: tuple[object, Node] | None = None
        self._shown = PAGE
        self._seen: tuple[Campaign, Fight] | None = None

    @property
    def fight(self) -> Fight:
        """The fight as it stands, to look at."""
        if not self._seen or self._seen[0] is not self.app.campaign:
            self._seen = self.app.campaign, Fight.seen(self.app.campaign, self.id)
        return self._seen[1]

    def play(self, move: Move, then: Callable[[], None] | None = None) -> None:
        """A move that rolled dice without a preview says what came of them."""

        def told(story: Story) -> None:
            if story.rolls and not move.previewed:
                self.app.say(". ".join(story.lines[-LINES_TOLD:]) + ".")

        if self.app.preferences.board != self.id:
            self.app.prefer(board=self.id)
        Fating(self.app, move, then, told=told).run()

    def act(self, move: Move) -> None:
        """Plays a turn, and goes back to whoever is next."""

        def next_turn() -> None:
            self.app.sheets.clear()
            self.app.device.scroll_to_top()

        self.play(move, next_turn)

    def pick(self, title: str, items: Iterable[Item], intro: Node = None) -> None:
        self.app.sheets.append(Picker(self.app, title, items, intro=intro))

    def members(self, group: str) -> list[Fighter]:
        return [each for each in self.fight.everyone if rows.group_key(each) == group]

    # Taps

    def on_recruit(self) -> None:
        present = [each.character for each in self.fight.everyone]
        load("pyrules_web.revolution.combat.recruiting:recruit")(self.app, partial(Join, self.id), present)

    def on_begin(self) -> None:
        self.act(BeginRound(self.id))

    def on_end_round(self) -> None:
        self.act(EndRound(self.id))

    def on_end_fight(self) -> None:
        self.act(load(f"{_CARE}:EndFight")(self.id))

    def on_leave_field(self) -> None:
        self.act(load(f"{_CARE}:LeaveTheField")(self.id))

    def on_attack(self, fighter: str) -> None:
        self.app.sheets.append(
            load("pyrules_web.revolution.combat.attack_sheet:AttackSheet")(self, self.fight[fighter])
        )

    def on_action(self, fighter: str, action: str) -> None:
        self.act(Act(self.id, fighter, action))

    def on_ready(self, fighter: str, weapon: str) -> None:
        self.act(Ready(self.id, fighter, weapon))

    def on_wait(self, fighter: str) -> None:
        self.act(Wait(self.id, fighter))

    def on_pass(self, fighter: str) -> None:
        self.act(Pass(self.id, (fighter,)))

    def on_struggle(self, fighter: str, conflict: str) -> None:
        self.act(load("pyrules.revolution.combat.holds:Struggle")(self.id, fighter, conflict))

    def on_actions(self, fighter_id: str) -> None:
        fighter = self.fight[fighter_id]
        items = [item for address in COMBAT_ACTIONS for item in load(address)(self, fighter)]
        self.pick(f"{fighter.name}, on Strike Rank {fighter.strike_rank}", menus.without_repeats(items, fighter))

    def on_opening(self, fighter: str) -> None:
        menus.opening_moves(self, [self.fight[fighter]])

    def on_group_opening(self, group: str) -> None:
        menus.opening_moves(self, self.members(group))

    def on_fighter(self, fighter: str) -> None:
        self.app.sheets.append(load("pyrules_web.revolution.combat.fighter_sheet:FighterSheet")(self, fighter))

    def on_fold(self, group: str) -> None:
        self.opened ^= {group}

    def on_more_rows(self) -> None:
        self._shown += 2 * PAGE

    def on_fight_menu(self) -> None:
        load("pyrules_web.revolution.combat.editing:fight_menu")(self)

    # View

    def view(self) -> View:
        view, board = super().view(), self.app.campaign.find(Combat, self.id)
        return (
            view._replace(title=f"Round {board.round} · {board.name}")
            if board and board.phase is Phase.ACTION
            else view
        )

    def cards(self, board: Combat) -> Node:
        """While a move is being asked about or previewed, the board under it stays as it was drawn."""
        state = self.fight, self.opened, self._shown
        if not self._drawn or self._drawn[0] != state:
            self._drawn = state, html([self._cards(self.fight, board), narrators_notes(board.notes)])
        return self._drawn[1]

    def _cards(self, fight: Fight, board: Combat) -> Node:
        if not board.roster:
            return h.div(".card.empty")[h.p["Nobody is here yet. Add the party, and whatever they face."]]
        if board.phase is Phase.INTENT:
            return self._openings(fight)
        acting = fight.acting[:1]
        others = in_order(each for each in fight.everyone if each not in acting)
        others.sort(key=(lambda each: not each.in_the_fight) if board.phase is Phase.ACTION else _need_of_care)
        poisoned = board.phase is not Phase.ACTION and any(each.health.poisonings for each in others if each.sheet)
        top = [turn.card(each) for each in acting] or _between(board.phase, board.parent, poisoned)
        return [grouped(top), self._rows(others, self._ranked, self._ranked_group)]

    def _rows(
        self, fighters: list[Fighter], one: Callable[[Fighter], Node], several: Callable[[list[Fighter]], Node]
    ) -> Node:
        lines = rows.folded(fighters, self.opened)
        folds = [chip(f"Fold {key.partition('/')[2]}", "fold", key) for key in sorted(self.opened) if self.members(key)]
        more = len(lines) > self._shown and big_button("More", "more_rows")
        return [chips(folds), rows.listed(lines[: self._shown], one, several), more]

    def _ranked(self, fighter: Fighter) -> Node:
        if self.fight.board.phase is not Phase.ACTION or not fighter.in_the_fight:
            return rows.fighter_row(fighter, "", "", "fighter")
        rank, done = fighter.strike_rank, not fighter.yet_to_act and not fighter.turn.waiting
        detail = "" if not done else "will only react" if rank else "can only react, with a Penalty"
        return rows.fighter_row(fighter, str(rank), detail, "fighter", "done" * done)

    def _ranked_group(self, members: list[Fighter]) -> Node:
        if self.fight.board.phase is not Phase.ACTION:
            return rows.group_row(members, "", "", "fold")
        waiting = [each for each in members if each.yet_to_act]
        return rows.group_row(members, str((waiting or members)[0].strike_rank), "", "fold", "" if waiting else "done")

    def _openings(self, fight: Fight) -> Node:
        """The Narrator's side declares first, and then the players, from the lowest INT up."""
        faced = pairings(fight)

        def summary(fighter: Fighter) -> tuple[str, str]:
            intent, foe = fighter.now.intent, faced.get(fighter.id)
            foe = foe if foe and rows.is_known(foe) else None
            rank = str(opening_turn(fighter, intent, foe).strike_rank) if rows.is_known(fighter) else "?"
            return rank, menus.intent_words(intent)

        def one(fighter: Fighter) -> Node:
            if not fighter.in_the_fight:
                return rows.fighter_row(fighter, "", "", "fighter")
            return rows.fighter_row(fighter, *summary(fighter), "opening")

        def several(members: list[Fighter]) -> Node:
            if not members[0].in_the_fight:
                return rows.group_row(members, "", "", "fold")
            rank, words = summary(members[0])
            mixed = any(each.in_the_fight and each.now.intent != members[0].now.intent for each in members)
            return rows.group_row(members, rank, dotted(words, mixed and "and others"), "group_opening")

        def declares(fighter: Fighter) -> tuple[bool, int]:
            player = fighter.now.camp is Camp.PLAYER and rows.is_known(fighter)
            intelligence = fighter.stats.characteristics.intelligence if player else 0
            return not fighter.in_the_fight, declaring_place(intelligence, player=player)

        hint = grouped(_opening_hint(fight.board.round + 1))
        return [hint, self._rows(sorted(fight.everyone, key=declares), one, several)]

    def rare_actions(self, board: Combat) -> Node:
        return [chip("Add…", "recruit"), chip("This fight…", "fight_menu")]

    def dock(self, board: Combat) -> Node:
        fight, add = self.fight, big_button("Add…", "recruit")
        if board.phase is Phase.OVER:
            return h.a(".button.primary", href="#/revolution/cast")["To the Cast"]
        if board.phase is Phase.HEALING:
            return big_button("Rest, and keep the wounds", "leave_field", primary=True)
        if not board.roster:
            return big_button("Add combatants", "recruit", primary=True)
        acting = fight.acting
        won = board.round and not all(map(fight.standing, Camp)) and not (acting and acting[0].turn.due)
        if won:
            go_on = turn.passing(acting[0]) if acting else _NEXT[board.phase](board)
            return [go_on, big_button("End the fight", "end_fight", primary=True)]
        if acting:
            return [turn.passing(acting[0]), turn.main_button(acting[0])]
        return [add, _NEXT[board.phase](board, primary=True)]


def _need_of_care(fighter: Fighter) -> tuple[bool, ...]:
    """After the fight the party comes first, and among them the dying, then the wounded, and last the dead."""
    health = fighter.health
    return (
        fighter.now.camp is not Camp.PLAYER,
        health.plight is Plight.DEAD,
        health.plight is not Plight.DYING,
        not (health.tags or health.poisonings),
    )


def _begin(board: Combat, *, primary: bool = False) -> Node:
    return big_button(f"Begin round {board.round + 1}", "begin", primary=primary)


def _end(board: Combat, *, primary: bool = False) -> Node:
    return big_button(f"End round {board.round}", "end_round", primary=primary)


_NEXT = {Phase.INTENT: _begin, Phase.ACTION: _end}


@cached
def _opening_hint(number: int) -> Node:
    return h.p(".dim")[
        term("Opening Moves", "revolution/opening-move"), f" for round {number}. Tap a row to change it."
    ]


@cached
def _between(phase: Phase, parent: str, poisoned: bool) -> Node:
    """What stands where the acting combatant would."""
    words: dict[Phase, Node] = {
        Phase.ACTION: "Everyone has acted. Tap someone who is waiting to bring them in.",
        Phase.HEALING: [term("Fast Healing", "revolution/fast-healing"), ": tap the wounded to treat them, then rest."],
        Phase.OVER: "The fight is over, and its wounds are Consequences on the characters' sheets.",
    }
    back = (
        phase is not Phase.ACTION and parent and link_chip("Back to the Conflict", str(Link("board", {"id": parent})))
    )
    poison = (
        poisoned
        and h.p(".dim")[
            "Poison no longer rolls by itself. Tap the victim to play its rounds, or treat it in a Healing Conflict."
        ]
    )
    return h.div(".card.now.part")[h.p[words[phase]], poison, chips(back)]
