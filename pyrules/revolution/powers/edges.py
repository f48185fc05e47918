"""The Bonuses and Penalties of powers that count only where the Narrator finds them relevant."""

from collections.abc import Iterator
from typing import NamedTuple

from pyrules.campaign import Campaign, Draft
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.powers.auras import Aura, Effect, aura_of
from pyrules.revolution.powers.notation import amount_of
from pyrules.revolution.powers.repertoire import Gadget, Repertoire
from pyrules.revolution.powers.terms import Quantity

CONSECRATE = "consecrate"


class Edge(NamedTuple):
    """`by` counts Bonuses, or Penalties below 0. `when` says what must be so."""

    name: str
    by: int
    when: str

    def __str__(self) -> str:
        return f"{self.name} {'+' if self.by > 0 else '−'}{abs(self.by)}, {self.when}"


def on_a_roll(table: Campaign | Draft, bearer: str, skill: Skill | None) -> list[Edge]:
    """What may bear on any roll with a skill. Allegiance has none."""
    aura, edges = aura_of(table, bearer), []
    if by := aura.points(Quantity.SIGHT_BONUSES):
        edges.append(Edge("Light in the eyes", by, "if it needs sight"))
    if skill in (Skill.CONCENTRATION, None):
        edges += _of_magic(table, aura)
    if skill is Skill.PERCEPTION:
        unseen = any(each.bearer != bearer and each.has("invisibility") for each in table.all(Aura))
        edges += [Edge("Invisibility", -1, "to find them")] * unseen
        edges += [Edge("Astral Projection", -1, "for mundane things")] * aura.has("astral-projection")
    return edges


def holy_ground_bonuses(consecrate: Effect) -> int:
    return amount_of(consecrate.spell.power.amounts[Quantity.HOLY_GROUND_BONUSES]).points


def _of_magic(table: Campaign | Draft, aura: Aura) -> Iterator[Edge]:
    effects = (each for anyones in table.all(Aura) for each in anyones.effects)
    if ground := next((each for each in effects if each.holds(CONSECRATE)), None):
        yield Edge("Consecrate", holy_ground_bonuses(ground), "for a believer there")
    for trait, when in (("Language", "for a spoken spell"), ("Literacy", "for a spell that is read")):
        if any(kind.title().startswith(trait) for kind in aura.kinds_of("suppress-trait")):
            yield Edge(f"Suppress {trait}", -1, when)


def in_a_conflict(table: Campaign | Draft, bearer: str, skill: Skill | None) -> list[Edge]:
    aura, edges = aura_of(table, bearer), on_a_roll(table, bearer, skill)
    if by := aura.points(Quantity.MORALE_BONUSES):
        edges.append(Edge("Fanaticism", by, "for morale"))
    tools = (each.spell.name for each in aura.effects if each.holds("blessed-tool-of-deity"))
    edges += [Edge(name, 1, "for its Trait") for name in dict.fromkeys(tools)]
    return edges + projectors(table, bearer)


def projectors(table: Campaign | Draft, bearer: str) -> list[Edge]:
    repertoire = table.find(Repertoire, f"{bearer}/powers")
    devices = (each for each in (repertoire.assets if repertoire else ()) if isinstance(each, Gadget))
    working = (
        e.name for e in devices if e.design.id == "energy-projector" and e.count and not (e.blueprint or e.broken)
    )
    return [Edge(name, 1, "if the foe is sensitive") for name in dict.fromkeys(working)]
