"""The five player characters, their soldiers, and the one opponent who needs a character's sheet."""

from typing import NamedTuple

from pyrules.campaign import Record
from pyrules.revolution.characters.character import Adjustments, Character
from pyrules.revolution.characters.notation import described, motivations_from
from pyrules.revolution.el_dorado import MARK, gear
from pyrules.revolution.gear.kit import Kit, Place
from pyrules.revolution.gear.models import Ammunition, AnyGear, Armour, Item


class Sheet(NamedTuple):
    """`figures` is in the notation of an NPC's line. `toughness` is what the block has over the formula."""

    key: str
    name: str
    concept: str
    figures: str
    gear: tuple[AnyGear, ...]
    motivations: str = ""
    toughness: int = 0

    @property
    def id(self) -> str:
        return f"{MARK}-{self.key}"

    def records(self) -> tuple[Record, ...]:
        character = Character(
            id=self.id,
            name=self.name,
            concept=self.concept,
            npc=self is MORABE,
            supporting=self in SOLDIERS,
            motivations=motivations_from(self.motivations),
            adjustments=Adjustments(toughness=self.toughness),
        )
        kit = Kit(id=f"{self.id}/kit", character=self.id)
        for thing in self.gear:
            kit = kit.adding(thing, _place(thing), gear.SHOTS if isinstance(thing, Ammunition) else 1)
        return described(character, self.figures), kit


def _place(thing: AnyGear) -> Place:
    if isinstance(thing, Armour):
        return Place.WORN
    return Place.PACK if isinstance(thing, Item) else Place.HAND if thing.hand_carried else Place.BELT


MENDOZA = Sheet(
    "1",
    "Mendoza",
    "Captain · boat 1",
    """STR 9 CON 13 DEX 16 INT 15 WIL 11 CHA 12, Agility [Dodge] 59,
    Close Combat [Dagger, 1H Sword, Sword Finesse: Thrust] 81,
    Communication [Command, Language: Spanish, Status: Noble, Persuade] 67,
    Knowledge [Geography, Literacy: Spanish, Religion] 65, Perception [Acute Vision] 56,
    Ranged Combat [Pistol] 62, Ride [Horse] 57""",
    (
        *(gear.CAPTAINS_SWORD, gear.DAGGER, gear.PISTOL, gear.SHOT, gear.PADDING, gear.CUIRASS),
        *(Item(name="Telescope"), Item(name="Maps"), gear.WATERSKIN),
    ),
    "A kingdom of my own 60\nBe known as the cleverest 50",
)
ANGELICA = Sheet(
    "2",
    "Angelica",
    "Naturalist · boat 1",
    """STR 7 CON 15 DEX 16 INT 17 WIL 14 CHA 13, Agility [Dodge] 71, Close Combat [Dagger] 53,
    Communication [Insight, Language: Spanish, Language: Native, Status: Noble, Persuade] 70,
    Concentration [Willpower] 71, Craft [Cartography, First Aid] 63,
    Knowledge [Anthropology, Natural History, Occultism, Religion, Literacy: Spanish] 74, Ranged Combat [Pistol] 68""",
    (gear.PISTOL, gear.DAGGER, gear.SHOT, gear.CLOAK, gear.BANDAGES, Item(name="Field notes")),
    "Be indispensable to Mendoza 60\nDiscoveries, scientific or occult 50",
)
ALFONSO = Sheet(
    "3",
    "Don Alfonso",
    "Missionary · boat 2",
    """STR 9 CON 12 DEX 9 INT 15 WIL 17 CHA 14, Agility [Dodge] 48, Close Combat [Brawl, Staff] 48,
    Communication [Language: Spanish, Status: Commoner, Oratory] 74, Concentration [Willpower] 67,
    Craft [First Aid] 54, Knowledge [Healing, Religion] 85""",
    (gear.STAFF, gear.ROBE, gear.BANDAGES, Item(name="Holy items"), gear.WATERSKIN),
    "Spread the Gospel 60\nSave my companions' souls 50",
    toughness=1,
)
MANOEL = Sheet(
    "4",
    "Manoel",
    "Scout · boat 3",
    """STR 15 CON 17 DEX 12 INT 14 WIL 12 CHA 11, Agility [Dodge] 59, Close Combat [Dagger, 1H Axe] 57,
    Communication [Language: Native, Language: Spanish, Status: Low] 55, Craft [First Aid] 56,
    Knowledge [Native culture] 58, Perception [Acute Hearing, Acute Vision, Track] 70, Ranged Combat [Pistol] 54,
    Stealth [Hide, Sneak] 66, Survival [Jungle] 77""",
    (gear.AXE, gear.DAGGER, gear.PISTOL, gear.SHOT, gear.SCOUTS_PADDING, gear.HELM, gear.BANDAGES),
    "Come home rich 60\nServe the Spaniards, and spare the local people 50",
)
RICARDO = Sheet(
    "5",
    "Ricardo",
    "Sergeant · boat 2",
    """STR 14 CON 12 DEX 13 INT 11 WIL 12 CHA 10, Agility [Dodge] 56,
    Close Combat [Brawl, Dagger, Polearm, 1H Sword] 81, Communication [Command, Language: Spanish, Status: Commoner] 51,
    Craft [Weaponsmith] 54, Knowledge [Religion] 52, Perception [Acute Hearing] 53, Ranged Combat [Arquebus] 71,
    Ride [Horse] 55, Stealth [Hide] 54""",
    (gear.SERGEANTS_SWORD, gear.DAGGER, gear.ARQUEBUS, gear.SHOT, gear.PADDING, gear.CUIRASS, gear.WATERSKIN),
    "Torn between King and Captain 60\nKeep the men in line 50",
)
PLAYERS = (MENDOZA, ANGELICA, ALFONSO, MANOEL, RICARDO)


def _soldier(name: str, post: str, *arms: AnyGear) -> Sheet:
    return Sheet(
        name.lower(),
        name,
        f"Soldier · {post}",
        """STR 13 CON 11 DEX 10 INT 12 WIL 10 CHA 9, Close Combat [Brawl, Dagger, Polearm, 1H Sword] 53,
        Communication [Language: Spanish, Status: Commoner] 50, Perception [Hearing, Vision] 52,
        Ranged Combat [Arquebus] 50""",
        (*arms, gear.SOLDIERS_SWORD, gear.DAGGER, gear.PADDING, gear.CUIRASS),
    )


# The book names six, but gives the party one for each player character.
SOLDIERS = (
    _soldier("Alberto", "boat 1 · protects Angelica", gear.ARQUEBUS, gear.SHOT),
    _soldier("Bernardo", "boat 1", gear.PIKE),
    _soldier("Carlos", "boat 2 · protects Don Alfonso", gear.ARQUEBUS, gear.SHOT),
    _soldier("Daniel", "boat 2", gear.PIKE),
    _soldier("Esteban", "boat 3", gear.ARQUEBUS, gear.SHOT),
)

MORABE = Sheet(
    "morabe",
    "Morabe",
    "Shaman",
    """STR 11 CON 9 DEX 14 INT 16 WIL 18 CHA 9, Agility [Dodge] 53, Close Combat [Dagger, 1H Mace] 55,
    Concentration [Willpower] 74, Perception [Track] 54, Survival [Jungle] 55""",
    (gear.CLUB, gear.KNIFE),
)
