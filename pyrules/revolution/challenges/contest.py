"""A challenge that is played as a Conflict. It is also the move that starts it."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import Field

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Question, Roller, Step
from pyrules.errors import Refused
from pyrules.model import Model, whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.challenges.challenge import Answer, Challenge, Table
from pyrules.revolution.challenges.fatigue import burden_of
from pyrules.revolution.challenges.stakes import AnyCourse, Stakes, stakes_id, sweep
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms, usual_skill
from pyrules.revolution.conflict.prospects import as_planned
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.conflict.start import participant_for, start
from pyrules.revolution.conflict.state import Conflict, Happened
from pyrules.revolution.consequences import MAX_SIGNS, PARTY, Consequence
from pyrules.revolution.skill import MAX_SKILL, MAX_TRAITS
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import counted

PHYSICAL = (Characteristic.STR, Characteristic.CON, Characteristic.DEX)
ATHLETIC = ("Brawn", "Climb", "Jump", "Swim", "Throw")


class Player(Model):
    """The players' side, when no character takes part."""

    name: str = Field(default="", title="Name", max_length=40)
    pool: int = whole("Resolution Points", MAX_POINTS, least=1, default=12)
    skill: int = whole("Skill", MAX_SKILL, default=50)
    traits: int = whole("Traits", MAX_TRAITS, default=0)


class Prepared(NamedTuple):
    """What a challenge makes of its inputs. `stance` holds what all the players start with, such as a Bonus."""

    goal: str
    opponent: Entrant
    steps: Sequence[Step]
    scale: TimeScale | None = None
    stance: Entrant = Entrant()
    outcomes: Mapping[Result, str] = {}
    quick_exits: tuple[Camp, ...] = tuple(Camp)
    costs: tuple[str, ...] = ()
    course: AnyCourse | None = None


class Fleeting(NamedTuple):
    """A Consequence for one Conflict only."""

    text: str
    positive: bool = False
    signs: int = 1
    holder: str = PARTY


class Contest(Challenge, Move):
    """`pool`, `points`, `rating` and `scale` overrule what the challenge works out."""

    board: str = ""
    player: Player = Player()
    pool: int | None = whole("Players' pool", MAX_POINTS, least=1, default=None)
    points: int | None = whole("Opposition's pool", MAX_POINTS, least=1, default=None)
    rating: int | None = whole("Challenge Rating", MAX_SKILL, default=None)
    scale: TimeScale | None = Field(default=None, title="Time Scale")
    environment: str = Field(default="", title="Environment Trait that fits", max_length=60)
    separate: bool = Field(default=False, title="A pool each")
    loads: bool = Field(default=False, title="Count what they carry")
    hidden: bool = Field(default=False, title="Hide the opposition's pool")

    @property
    def title(self) -> str:
        return "Start a challenge"

    @property
    def shown_on(self) -> str:
        """The id of the board to turn to once it has begun."""
        return self.board

    @property
    @abstractmethod
    def basis(self) -> Characteristic:
        """What a character's pool comes from."""

    @abstractmethod
    def prepare(self, table: Table) -> Prepared: ...

    def approach(self, character: Character, table: Table) -> tuple[Skill, Sequence[str]]:
        """The skill that a character rolls, and the Traits that count if they have them."""
        skill, trait = usual_skill(self.basis)
        return skill, [trait]

    def aptitude(self, character: Character) -> tuple[int, ...]:
        return bool(character.trait(self.environment)), character.characteristics[self.basis]

    def at_home(self, table: Table) -> bool:
        """Whether the leader has the environment's Trait."""
        return bool(self.environment) and all(each.trait(self.environment) for each in self.party(table)[:1])

    def entrant(self, character: Character | None, stance: Entrant, table: Table) -> Entrant:
        pool = self.pool or stance.pool
        if character is None:
            typed = self.player
            return stance.but(name=typed.name, pool=pool or typed.pool, rating=typed.skill, traits=typed.traits)
        options = CharacterOptions.of(table)
        skill, traits = self.approach(character, table)
        skill = options.in_play(Skill.ATHLETICS if skill is Skill.AGILITY and set(traits) & {*ATHLETIC} else skill)
        entrant = stance.but(character=character.id, pool=pool, using=skill)
        untrained = character.last_ditch(skill, options)
        if untrained and untrained[0] in traits:
            roll = character.skill_roll(skill, traits, options)
            return entrant.but(rating=roll.skill, traits=roll.traits, ticked=list(filter(character.trait, traits)))
        return entrant.but(ticked=traits)

    def players(self, prepared: Prepared, table: Table) -> list[Entrant]:
        party: Sequence[Character | None] = self.party(table) or [None]
        return [self.entrant(each, prepared.stance, table) for each in party]

    def plan(self, prepared: Prepared, table: Table) -> Plan:
        opponent = prepared.opponent
        terms = Terms(
            goal=prepared.goal,
            notes="\n".join(step.text for step in prepared.steps)[:2000],
            outcomes=dict(prepared.outcomes),
            basis=(self.basis,),
            quick_exits=prepared.quick_exits,
            owner=stakes_id(self.board),
        )
        rating = opponent.rating if self.rating is None else self.rating
        return Plan(
            terms=terms,
            players=tuple(self.players(prepared, table)),
            opposition=(opponent.but(pool=self.points or opponent.pool, rating=rating, hidden=self.hidden),),
            separate=tuple(Camp) if self.separate else (Camp.OPPOSITION,),
            scale=self.scale or prepared.scale,
        )

    def question(self, plan: Plan, table: Campaign) -> Question:
        """The odds of its plan, and of whatever is rolled before the first round."""
        return as_planned(plan, table)

    def fleeting(self, table: Table) -> list[Fleeting]:
        """A load hinders a physical Conflict, and a show of arms a social one."""
        if not self.loads or self.basis not in (*PHYSICAL, Characteristic.CHA):
            return []
        burdens = ((each, burden_of(table, each.id)) for each in self.party(table))
        return [
            Fleeting(f"{each.name}'s load", signs=min(signs, MAX_SIGNS), holder=each.id)
            for each, burden in burdens
            if (signs := burden.physical if self.basis in PHYSICAL else burden.social)
        ]

    def answer(self, table: Table) -> Answer:
        prepared = self.prepare(table)
        plan = self.plan(prepared, table)
        foe = participant_for(plan.opposition[0], plan.terms, table, Camp.OPPOSITION)
        verdict = f"Against {counted(foe.resolution, 'point')} at {foe.contestant(CharacterOptions.of(table)).score}%"
        fleeting = [
            Step(f"For this Conflict only: {each.text} {'−+'[each.positive] * each.signs}", "revolution/consequences")
            for each in self.fleeting(table)
        ]
        return Answer(verdict, [*prepared.steps, *fleeting])

    def make(self, draft: Draft, roller: Roller) -> None:
        self.begin(self.prepare(draft), draft, roller)

    def begin(self, prepared: Prepared, draft: Draft, roller: Roller) -> Conflict:
        sweep(draft)
        conflict = start(draft, roller, self.board, self.plan(prepared, draft))
        fleeting = [
            draft.put(Consequence(id=f"{self.board}/fleeting/{number}", **each._asdict()))
            for number, each in enumerate(self.fleeting(draft))
        ]
        for each in fleeting:
            draft.tell(conflict, Happened.CONSEQUENCE, consequence=f"{each}, for this Conflict only")
        ids = tuple(each.id for each in fleeting)
        draft.put(
            Stakes(
                id=stakes_id(self.board),
                holder=self.board,
                costs=prepared.costs,
                fleeting=ids,
                hidden=self.hidden,
                course=prepared.course,
            )
        )
        return conflict


def force(name: str, points: int, rating: int | None = None, bonuses: int = 0, penalties: int = 0) -> Entrant:
    """An impersonal opposition. With no `rating` it has the standard one."""
    if points > MAX_POINTS:
        raise Refused(f"That makes a pool of {points:,}, and {MAX_POINTS} is the most. Split it into stages")
    return Entrant(name=name, pool=max(1, points), rating=rating, bonuses=bonuses, penalties=penalties)


def first_trait(character: Character, skill: Skill) -> list[str]:
    """For Ride, Drive or Pilot, where the Trait names a mount or a vehicle."""
    return [trait.name for trait in character.traits_for(skill) if trait.name != "Animal Training"][:1]
