"""The action-scene board."""

from collections import Counter
from functools import partial

from htpy import Node

from pyrules.campaign import Saved, Unreadable
from pyrules.infinity.cast.character import Character, Role
from pyrules.infinity.modifiers import modifiers
from pyrules.infinity.scene.actor import Actor, Stage
from pyrules.infinity.scene.costs import standard_left
from pyrules.infinity.scene.staging import Leave
from pyrules.infinity.scene.state import Combatant, Ground, Noise, Scene, Turn, Zone
from pyrules.infinity.scene.turns import EndScene, NextRound, TakeTurn
from pyrules.links import Link
from pyrules.wording import counted, dotted, shortened
from pyrules_web.app import App
from pyrules_web.boards.board import BoardScreen
from pyrules_web.boards.playing import play_undoably
from pyrules_web.infinity import action_menu
from pyrules_web.infinity.combatant import CombatantSheet
from pyrules_web.infinity.declaring import stage_of
from pyrules_web.infinity.pools import ShowsPools, pools
from pyrules_web.infinity.rows import kind_of, vitals
from pyrules_web.infinity.staging import JoinSheet, ZoneSheet, change_setting
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import roster_row
from pyrules_web.ui.html import big_button, cached, chip, chips, html, tap

PAGE = 30


class SceneScreen(BoardScreen[Scene], ShowsPools):
    game = "infinity"
    kind = Scene

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._shown: Counter[str] = Counter()

    @property
    def stage(self) -> Stage:
        return stage_of(self.app, self.id)

    def on_combatant(self, who: str) -> None:
        self.app.sheets.append(CombatantSheet(self.app, self.id, who))

    def on_forget(self, who: str) -> None:
        play_undoably(self.app, Leave(self.id, who), "Removed from the scene.")

    def on_turn(self, who: str) -> None:
        self.play(TakeTurn(self.id, who), self._report)

    def on_next_round(self) -> None:
        self.play(NextRound(self.id), self._report)

    def _report(self) -> None:
        """What ticked is said above the dock, since the journal may be far below."""
        board = self.board
        events = next(board.journal(self.app.campaign)).events
        if len(events) > 1:
            self.app.say(". ".join(event.words(board.happenings) for event in events) + ".")

    def on_attack(self, who: str) -> None:
        action_menu.attack(self.app, self.stage.actor(who))

    def on_move(self, who: str) -> None:
        action_menu.move(self.app, self.stage.actor(who))

    def on_actions(self, who: str) -> None:
        action_menu.actions(self.app, self.stage.actor(who))

    def on_zone(self, name: str) -> None:
        self.app.sheets.append(ZoneSheet(self.app, self.board, name))

    def on_join(self) -> None:
        self.app.sheets.append(JoinSheet(self.app, self.board))

    def on_setting(self) -> None:
        change_setting(self.app, self.board)

    def on_end(self) -> None:
        play_undoably(self.app, EndScene(self.id), "The scene is over.")

    def on_more_rows(self, zone: str) -> None:
        self._shown[zone] += 2 * PAGE

    def cards(self, board: Scene) -> Node:
        setting = board.setting
        around = [modifiers()[key].name for key in (setting.light, setting.noise, setting.gravity) if key]
        surroundings = dotted(*around, setting.weather and "Poor weather")
        return [
            surroundings and chips(chip(surroundings, "setting", on=True)),
            [self._zone(board, zone) for zone in board.zones],
            self.last_roll(board),
        ]

    def to_look_at(self) -> Node:
        return [chips(h.b[self.board.status], pools(self.app.campaign)), super().to_look_at()]

    def _zone(self, scene: Scene, zone: Zone) -> Node:
        saved, now = self.app.campaign.saved, scene.turn and scene.turn.who
        here = [each for each in scene.combatants if each.zone == zone.name]
        most = PAGE + self._shown[zone.name]
        huddles = Counter(each.huddle for each in here if each.huddle)
        rows = [
            _row(saved.get(each.id), each, self._beside(each, here) if huddles[each.huddle] > 1 else "", each.id == now)
            for at, each in enumerate(here)
            if at < most or each.id == now
        ]
        more = len(here) > most and big_button(f"{len(here) - most} more in {zone.name}", "more_rows", zone.name)
        return [_zone_head(zone, tuple(scene.beside(zone.name))), rows, more]

    def _beside(self, place: Combatant, here: list[Combatant]) -> str:
        others = (each.id for each in here if each.huddle == place.huddle and each.id != place.id)
        return ", ".join(sheet.name for who in others if (sheet := self.app.campaign.find(Character, who)))

    def rare_actions(self, board: Scene) -> Node:
        return [
            chip("Add combatants", "join"),
            chip("Add a zone", "zone", ""),
            chip("Surroundings", "setting"),
            not board.over and chip("End the scene", "end"),
        ]

    def dock(self, board: Scene) -> Node:
        stage, turn = self.stage, board.turn
        status = h.div(".scene-pools")[h.b["Over" if board.over else f"Round {board.round}"], pools(self.app.campaign)]
        if board.over:
            return [status, h.a(".button.primary", href="#/infinity/scene")["New scene"]]
        if not board.combatants:
            return [status, big_button("Add combatants", "join", primary=True)]
        waiting = stage.next_up()
        words, *action = (
            (f"Next: {shortened(waiting.name, 14)}", "turn", waiting.id) if waiting else ("Next round", "next_round")
        )
        onward = partial(big_button, words, *action)
        if turn is None or not self.app.campaign.find(Character, turn.who):
            return [status, onward(primary=True)]
        actor = stage.actor(turn.who)
        can_attack = standard_left(actor) and not actor.sheet.out
        return [
            status,
            _turn(actor.id, shortened(actor.name, 20), _left(actor, turn)),
            [onward(), big_button("Attack…", "attack", actor.id, primary=True)] if can_attack else onward(primary=True),
        ]


def _left(actor: Actor, turn: Turn) -> str:
    standard = standard_left(actor)
    left = dotted(standard and f"{standard} Standard", not turn.minor and "1 Minor")
    return f"{left} left" if left else "Only Free Actions left"


@cached
def _turn(who: str, name: str, left: str) -> Node:
    return h.div(".scene-pools")[
        h.p[h.b[name], h.small[left]], chip("Move…", "move", who), chip("Actions…", "actions", who)
    ]


@cached
def _zone_head(zone: Zone, beside: tuple[str, ...]) -> Node:
    detail = dotted(
        zone.cover and f"cover {zone.cover}",
        zone.ground is not Ground.OPEN and f"{zone.ground} D{zone.difficulty}",
        zone.crowd and "crowd",
        bool(beside) and f"beside {', '.join(beside)}",
    )
    return h.button(".zone-head", tap("zone", zone.name))[h.b(".eyebrow")[zone.name], h.small[detail], "✎"]


@cached
def _row(saved: Saved | None, place: Combatant, beside: str, now: bool) -> Node:
    try:
        character = saved and saved.open(Character)
    except Unreadable:
        character = None
    if not character:
        return roster_row(place.id, "Deleted character", ("forget", place.id), detail="Tap to remove", state="done")
    kind = character.role is not Role.PLAYER and kind_of(character)
    state = "now" if now else "done" if place.acted or character.out else ""
    detail = dotted(kind, place.acted and not now and "has acted", beside and f"in Reach of {beside}")
    more = html(vitals(character, *_stances(place)))
    return roster_row(place.id, character.name, ("combatant", place.id), detail=detail, more=more, state=state)


def _stances(place: Combatant) -> list[str]:
    morale = place.confidence + place.inspired
    stances = (
        place.sprinted and "Sprinted +1",
        place.resetting and f"Reset +{place.resetting}",
        place.cover is not None and f"Cover {place.cover}",
        place.interference and f"Interference {place.interference}",
        morale and counted(morale, "Morale die", "Morale dice"),
        place.reactions and counted(place.reactions, "Reaction"),
        place.airless and f"Without air {place.airless}",
        place.readied and "Ready",
        place.braced and "Braced",
        place.exploiting and "Exploiting",
        place.assisting and "Assisting",
        place.access and "Connected",
        place.linked and "Linked",
        place.noise is not Noise.NOISY and place.noise.title(),
        *(f"Dropped: {weapon}" for weapon, _ in place.dropped),
    )
    return [stance for stance in stances if isinstance(stance, str) and stance]
