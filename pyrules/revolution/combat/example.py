"""A fight to try: four travellers, and what was waiting at the ford."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.characters.party import example_party
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.combat.roster import join, start
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.creatures.catalogue import stock as stock_creature
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.kit import Place, kit_of
from pyrules.revolution.gear.models import Ammunition, Armour, MeleeWeapon, RangedWeapon

NAME = "Ambush at the ford"
ARROWS = 20

_KITS: tuple[dict[str, tuple[type[MeleeWeapon | RangedWeapon | Ammunition | Armour], Place]], ...] = (
    {
        "short-bow": (RangedWeapon, Place.HAND),
        "broad-head-arrow": (Ammunition, Place.BELT),
        "javelin": (MeleeWeapon, Place.BELT),
    },
    {
        "broadsword": (MeleeWeapon, Place.HAND),
        "heater-shield": (MeleeWeapon, Place.HAND),
        "mail-hauberk": (Armour, Place.WORN),
    },
    {"dagger": (MeleeWeapon, Place.HAND), "gambeson": (Armour, Place.WORN)},
    {"staff": (MeleeWeapon, Place.HAND)},
)


@dataclass(frozen=True)
class LoadExample(Move):
    """Its characters join the Cast."""

    board: str

    title = "Load the example fight"

    def make(self, draft: Draft, roller: Roller) -> None:
        fight = start(draft, roller, self.board, NAME)
        for character, gear in zip(example_party(f"{self.board}-cast"), _KITS, strict=False):
            draft.put(character)
            kit = kit_of(draft, character.id)
            for gear_id, (kind, place) in gear.items():
                kit = kit.adding(stock(kind, gear_id), place, ARROWS if kind is Ammunition else 1)
            draft.put(kit)
            join(fight, Recruit(source=character.id, camp=Camp.PLAYER))
        join(fight, Recruit(source=stock_creature("orc"), name="Orc chief"))
        join(fight, Recruit(source=stock_creature("goblin"), count=4, group="Goblins"))
