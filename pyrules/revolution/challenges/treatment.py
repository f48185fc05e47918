"""Ailments, and how a Healing Conflict strikes them off."""

from typing import Literal, Self

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.model import Model
from pyrules.revolution import consequences
from pyrules.revolution.challenges.course import Course
from pyrules.revolution.challenges.harms import SICKNESS_WORDS
from pyrules.revolution.challenges.injuries import WOUND_WORDS, WOUNDS, injury
from pyrules.revolution.challenges.rows import Rows
from pyrules.revolution.challenges.toxins import Sickness
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.moves import lose, settled
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict, Happened
from pyrules.revolution.consequences import PARTY, Consequence
from pyrules.revolution.time_scale import TimeScale
from pyrules.revolution.wound import Wound

REQUIREMENTS = Rows("hazards", "healing-conflicts")
HEALING_TRAITS = ("First Aid", "Healing", "Surgery")

_LIGHTER = dict(zip(WOUNDS[1:], WOUNDS, strict=False))


class Ailment(Model):
    """One wound, poison or disease, with the points `left` to remove. A typed one has no `consequence`.

    A poison that is still working has a `conflict` and its `might`. One from a fight names its `victim` too.
    """

    name: str
    kind: Wound | Sickness
    left: int
    consequence: str = ""
    conflict: str = ""
    victim: str = ""
    might: int = 0
    secret: bool = False

    @classmethod
    def of(cls, kind: Wound | Sickness, might: int = 0, name: str = "", consequence: str = "") -> Self:
        points = might or int(REQUIREMENTS.row(_row_name(kind))["Pool"])
        return cls(name=name or _row_name(kind), kind=kind, left=points, consequence=consequence)

    @property
    def scale(self) -> TimeScale:
        return TimeScale(str(REQUIREMENTS.row(_row_name(self.kind))["Scale"]))

    @property
    def severity(self) -> int:
        """How many of the healing Traits it takes, counting up from First Aid."""
        return HEALING_TRAITS.index(str(REQUIREMENTS.row(_row_name(self.kind))["Trait"])) + 1

    @property
    def becomes(self) -> Wound | None:
        """A Lethal or a Major Wound is only made one step lighter."""
        return _LIGHTER.get(self.kind) if isinstance(self.kind, Wound) else None

    def __str__(self) -> str:
        done = f"now {self.becomes.title()}" if self.becomes else "cured"
        return f"{self.name} · {f'{self.left} to go' if self.left else done}"


def _row_name(kind: Wound | Sickness) -> str:
    return kind.title() + " Wound" * isinstance(kind, Wound)


def ailments_in(consequence: Consequence, patient: str) -> list[Ailment]:
    """The harm that a Consequence's words name. Its signs can stand for several wounds of a kind."""
    name = f"{patient}: {consequence.text}"
    # An NPC's wound from a fight is positive, since it helps the players. The party's own never is.
    if consequence.positive and consequence.holder == PARTY:
        return []
    if words := WOUND_WORDS.search(consequence.text):
        wound = Wound(words[1])
        return [Ailment.of(wound, 0, name, consequence.id)] * max(1, consequence.signs // injury(wound).signs)
    if words := SICKNESS_WORDS.search(consequence.text):
        return [Ailment.of(Sickness(words[1]), max(1, int(words[2])), name, consequence.id)]
    return []


class Treatment(Course):
    """`counted` is the opposition's loss so far. With `partial` recovery, one roll helps only one ailment.

    `one_use` says that the leader's power is spent once it has added to a loss.
    """

    course: Literal["treatment"] = "treatment"

    ailments: tuple[Ailment, ...]
    counted: int = 0
    partial: bool = False
    one_use: bool = False

    def lines(self, conflict: Conflict) -> list[str]:
        return [f"{each.name} · untreated" if conflict.ending and each.left else str(each) for each in self.ailments]

    def for_players(self) -> Self:
        return self.but(ailments=[each for each in self.ailments if not each.secret], counted=0)

    def follow(self, conflict: Conflict, draft: Draft, roller: Roller) -> Self:
        lost, ailments = conflict.lost(Camp.OPPOSITION), list(self.ailments)
        points = lost - self.counted
        for number, ailment in enumerate(ailments):
            if ailment.left and points > 0:
                ailments[number] = ailment.but(left=max(0, ailment.left - points))
                points = 0 if self.partial else points - ailment.left
                if not ailments[number].left:
                    _cure(ailment, draft, f"{conflict.id}/healed/{number}")
                    _purge(ailment, draft, roller)
                    draft.tell(
                        conflict, Happened.EFFECT, secret=["event"] * ailment.secret, effect=str(ailments[number])
                    )
        leader, hit = conflict.members(Camp.PLAYER)[0], conflict.last_hit
        spent = self.one_use and hit is not None and hit.by == leader.key
        if spent:
            draft.put(conflict.with_participant(leader.but(extra_loss=0)))
            draft.tell(conflict, Happened.EFFECT, effect=f"{leader.name}'s healing power is used up")
        return self.but(ailments=ailments, counted=max(lost, self.counted), one_use=self.one_use and not spent)


def _cure(ailment: Ailment, draft: Draft, new_id: str) -> None:
    if (held := draft.find(Consequence, ailment.consequence)) is None:
        return
    consequences.erase(draft, held, injury(ailment.kind).signs if isinstance(ailment.kind, Wound) else held.signs)
    if ailment.becomes:
        lighter = injury(ailment.becomes)
        text = WOUND_WORDS.sub(lighter.text, held.text)
        draft.put(held.but(id=new_id, text=text, signs=lighter.signs, duration=lighter.duration))


def _purge(ailment: Ailment, draft: Draft, roller: Roller) -> None:
    """A working poison loses all its Might, and so its own Conflict."""
    if draft.find(Character, ailment.victim):
        from pyrules.revolution.combat.body import Body
        from pyrules.revolution.combat.poisons import purge

        purge(Body(draft, roller, ailment.victim), ailment.conflict, ailment.might)
    elif (conflict := draft.find(Conflict, ailment.conflict)) and not conflict.ending:
        pool = conflict.collective(Camp.OPPOSITION)[0]
        draft.put(settled(lose(conflict, draft, pool, pool.points), draft))
