"""What befalls the expedition by the Narrator's word."""

from dataclasses import dataclass

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.revolution.challenges.injuries import WOUND_WORDS, injury
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.health import Plight, health_of
from pyrules.revolution.conflict.outcome import Afflict, Due, Wording, consequences_due
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence, erase, held_by, inflict
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure, Happened
from pyrules.revolution.el_dorado.scenes import FED
from pyrules.revolution.wound import Wound


def is_ailing(table: Campaign | Draft, character: str) -> bool:
    """Wounded or poisoned, whether from a fight or as a Consequence."""
    health, held = health_of(table, character), held_by(table, character)
    sick = any(WOUND_WORDS.search(each.text) or "poison" in each.text.casefold() for each in held)
    return bool(health.injuries or health.poisonings or sick)


@dataclass(frozen=True)
class SetLost(Move):
    character: str
    lost: bool = True

    title = "Change the expedition"

    def make(self, draft: Draft, roller: Roller) -> None:
        health = health_of(draft, self.character, self.character)
        draft.put(health.but(plight=Plight.DEAD if self.lost else Plight.ABLE, cause=""))
        who, fate = draft.get(Character, self.character).name, "is dead" if self.lost else "is alive after all"
        draft.tell(draft.get(Adventure, MARK), Happened.BEFELL, who=who, fate=fate)


def due_to_the_party(conflict: Conflict, table: Campaign | Draft) -> list[Due]:
    return [each for each in consequences_due(conflict, table) if each.pool.camp is Camp.PLAYER]


@dataclass(frozen=True)
class LoseForConflict(Move):
    """A soldier's death is the Consequence that a Conflict has left the party due."""

    board: str
    soldier: str

    title = "Lose a soldier"

    def make(self, draft: Draft, roller: Roller) -> None:
        if not (due := due_to_the_party(draft.get(Conflict, self.board), draft)):
            raise Refused("This Conflict gives the party no further Consequence")
        wording = Wording(text=f"{draft.get(Character, self.soldier).name} is lost", story_only=True)
        Afflict(self.board, due[0].pool.key, wording).make(draft, roller)
        SetLost(self.soldier).make(draft, roller)


@dataclass(frozen=True)
class LoseForConsequence(Move):
    """A soldier's death takes the place of one sign of a Consequence that the party holds."""

    consequence: str
    soldier: str

    title = "Lose a soldier"

    def make(self, draft: Draft, roller: Roller) -> None:
        erase(draft, draft.get(Consequence, self.consequence))
        SetLost(self.soldier).make(draft, roller)


@dataclass(frozen=True)
class GiveWound(Move):
    """`id` is for the Consequence."""

    id: str
    character: str

    title = "Give a Major Wound"

    def make(self, draft: Draft, roller: Roller) -> None:
        inflict(draft, injury(Wound.MAJOR).held_by(self.character, self.id), roller)
        who = draft.get(Character, self.character).name
        draft.tell(draft.get(Adventure, MARK), Happened.BEFELL, who=who, fate="takes a Major Wound")


@dataclass(frozen=True)
class Sunset(Move):
    """Every wounded or poisoned soldier dies."""

    previewed = True
    title = "Sunset"

    def make(self, draft: Draft, roller: Roller) -> None:
        adventure = draft.get(Adventure, MARK)
        dying = [each for each in adventure.soldiers(draft) if is_ailing(draft, each.id)]
        if not dying:
            raise Refused("No soldier is wounded or poisoned, so nothing changes")
        draft.put(adventure.but(ticked=list(dict.fromkeys((*adventure.ticked, FED)))))
        for soldier in dying:
            SetLost(soldier.id).make(draft, roller)
