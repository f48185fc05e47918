"""Traps, dangerous ground and falls."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field, field_validator

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Choice, Question, Roller, Step
from pyrules.errors import Refused
from pyrules.model import whole
from pyrules.reference.markup import plain
from pyrules.registry import load
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.challenges.challenge import Answer, Challenge, Table
from pyrules.revolution.challenges.contest import Contest, Prepared, force
from pyrules.revolution.challenges.harms import Peril
from pyrules.revolution.challenges.injuries import blow_on, energy_dice, injury, suffer
from pyrules.revolution.challenges.openings import Springing
from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.challenges.rows import Rows
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.ending import ENDINGS, Result
from pyrules.revolution.conflict.exchange import Contender, Exchange
from pyrules.revolution.conflict.moves import check_in_play, choose_pool, ended, lose, roll_loss, settled
from pyrules.revolution.conflict.party import OF_THE_TABLE
from pyrules.revolution.conflict.plan import STANDARD_POOL, STANDARD_RATING, Entrant, Plan, Terms
from pyrules.revolution.conflict.prospects import as_planned
from pyrules.revolution.conflict.rounds import contender
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.conflict.start import participant_for
from pyrules.revolution.conflict.state import Conflict, Happened
from pyrules.revolution.gear.models import Dice, Layers
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.opposed import Contestant, OpposedRoll, Side, Win
from pyrules.revolution.skill import MAX_SKILL, SHIFT
from pyrules.revolution.time_scale import TimeScale
from pyrules.revolution.wound import Blow, Effect, Wound
from pyrules.wording import sum_of

DANGERS = Rows("hazards", "sample-dangers")
TYPED_TOUGHNESS = 6
MAX_FALL = 90

_RULE = "revolution/traps"
_DAMAGE = "revolution/traps-and-falls-as-advanced-damage"


class Victim(Challenge):
    """`toughness` and `armour` are for a victim who is no character."""

    toughness: int = whole("Toughness", 99, least=1, default=TYPED_TOUGHNESS)
    armour: Layers = Field(default="", title="Armour", max_length=100)
    ignores_armour: bool = Field(default=False, title="Ignores armour")

    def blow(self, dice: str, effect: Effect = Effect.NONE) -> Blow:
        armour = "" if self.ignores_armour else self.armour
        return Blow(weapon=dice, toughness=self.toughness, armour=armour, effect=effect)


class Trap(Victim, Contest):
    """It opens with one opposed roll. `within` is a Conflict in which that roll is a free shot, and all there is."""

    name: str = Field(default="The trap", title="Name", max_length=40)
    points: int = whole("Its pool", MAX_POINTS, least=1, default=STANDARD_POOL)
    rating: int = whole("Its skill", MAX_SKILL, default=STANDARD_RATING)
    against: Characteristic = Field(default=Characteristic.DEX, title="If it goes on, it tests")
    evident: bool = Field(default=False, title="They can see the danger")
    damage: Dice = Field(default="", title="Damage", max_length=40)
    energy: Energy = Field(default=Energy.KINETIC, title="Energy")
    effect: Effect = Field(default=Effect.NONE, title="Combat effect")
    within: str = Field(default="", title="Part of a Conflict")

    @field_validator("against")
    @classmethod
    def _is_found_or_dodged(cls, against: Characteristic) -> Characteristic:
        if against not in (Characteristic.INT, Characteristic.DEX):
            raise ValueError("use intelligence or dexterity")
        return against

    @property
    def title(self) -> str:
        return self.name

    @property
    def shown_on(self) -> str:
        return self.within or self.board

    @property
    def basis(self) -> Characteristic:
        return self.against

    def approach(self, character: Character, table: Table) -> tuple[Skill, Sequence[str]]:
        if self.against is Characteristic.INT:
            return Skill.PERCEPTION, ["Vision"]
        return super().approach(character, table)

    def surprises(self, table: Table) -> bool:
        return not self.evident and not self.at_home(table)

    def prepare(self, table: Table) -> Prepared:
        trap = sum_of(f"{self.rating}%", (SHIFT * self.surprises(table), "for surprise"))
        steps = [Step(f"Opening roll: {trap}, against {'Agility' if self.evident else 'Perception'}", _RULE)]
        if self.within:
            steps.append(Step("A hit costs points in that Conflict", "revolution/traps-in-exploration-conflicts"))
        else:
            steps.append(Step(f"If the danger goes on, it is a Conflict against {self.against.name}", _RULE))
        blow = self.blow(self.damage, self.effect) if self.damage and ChallengeOptions.of(table).trap_damage else None
        if blow:
            steps.append(Step(f"It deals {blow.weapon} damage against Toughness", _DAMAGE))
        if blow and self.energy is not Energy.KINETIC:
            might, _ = energy_dice(blow.weapon)
            steps.append(Step(f"Armour meets it as {self.energy} of Might {might}", "revolution/energy-damage"))
        return Prepared(
            self.name,
            force(self.name, self.points),
            steps,
            TimeScale.ADVENTURE,
            costs=(injury(Wound.MINOR).text, "Immobilised", "Has alerted the enemy"),
            course=Peril(blow=blow, energy=self.energy, armoured=not self.ignores_armour),
        )

    def question(self, plan: Plan, table: Campaign) -> Question:
        trap, reaction = (each.contestant for each in self._contenders(table))
        if self.within:
            return OpposedRoll(attacker=trap, defender=reaction)
        setup = as_planned(plan, table)
        return Springing(attacker=setup.attacker, defender=setup.defender, trap=trap, reaction=reaction)

    def make(self, draft: Draft, roller: Roller) -> None:
        if self.within:
            self._interrupt(draft.get(Conflict, self.within), draft, roller)
            return
        conflict = self.begin(self.prepare(draft), draft, roller)
        won = self._opening(conflict, draft, roller)
        sprung = won.side is Side.ATTACKER
        options = {"over": "It takes effect at once" if sprung else "It is avoided", "on": "The danger goes on"}
        notes = {"on": f"A Conflict, in which {'its victim' if sprung else 'the trap'} first loses {won.loss_dice}d6"}
        choice = Choice("Narrator", "Is that the end of it?", options, "on" if sprung else "over", notes, _RULE)
        if roller.choose(choice) == "over":
            draft.put(ended(conflict, draft, ENDINGS[Result.LOST if sprung else Result.WON]))
            return
        loss = roll_loss(draft, roller, won.loss_dice, self.name)
        conflict = lose(conflict, draft, conflict.pools[0 if sprung else -1], loss, draft.last_roll)
        draft.put(settled(conflict.but(round=conflict.round.but(over=True)), draft))

    def _contenders(self, table: Table) -> tuple[Contender, Contender]:
        """The trap attacks. Its target spots it, or dodges it if it is in plain sight."""
        reacting = self.but(against=Characteristic.DEX if self.evident else Characteristic.INT)
        entrant = reacting.entrant(next(iter(self.party(table)), None), Entrant(), table)
        target = contender(participant_for(entrant, Terms(), table, Camp.PLAYER), CharacterOptions.of(table))
        options = target.contestant.model_dump(include={*OF_THE_TABLE})
        trap = Contestant(name=self.name, skill=self.rating, bonuses=self.surprises(table), **options)
        return Contender(Camp.OPPOSITION, trap), target

    def _opening(self, conflict: Conflict, draft: Draft, roller: Roller) -> Win:
        exchange = Exchange(draft, conflict, Happened.SPENT, *self._contenders(draft))
        outcome = exchange.roll(roller, for_effect=False)
        draft.tell(conflict, Happened.EFFECT, draft.last_roll, effect=outcome.verdict)
        return Win(outcome.winner, outcome.advantage)

    def _interrupt(self, conflict: Conflict, draft: Draft, roller: Roller) -> None:
        rule = "revolution/traps-in-exploration-conflicts"
        draft.require(ChallengeOptions.of(draft).exploration_traps, "This table plays each trap by itself", rule)
        check_in_play(conflict, draft)
        players = conflict.standing(Camp.PLAYER)
        target = next((each for each in players if each.character in self.characters), None)
        if self.characters and target is None:
            raise Refused(f"{self.party(draft)[0].name} is not in that Conflict. Pick someone who is")
        won = self._opening(conflict, draft, roller)
        if won.side is Side.ATTACKER:
            loss = roll_loss(draft, roller, won.loss_dice, self.name)
            pool = choose_pool(conflict.pools_of((target or players[0]).key), loss, roller)
            draft.put(settled(lose(conflict, draft, pool, loss, draft.last_roll).but(last_hit=None), draft))


def sample_traps() -> list[Trap]:
    return [
        Trap(
            name=name,
            points=int(row["Pool"]),
            rating=int(row["Rating"]),
            against=Characteristic[str(row["Against"])],
            damage=plain(row["Damage"]).split()[0],
            energy=next(each for each in Energy if each in str(row["Damage"])),
        )
        for name in DANGERS.names
        if (row := DANGERS.row(name))
    ]


class Fall(Victim):
    """`landing` is the dice of whatever waits below, such as spikes. Only characters can be `slowed`."""

    metres: int = whole("Metres fallen", MAX_FALL, least=2, default=3)
    landing: Dice = Field(default="", title="Spikes or the like", max_length=20)
    slowed: bool = Field(default=False, title="Slowed by Fly")

    @property
    def might(self) -> int:
        return self.metres * 2 // 3

    @property
    def dice(self) -> str:
        return "+".join(filter(None, (self.landing, f"{self.might}d2")))

    def answer(self, table: Table) -> Answer:
        if self.slowed and self.characters:
            step = Step("An Agility [Jump or Balance] roll avoids the fall's own damage", "revolution/fly")
            return Answer(f"{self.landing} + " * bool(self.landing) + "Size Class in damage", [step])
        steps = [
            Step(f"{self.metres} m gives kinetic Might {self.might}", _DAMAGE),
            Step("A wound stays as a Consequence", "revolution/damage-to-consequence-conversion"),
        ]
        return Answer(f"{self.blow(self.dice).weapon} damage", steps)


@dataclass(frozen=True)
class TakeFall(Move):
    """The ids of new Consequences start with `new_id`."""

    fall: Fall
    new_id: str

    previewed = True
    title = "Fall"

    def make(self, draft: Draft, roller: Roller) -> None:
        fall = self.fall
        for number, character in enumerate(fall.party(draft)):
            blow, label = self._blow(character, draft, roller), f"{character.name} falls {fall.metres} m"
            hurt = suffer(blow, draft, roller, label) if blow else None
            left = draft.put(hurt.held_by(character.id, f"{self.new_id}-{number}")) if hurt else "unhurt"
            draft.story.lines.append(f"{character.name}: {left}")

    def _blow(self, character: Character, draft: Draft, roller: Roller) -> Blow | None:
        """Armour is no help in a slowed fall, except against what waits below."""
        fall, dice, armoured = self.fall, self.fall.dice, not self.fall.ignores_armour
        if fall.slowed:
            body = load("pyrules.revolution.combat.body:Body")(draft, roller, character.id)
            damage = load("pyrules.revolution.powers.falling:landing_damage")(body, character.size)
            dice = "+".join(str(each) for each in (fall.landing, damage) if each)
            armoured = armoured and bool(fall.landing)
        return blow_on(character, fall.blow(dice), draft, armoured=armoured) if dice else None
