"""Gaining Fate from Motivations, gaining Motivations, and spending Fate away from the dice."""

from dataclasses import dataclass
from enum import auto
from math import ceil

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.model import Term
from pyrules.revolution.characters import fate
from pyrules.revolution.characters.character import Character, Motivation
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.time_scale import TimeScale, current_scale

NEW_MOTIVATION = 30
FITTING = 2
TWIST_PRICES = range(1, 6)
PLOT_PROTECTION = 3


class Occasion(Term):
    """How a Motivation comes into play. A prelude is a scene on the brink of danger."""

    SCENE = auto()
    PRELUDE = auto()
    EVENT = auto()
    DANGER = auto()


@dataclass(frozen=True)
class Activate(Move):
    character: str
    place: int
    occasion: Occasion = Occasion.SCENE
    bonuses: int = 0

    title = "Activate a Motivation"

    def make(self, draft: Draft, roller: Roller) -> None:
        character, rule = draft.get(Character, self.character), "revolution/activating-motivations"
        motivation, most = character.motivations[self.place], CharacterOptions.of(draft).most_active
        draft.require(not motivation.active, "That Motivation is already active", rule)
        if most is not None:
            allowed = sum(each.active for each in character.motivations) < most
            draft.require(allowed, f"Only {most} can be active at once", "revolution/limiting-active-motivations")
        if self.occasion is Occasion.DANGER:
            fate.roll_motivation(draft, roller, self.character, self.place, self.bonuses)
            return
        if self.occasion is not Occasion.EVENT:
            draft.require(not motivation.scene, "That Motivation has had its scene this session", rule)
            draft.require(not _in_combat(draft), "In Combat Time it takes a roll, or the Narrator's leave", rule)
            draft.put(character.with_motivation(self.place, scene=True))
        fate.activate(draft, self.character, self.place, danger=self.occasion is not Occasion.SCENE)


@dataclass(frozen=True)
class SpendFate(Move):
    """For an effect that was settled elsewhere, such as on a tray."""

    character: str
    cost: int

    title = "Spend Fate"

    def make(self, draft: Draft, roller: Roller) -> None:
        fate.pay(draft, draft.get(Character, self.character), self.cost)
        fate.strain_motivation(draft, roller, self.character, self.cost)


@dataclass(frozen=True)
class PlotTwist(Move):
    character: str

    title = "Plot Twist"

    def make(self, draft: Draft, roller: Roller) -> None:
        character = draft.get(Character, self.character)
        options = {str(price): f"{price} Fate" for price in TWIST_PRICES} | {"protect": "Plot Protection"}
        notes = {"protect": f"Everyone finds it plausible, but you refuse: {character.name} gains {PLOT_PROTECTION}"}
        answer = roller.choose(
            Choice("The Narrator", "What does it cost?", options, "1", notes, "revolution/plot-twist")
        )
        if answer == "protect":
            after = draft.put(character.gaining_fate(PLOT_PROTECTION, danger=_in_combat(draft)))
            draft.story.lines.append(f"Plot Protection: {after.name} has {after.fate} Fate")
        else:
            SpendFate(self.character, int(answer)).make(draft, roller)


@dataclass(frozen=True)
class GainMotivation(Move):
    """`fitting` is the Narrator's judgement that it suits how the character has been played."""

    character: str
    text: str
    fitting: bool = False

    title = "New Motivation"
    previewed = True

    def make(self, draft: Draft, roller: Roller) -> None:
        character, rule = draft.get(Character, self.character), "revolution/acquiring-new-motivations"
        draft.require(not character.failed_new_motivation, "After a failed try, wait for the next session", rule)
        draft.require(not _in_combat(draft), "A Motivation cannot be gained in combat", rule)
        dice = AnyDice(expr=f"1{CharacterOptions.of(draft).motivation_die}" + f"+{FITTING}" * self.fitting)
        rolled = draft.roll(dice, roller, f"{character.name}: a new Motivation")
        if rolled.total > len(character.motivations):
            gained = Motivation(text=self.text, score=NEW_MOTIVATION + rolled.total)
            draft.put(character.but(motivations=(*character.motivations, gained)))
            draft.story.lines.append(f"{character.name} gains “{gained.text}” at {gained.score}%")
        else:
            draft.put(character.but(failed_new_motivation=True))
            draft.story.lines.append(f"That is not over {len(character.motivations)}: try again next session")


@dataclass(frozen=True)
class ReplaceMotivation(Move):
    character: str
    place: int
    text: str

    title = "Replace a Motivation"

    def make(self, draft: Draft, roller: Roller) -> None:
        character = draft.get(Character, self.character)
        score = NEW_MOTIVATION + ceil(character.motivations[self.place].score / 5)
        draft.put(character.with_motivation(self.place, **Motivation(text=self.text, score=score).model_dump()))


@dataclass(frozen=True)
class BeginSession(Move):
    """A new evening of play: every pool is empty, and every Motivation waits for its scene."""

    title = "New session"

    def make(self, draft: Draft, roller: Roller) -> None:
        for character in draft.all(Character):
            motivations = tuple(each.but(active=False, scene=False) for each in character.motivations)
            if (rested := character.but(fate=0, failed_new_motivation=False, motivations=motivations)) != character:
                draft.put(rested)


@dataclass(frozen=True)
class EndDanger(Move):
    """Every pool drops back to its peacetime limit."""

    title = "The danger is over"

    def make(self, draft: Draft, roller: Roller) -> None:
        for character in draft.all(Character):
            if character.fate > (limit := character.fate_limit(danger=False)):
                draft.put(character.but(fate=limit))


def _in_combat(draft: Draft) -> bool:
    return current_scale(draft) is TimeScale.COMBAT
