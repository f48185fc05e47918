"""The Basic Combat board."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from htpy import Node

from pyrules.campaign import Move
from pyrules.links import Link
from pyrules.registry import load
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.attack import Attack
from pyrules.revolution.basic_combat.endings import End, NoteEffect, QuickExit, quick_exit
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.hitches import Hitch, in_attack, in_deed
from pyrules.revolution.basic_combat.matchup import NO_DEFENCE, Tactics
from pyrules.revolution.basic_combat.moves import POISONING, poisonings, with_powers
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.order import due
from pyrules.revolution.basic_combat.start import Join
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.turns import Act, BeginRound, Pass, is_attack
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.exchange import Use
from pyrules.revolution.conflict.state import Conflict
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.board import BoardScreen
from pyrules_web.boards.form_sheet import ask_for_words
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.basic_combat import cards, sheets
from pyrules_web.revolution.basic_combat.intent import IntentSheet
from pyrules_web.revolution.basic_combat.next_attack import NextAttack
from pyrules_web.revolution.combat.recruiting import recruit
from pyrules_web.revolution.conflict.cards import board_link
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import grouped
from pyrules_web.ui.html import big_button, cached, chip, term

ROWS = 16


class _Turn(NamedTuple):
    actor: Fighter | None
    attack: NextAttack | None
    hitch: Hitch | None = None


class FightScreen(BoardScreen[Fight]):
    game = "revolution"
    kind = Fight

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._rows = ROWS
        # The table's picks hold for one state of the board, so that Undo or an edit cannot leave them dangling.
        self._picks: tuple[object, str, Tactics] = (None, "", Tactics())
        self._turn_seen: tuple[object, _Turn] = (None, _Turn(None, None))

    @property
    def _picked(self) -> tuple[str, Tactics]:
        state, key, tactics = self._picks
        return (key, tactics) if state == self.app.campaign.saved.get(self.id) else ("", Tactics())

    def _pick(self, **changes: Any) -> None:
        key, tactics = self._picked
        self._picks = (self.app.campaign.saved[self.id], key, replace(tactics, **changes))

    def _up_next(self, fight: Fight) -> _Turn:
        """Worked out once for each state of the table, since the view and the tap that follows it both need it."""
        campaign, (key, tactics) = self.app.campaign, self._picked
        if self._turn_seen[0] != (campaign, key, tactics):
            fight = with_powers(fight, campaign)
            who = fight[key] if key else next(iter(due(fight, BasicCombatOptions.of(campaign))), None)
            attack = hitch = None
            if who and is_attack(who) and fight.standing(who.camp.other):
                attack = NextAttack(fight, who.key, tactics, campaign)
                hitch = next(in_attack(attack.matchup), None)
            elif who and is_attack(who):
                hitch = Hitch(f"{who.name} has no foe left")
            elif who and who.next_action:
                hitch = next(in_deed(who, who.next_action), None)
            self._turn_seen = ((campaign, key, tactics), _Turn(who, attack, hitch))
        return self._turn_seen[1]

    def actor(self, fight: Fight) -> Fighter | None:
        return self._up_next(fight).actor

    def hitch(self, fight: Fight) -> Hitch | None:
        return self._up_next(fight).hitch

    def _attack(self, fight: Fight) -> NextAttack | None:
        return self._up_next(fight).attack

    def _turn(self, move: Move) -> None:
        self.play(move, self.app.device.scroll_to_top)

    # Who is in it

    def on_add(self) -> None:
        recruit(self.app, partial(Join, self.id), set(self.board.refers_to()))

    def on_fighter(self, key: str) -> None:
        who = self.board[key]
        if self.board.ending:
            self.app.say("This fight is over. Undo its ending to change anyone.")
        elif who.standing:
            self.app.sheets.append(IntentSheet(self.app, self.id, key))
        else:
            sheets.change_vitals(self.app, self.id, who)

    def on_more_fighters(self) -> None:
        self._rows += 2 * ROWS

    def on_more_actions(self) -> None:
        items = [
            Item("Add typed numbers", partial(sheets.add_extra, self.app, self.id), "Someone with no sheet"),
            Item("End the fight", partial(self._turn, End(self.id)), "By a withdrawal, or the Narrator's word"),
        ]
        self.app.sheets.append(Picker(self.app, "More", items))

    # Setting up an attack

    def on_up(self, key: str) -> None:
        self._picks = (self.app.campaign.saved[self.id], key, Tactics())
        self.app.device.scroll_to_top()

    def on_targets(self) -> None:
        if who := self.actor(self.board):
            sheets.pick_target(self.app, self.board, who, lambda key: self._pick(target=key, defence=""))

    def on_moving_target(self) -> None:
        if attack := self._attack(self.board):
            self._pick(moving_target=not attack.matchup.moving_target)

    def on_against_all(self) -> None:
        if attack := self._attack(self.board):
            self._pick(against_all=not attack.matchup.against_all)

    def on_burst(self) -> None:
        self._pick(burst=not self._picked[1].burst)

    def on_shimmer(self) -> None:
        self._pick(shimmer=not self._picked[1].shimmer)

    def on_bonus(self, number: int) -> None:
        self._pick(bonuses=tuple(set(self._picked[1].bonuses) ^ {number}))

    def on_spend(self, consequence: str, penalty: bool) -> None:
        uses = set(self._picked[1].consequences) ^ {Use(consequence, penalty)}
        self._pick(consequences=tuple(sorted(uses - {Use(consequence, not penalty)})))

    def on_stance(self, side: int) -> None:
        """The attacker is side 0, and the defender side 1."""
        if (attack := self._attack(self.board)) is None:
            return
        matchup, situation = attack.matchup, self._picked[1].situation

        def shift(by: int) -> None:
            self._pick(situation=tuple(shifts + by * (place == side) for place, shifts in enumerate(situation)))

        items = [Item("Add a Bonus", partial(shift, 1)), Item("Add a Penalty", partial(shift, -1))]
        if side:
            items += [
                Item(str(each), partial(self._pick, defence=str(each)), f"{each.worth}% before modifiers")
                for each in matchup.defences
            ]
            items.append(Item(NO_DEFENCE, partial(self._pick, defence=NO_DEFENCE)))
        else:
            items.append(Item("Another weapon or Action", partial(self.on_fighter, matchup.attacker.key)))
        guide = term("situational modifiers", "revolution/ranged-combat-situational-modifiers")
        intro = matchup.weapon.delivery.is_missile and h.p(".dim")["The ", guide, " are a guide."]
        who = matchup.defender if side else matchup.attacker
        self.app.sheets.append(Picker(self.app, f"{who.name}'s roll", items, intro=intro))

    # Playing a round

    def on_begin(self) -> None:
        self._turn(BeginRound(self.id))

    def on_act(self) -> None:
        fight = self.board
        if (who := self.actor(fight)) is None:
            return
        if is_attack(who):
            attack = self._attack(fight)
            self._turn(attack.move() if attack else Attack(self.id, who.key, Tactics()))
        elif who.next_action is Action.SUPPORT and (
            not (words := who.intent.words.strip()) or fight.bank.has_used(words)
        ):
            self._ask_for_support(fight, who)
        else:
            self._turn(Act(self.id, who.key))

    def _ask_for_support(self, fight: Fight, who: Fighter) -> None:
        hint = h.p(".dim")["What gives the ", term("Support", Action.SUPPORT.rule), " Bonus?"]
        support, character = partial(Act, self.id, who.key), self.app.campaign.find(Character, who.character)
        traits = [trait.name for trait in character.traits] if character else who.traits
        items = [Item("An item or a deed…", partial(ask_for_words, self.app, "Support", hint, support))]
        items += [Item(each, partial(self._turn, support(each))) for each in traits if not fight.bank.has_used(each)]
        self.app.sheets.append(Picker(self.app, f"{who.name} supports", items, intro=hint))

    def on_pass(self) -> None:
        if who := self.actor(self.board):
            self._turn(Pass(self.id, who.key))

    def on_poisoning(self, key: str, conflict: str) -> None:
        load(f"{sheets.POISONS}:tend")(self.app, self.board, key, conflict)

    def on_poisons_work(self) -> None:
        self.play(load(f"{POISONING}:PoisonsWork")(self.id))

    # Ending

    def on_quick_exit(self) -> None:
        self._turn(QuickExit(self.id))

    def on_fighting_on(self) -> None:
        if hit := self.board.last_hit:
            self.app.sheets.append(load(f"{__package__}.fighting_on:FightingOn")(self.app, self.board, hit))

    def on_effect(self) -> None:
        if ending := self.board.ending:
            hint = h.p(".dim")["Who is dead, captured, tricked or fled, and what the winners gain."]
            ask_for_words(self.app, "Effect", hint, partial(NoteEffect, self.id), ending.effect)

    def on_afflict(self, key: str) -> None:
        sheets.afflict(self.app, self.board, self.board[key])

    def on_resume_parent(self) -> None:
        self.app.go(board_link(self.board.parent))
        self.app.handle("resume")

    # View

    def cards(self, board: Fight) -> Node:
        campaign, attack, opening = self.app.campaign, self._attack(board), quick_exit(board, self.app.campaign)
        top = grouped(
            board.ending and cards.outcome(board, board.ending, campaign),
            cards.last_attack(board, campaign),
            opening and cards.quick_exit(board, opening),
            attack.card() if attack else None,
            not (board.under_way or board.ending) and board.has_two_sides and cards.stating_intents(board.round),
            bool(poisonings(board, campaign)) and load(f"{sheets.POISONS}:card")(board, campaign),
        )
        return [top, cards.roster(board, BasicCombatOptions.of(campaign), self._rows)]

    def to_look_at(self) -> Node:
        """The next attack is left out, since its odds would give away the opposition's scores."""
        fight, campaign = self.board, self.app.campaign
        roster = cards.roster(fight, BasicCombatOptions.of(campaign), len(fight.fighters))
        return [h.p(".dim")[fight.status], cards.last_attack(fight, campaign), roster, self._journal(fight)]

    def rare_actions(self, board: Fight) -> Node:
        return not board.ending and [chip("Add…", "add"), chip("More…", "more_actions")]

    def dock(self, board: Fight) -> Node:
        if board.ending:
            parent = self.app.campaign.find(Conflict, board.parent)
            if parent and parent.frozen and parent.frozen.board == board.id:
                return big_button(f"Resume {parent.name}", "resume_parent", primary=True)
            return h.a(".button.primary", href="#/boards")["Back to the boards"]
        who = self.actor(board)
        if not board.has_two_sides:
            return big_button("Add the other side" if board.fighters else "Add fighters", "add", primary=True)
        if who is None or who.next_action is None:
            return big_button(f"Begin round {board.round}", "begin", primary=True)
        if hitch := self.hitch(board):
            return [
                h.p(".turn")[hitch.reason, "."],
                big_button("Change…", "fighter", who.key),
                bool(hitch.rule) and big_button("Try anyway", "act"),
                big_button("Pass", "pass", primary=True),
            ]
        return turn_dock(board.round, who.name, cards.action_name(who.next_action), "act")


@cached
def turn_dock(number: int, name: str, action: str, *tapped: str) -> Node:
    return [
        h.p(".turn")[h.b[dotted(f"Round {number}", name)]],
        big_button("Pass", "pass"),
        big_button(action, *tapped, primary=True),
    ]
