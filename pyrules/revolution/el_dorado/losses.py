"""What befalls the expedition by the Narrator's word."""

from dataclasses import dataclass

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.revolution.challenges.injuries import WOUND_WORDS, injury
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.health import Plight, health_of
from pyrules.revolution.consequences import held_by, inflict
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
        dying = [each for each in adventure.present(draft) if each.supporting and is_ailing(draft, each.id)]
        if not dying:
            raise Refused("No soldier is wounded or poisoned, so nothing changes")
        draft.put(adventure.but(ticked=list(dict.fromkeys((*adventure.ticked, FED)))))
        for soldier in dying:
            SetLost(soldier.id).make(draft, roller)
