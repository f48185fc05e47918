"""A power, a ritual or a device that waits on a Conflict, and the moves that start those Conflicts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import auto
from typing import ClassVar, Literal

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Move, Record
from pyrules.dice import Roller
from pyrules.model import Model, Term, whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.conflict.start import start
from pyrules.revolution.powers import rituals
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.casting import insist
from pyrules.revolution.powers.holding import Held
from pyrules.revolution.powers.repertoire import AnyAsset, Focus, Gadget, Known, Repertoire
from pyrules.revolution.powers.science import Design, Task
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.spending import use_up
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


@dataclass(frozen=True)
class MakeFocus(Move):
    """`ritual` is the key of the Create Familiar that is used, if one is."""

    board: str
    character: str
    focus: Focus
    ritual: int | None = None
    temporary: bool = False

    title = "Make a focus"

    def make(self, draft: Draft, roller: Roller) -> None:
        user, traits = User.of(draft, self.character), [rituals.ENCHANTING]
        insist(draft, user.holding.with_focus(0, self.focus.might).breaches())
        if self.ritual:
            traits.insert(0, user.repertoire.get(self.ritual).name)
            use_up(draft, roller, user, user.repertoire.source(self.ritual))
        plan = rituals.focus(self.focus.might, temporary=self.temporary)
        name = f"{'Bind' if self.focus.familiar else 'Attune'} {self.focus.name}"
        begin(draft, roller, self.board, user, name, plan, Making(product=self.focus, temporary=self.temporary), traits)


@dataclass(frozen=True)
class Summon(Move):
    board: str
    character: str
    ritual: int
    summoning: Summoning

    title = "Summon"

    def make(self, draft: Draft, roller: Roller) -> None:
        user, called = User.of(draft, self.character), self.summoning
        traits = [user.repertoire.get(self.ritual).name]
        use_up(draft, roller, user, user.repertoire.source(self.ritual))
        plan = rituals.summoning(called.entity, called.willpower, called.skill)
        begin(draft, roller, self.board, user, f"Summon {called.entity}", plan, called, traits)


@dataclass(frozen=True)
class Tinker(Move):
    """Work on a device. `key` is the device to repair or understand, or the blueprint to build from."""

    board: str
    character: str
    design: Design
    task: Task
    key: int | None = None
    damage: int = 0

    @property
    def title(self) -> str:
        return f"{self.task.capitalize()}: {self.design.device.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        user, design, task = User.of(draft, self.character), self.design, self.task
        insist(draft, design.breaches())
        if task not in (Task.REPAIR, Task.UNDERSTAND):
            knows = any(isinstance(each, Known) and each.power == design.id for each in user.repertoire.assets)
            draft.require(knows, f"That needs the {design.device.name} Trait", "revolution/weird-science")
        product = Gadget(name=shortened(design.spell().name, 60), design=design, count=design.batch)
        given = user.repertoire.get(self.key) if self.key else blueprint_for(user.repertoire, design)
        if task is Task.BLUEPRINT:
            product = product.but(blueprint=True, count=1)
        elif task is Task.BUILD:
            draft.require(given, "There is no blueprint for this design", "revolution/device-creation")
            product = product.but(flaws=given.flaws) if isinstance(given, Gadget) else product
        elif task is not Task.BUILD_WITHOUT_BLUEPRINT and isinstance(given, Gadget):
            product = given.but(broken=given.broken and task is not Task.REPAIR)
        plan = design.plan(task, draft.get(Character, self.character).wealth, self.damage)
        verb = {Task.BLUEPRINT: "Draw up", Task.BUILD_WITHOUT_BLUEPRINT: "Build"}.get(task, task.title())
        begin(draft, roller, self.board, user, f"{verb} {product.name}", plan, Making(product=product, task=task))


def blueprint_for(repertoire: Repertoire, design: Design) -> Gadget | None:
    """A batch of any size comes from the same blueprint."""
    blueprints = (each for each in repertoire.assets if isinstance(each, Gadget) and each.blueprint)
    return next((each for each in blueprints if each.design.but(batch=design.batch) == design), None)
