"""A scene and its people in the middle of a move, so that a rule can read as "the target falls Prone"."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.campaign.boards import Fact
from pyrules.dice import Choice, Roller
from pyrules.errors import Refused
from pyrules.infinity.cast.character import Character, Role
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.weapons import Range
from pyrules.infinity.pools import Pools, Side, pools_of
from pyrules.infinity.scene.state import Combatant, Happened, Scene, Zone
from pyrules.links import Roll

# What would give away an NPC's numbers.
_NPC_SECRETS = ("roll", "taken", "before", "after")


@dataclass(frozen=True)
class Stage:
    draft: Draft
    roller: Roller
    board: str

    @property
    def scene(self) -> Scene:
        return self.draft.get(Scene, self.board)

    @property
    def pools(self) -> Pools:
        return pools_of(self.draft)

    def change(self, **changes: object) -> None:
        self.draft.put(self.scene.but(**changes))

    def actor(self, who: str) -> "Actor":
        return Actor(self, who)

    def present(self, zone: str = "") -> list["Actor"]:
        """Everyone who is still in the fight, or just those in a zone."""
        return list(self.standing(each for each in self.scene.combatants if zone in ("", each.zone)))

    def standing(self, places: Iterable[Combatant]) -> Iterator["Actor"]:
        for place in places:
            if (sheet := self.draft.find(Character, place.id)) and not sheet.out:
                yield Actor(self, place.id)

    def next_up(self) -> "Actor | None":
        """The first who has yet to act this round, with the players' side before the opposition."""
        first = None
        for actor in self.standing(each for each in self.scene.combatants if not each.acted):
            if not actor.is_object:
                if actor.side is Side.PLAYERS:
                    return actor
                first = first or actor
        return first


@dataclass(frozen=True)
class Actor:
    stage: Stage
    id: str

    @property
    def sheet(self) -> Character:
        return self.stage.draft.get(Character, self.id)

    @property
    def place(self) -> Combatant:
        if place := self.stage.scene.place_of(self.id):
            return place
        raise Refused("They are no longer in this scene")

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def side(self) -> Side:
        return self.sheet.side

    @property
    def is_object(self) -> bool:
        return self.sheet.role is Role.OBJECT

    @property
    def zone(self) -> Zone:
        return self.stage.scene.zone(self.place.zone)

    def has(self, condition: Condition) -> bool:
        return self.sheet.has(condition)

    def range_to(self, other: "Actor") -> Range:
        here, there = self.place, other.place
        if here.huddle and here.huddle == there.huddle:
            return Range.REACH
        return self.stage.scene.ranges_from(here.zone)[there.zone]

    def in_reach(self) -> list["Actor"]:
        huddle = self.place.huddle
        near = (each for each in self.stage.scene.combatants if huddle and each.huddle == huddle and each.id != self.id)
        return list(self.stage.standing(near))

    def allies(self, zone: str = "") -> Iterator["Actor"]:
        """Those on their side, anywhere or in one zone."""
        side = self.side
        others = (each for each in self.stage.scene.combatants if zone in ("", each.zone) and each.id != self.id)
        return (each for each in self.stage.standing(others) if each.side is side and not each.is_object)

    def becomes(self, sheet: Character) -> None:
        self.stage.draft.put(sheet)

    def stands(self, **changes: object) -> None:
        place = self.place
        if any(getattr(place, name) != value for name, value in changes.items()):
            self.stage.draft.put(self.stage.scene.with_place(place.but(**changes)))

    def steps_away(self) -> None:
        """Any move leaves behind whoever was in Reach, a braced position and their own cover."""
        self.stands(huddle="", braced=False, cover=None)

    def require(self, allowed: object, reason: str, rule: str) -> None:
        self.stage.draft.require(allowed, f"{self.name} {reason}", f"infinity/{rule}")

    def tell(
        self, happened: Happened, roll: Roll | None = None, *, against: "Actor | None" = None, **facts: Fact
    ) -> None:
        hides = any(each.sheet.role is not Role.PLAYER for each in (self, against or self))
        secret = _NPC_SECRETS if hides else ()
        self.stage.draft.tell(self.stage.scene, happened, roll, secret=secret, who=self.name, **facts)

    def does(self, what: str) -> None:
        self.tell(Happened.DID, deed=what)

    def chooses(self, question: str, options: Mapping[str, str], notes: Mapping[str, str] = {}, rule: str = "") -> str:
        """The first option is the default. With only one, nothing is asked."""
        first, *others = options
        choice = Choice(self.name, question, options, first, notes, rule and f"infinity/{rule}")
        return self.stage.roller.choose(choice) if others else first

    def picks(self, question: str, actors: list["Actor"], notes: Mapping[str, str] = {}) -> "Actor":
        if not actors:
            raise Refused(f"{question} There is nobody to choose")
        return self.stage.actor(self.chooses(question, {each.id: each.name for each in actors}, notes))


@dataclass(frozen=True)
class SceneMove(Move):
    board: str

    def make(self, draft: Draft, roller: Roller) -> None:
        self.on(Stage(draft, roller, self.board))

    @abstractmethod
    def on(self, stage: Stage) -> None: ...


@dataclass(frozen=True)
class ActorMove(SceneMove):
    who: str

    def on(self, stage: Stage) -> None:
        self.by(stage.actor(self.who))

    @abstractmethod
    def by(self, actor: Actor) -> None: ...
