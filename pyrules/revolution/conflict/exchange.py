"""One opposed roll in a Conflict, with all that can bear on it: Bonuses, Consequences and Fate."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from pyrules.campaign import Board, Draft, Happening
from pyrules.dice import Choice, Kept, Roller, faces
from pyrules.revolution import consequences
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.fate import FULL_RISK, offer_fate, worth
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.bonuses import Bonus
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.opposed import Contestant, Opposed, OpposedRoll, Side, Win
from pyrules.revolution.skill import Level

MAX_SHIFTS = 20

_IMPROVED = "revolution/improved-effect-of-consequences"


class Contender(NamedTuple):
    """One side of an exchange. A `character` is offered Fate, and marks the `skill` on a success."""

    camp: Camp
    contestant: Contestant
    character: str = ""
    skill: Skill | None = None


class Use(NamedTuple):
    """A Consequence to spend, by its id: as a Bonus for the side that it helps, or a Penalty for the other."""

    consequence: str
    penalty: bool = False


class Shift(NamedTuple):
    """A Bonus or a Penalty on a camp's roll."""

    camp: Camp
    source: str
    penalty: bool
    secret: bool = False

    @classmethod
    def of_bonus(cls, bonus: Bonus) -> "Shift":
        return cls(bonus.camp, bonus.source, bonus.penalty, bonus.secret)

    @classmethod
    def of_consequence(cls, consequence: Consequence, penalty: bool) -> "Shift":
        helped = Camp.PLAYER if consequence.positive else Camp.OPPOSITION
        return cls(helped.other if penalty else helped, consequence.text, penalty, consequence.secret)

    @property
    def name(self) -> str:
        return "Penalty" if self.penalty else "Bonus"


class _Offer(NamedTuple):
    use: Use
    words: str
    verdict: str

    @property
    def key(self) -> str:
        return f"{self.use.consequence} as a {'Penalty' if self.use.penalty else 'Bonus'}"


def opposed(
    attacker: Contender, defender: Contender, shifts: Sequence[Shift], *, for_effect: bool, draws: bool = False
) -> OpposedRoll:
    def shifted(contender: Contender) -> Contestant:
        return contender.contestant.shifted(
            *(-1 if each.penalty else 1 for each in shifts if each.camp is contender.camp)
        )

    return OpposedRoll(attacker=shifted(attacker), defender=shifted(defender), for_effect=for_effect, draws=draws)


def counted_roll(draft: Draft, side: Side) -> int:
    """A side's d100 in the exchange just rolled. It is counted after any Fate."""
    roll = draft.last_roll
    return cast(OpposedRoll, roll.request).counted(side, cast(Opposed, roll.outcome))


class Exchange:
    """An exchange on some board, being put together. `spent` is that board's wording for a Bonus or Penalty.

    It is given the facts `who`, `shift` and `source`. `risk` is the attacker's, as `worth` counts it.
    """

    def __init__(
        self,
        draft: Draft,
        board: Board,
        spent: Happening,
        attacker: Contender,
        defender: Contender,
        *,
        draws: bool = False,
        risk: int = FULL_RISK,
    ) -> None:
        self._draft, self._board, self._spent, self._draws, self._risk = draft, board, spent, draws, risk
        self._sides = {Side.ATTACKER: attacker, Side.DEFENDER: defender}
        self._options = ConflictOptions.of(draft)
        self._shifts: list[Shift] = []
        self._consequences: set[str] = set()

    def take(self, bonus: Bonus) -> None:
        """Adds a banked Bonus. Taking it out of the bank is the board's business."""
        self._shift(Shift.of_bonus(bonus))

    def spend(self, use: Use) -> None:
        draft, consequence = self._draft, self._draft.get(Consequence, use.consequence)
        allowed = self._options.consequence_penalties or not use.penalty
        draft.require(allowed, "This table spends Consequences only as Bonuses", _IMPROVED)
        once = f"Each sign of {consequence.text} goes on a different roll"
        draft.require(consequence.id not in self._consequences, once, "revolution/consequences")
        consequences.spend(draft, consequence, self._board.id)
        self._consequences.add(consequence.id)
        self._shift(Shift.of_consequence(consequence, use.penalty))

    def roll(self, roller: Roller, *, for_effect: bool = True) -> Opposed:
        """Rolls, and offers what may still change the result. It is left as `draft.last_roll`."""
        draft, late = self._draft, self._options.late_consequences
        # The loss is rolled only once it is settled who has lost.
        outcome = draft.roll(self._request(for_effect=for_effect and not late), roller, self._board.name)
        if late:
            for side in (outcome.winner.other, outcome.winner):
                self._offer_consequences(side, outcome, roller)
            outcome = draft.roll_again(self._request(for_effect=for_effect), roller)
        outcome = offer_fate(
            draft, roller, outcome, *(side.character for side in self._sides.values()), risk=self._risk
        )
        self._mark_skills()
        return outcome

    def _request(self, *more: Shift, for_effect: bool = False) -> OpposedRoll:
        attacker, defender = self._sides.values()
        return opposed(attacker, defender, [*self._shifts, *more], for_effect=for_effect, draws=self._draws)

    def _shift(self, shift: Shift) -> None:
        self._shifts.append(shift)
        who = next((side.contestant.name for side in self._sides.values() if side.camp is shift.camp), "Nobody")
        secret = ["source"] * shift.secret
        self._draft.tell(self._board, self._spent, secret=secret, who=who, shift=shift.name, source=shift.source)

    def _offer_consequences(self, side: Side, thrown: Opposed, roller: Roller) -> None:
        """Offers those that would make a difference to these dice, until none is left or wanted."""
        while offers := {offer.key: offer for offer in self._better(side, thrown)}:
            answer = roller.choose(
                Choice(
                    self._sides[side].contestant.name,
                    "Spend a Consequence, if one is relevant?",
                    {"keep": "Keep the result"} | {key: offer.words for key, offer in offers.items()},
                    "keep",
                    {key: offer.verdict for key, offer in offers.items()},
                    _IMPROVED,
                )
            )
            if answer == "keep":
                return
            self.spend(offers[answer].use)
            self._draft.roll_again(self._request(), roller)

    def _better(self, side: Side, thrown: Opposed) -> Iterator[_Offer]:
        def judged(*more: Shift) -> Opposed:
            return self._request(*more).roll(Kept(thrown.dice, faces()))

        def worth_of(outcome: Opposed) -> int:
            return worth(Win(outcome.winner, outcome.advantage, outcome.drawn), side, self._risk)

        now, characters = worth_of(judged()), [each.character for each in self._sides.values()]
        for consequence in consequences.offered(self._draft, characters, self._board.id):
            if consequence.positive != (self._sides[side].camp is Camp.PLAYER) or consequence.id in self._consequences:
                continue
            for penalty in (False, True) if self._options.consequence_penalties else (False,):
                shift = Shift.of_consequence(consequence, penalty)
                if worth_of(outcome := judged(shift)) > now:
                    yield _Offer(Use(consequence.id, penalty), f"{consequence}, as a {shift.name}", outcome.verdict)

    def _mark_skills(self) -> None:
        request = cast(OpposedRoll, self._draft.last_roll.request)
        for side, (_, _, character_id, skill) in self._sides.items():
            level, _ = request[side].standing(counted_roll(self._draft, side))
            character = self._draft.find(Character, character_id)
            if character and skill and level is not Level.FAILURE and character.marked(skill) is not character:
                self._draft.put(character.marked(skill))
