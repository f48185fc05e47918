"""What defeat brings, where the opposition is a hardship, a trap or a poison."""

import re
from typing import Literal, Self

from pyrules.campaign import Draft
from pyrules.dice import Choice, Roller
from pyrules.revolution.challenges.course import DEAD, Course, leave
from pyrules.revolution.challenges.injuries import WOUNDS, Injury, blow_on, injury, injury_from, shock, suffer
from pyrules.revolution.challenges.toxins import Toxin, strikes_at_once
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.sides import Camp, Participant
from pyrules.revolution.conflict.state import Conflict, Happened
from pyrules.revolution.consequences import Duration
from pyrules.revolution.gear.harm import Exposure
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.wound import Blow

# How a Consequence says that a Healing Conflict can cure it.
SICKNESS_WORDS = re.compile(r"\b(poison|disease), Might (\d{1,3})\b", re.IGNORECASE)


class Distress(Course):
    course: Literal["distress"] = "distress"

    deadly: bool

    def lines(self, conflict: Conflict) -> list[str]:
        if conflict.ending and conflict.ending.result is Result.WON:
            return ["Unless its cause is gone, the threat returns in time at full strength"]
        return [f"Whoever reaches 0 {'dies, or needs rescuing' if self.deadly else 'falls asleep'}"]

    def strike(self, who: Participant, conflict: Conflict, draft: Draft, roller: Roller) -> bool:
        if not self.deadly:
            leave(draft, conflict, who, "Asleep until rested", Duration.NORMAL)
            return True
        fates = ("Unconscious, and dying unless rescued", DEAD)
        rule = "revolution/exposure-starvation-and-thirst"
        choice = Choice("Narrator", f"What becomes of {who.name}?", {each: each for each in fates}, fates[0], rule=rule)
        leave(draft, conflict, who, roller.choose(choice), Duration.RECURRING)
        return True


class Peril(Course):
    """A trap. With no `blow`, the Narrator says what it does."""

    course: Literal["peril"] = "peril"

    blow: Blow | None = None
    energy: Energy = Energy.KINETIC
    armoured: bool = True

    def for_players(self) -> Self:
        return self.but(blow=None, energy=Energy.KINETIC, armoured=True)

    def advice(self, conflict: Conflict) -> list[str]:
        escaped = conflict.ending and conflict.ending.result is not Result.LOST
        return [f"Defeat brings {self.blow.weapon} damage"] if self.blow and not escaped else []

    def strike(self, who: Participant, conflict: Conflict, draft: Draft, roller: Roller) -> bool:
        if self.blow:
            if hurt := self._hit(self.blow, who, conflict, draft, roller):
                leave(draft, conflict, who, *hurt)
            return True
        wounds = {each.text: each for each in map(injury, WOUNDS)}
        options = {each: each for each in (*wounds, "Immobilised", "Has alerted the enemy", DEAD)}
        question = f"What does the trap do to {who.name}?"
        fate = roller.choose(Choice("Narrator", question, options, next(iter(options)), rule="revolution/traps"))
        leave(draft, conflict, who, *wounds.get(fate, (fate, Duration.NORMAL, 1)))
        return True

    def _hit(self, blow: Blow, who: Participant, conflict: Conflict, draft: Draft, roller: Roller) -> Injury | None:
        if character := draft.find(Character, who.character):
            blow = blow_on(character, blow, draft, armoured=self.armoured)
        if self.energy is Energy.KINETIC:
            hurt = suffer(blow, draft, roller, f"{conflict.side_name(Camp.OPPOSITION)} hits {who.name}")
            draft.tell(conflict, Happened.EFFECT, draft.last_roll, effect=f"{who.name}: {draft.last_roll.verdict}")
            return hurt
        victim = Exposure(victim=character.id if character and self.armoured else "", armour=blow.armour)
        harm = shock(self.energy, blow.weapon, victim, draft, roller)
        working = ". ".join(step.text for step in harm.steps)
        draft.tell(conflict, Happened.EFFECT, effect=f"{who.name}: {working}, against Toughness {blow.toughness}")
        return injury_from(harm.damage, blow.toughness)


class Affliction(Course):
    """A poison or a disease, of this much Might. `at_once` is None until its first roll."""

    course: Literal["affliction"] = "affliction"

    toxin: Toxin
    might: int
    at_once: bool | None = None

    def lines(self, conflict: Conflict) -> list[str]:
        struck = [f"{self.toxin.instant} has struck at once"] * bool(self.at_once)
        return (
            struck
            if conflict.ending
            else [*struck, "First Aid or Healing can Support, or treat it in a Healing Conflict"]
        )

    def advice(self, conflict: Conflict) -> list[str]:
        if conflict.ending:
            return []
        instant = f"{self.toxin.instant} strikes at once if the first roll would earn a Quick Exit"
        return [
            *[instant] * bool(self.toxin.instant and self.at_once is None),
            "For a late antidote, take its Might off the pool",
        ]

    def for_players(self) -> Self:
        return self.but(toxin=Toxin(instant=self.toxin.instant * bool(self.at_once)), might=1)

    def follow(self, conflict: Conflict, draft: Draft, roller: Roller) -> Self:
        if self.at_once is not None:
            return self
        at_once = bool(self.toxin.instant) and strikes_at_once(conflict)
        if at_once:
            self._leave(self.toxin.instant, conflict.members(Camp.PLAYER)[0], conflict, draft)
        return self.but(at_once=at_once)

    def strike(self, who: Participant, conflict: Conflict, draft: Draft, roller: Roller) -> bool:
        if who != conflict.members(Camp.PLAYER)[0]:
            return False
        toxin = self.toxin
        if toxin.deadly:
            leave(draft, conflict, who, DEAD, Duration.PERMANENT)
        elif effects := toxin.effects[bool(self.at_once) :] if toxin.effects else ["Sickness"]:
            self._leave(" and ".join(effects), who, conflict, draft)
        return True

    def _leave(self, effect: str, who: Participant, conflict: Conflict, draft: Draft) -> None:
        """Its Might is its pool, so it is hidden while that is."""
        if secret := any(pool.hidden for pool in conflict.pools):
            draft.veil("Might ?", "Might")
        text = f"{effect} ({self.toxin.kind}, Might {self.might})"
        leave(draft, conflict, who, text, Duration.RECURRING, secret=secret)
