"""Filling a repertoire: learning powers, and keeping faiths, foci and items."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.characters.character import Character, Motivation
from pyrules.revolution.characters.skills import Skill, Trait
from pyrules.revolution.characters.trait_lists import named
from pyrules.revolution.powers.auras import Effect, end
from pyrules.revolution.powers.cantrips import CantripUser
from pyrules.revolution.powers.casting import Breach, Casting, insist
from pyrules.revolution.powers.catalogue import listed, names
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.landing import land
from pyrules.revolution.powers.models import Ability, Device, Listed
from pyrules.revolution.powers.options import PowerOptions
from pyrules.revolution.powers.repertoire import AnyAsset, Faith, Focus, Known, Repertoire, repertoire_of
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.users import User, is_always_on
from pyrules.revolution.powers.workings import Sending
from pyrules.wording import either, shortened

# The Knowledge Traits that open each system. Any one will do.
GATEWAYS = {System.ARCANE: ("Arcane", "Magic"), System.SCIENCE: ("Science", "Alchemy", "Engineering")}
_BLANK = r"\[(.+?)\]"


def known_as(system: System, thing: Listed, kind: str = "") -> Known:
    """Something from the catalogue, as it goes on a sheet."""
    power = thing.power if isinstance(thing, Ability) else thing.id
    known = Known(name=filled(thing.named(kind)), system=system, power=power, kind=getattr(thing, "kind", "") or kind)
    return known.but(might=known.listing.might.starting(1))


def prerequisites(character: Character, repertoire: Repertoire, known: Known) -> Iterator[Breach]:
    """What stands between a character and a power."""
    gateways, system = GATEWAYS.get(known.system, ()), known.system
    rule = {System.ARCANE: "arcane-magic", System.SCIENCE: "weird-science"}.get(system, "power-families")
    if gateways and not any(trait.name.startswith(gateways) for trait in character.traits):
        yield Breach(f"{known.name} needs the {either(gateways)} Trait, in Knowledge", f"revolution/{rule}")
    if system is System.DIVINE and repertoire.practises(System.ARCANE):
        yield Breach("An arcane magician cannot use Cantrips", "revolution/cantrips")
    needed = [known.listing.prerequisite] if known.listing.prerequisite else []
    if system is System.PSI and not needed:
        needed = _psychic_roots(known)
    if needed and not any(each.name in needed and each.system is system for each in repertoire.known):
        yield Breach(f"{known.name} needs {either(needed)} first", f"revolution/{known.power}")


def _psychic_roots(known: Known) -> list[str]:
    """The ability that a psychic's other one is a Stunt of. Absorb follows the Projection of its own energy."""
    abilities = [listed(Ability, each) for each in names(Ability)]
    if known.power == "absorb-energy":
        roots = [each for each in abilities if not each.family and each.kind]
        return [each.name for each in roots if each.kind == known.kind] or [each.name for each in roots]
    mine = (each for each in abilities if each.power == known.power and each.kind in ("", known.kind))
    return [each.family for each in mine if each.is_stunt]


@dataclass(frozen=True)
class Learn(Move):
    """A power is a Trait too, so it takes a Slot. An innate one that is always on starts at once.

    A Multiple Might Cantrip that is learned again rises by one Might, in the same Slot.
    """

    character: str
    known: Known

    @property
    def title(self) -> str:
        return f"Add {self.known.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        character, known = draft.get(Character, self.character), self.known
        repertoire = repertoire_of(draft, character)
        twice = next((each for each in repertoire.known if each.name == known.name), None)
        if twice and PowerOptions.of(draft).cantrip_levels and _can_rise(twice):
            draft.put(repertoire.with_(twice.but(might=twice.might + 1)))
            return
        draft.require(not twice, f"{character.name} already has {known.name}", "revolution/powers-as-traits")
        insist(draft, prerequisites(character, repertoire, known))
        repertoire = draft.put(repertoire.with_(known))
        if known.system is not System.INNATE and not character.trait(known.name):
            skill = Skill.CRAFT if isinstance(known.listing, Device) else Skill.CONCENTRATION
            draft.put(character.with_trait(Trait(name=known.name, skill=skill)))
        _switch_on(draft, roller, character.id, repertoire.known[-1])


def _can_rise(known: Known) -> bool:
    higher = Casting(might=known.might + 1, targets=known.listing.fewest_targets, size=0)
    return known.system is System.DIVINE and not CantripUser(channelling=0).reckon(known.power, higher).breaches


@dataclass(frozen=True)
class ToggleTrait(Move):
    """Gives or takes a Trait that powers rely on, such as a Manipulation."""

    character: str
    name: str
    skill: Skill = Skill.CONCENTRATION

    @property
    def title(self) -> str:
        return f"Change {self.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        character = draft.get(Character, self.character)
        if trait := character.trait(self.name):
            draft.put(character.but(traits=[each for each in character.traits if each != trait]))
        else:
            draft.put(character.with_trait(named(self.name, self.skill)))


@dataclass(frozen=True)
class Keep(Move):
    """Adds an asset as it stands, or changes one by hand. A focus that is not to hand drops the spells that it held."""

    character: str
    asset: AnyAsset

    @property
    def title(self) -> str:
        return f"Save {self.asset.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        character, asset = draft.get(Character, self.character), self.asset
        repertoire = repertoire_of(draft, character)
        before = repertoire.get(asset.key) if asset.key else None
        repertoire = draft.put(repertoire.with_(asset))
        if isinstance(asset, Focus) and not before:
            insist(draft, User.of(draft, character.id).holding.breaches())
        if isinstance(asset, Focus) and asset.away:
            end(draft, lambda each: _is_held_in(each, character.id, asset.key))
        if isinstance(asset, Faith):
            draft.put(_devoted(character, asset, before.motivation if isinstance(before, Faith) else asset.motivation))
        if isinstance(asset, Known) and before:
            traits = [each.but(name=asset.name) if each.name == before.name else each for each in character.traits]
            draft.put(character.but(traits=traits))
            _switch_on(draft, roller, character.id, asset)


@dataclass(frozen=True)
class Lose(Move):
    """A focus takes the spells that it held with it, and a faith its Blessings. An item can go `to` someone else."""

    character: str
    key: int
    to: str = ""

    title = "Remove a power or an item"

    def make(self, draft: Draft, roller: Roller) -> None:
        character = draft.get(Character, self.character)
        repertoire = repertoire_of(draft, character)
        asset = repertoire.get(self.key)
        draft.put(repertoire.without(self.key, *(each.key for each in repertoire.blessings(self.key))))
        if isinstance(asset, Known):
            draft.put(character.but(traits=[each for each in character.traits if each.name != asset.name]))
        innate = f"{character.id}/{self.key}"
        end(draft, lambda each: each.cast == innate or _is_held_in(each, character.id, self.key))
        if self.to:
            draft.put(repertoire_of(draft, draft.get(Character, self.to)).with_(asset.but(key=0)))


def _is_held_in(effect: Effect, user: str, focus: int) -> bool:
    return effect.by == user and bool(effect.held and effect.held.focus == focus)


def _switch_on(draft: Draft, roller: Roller, character_id: str, known: Known) -> None:
    if is_always_on(known):
        cast = f"{character_id}/{known.key}"
        end(draft, lambda effect: effect.cast == cast, [character_id])
        spell = Spell.plain(known.power, known.might, known.system, known.kind)
        spell = spell.but(name=known.name, lifetime=Lifetime.PERMANENT, ritual=True)
        land(Stage(draft, roller), Sending(cast=cast, by=character_id, spell=spell), character_id)


def _devoted(character: Character, faith: Faith, was: str) -> Character:
    """With the Motivation that a faith's Allegiance is."""
    for place, motivation in enumerate(character.motivations):
        if motivation.text == was:
            return character.with_motivation(place, text=faith.motivation, score=faith.allegiance)
    return character.but(
        motivations=(*character.motivations, Motivation(text=faith.motivation, score=faith.allegiance))
    )


def filled(name: str) -> str:
    return shortened(re.sub(_BLANK, r"\1", name), 60)
