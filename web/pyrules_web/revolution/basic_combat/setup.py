"""The form that starts a Basic Combat."""

from htpy import Node
from pydantic import Field

from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model
from pyrules.revolution.basic_combat.start import Start
from pyrules.revolution.basic_combat.state import Deployment, Gap
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import SIDE_NAMES, Conflict
from pyrules.revolution.conflict.transition import surprised
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Text
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, chip, chips, term

_GAPS = {Gap.MELEE: "In melee", Gap.CLOSE: "In one Zone", Gap.SHORT: "1 Zone apart", Gap.MEDIUM: "2 Zones apart"}
_LAYOUT = (
    Text("name", prose=True),
    Pick("gap", "revolution/movement-and-range-basic-combat", options={gap.value: text for gap, text in _GAPS.items()}),
    Pick(
        "surprised",
        "revolution/surprise-basic-combat",
        options={"": "Nobody"} | {camp.value: name for camp, name in SIDE_NAMES.items()},
    ),
)


class Origin(Model):
    """The link's fields: a Conflict that leads to the fight, and whether to `carry` its points over."""

    conflict: str = ""
    carry: bool = False
    example: bool = False


class Staging(Deployment):
    name: str = Field(default="Basic Combat", title="Name", max_length=60)


class FightSetup(Screen, Editing[Staging]):
    tab = "Board"
    sections = (Section(_LAYOUT),)

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self._origin = origin = build(Origin, link.fields)
        self._conflict = app.campaign.get(Conflict, origin.conflict) if origin.conflict else None
        self._absent: set[str] = set()
        caught = self._conflict and surprised(self._conflict, app.campaign)
        self.form = Form(Staging, {"surprised": caught or ""} | ({"name": "Goblin raid"} if origin.example else {}))

    def _candidates(self) -> dict[str, str]:
        """Who can take part from the start: those in the Conflict, or else the player characters."""
        if self._conflict:
            return {each.key: each.name for each in self._conflict.participants if not each.left}
        cast = [] if self._origin.example else self.app.campaign.all(Character)
        return {each.id: each.name for each in cast if not each.npc}

    def _recruits(self) -> tuple[Recruit, ...]:
        if self._origin.example:
            from pyrules.revolution.basic_combat.example import example_sides

            return example_sides()
        party = () if self._conflict else self._candidates()
        return tuple(Recruit(source=each, camp=Camp.PLAYER) for each in party if each not in self._absent)

    def on_present(self, key: str) -> None:
        self._absent ^= {key}

    def on_start(self) -> None:
        app, staged, board, origin = self.app, self.form.require(), self.app.new_id(), self._origin

        def show() -> None:
            app.prefer(board=board)
            app.go(Link("board", {"id": board}))

        deployment, absent = Deployment(gap=staged.gap, surprised=staged.surprised), tuple(sorted(self._absent))
        start = Start(board, staged.name, deployment, self._recruits(), origin.conflict, absent, origin.carry)
        Playing(app, start, show).run()

    def _intro(self) -> Node:
        if self._origin.example:
            return "A dwarf and an elf meet an orc and two goblins."
        if self._conflict is None:
            return "Add the opposition once the board is open."
        if self._conflict.ending:
            return [f"It follows {self._conflict.name}, and any ", term("Consequences", "revolution/consequences"), "."]
        if self._origin.carry:
            return f"{self._conflict.name} ends here. Everyone keeps the Resolution Points that it has left them."
        return f"{self._conflict.name} is frozen until the fight is over."

    def view(self) -> View:
        present = [chip(name, "present", key, on=key not in self._absent) for key, name in self._candidates().items()]
        main = [
            h.p(".dim")[self._intro()],
            bool(present) and h.div(".field.wide")[h.p["Who takes part"], chips(present)],
            self.fields(),
        ]
        return View("New Basic Combat", main, game="revolution", dock=big_button("Start", "start", primary=True))
