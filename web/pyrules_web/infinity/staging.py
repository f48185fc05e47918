"""Starting an action scene, and the sheets that change its zones and who is in it."""

from functools import partial

from htpy import Node

from pyrules.campaign.moves import Put
from pyrules.infinity.cast.character import Character, Role
from pyrules.infinity.modifiers import GRAVITY, LIGHT, NOISE, modifiers
from pyrules.infinity.scene.hazards import Panic
from pyrules.infinity.scene.staging import Join, Opening, RemoveZone, SetZone, Start
from pyrules.infinity.scene.state import Ground, Scene, Setting, Zone
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.registry import load
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing
from pyrules_web.screen import Screen, Sheet, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Stepper, Switch, Text
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, chip, chips, link_chip

PAGE = 40

_EXAMPLE = {"name": "Trouble on dock nine", "zones": "Airlock, Cargo floor", "heat": "6"}
_ZONE = Section(
    (
        Text("name", prose=True),
        Pick("ground", "infinity/difficult-terrain", options={each.value: each.title() for each in Ground}),
        Stepper("cover", "infinity/cover", note=lambda dice: {2: "light", 4: "heavy"}.get(dice, "against shots")),
        Stepper("difficulty", "infinity/difficult-terrain"),
        Switch("crowd"),
    )
)


class Casting:
    """For a screen or a sheet that picks some of the cast."""

    candidates: list[Character]
    picked: frozenset[str] = frozenset()
    _cast_shown = PAGE

    def on_cast(self, who: str) -> None:
        self.picked ^= {who}

    def on_everyone(self) -> None:
        everyone = frozenset(each.id for each in self.candidates)
        self.picked = frozenset() if self.picked == everyone else everyone

    def on_more_cast(self) -> None:
        self._cast_shown += 2 * PAGE

    @property
    def cast(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.candidates if each.id in self.picked)

    def casting(self) -> Node:
        if not self.candidates:
            return h.div(".card.empty")[h.p["There is nobody to add."], link_chip("Go to the cast", "#/infinity/cast")]
        return h.div(".field.wide")[
            h.p[f"Who is in it: {len(self.picked)} picked"],
            chips(
                chip("Everyone", "everyone", on=len(self.picked) == len(self.candidates)),
                [
                    chip(each.name, "cast", each.id, on=each.id in self.picked)
                    for each in self.candidates[: self._cast_shown]
                ],
                len(self.candidates) > self._cast_shown and chip("More of the cast", "more_cast"),
            ),
        ]


class SetupLink(Model):
    example: bool = False


class SceneSetup(Screen, Editing[Opening], Casting):
    tab = "Board"
    sections = [
        Section(
            (
                Text("name", prose=True),
                Text("zones", "infinity/distances", prose=True),
                Stepper("heat", "infinity/heat"),
            )
        )
    ]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._example = build(SetupLink, link.fields).example
        self.form = Form(Opening, _EXAMPLE if self._example else {})
        examples = load("pyrules.infinity.cast.examples:example_cast")
        self.candidates = examples() if self._example else _in_order(app.campaign.all(Character))
        self.picked = frozenset(each.id for each in self.candidates if self._example or each.role is Role.PLAYER)

    def on_start(self) -> None:
        board = self.app.new_id()
        start = Start(board, self.form.require(), self.cast, tuple(self.candidates) if self._example else ())
        Playing(self.app, start, partial(self._started, board)).run()

    def _started(self, board: str) -> None:
        self.app.prefer(board=board, game="infinity")
        self.app.go(Link("board", {"id": board}))

    def view(self) -> View:
        example = not self._example and chips(link_chip("Try an example", "#/infinity/scene?example=1"))
        dock = big_button("Start", "start", primary=True)
        return View("New action scene", [self.fields(), self.casting(), example], game="infinity", dock=dock)


class JoinSheet(Sheet, Casting):
    title = "Add to the scene"

    def __init__(self, app: App, scene: Scene) -> None:
        super().__init__(app)
        self._board, present = scene.id, set(scene.refers_to())
        self.candidates = _in_order([each for each in app.campaign.all(Character) if each.id not in present])

    def on_join(self) -> None:
        Playing(self.app, Join(self._board, self.cast), partial(self.app.close, self)).run()

    def view(self) -> Node:
        return [self.casting(), bool(self.picked) and h.div(".foot")[big_button("Add them", "join", primary=True)]]


class ZoneSheet(FormSheet[Zone]):
    """Edits a zone, or without a name adds one beside the last."""

    def __init__(self, app: App, scene: Scene, name: str) -> None:
        self._board, self._old = scene.id, name
        self._others = [zone.name for zone in scene.zones if zone.name != name]
        self._beside = set(scene.beside(name) if name else self._others[-1:])
        form = Form.of(scene.zone(name)) if name else Form(Zone, {})
        super().__init__(app, name or "New zone", form, [_ZONE], self._saved)

    def _saved(self, zone: Zone) -> SetZone:
        return SetZone(self._board, self._old, zone, tuple(sorted(self._beside)))

    def on_border(self, other: str) -> None:
        self._beside ^= {other}

    def on_panic(self) -> None:
        Playing(self.app, Panic(self._board, self._old), partial(self.app.close, self)).run()

    def on_remove(self) -> None:
        Playing(self.app, RemoveZone(self._board, self._old), partial(self.app.close, self)).run()

    def fields(self, *extra_chips: Node) -> Node:
        borders = [chip(other, "border", other, on=other in self._beside) for other in self._others]
        rare = self._old and [chip("The crowd panics", "panic"), chip("Remove the zone", "remove")]
        return [super().fields(rare), bool(borders) and h.div(".field.wide")[h.p["Adjoins"], chips(borders)]]


def change_setting(app: App, scene: Scene) -> None:
    def degrees(name: str, keys: tuple[str, ...], rule: str) -> Pick:
        words = {key: str(modifiers()[key]).replace("Unusual", "Zero") for key in keys}
        return Pick(name, f"infinity/{rule}", options={"": "Normal"} | words)

    def saved(setting: Setting) -> Put:
        return Put((app.campaign.get(Scene, scene.id).but(setting=setting),), "Change the surroundings")

    controls = (
        degrees("light", LIGHT, "tests-by-sense"),
        degrees("noise", NOISE, "tests-by-sense"),
        degrees("gravity", GRAVITY, "gravity"),
        Switch("weather"),
    )
    app.sheets.append(FormSheet(app, "Surroundings", Form.of(scene.setting), [Section(controls)], saved))


def _in_order(cast: list[Character]) -> list[Character]:
    return sorted(cast, key=lambda each: (each.role is not Role.PLAYER, each.name.casefold()))
