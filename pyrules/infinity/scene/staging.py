"""Setting a scene up, and changing its zones and who is in it."""

from dataclasses import dataclass
from itertools import pairwise

from pydantic import Field, field_validator

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.errors import Refused
from pyrules.infinity.cast.character import Character
from pyrules.infinity.harm import HarmRule
from pyrules.infinity.pools import Side
from pyrules.infinity.scene.actor import SceneMove, Stage
from pyrules.infinity.scene.state import MAX_COMBATANTS, MAX_ZONE_NAME, MAX_ZONES, Combatant, Happened, Scene, Zone
from pyrules.model import Model, whole


class Opening(Model):
    """`zones` lie in a row, each beside the next, until the GM changes their borders."""

    name: str = Field(default="Action scene", title="Name", max_length=60)
    zones: str = Field(default="Near, Far", title="Zones, in a row")
    heat: int = whole("Heat to add", 99, default=0)

    @field_validator("zones")
    @classmethod
    def _named_once(cls, text: str) -> str:
        names = [name.strip() for name in text.split(",") if name.strip()]
        if not 0 < len(names) <= MAX_ZONES or max(map(len, names)) > MAX_ZONE_NAME or len(set(names)) < len(names):
            raise ValueError(f"list 1 to {MAX_ZONES} different names of up to {MAX_ZONE_NAME} letters, with commas")
        return ", ".join(names)


@dataclass(frozen=True)
class Start(Move):
    """`newcomers` are added to the cast first, unless they are in it already."""

    board: str
    opening: Opening
    cast: tuple[str, ...]
    newcomers: tuple[Character, ...] = ()

    title = "Start an action scene"

    def make(self, draft: Draft, roller: Roller) -> None:
        stage, names = Stage(draft, roller, self.board), self.opening.zones.split(", ")
        rules = {rule.value: rule.words for rule in HarmRule}
        notes = {
            HarmRule.CORE.value: "Running out of Stress hurts too",
            HarmRule.SCREEN.value: "To change it later, tap Momentum or Heat",
        }
        question = Choice("", "Which Harm rule does your table use?", rules, HarmRule.SCREEN, notes, "infinity/harm")
        draft.put(stage.pools.plus(heat=self.opening.heat).but(harm=stage.pools.harm or roller.choose(question)))
        for newcomer in self.newcomers:
            draft.put(draft.find(Character, newcomer.id) or newcomer)
        zones = tuple(Zone(name=name) for name in names)
        scene = draft.put(Scene(id=self.board, name=self.opening.name, zones=zones, borders=tuple(pairwise(names))))
        Join(self.board, self.cast).on(stage)
        draft.tell(scene, Happened.ROUND, round=1)


@dataclass(frozen=True)
class Join(SceneMove):
    """The players' side starts in the first zone and the opposition in the last. Newcomers act this round."""

    cast: tuple[str, ...]

    title = "Add to the scene"

    def on(self, stage: Stage) -> None:
        scene = stage.scene
        places = {each.id: each for each in scene.combatants}
        for who in self.cast:
            zone = scene.zones[0 if stage.actor(who).side is Side.PLAYERS else -1]
            places.setdefault(who, Combatant(id=who, zone=zone.name))
        if len(places) > MAX_COMBATANTS:
            raise Refused(f"A scene holds {MAX_COMBATANTS} combatants at most. Use fireteams, or remove some")
        stage.change(combatants=tuple(places.values()))


@dataclass(frozen=True)
class Leave(SceneMove):
    who: str

    title = "Remove from the scene"

    def on(self, stage: Stage) -> None:
        scene = stage.scene
        turn = None if scene.turn and scene.turn.who == self.who else scene.turn
        stage.change(combatants=[each for each in scene.combatants if each.id != self.who], turn=turn)


@dataclass(frozen=True)
class Place(SceneMove):
    """Changes someone's place by hand. In a new zone they are out of Reach."""

    place: Combatant

    title = "Change a position"

    def on(self, stage: Stage) -> None:
        moved = stage.actor(self.place.id).place.zone != self.place.zone
        stage.draft.put(stage.scene.with_place(self.place.but(huddle="") if moved else self.place))


@dataclass(frozen=True)
class SetZone(SceneMove):
    """Replaces the zone called `old`, or without that adds one. `beside` is every zone that it adjoins."""

    old: str
    zone: Zone
    beside: tuple[str, ...]

    title = "Change the zones"

    def on(self, stage: Stage) -> None:
        scene, name = stage.scene, self.zone.name
        if name != self.old and any(each.name == name for each in scene.zones):
            raise Refused(f"There is already a zone called {name}. Choose another name")
        if not self.old and len(scene.zones) >= MAX_ZONES:
            raise Refused(f"A scene holds {MAX_ZONES} zones at most")
        zones = [self.zone if each.name == self.old else each for each in scene.zones]
        kept = [border for border in scene.borders if self.old not in border]
        stage.change(
            zones=zones if self.old else [*zones, self.zone],
            borders=[*kept, *((name, other) for other in self.beside)],
            combatants=[self._renamed(each) for each in scene.combatants],
        )

    def _renamed(self, place: Combatant) -> Combatant:
        names = {self.old: self.zone.name}
        dropped = [(weapon, names.get(zone, zone)) for weapon, zone in place.dropped]
        return place.but(zone=names.get(place.zone, place.zone), dropped=dropped)


@dataclass(frozen=True)
class RemoveZone(SceneMove):
    zone: str

    title = "Remove a zone"

    def on(self, stage: Stage) -> None:
        scene = stage.scene
        if len(scene.zones) == 1 or any(each.zone == self.zone for each in scene.combatants):
            raise Refused("Only an empty zone can be removed, and never the last one")
        zones = [each for each in scene.zones if each.name != self.zone]
        stage.change(zones=zones, borders=[border for border in scene.borders if self.zone not in border])
