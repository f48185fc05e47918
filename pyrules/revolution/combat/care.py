"""Moves that hurt, heal and tend someone, on a board or from their sheet, and those that end a fight."""

from abc import abstractmethod
from dataclasses import dataclass

from pydantic import Field

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.errors import Refused
from pyrules.model import Model, whole
from pyrules.revolution.combat import healing
from pyrules.revolution.combat.blows import armour_met, blast, warding
from pyrules.revolution.combat.body import Body
from pyrules.revolution.combat.carrying_over import carry_out
from pyrules.revolution.combat.costs import listed_cost, take_action
from pyrules.revolution.combat.fight import Fight, Fighter, FightMove
from pyrules.revolution.combat.harm import Harm, hit_location, suffer
from pyrules.revolution.combat.health import Poison
from pyrules.revolution.combat.makeshift import use_up
from pyrules.revolution.combat.state import Happened, Phase
from pyrules.revolution.conflict.ending import ENDINGS, Result
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.gear.models import Dice, flag
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.strike_order import Opening
from pyrules.revolution.time_scale import ShiftTime, TimeScale


@dataclass(frozen=True)
class Tending(Move):
    """`who` is a combatant's id on a `board`, or with no board a character's."""

    board: str
    who: str

    def make(self, draft: Draft, roller: Roller) -> None:
        if not self.board:
            self.tend(Body(draft, roller, self.who))
            return
        fight = Fight(draft, roller, self.board)
        self.tend(fight[self.who])
        fight.settle()

    @abstractmethod
    def tend(self, body: Body) -> None: ...


class Damage(Model):
    """Harm from outside any exchange. Armour counts only on a board."""

    dice: Dice = Field(title="Damage", min_length=1)
    location: str = Field(default="", title="Location")
    energy: Energy = Field(default=Energy.KINETIC, title="Energy")
    armoured: bool = flag("Armour counts")


@dataclass(frozen=True)
class Hurt(Tending):
    damage: Damage

    previewed = True
    title = "Damage"

    def tend(self, body: Body) -> None:
        dice, location = self.damage.dice, hit_location(body, self.damage.location, ranged=True)
        points = int(dice) if dice.isdecimal() else body.draft.roll(AnyDice(expr=dice), body.roller, body.name).total
        if self.damage.armoured and isinstance(body, Fighter):
            coverage = body.roller.die("coverage", 10).face % 10
            points -= armour_met(body, location, coverage, self.damage.energy).points + warding(body, coverage)
        suffer(body, Harm(max(0, points), location))


class Explosion(Model):
    might: int = whole("Blast Might", 99, least=1, default=15)
    metres: int | None = whole("Metres away", 99, default=None)
    energy: Energy = Field(default=Energy.KINETIC, title="Energy")


@dataclass(frozen=True)
class Explode(FightMove):
    fighters: tuple[str, ...]
    explosion: Explosion

    previewed = True
    title = "Explosion"

    def play(self, fight: Fight) -> None:
        for key in self.fighters:
            blast(fight[key], self.explosion.might, self.explosion.metres, self.explosion.energy)


@dataclass(frozen=True)
class Heal(Tending):
    points: int

    title = "Heal"

    def tend(self, body: Body) -> None:
        healing.heal(body, self.points)


@dataclass(frozen=True)
class FirstAid(Tending):
    """During a round it takes the healer's Action. Out of one, it also gets impaled weapons out."""

    healer: str

    previewed = True
    title = "First Aid"

    def tend(self, body: Body) -> None:
        healer = body.fight[self.healer] if isinstance(body, Fighter) else Body(body.draft, body.roller, self.healer)
        if isinstance(healer, Fighter) and healer.fight.board.phase is Phase.ACTION:
            paid = take_action(healer, f"First Aid for {body.name}", listed_cost("Use Item"), Opening.NON_COMBAT)
            healing.first_aid(healer, body, paid.shifts)
        elif healing.first_aid(body if self.healer == self.who else healer, body):
            healing.remove_impaled(body)


@dataclass(frozen=True)
class CatchBreath(Tending):
    title = "A round of rest"

    def tend(self, body: Body) -> None:
        healing.catch_breath(body)


@dataclass(frozen=True)
class HealFast(Tending):
    title = "Fast Healing"

    def tend(self, body: Body) -> None:
        body.draft.require(not body.health.rested, f"{body.name} has had their Fast Healing", "revolution/fast-healing")
        healing.fast_healing(body)


@dataclass(frozen=True)
class CarryOut(Tending):
    new_id: str

    previewed = True
    title = "Wounds into Consequences"

    def tend(self, body: Body) -> None:
        carry_out(body, self.new_id)


@dataclass(frozen=True)
class Envenom(Tending):
    poison: Poison
    conflict: str

    previewed = True
    title = "Poison"

    def tend(self, body: Body) -> None:
        from pyrules.revolution.combat.poisons import poison

        poison(body, self.poison, self.conflict)


@dataclass(frozen=True)
class PoisonsWork(Tending):
    """A round of poison, once no board is counting rounds."""

    previewed = True
    title = "A round of poison"

    def tend(self, body: Body) -> None:
        from pyrules.revolution.combat.poisons import poisons_work

        poisons_work(body)


@dataclass(frozen=True)
class Purge(Tending):
    conflict: str
    might: int

    title = "Antidote"

    def tend(self, body: Body) -> None:
        from pyrules.revolution.combat.poisons import purge

        purge(body, self.conflict, self.might)


@dataclass(frozen=True)
class EndFight(FightMove):
    """Stops the rounds, for Fast Healing. A Conflict that is frozen for this fight is told how it went."""

    title = "End the fight"

    def play(self, fight: Fight) -> None:
        if fight.board.phase in (Phase.HEALING, Phase.OVER):
            raise Refused("This fight is already over")
        fight.tell(Happened.ENDED)
        fight.set(phase=Phase.HEALING)
        for fighter in fight.everyone if fight.board.round else ():
            use_up(fighter)
        if fight.board.parent:
            from pyrules.revolution.conflict.moves import report_ending

            won, lost = (not fight.standing(camp) for camp in (Camp.OPPOSITION, Camp.PLAYER))
            result = Result.UNDECIDED if won == lost else Result.WON if won else Result.LOST
            report_ending(fight.draft, fight.board.parent, fight.board.id, ENDINGS[result])


@dataclass(frozen=True)
class LeaveTheField(FightMove):
    """Fast Healing for the characters, if there is time. What is left of their wounds then becomes Consequences."""

    previewed = True
    title = "After the fight"

    def play(self, fight: Fight) -> None:
        characters = [each for each in fight.everyone if each.sheet]
        options = {"rest": "Yes: Fast Healing", "flee": "No time"}
        notes = {"rest": "Each regains CON in Life Points, and 1d6 more with Endurance"}
        choice = Choice("Narrator", "Is there time to rest?", options, "rest", notes, "revolution/fast-healing")
        rests = any(each.health.lost > 0 for each in characters) and fight.roller.choose(choice) == "rest"
        for fighter in characters:
            if rests:
                healing.fast_healing(fighter)
            carry_out(fighter, fight.new_id())
        fight.set(phase=Phase.OVER)
        ShiftTime(TimeScale.ADVENTURE).make(fight.draft, fight.roller)
