"""The foes' spells: those cast before a fight, and those of the Count and Jocko that are left to the Narrator."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.basic_combat.state import Fight as BasicFight
from pyrules.revolution.basic_combat.wards import bearer
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.state import Combat, Combatant
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure, Picked
from pyrules.revolution.el_dorado.expedition import MORABE
from pyrules.revolution.el_dorado.opponents import CASTERS, JOCKO
from pyrules.revolution.el_dorado.presets import Squad
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.learning import known_as
from pyrules.revolution.powers.repertoire import Focus, Known
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.users import User, is_always_on

SUGGESTED = tuple(Picked(power=each) for each in ("protection", "damage-boosting", "haste", "palsy"))
FAMILIAR = Focus(name="Familiar", might=8, familiar=True)
# The adventure has the Count's own powers cost Life Points, but gives no figure.
INNATE_COST = 1
SPEEDART = Spell.plain("speedart", 1, System.DIVINE).but(secret=True)


def cast_beforehand(squad: Squad) -> list[Spell]:
    if squad.source is MORABE:
        return [Spell.plain("shimmer", 4, System.DIVINE).but(secret=True)]
    return [Spell.plain("protection", 9).but(secret=True)] if squad.source == JOCKO.id else []


def as_known(spell: Picked) -> Known:
    return known_as(System.ARCANE, usable(spell.power, System.ARCANE), spell.kind)


def teach(draft: Draft, board: str) -> None:
    """Gives the spells, in place of any earlier ones, to whichever of the two is a foe on this board."""
    spells, foes = draft.get(Adventure, MARK).spells or (), _foes(draft, board)
    for creature in (each.creature for each in CASTERS if each.creature.name in foes):
        name = creature.name
        repertoire = User(draft, foes[name], name, Character(id="", name=name), creature.powers).repertoire
        earlier = (*(each for each in repertoire.known if each.system is System.ARCANE), *repertoire.foci)
        repertoire = repertoire.without(*(each.key for each in earlier)).with_(FAMILIAR)
        for power in (each for each in repertoire.known if not is_always_on(each)):
            repertoire = repertoire.with_(power.but(life_points=INNATE_COST))
        for spell in spells:
            repertoire = repertoire.with_(as_known(spell))
        draft.put(repertoire.but(channelling=FAMILIAR.might))


def _foes(draft: Draft, board: str) -> dict[str, str]:
    """The id under which each foe has powers, by name."""
    if simple := draft.find(BasicFight, board):
        return {each.name: bearer(simple, each) for each in simple.members(Camp.OPPOSITION)}
    advanced = draft.find(Combat, board)
    roster = filter(None, (draft.find(Combatant, each) for each in (advanced.roster if advanced else ())))
    return {each.name: each.id for each in roster if each.camp is Camp.OPPOSITION}


@dataclass(frozen=True)
class PickSpells(Move):
    """They count in the fights that have already started too."""

    spells: tuple[Picked, ...]

    title = "Pick the spells"

    def make(self, draft: Draft, roller: Roller) -> None:
        adventure = draft.put(draft.get(Adventure, MARK).but(spells=self.spells))
        for started in adventure.started:
            teach(draft, started.board)
