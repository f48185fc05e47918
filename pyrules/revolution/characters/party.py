"""A party to try the app with."""

from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.notation import described, motivations_from, npc_from
from pyrules.revolution.characters.skills import Kind

_EXAMPLES = (
    (
        "Ilse Marrow",
        "Barbarian Hunter",
        "STR 12 CON 15 DEX 17 INT 13 WIL 10 CHA 8, Agility 39 [Brawn, Climb], Close Combat [1H Spear, Dagger],"
        "Communication [Language: Fenfolk, Status: Average], Knowledge [Fenfolk folklore, Nature],"
        "Perception 38 [Track], Ranged Combat 44 [Bow], Stealth 40 [Hide, Sneak], Survival 33 [Forest, Endurance]",
        "Find the brother whom the flood took 60\nNo lord shall fence the fens 50\nI never leave a trail unread 40",
    ),
    (
        "Tobren Vash",
        "Civilised Fighter",
        "STR 17 CON 15 DEX 13 INT 10 WIL 12 CHA 8, Agility [Dodge, Swim], Close Combat 60 [1H Sword, Brawl, Shield],"
        "Communication [Language: Lowland, Command], Ranged Combat 36 [Crossbow], Ride [Horse],"
        "Survival 32 [Streetwise, Endurance, Status: Average]",
        "Win back the rank that I gambled away 55\nNobody dies on my watch 55\nPay every debt, in coin or kind 40",
    ),
    (
        "Quill",
        "Civilised Thief",
        "STR 8 CON 10 DEX 17 INT 15 WIL 12 CHA 13, Agility 37 [Climb, Jump, Dodge], Close Combat [Dagger],"
        "Communication [Language: Lowland, Deceit, Status: Poor], Operate 49 [Lockpicking, Mechanisms],"
        "Stealth 52 [Hide, Sneak, Sleight], Survival [Streetwise]",
        "Open the lock that beat my teacher 65\nKeep the dock children fed 45\nNever be caged again 40",
    ),
    (
        "Mother Oda",
        "Civilised Merchant",
        "STR 8 CON 12 DEX 10 INT 15 WIL 13 CHA 17, Close Combat [Staff], Craft 35 [Art],"
        "Communication 57 [Language: Lowland, Bargain, Insight, Persuade, Status: Affluent], Drive [Cart],"
        "Knowledge 42 [Evaluate, Healing, Literacy: Lowland], Survival [First Aid]",
        "Reopen the salt road before I die 60\nThese three are my family now 50\nTalk first, and talk last 40",
    ),
)
_EXAMPLE_NPC = "Toll guard 30, STR 13, Close Combat 40 [1H Spear, Shield]"


def example_party(new_id: str) -> tuple[Character, ...]:
    party = [
        described(Character(id=f"{new_id}-{n}", name=name, concept=concept, motivations=motivations_from(aims)), line)
        for n, (name, concept, line, aims) in enumerate(_EXAMPLES)
    ]
    wealthy = (each.but(wealth=_status(each), money=300) for each in party)
    return (*wealthy, npc_from(f"{new_id}-{len(party)}", _EXAMPLE_NPC))


def _status(character: Character) -> str:
    return next(each.name.removeprefix("Status: ") for each in character.traits if each.kind is Kind.STATUS)
