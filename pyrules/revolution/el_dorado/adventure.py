"""The adventure as it stands: who is in it, what has been played, and what the Narrator has ticked."""

from collections.abc import Collection, Iterable
from typing import ClassVar, Self

from pyrules.campaign import Board, Campaign, Draft, Happening
from pyrules.campaign.belongings import belongings_of
from pyrules.model import Model, whole
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.health import Plight, health_of
from pyrules.revolution.el_dorado import MARK


class Happened(Happening):
    LOADED = "The expedition sets out"
    STARTED = "{title} begins"
    BEFELL = "{who} {fate}"


class Started(Model):
    title: str
    board: str


class Picked(Model):
    """An arcane spell, by its id. `kind` fills in a name such as Project [Energy]."""

    power: str
    kind: str = ""


class Adventure(Board):
    """`party`, `absent` and `opponents` hold ids. `last_seen` has each lone creature's latest combatant.

    `overruled` holds the retreats that the Narrator has refused, and `spells` is None until they have been asked.
    The party is `rescued` from when allies join a fight until the scene changes.
    """

    kind: ClassVar[str] = "el-dorado"
    happenings: ClassVar[type[Happening]] = Happened

    id: str = MARK
    name: str = "El Dorado"
    party: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    opponents: tuple[str, ...] = ()
    basic_combat: bool = False
    scene: int = whole("Scene", 8, default=0)
    started: tuple[Started, ...] = ()
    ticked: tuple[str, ...] = ()
    last_seen: dict[str, str] = {}
    overruled: tuple[str, ...] = ()
    spells: tuple[Picked, ...] | None = None
    rescued: bool = False

    @property
    def status(self) -> str:
        return f"Scene {self.scene + 1}"

    def present(self, table: Campaign | Draft) -> list[Character]:
        """Those of the party who are in play, and alive."""
        found = (table.find(Character, each) for each in self.party if each not in self.absent)
        return [each for each in found if each and health_of(table, each.id).plight is not Plight.DEAD]

    def soldiers(self, table: Campaign | Draft) -> list[Character]:
        return [each for each in self.present(table) if each.supporting]

    def boards(self, titles: Collection[str]) -> list[str]:
        """The ids of the boards that were started under these titles, the latest first."""
        return [each.board for each in reversed(self.started) if each.title in titles]

    def starting(self, draft: Draft, title: str, board: str) -> None:
        draft.put(self.but(started=(*self.started, Started(title=title, board=board))))
        draft.tell(self, Happened.STARTED, title=title)

    def refers_to(self) -> Iterable[str]:
        return (*self.party, *self.opponents)

    def for_players(self) -> Self:
        return self.but(opponents=(), started=(), ticked=(), last_seen={}, overruled=(), spells=None, rescued=False)


def traces(campaign: Campaign) -> tuple[str, ...]:
    """The id of every record that the adventure has made, or that belongs to one of its characters."""
    owned = (belongings_of(campaign, each) for each in campaign.ids(Character.kind) if MARK in each)
    return tuple({*(each for each in campaign.saved if MARK in each), *(each for ids in owned for each in ids)})
