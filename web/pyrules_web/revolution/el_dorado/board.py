"""The Narrator's board for the adventure: its scenes, and the expedition."""

from functools import partial

from htpy import Node

from pyrules.campaign import Board, Campaign, Move
from pyrules.campaign.moves import Put
from pyrules.links import Link
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import PARTY, held_by
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.losses import GiveWound, Sunset
from pyrules.revolution.el_dorado.presets import Battle, Deed, Trial, Turnout
from pyrules.revolution.el_dorado.progress import is_over, lead_in, next_preset, next_scene, scene_named
from pyrules.revolution.el_dorado.scenes import MISSION, SCENES
from pyrules.revolution.skill import SHIFT
from pyrules.revolution.time_scale import ShiftTime, TimeScale, ending_at
from pyrules.wording import dotted, shortened
from pyrules_web.boards.board import BoardScreen
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker, option
from pyrules_web.registry import BOARDS, RECORDS, SHEETS
from pyrules_web.revolution.el_dorado import apart, opening, roster
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import tags
from pyrules_web.ui.html import big_button, cached, chip, chips

_BATTLES = "pyrules.revolution.el_dorado.battles"
_SPELLS = "pyrules_web.revolution.el_dorado.spells:SpellsSheet"
_DEEDS = {
    Deed.HEALING: ("Healing", "A Healing Conflict, for the wounded and the poisoned"),
    Deed.TO_THE_MISSION: ("Head for the mission", "In place of the jungle"),
    Deed.ALLIES: ("Allies join in", "Four, in the fight under way"),
    Deed.WOUND: ("Wound a soldier…", "After the allies' fight, at least one has a Major Wound"),
    Deed.SUNSET: ("Sunset", "For the wounded and poisoned soldiers"),
    Deed.SPELLS: ("The Count's spells", "Four of your choice, for him and Jocko"),
    Deed.DOWNTIME: ("Downtime", "Ends every Consequence but the Permanent ones"),
}


class AdventureScreen(BoardScreen[Adventure]):
    game = "revolution"
    kind = Adventure

    def on_scene(self, scene: int) -> None:
        self.play(Put((self.board.but(scene=scene, rescued=False),), "Turn to a scene"), self.app.device.scroll_to_top)

    def on_scenes(self) -> None:
        items = [Item(f"{n + 1}. {each.title}", partial(self.on_scene, n)) for n, each in enumerate(SCENES)]
        self.app.sheets.append(Picker(self.app, "Scenes", items))

    def on_preset(self, scene: int, place: int) -> None:
        app, board = self.app, f"{self.app.new_id()}-{MARK}"
        match SCENES[scene].presets[place]:
            case Trial():
                self._open(load("pyrules.revolution.el_dorado.trials:StartTrial")(board, scene, place), board)
            case Battle(has_casters=True) if self.board.spells is None:
                app.sheets.append(load(_SPELLS)(app, self.board, partial(self.on_preset, scene, place)))
            case Battle():
                self._open(load(f"{_BATTLES}:StartBattle")(board, scene, place), board)
            case Deed() as deed:
                self._do(deed)

    def _do(self, deed: Deed) -> None:
        app = self.app
        match deed:
            case Deed.SPELLS:
                app.sheets.append(load(_SPELLS)(app, self.board))
            case Deed.ALLIES:
                fight = load(f"{_BATTLES}:fight_under_way")(app.campaign)
                self._open(load(f"{_BATTLES}:SendAllies")(fight), fight)
            case Deed.WOUND:
                wounding = partial(GiveWound, app.new_id())
                roster.pick_soldier(app, "Who is wounded?", lambda soldier: self.play(wounding(soldier.id)))
            case Deed.TO_THE_MISSION:
                self.on_scene(scene_named(MISSION.title))
            case Deed.HEALING:
                app.go(roster.HEALING)
            case Deed.SUNSET:
                self.play(Sunset())
            case Deed.DOWNTIME:
                ended = shortened(", ".join(ending_at(app.campaign, TimeScale.DOWNTIME)), 200) or "nothing"
                self.play(ShiftTime(TimeScale.DOWNTIME), partial(app.say, f"That ends {ended}.", "Undo", app.on_undo))

    def _open(self, move: Move, board: str) -> None:
        Playing(self.app, move, partial(self.on_open, board)).run()

    def on_open(self, board: str) -> None:
        self.app.prefer(board=board)
        self.app.go(Link("board", {"id": board}))

    def on_tick(self, name: str) -> None:
        self.play(Put((self.board.but(ticked=sorted({*self.board.ticked} ^ {name})),), name))

    def on_basic_combat(self) -> None:
        self.play(Put((self.board.but(basic_combat=not self.board.basic_combat),), "Change the combat rules"))

    def on_member(self, character: str) -> None:
        roster.menu(self.app, self.board, self.app.campaign.get(Character, character))

    def on_poison(self, character: str) -> None:
        work = load("pyrules.revolution.combat.care:PoisonsWork")("", character)
        load("pyrules_web.revolution.combat.bedside:Bedside")(self.app, character).play(work)

    def on_release(self, cast: str, character: str) -> None:
        self.play(load("pyrules.revolution.powers.using:Drop")(cast, character))

    def on_opponents(self) -> None:
        app = self.app
        found = (app.campaign.find(kind, each) for each in self.board.opponents for kind in (Character, OwnCreature))
        items = [
            Item(each.name, partial(app.go, Link(SHEETS[each.kind], {"id": each.id})))
            for each in found
            if isinstance(each, Character | OwnCreature)
        ]
        app.sheets.append(Picker(app, "Opponents", items))

    def on_home(self) -> None:
        self.app.device.later(apart.go_home(self.app))

    def on_remove(self) -> None:
        opening.remove(self.app)

    def cards(self, board: Adventure) -> Node:
        scene, campaign = SCENES[board.scene], self.app.campaign
        boards = _opened(campaign, board.boards(scene.titles))
        started = [option(each.name, each.status, "open", each.id) for each in boards]
        pressing = list(roster.pressing(board, campaign))
        return [
            opening.way_home(self.app),
            h.section(".card.part")[
                h.h2[f"{board.scene + 1}. {scene.title}"],
                _last_result(lead_in(campaign, board, scene)),
                _presets(board.scene),
                chips([chip(name, "tick", name, on=name in board.ticked) for name in scene.ticks]),
            ],
            bool(started) and h.section(".card")[h.h2(".eyebrow")["Already started"], h.div(".rows")[started]],
            bool(pressing) and chips(pressing),
            self._expedition(board),
        ]

    def _expedition(self, board: Adventure) -> Node:
        shared = tags(*map(str, held_by(self.app.campaign, PARTY)))
        return [h.h2(".eyebrow")["The expedition"], shared, list(roster.rows(board, self.app.campaign))]

    def to_look_at(self) -> Node:
        """Without the scenes, which are the Narrator's."""
        return [self._expedition(self.board), self._journal(self.board)]

    def rare_actions(self, board: Adventure) -> Node:
        return [
            chip("Fights use Basic Combat", "basic_combat", on=board.basic_combat),
            chip("Opponents…", "opponents"),
            chip("Remove El Dorado", "remove"),
        ]

    def dock(self, board: Adventure) -> Node:
        """It offers whatever is still being played, or else what the scene calls for, or else the next scene."""
        scene, campaign = SCENES[board.scene], self.app.campaign
        started = _opened(campaign, board.boards(scene.titles))
        main: Node = None
        if running := next((each for each in started if not is_over(each)), None):
            main = big_button(f"Back to {running.name}", "open", running.id, primary=True)
        elif (place := next_preset(campaign, board)) is not None:
            preset = scene.presets[place]
            words = _DEEDS[preset][0] if isinstance(preset, Deed) else f"Start: {preset.title}"
            main = big_button(words, "preset", board.scene, place, primary=True)
        elif (following := next_scene(campaign, board)) is not None:
            words = "Next scene" if following == board.scene + 1 else f"On to: {SCENES[following].title}"
            main = big_button(words, "scene", following, primary=True)
        return [big_button("Scenes…", "scenes"), main]


def _opened(campaign: Campaign, ids: list[str]) -> list[Board]:
    kinds = {each: saved.kind for each in ids if (saved := campaign.saved.get(each)) and saved.kind in BOARDS}
    return list(filter(None, (campaign.find(load(RECORDS[kind]), each) for each, kind in kinds.items())))


def _last_result(conflict: Conflict | None) -> Node:
    if not (conflict and conflict.ending):
        return None
    return h.p(".dim")[f"{conflict.name}: {conflict.status}. ", conflict.terms.outcomes.get(conflict.ending.result)]


@cached
def _presets(scene: int) -> Node:
    rows = [option(*_words(preset), "preset", scene, place) for place, preset in enumerate(SCENES[scene].presets)]
    return h.div(".rows")[rows]


def _words(preset: Trial | Battle | Deed) -> tuple[str, str]:
    if isinstance(preset, Deed):
        return _DEEDS[preset]
    if isinstance(preset, Battle):
        return f"{preset.title} ›", preset.detail
    foe = preset.opposition
    against = f"{foe.pool} at {foe.rating + SHIFT * foe.traits}%" if foe.rating else f"Morabe's {preset.basis.name}"
    return f"{preset.title} ›", dotted(
        f"{preset.basis.name} against {against}",
        preset.turnout is Turnout.A_POOL_EACH and "a pool each",
        preset.improvised and "our numbers",
    )
