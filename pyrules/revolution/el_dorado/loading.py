"""Putting the adventure on the table."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.characters.trait_lists import named
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure, Happened
from pyrules.revolution.el_dorado.expedition import ALFONSO, ANGELICA, MORABE, PLAYERS, SOLDIERS
from pyrules.revolution.el_dorado.opponents import BLOCKS
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.learning import Keep, Learn, known_as
from pyrules.revolution.powers.praying import Pray
from pyrules.revolution.powers.repertoire import Faith, Focus, repertoire_of
from pyrules.revolution.powers.terms import System

ALLEGIANCE = 60
BLESSINGS = (
    *[("dismiss-magic", "")] * 2,
    *[("heal-wound", "")] * 3,
    ("invoke-cantrip", "protection"),
    ("invoke-cantrip", "shimmer"),
    ("smite-with-offensive-cantrip", "demoralize"),
    ("soul-sight", ""),
)
CANTRIPS = ("confusion", "heal", "shimmer", "speedart")

SPELLS = ("heal", "second-sight", "shimmer")
GIVEN_UP = ("Anthropology", "Cartography", "Natural History", "Religion")
RING = Focus(name="Ring", might=5)


@dataclass(frozen=True)
class Load(Move):
    """Whoever is left from an earlier load stays as they are."""

    title = "Load El Dorado"

    def make(self, draft: Draft, roller: Roller) -> None:
        missing = [each for each in (*PLAYERS, *SOLDIERS, MORABE) if not draft.find(Character, each.id)]
        for sheet in missing:
            for record in sheet.records():
                draft.put(record)
        if ALFONSO in missing:
            _bless(draft, roller)
        if MORABE in missing:
            _teach(draft, roller, MORABE.id, System.DIVINE, CANTRIPS)
        for block in BLOCKS:
            draft.put(draft.find(type(block), block.id) or block)
        party, opponents = (tuple(each.id for each in side) for side in ((*PLAYERS, *SOLDIERS), (MORABE, *BLOCKS)))
        draft.tell(
            draft.put(draft.find(Adventure, MARK) or Adventure(party=party, opponents=opponents)), Happened.LOADED
        )


def _bless(draft: Draft, roller: Roller) -> None:
    Keep(ALFONSO.id, Faith(name="the Church", allegiance=ALLEGIANCE)).make(draft, roller)
    faith = repertoire_of(draft, draft.get(Character, ALFONSO.id)).faiths[0]
    for blessing, chosen in BLESSINGS:
        Pray(ALFONSO.id, faith.key, Granted(id=blessing, allegiance=ALLEGIANCE, chosen=chosen)).make(draft, roller)


def _teach(draft: Draft, roller: Roller, character: str, system: System, powers: tuple[str, ...]) -> None:
    for power in powers:
        Learn(character, known_as(system, usable(power, system))).make(draft, roller)


@dataclass(frozen=True)
class MakeArcane(Move):
    """The book's other Angelica. Her Occultism becomes the Arcane Trait, which every magician needs."""

    title = "Give Angelica spells"

    def make(self, draft: Draft, roller: Roller) -> None:
        angelica = draft.get(Character, ANGELICA.id)
        if angelica.trait("Arcane"):
            raise Refused(f"{angelica.name} already has her spells")
        kept = [each for each in angelica.traits if each.name not in (*GIVEN_UP, "Occultism")]
        draft.put(angelica.but(traits=(*kept, named("Arcane"), named("Might", Skill.CONCENTRATION))))
        _teach(draft, roller, angelica.id, System.ARCANE, SPELLS)
        Keep(angelica.id, RING).make(draft, roller)
