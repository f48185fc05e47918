"""A power, a ritual or a device that waits on a Conflict, and how such a Conflict starts."""

from collections.abc import Iterable, Sequence
from enum import auto
from typing import ClassVar, Literal

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Record
from pyrules.dice import Roller
from pyrules.model import Model, Term, whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.conflict.start import start
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.holding import Held
from pyrules.revolution.powers.repertoire import AnyAsset
from pyrules.revolution.powers.science import Task
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stacking import counters
from pyrules.revolution.powers.terms import Quantity
from pyrules.revolution.powers.users import User
from pyrules.revolution.skill import MAX_SKILL, SkillRoll
from pyrules.wording import shortened


class Sending(Model):
    """A spell on its way. `cast` is its id, `by` its user's, and `on` its targets'.

    With no target it lies on a `thing`, and is listed with its user. `aimed_at` is the casting to Neutralise.
    `cost` is the Channelling that it would take to hold.
    """

    sort: Literal["sending"] = "sending"
    cast: str
    by: str
    spell: Spell
    on: tuple[str, ...] = ()
    thing: str = ""
    held: Held | None = None
    aimed_at: str = ""
    cost: int = 1


class Making(Model):
    """`product` is the thing as it will be. It replaces the asset that has its key, if there is one."""

    sort: Literal["making"] = "making"
    product: AnyAsset
    task: Task | None = None
    temporary: bool = False


class Summoning(Model):
    sort: Literal["summoning"] = "summoning"
    entity: str = Field(title="Entity", min_length=1, max_length=40)
    willpower: int = whole("Its WIL", MAX_POINTS, least=1, default=10)
    skill: int = whole("Its Concentration", MAX_SKILL, default=50)
    controlled: bool = Field(default=False, title="Combined with Dominate or Command")


class Undoing(Model):
    sort: Literal["undoing"] = "undoing"
    cast: str


class Praying(Model):
    sort: Literal["praying"] = "praying"
    faith: int
    granted: Granted


class Way(Term):
    """How someone contests a power: Glue, an Illusion, an order under Dominate, or a Consecrate to take over."""

    PULLING = auto()
    DISBELIEF = auto()
    DEFIANCE = auto()
    SUCCESSION = auto()


class Breaking(Model):
    """`who` is the name of whoever contests the casting on `bearer`, and `against` the id of any user who resists.

    `origin` is the board that it was started from.
    """

    sort: Literal["breaking"] = "breaking"
    way: Way
    goal: str
    cast: str
    bearer: str
    who: str
    against: str = ""
    origin: str = ""


class Restoring(Model):
    sort: Literal["restoring"] = "restoring"
    consequence: str


class Forming(Model):
    """The possession with this `key` in its `owner`'s kit is to be mended."""

    sort: Literal["forming"] = "forming"
    owner: str
    key: int


class Divining(Model):
    sort: Literal["divining"] = "divining"
    roll: SkillRoll
    words: int


Aim = Sending | Making | Summoning | Undoing | Praying | Breaking | Restoring | Forming | Divining


class Working(Record):
    """What comes of a Conflict if its user, who is in `camp`, wins. `stage` is the fight that it belongs to."""

    kind: ClassVar[str] = "revolution-working"

    name: str
    user: str
    character: str
    aim: Aim = Field(discriminator="sort")
    camp: Camp = Camp.PLAYER
    stage: str = ""

    @property
    def board(self) -> str:
        return self.id.removesuffix("/working")

    def refers_to(self) -> Iterable[str]:
        return filter(None, (self.character, self.board))

    def for_players(self) -> None:
        return None


def working_on(table: Campaign | Draft, board: str) -> Working | None:
    return table.find(Working, f"{board}/working")


def entrant(user: User, basis: Characteristic, skill: Skill | None, roll: SkillRoll, trait: str = "") -> Entrant:
    return Entrant(
        name=user.name,
        character=user.sheet,
        using=skill,
        ticked=(trait,) if trait and roll.traits else (),
        rating=roll.skill,
        traits=roll.traits,
        bonuses=roll.bonuses,
        penalties=roll.penalties,
        pool=max(1, user.block.characteristics[basis]),
    )


def begin(
    draft: Draft,
    roller: Roller,
    board: str,
    user: User,
    name: str,
    plan: Plan,
    aim: Aim,
    traits: Sequence[str] = (),
) -> None:
    """Starts a plan with its user as the only player, rolling with the first of some Traits that they have."""
    skill = plan.terms.using or Skill.CONCENTRATION
    trait = next(filter(user.has, traits or plan.terms.ticked), "")
    maker = entrant(user, plan.terms.basis[0], skill, user.roll(skill, trait), trait)
    working = draft.put(Working(id=f"{board}/working", name=name, user=user.id, character=user.sheet, aim=aim))
    terms = plan.terms.but(goal=shortened(name, 120), owner=working.id)
    start(draft, roller, board, plan.but(players=(maker,), terms=terms))


def overcoming(
    user: User,
    skill: SkillRoll,
    spell: Spell,
    resisted: Characteristic,
    targets: Sequence[User],
    camp: Camp,
    thing: str,
) -> Plan:
    """Each target has a pool of its own, and only defends unless it Reflects the power."""
    resisting = []
    for target in targets:
        using, trait = target.resistance(resisted)
        reflects = counters(Quantity.REFLECT, target.aura.actives, spell.system, spell.might)
        resisting.append(entrant(target, resisted, using, target.roll(using, trait), trait).but(passive=not reflects))
    ours = (entrant(user, Characteristic.WIL, Skill.CONCENTRATION if skill.traits else None, skill, spell.name),)
    theirs = tuple(resisting) or (Entrant(name=thing, passive=True),)
    goal = f"{spell} on {', '.join(each.name for each in theirs)}"
    players, opposition = (ours, theirs) if camp is Camp.PLAYER else (theirs, ours)
    terms = Terms(goal=shortened(goal, 120), basis=(Characteristic.WIL,))
    return Plan(terms=terms, players=players, opposition=opposition, separate=tuple(Camp))
