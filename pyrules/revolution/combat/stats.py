"""The figures that a combatant fights with. They seldom change, so they are saved apart, and clones share them."""

from collections.abc import Iterator
from typing import Any, ClassVar, Self
from zlib import crc32

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record
from pyrules.model import whole
from pyrules.reference.entries import totals_in
from pyrules.reference.shelf import entry
from pyrules.revolution.attributes import MEDIUM, Characteristics, scale
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill, is_martial_art
from pyrules.revolution.combat.health import WHOLE_BODY
from pyrules.revolution.combat.weapons import Weapon, from_arm, from_block
from pyrules.revolution.creatures.innate import Power, immunities
from pyrules.revolution.creatures.models import Creature, Location
from pyrules.revolution.gear.arms import Arm, arms_of, lines_of
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.kit import Kit, kit_of
from pyrules.revolution.gear.melee import Grip
from pyrules.revolution.gear.models import Armour, Layers, MeleeWeapon, flag
from pyrules.revolution.gear.terms import Part
from pyrules.revolution.skill import MAX_SKILL

HUMANOID_CLOSE_DIE = 6

# The skills that a fight can call for, and the field that holds each.
SKILLS = {
    skill: skill.name.lower()
    for skill in (
        Skill.CLOSE_COMBAT,
        Skill.RANGED_COMBAT,
        Skill.AGILITY,
        Skill.SURVIVAL,
        Skill.CONCENTRATION,
        Skill.CRAFT,
    )
}
_OUTSIDE_FIGHTING = {"fate", "motivations", "marks", "points", "saved_points", "money", "notes"}


class Stats(Record):
    """`stand_ins` are the scores that replace a skill for a Trait that is missing, under the untrained options.

    `pieces` is the armour behind the layers, where it is known. `source` tells whether the sheet has since changed.
    """

    kind: ClassVar[str] = "revolution-combat-stats"

    characteristics: Characteristics
    size: int = whole("Size Class", 30)
    melee_size: int = whole("Size Class in melee", 30)
    might: int = whole("Might", 199, least=-199)
    toughness: int = whole("Toughness", 999, least=1)
    strike_rank: int = whole("Melee SR", 299, least=-99)
    life_points: int = whole("Full Life Points", 999, least=-99)
    move: int = whole("Move", 999, least=-99)
    encumbrance: int = whole("Fatigue Threshold", 9999)
    natural: Layers = Field(default="", title="Natural armour")
    worn: Layers = Field(default="", title="Worn armour")
    close_combat: int = whole("Close Combat", MAX_SKILL)
    ranged_combat: int = whole("Ranged Combat", MAX_SKILL)
    agility: int = whole("Agility", MAX_SKILL)
    survival: int = whole("Survival", MAX_SKILL)
    concentration: int = whole("Concentration", MAX_SKILL)
    craft: int = whole("Craft", MAX_SKILL)
    traits: str = Field(default="", title="Traits and Stunts")
    rides: bool = flag("Has a mount's Trait")
    stand_ins: dict[str, int] = {}
    weapons: tuple[Weapon, ...] = ()
    locations: tuple[Location, ...] = ()
    close_die: int = 0
    pieces: tuple[Armour, ...] = ()
    powers: tuple[Power, ...] = ()
    spirit: bool = False
    rule: str = ""
    source: int = 0
    hidden: bool = flag("Hidden from the players")

    def score(self, skill: Skill, trait: str = "") -> int:
        score: int = self.stand_ins.get(trait, getattr(self, SKILLS[skill]))
        return score

    def knows(self, *names: str) -> bool:
        """Whether it has one of these Traits or Stunts. Fast Draw is found in "Fast Draw [Sword]"."""
        listed = f", {self.traits.casefold()},"
        return any(f", {name.casefold()}{end}" in listed for name in names for end in (",", " [", " (", ":"))

    @property
    def martial_artist(self) -> bool:
        return bool(is_martial_art(self.traits))

    def weapon(self, name: str) -> Weapon | None:
        return next((each for each in self.weapons if each.name == name), None)

    def immune_to(self, harm: str) -> bool:
        return harm in immunities(self.powers, spirit=self.spirit)

    @property
    def whole_body(self) -> Location:
        return Location(name=WHOLE_BODY, toughness=min(self.toughness, 99), natural=self.natural, worn=self.worn)

    def location(self, name: str) -> Location:
        return next((each for each in self.locations if each.name == name), None) or self.whole_body

    def for_players(self) -> Self | None:
        return None if self.hidden else self


def part_of(location: str) -> Part | None:
    """The part of a suit of armour that covers a humanoid's location."""
    return next((part for part in Part if location.casefold().endswith(part.removesuffix("s"))), None)


def _scores(block: Character | Creature) -> dict[str, Any]:
    return {field: min(block.score(skill), MAX_SKILL) for skill, field in SKILLS.items()}


def of_creature(stats_id: str, creature: Creature) -> Stats:
    copied = ("characteristics", "might", "toughness", "strike_rank", "life_points", "encumbrance", "natural", "worn")
    return Stats(
        id=stats_id,
        **{
            name: getattr(creature, name)
            for name in (*copied, "locations", "close_die", "powers", "melee_size", "rule")
        },
        **_scores(creature),
        size=MEDIUM if creature.size is None else creature.size,
        move=max(creature.move, creature.flying),
        traits=", ".join(name for listed in creature.skills.values() for name in listed.traits),
        rides=Skill.RIDE in creature.skills,
        weapons=_named_apart([from_block(attack, n, creature) for n, attack in enumerate(creature.attacks)]),
        spirit=creature.is_spirit,
    )


def of_character(stats_id: str, character: Character, table: Campaign | Draft) -> Stats:
    kit, options = kit_of(table, character.id), CharacterOptions.of(table)
    arms = arms_of(character, kit, options)
    arms += _bayonets(arms, character, kit, options)
    toughness = character.toughness(options)
    return Stats(
        id=stats_id,
        **{
            name: getattr(character, name) for name in ("characteristics", "size", "strike_rank", "life_points", "move")
        },
        **_scores(character),
        melee_size=character.size,
        might=character.might(options),
        toughness=toughness,
        encumbrance=kit.encumbrance,
        worn=kit.armour(),
        traits=", ".join(trait.name for trait in character.traits),
        rides=bool(character.traits_for(Skill.RIDE)),
        stand_ins=dict(filter(None, (character.last_ditch(skill, options) for skill in SKILLS))),
        weapons=_named_apart([weapon for arm in arms for weapon in from_arm(arm, character)]),
        locations=tuple(_humanoid(toughness, kit, scale(character.size) if options.tough_giants else 1)),
        close_die=HUMANOID_CLOSE_DIE,
        pieces=tuple(kit.worn),
        source=source_of(character, table),
        hidden=character.npc,
    )


def source_of(character: Character, table: Campaign | Draft) -> int:
    """A checksum of all that a character's figures come from."""
    gear = [(each.gear, each.place, each.grip, each.ammunition) for each in kit_of(table, character.id).possessions]
    texts = [character.model_dump_json(exclude=_OUTSIDE_FIGHTING), CharacterOptions.of(table).model_dump_json()]
    texts += [f"{thing.model_dump_json()}{where}" for thing, *where in gear]
    return crc32("".join(texts).encode())


def _humanoid(toughness: int, kit: Kit, times: int) -> Iterator[Location]:
    for rolls, name, adjustment in entry("revolution", "wounds", "hit-locations").rows:
        yield Location(
            rolls=tuple(totals_in(rolls)),
            name=str(name),
            toughness=min(max(1, toughness + int(adjustment) * times), 99),
            worn=kit.armour(part_of(str(name))),
        )


def _bayonets(arms: list[Arm], character: Character, kit: Kit, options: CharacterOptions) -> list[Arm]:
    """With the Stunt, a rifle is also a short spear in two hands, which needs no Spear Trait."""
    rifles = [arm for arm in arms if arm.trait == "Rifle"] if character.trait("Bayonet") else []
    return [
        line._replace(roll=line.roll.but(traits=1))
        for rifle in rifles
        for spear in [stock(MeleeWeapon, "short-spear").but(name="Bayonet")]
        for line in lines_of(kit.get(rifle.key).but(gear=spear, grip=Grip.TWO_HANDS), character, kit, options)
    ]


def _named_apart(weapons: list[Weapon]) -> tuple[Weapon, ...]:
    """Moves name a weapon, so a second dagger becomes "Dagger 2"."""
    names = [each.name for each in weapons]
    return tuple(
        each.but(name=f"{each.name[:55]} {before + 1}") if (before := names[:place].count(each.name)) else each
        for place, each in enumerate(weapons)
    )
