"""Making one character from another."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.characters.character import Character
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.powers.auras import aura_of
from pyrules.revolution.powers.repertoire import repertoire_of


@dataclass(frozen=True)
class CopyCharacter(Move):
    """Gear and powers come too. Wounds, Consequences, effects of powers and work in hand stay with the original."""

    original: str
    id: str

    title = "Copy a character"

    def make(self, draft: Draft, roller: Roller) -> None:
        original = aura_of(draft, self.original).lifted_from(draft.get(Character, self.original))
        copy = draft.put(original.but(id=self.id, name=f"{original.name[:35]} copy"))
        for theirs, new in (
            (kit_of(draft, original.id), kit_of(draft, copy.id)),
            (repertoire_of(draft, original), repertoire_of(draft, copy)),
        ):
            if draft.has(theirs.id):
                draft.put(theirs.but(id=new.id, character=copy.id))
