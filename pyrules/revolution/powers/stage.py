"""Where a power goes off. This is the table with no fight on it, and a fight's board overrides what it keeps."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from pyrules.campaign import Draft
from pyrules.dice import Choice, Die, Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.errors import Refused
from pyrules.registry import load
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.fate import offer_fate
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.health import Poison
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.start import start
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.gear.energy import sides_of
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.opposed import Contestant, Opposed, OpposedRoll, Side
from pyrules.revolution.powers.auras import Phantom
from pyrules.revolution.powers.notation import Amount
from pyrules.revolution.powers.readying import Ready
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Aim, Breaking, Sending, Working, overcoming
from pyrules.revolution.skill import Level, SkillRoll
from pyrules.revolution.time_scale import TimeScale, current_scale
from pyrules.wording import shortened

if TYPE_CHECKING:
    from pyrules.revolution.combat.body import Body

_POISONS = "pyrules.revolution.combat.poisons"
_WOUNDS = "pyrules.revolution.powers.wounds"


class OneRoll(Roller):
    """The user's d100 is already on the table. Everything else is asked for as usual."""

    def __init__(self, face: int, otherwise: Roller) -> None:
        self._face, self._otherwise = face, otherwise

    def die(self, purpose: str, sides: int) -> Die:
        return Die(purpose, sides, self._face) if purpose == Side.ATTACKER else self._otherwise.die(purpose, sides)

    def choose(self, choice: Choice) -> str:
        return self._otherwise.choose(choice)


class Stage:
    board = ""
    is_a_fight = False

    def __init__(self, draft: Draft, roller: Roller) -> None:
        self.draft = draft
        self.roller = roller
        self.told: list[str] = []
        # How the user's latest roll went.
        self.face, self.advantage, self.failed = 0, False, False
        # Whether any of them has succeeded.
        self.worked = False
        # The Might that each target's shield has taken off a Web.
        self.blocked: dict[str, int] = {}

    def user(self, user_id: str) -> User:
        return User.of(self.draft, user_id)

    def is_present(self, user_id: str) -> bool:
        with suppress(Refused):
            return bool(self.user(user_id))
        return False

    def camp_of(self, user: User) -> Camp:
        return Camp.OPPOSITION if user.character is None or user.character.npc else Camp.PLAYER

    def tell(self, line: str) -> None:
        self.told.append(line)
        self._write(line)

    def _write(self, line: str) -> None:
        self.draft.story.lines.append(line)

    def close(self) -> None:
        """The last step of any move on it."""

    # Rolls

    def needs_activation(self, ready: Ready) -> bool:
        """Whether a known power needs its roll here. A scroll or a hindered Blessing always does."""
        return current_scale(self.draft) is TimeScale.COMBAT

    def succeeds(self, user: User, roll: SkillRoll, label: str) -> bool:
        rolled = self.draft.roll(roll, self.roller, f"{user.name}: {label}")
        rolled = offer_fate(self.draft, self.roller, rolled, user.sheet)
        self._note(rolled.roll, rolled.level, advantage=rolled.level is Level.ADVANTAGE)
        return not self.failed

    def beats(
        self, user: User, roll: SkillRoll, target: User, defence: SkillRoll, label: str, *, face: int = 0
    ) -> bool:
        """`face` is a roll that the user has already made."""
        roller = OneRoll(face, self.roller) if face else self.roller
        attacker, defender = Contestant(name=user.name, **dict(roll)), Contestant(name=target.name, **dict(defence))
        outcome = self.draft.roll(OpposedRoll(attacker=attacker, defender=defender), roller, label)
        return self._won(offer_fate(self.draft, self.roller, outcome, user.sheet, target.sheet))

    def _won(self, outcome: Opposed) -> bool:
        """Notes how the user did in the opposed roll that has just been made."""
        request = cast(OpposedRoll, self.draft.last_roll.request)
        level, _ = request.attacker.standing(request.counted(Side.ATTACKER, outcome))
        self._note(outcome.natural(Side.ATTACKER), level, advantage=outcome.advantage)
        return outcome.winner is Side.ATTACKER and not outcome.drawn

    def _note(self, face: int, level: Level, *, advantage: bool) -> None:
        self.face, self.advantage, self.failed = face, advantage, level is Level.FAILURE
        self.worked |= not self.failed

    def total(self, amount: Amount, label: str) -> int:
        if not amount.d6s:
            return amount.points
        pips = self.draft.roll(AnyDice(expr=f"{abs(amount.d6s)}d6"), self.roller, label).total
        return amount.points + (pips if amount.d6s > 0 else -pips)

    # What a board does differently

    def pay(self, user: User, life_points: int) -> None:
        """Only Advanced Combat charges Life Points."""

    def struck(self, user: User, ready: Ready, target: User) -> User | None:
        """Whom a Projection strikes, if anyone."""
        return target if self.hits(user, ready, target) else None

    def hits(self, user: User, ready: Ready, target: User) -> bool:
        """Whether a Projection hits. Its activation roll is its attack roll, so a failed one always misses."""
        label = f"{ready.spell} at {target.name}"
        if dodge := self.dodge(target):
            return self.beats(user, self.as_it_stands(user, ready.skill), target, dodge, label) and not self.failed
        return self.succeeds(user, ready.skill, label)

    def as_it_stands(self, user: User, roll: SkillRoll) -> SkillRoll:
        """With the Bonuses and Penalties of the moment."""
        return roll

    def dodge(self, target: User) -> SkillRoll | None:
        """Their roll against a Projection, if they choose to make one."""
        roll = target.roll(Skill.AGILITY, "Dodge")
        return roll if self._dodges(target, roll) else None

    def _dodges(self, target: User, dodge: SkillRoll, cost: str = "") -> bool:
        options = {"dodge": f"Dodge at {dodge.score}%", "none": "No defence"}
        choice = Choice(target.name, "Dodge it?", options, "dodge", {"dodge": cost}, "revolution/projection")
        return self.roller.choose(choice) == "dodge"

    def overcome(self, sending: Sending, ready: Ready, resisted: Characteristic, targets: Sequence[User]) -> None:
        """Opens the Conflict that a power must win. Its board has the casting's id."""
        user = self.user(sending.by)
        camp = self.camp_of(user)
        plan = overcoming(user, ready.skill, sending.spell, resisted, targets, camp, sending.thing)
        self.expect(start(self.draft, self.roller, sending.cast, plan), user, sending, camp)

    def contest(self, board: str, user: User, aim: Breaking, ours: Entrant, theirs: Entrant) -> None:
        """Opens someone's Conflict against a power that is already at work."""
        camp = self.camp_of(user)
        players, opposition = (ours, theirs) if camp is Camp.PLAYER else (theirs, ours)
        terms = Terms(goal=shortened(aim.goal, 120), basis=ours.basis)
        plan = Plan(terms=terms, players=(players,), opposition=(opposition,))
        self.expect(start(self.draft, self.roller, board, plan), user, aim, camp)

    def expect(self, conflict: Conflict, user: User, aim: Aim, camp: Camp) -> None:
        """Notes what a Conflict will yield, and makes that its owner."""
        working = Working(id=f"{conflict.id}/working", name=conflict.name, user=user.id, character=user.sheet, aim=aim)
        self.draft.put(working.but(camp=camp, stage=self.board))
        self.draft.put(conflict.but(terms=conflict.terms.but(owner=working.id)))

    def heal(self, target: User, sending: Sending, might: int, wounds: int) -> None:
        """Nobody counts Concentration Actions here, so the whole cure comes at once."""
        load(f"{_WOUNDS}:cure")(self, self.body(target), might, wounds)

    def hurt(self, target: User, damage: int, pain: int) -> None:
        """Damage that ignores armour. `pain` is the Strike Rank that it costs."""
        load(f"{_WOUNDS}:disrupt")(self.body(target), damage, pain)

    def dispel(self, target: User, phantom: Phantom) -> None:
        """Undoes a wound that an Illusion gave."""
        load("pyrules.revolution.powers.phantoms:dispel")(self.body(target), phantom)

    def poison(self, target: User, spell: Spell, might: int, conflict: str) -> None:
        load(f"{_POISONS}:poison")(self.body(target), Poison(name=spell.name[:40], might=might), conflict)

    def purge(self, target: User, might: int) -> None:
        """An antidote to the earliest poison at work on them."""
        body = self.body(target)
        for each in body.health.poisonings[:1]:
            load(f"{_POISONS}:purge")(body, each.conflict, might)

    def body(self, target: User) -> "Body":
        body: Body = load("pyrules.revolution.combat.body:Body")(self.draft, self.roller, target.id)
        return body

    def follows_through(self, target: User, might: int) -> bool:
        """Whether the board's own attack has dealt a Projection's energy, of which this much Might arrives."""
        return False

    def blast(self, target: User, energy: Energy, might: int) -> None:
        rolled = self.draft.roll(AnyDice(expr=f"{might}d{sides_of(energy)}"), self.roller, energy.title())
        self.tell(f"{target.name} takes {rolled.total} {energy} damage, before armour")

    def landed(self, sending: Sending, target: User) -> None:
        """For what a board makes of a lasting effect, beyond its numbers."""

    def dazzle(self, target: User) -> None:
        self.tell(f"{target.name} is dazzled, and has a Penalty on their next roll")

    def in_hand(self, target: User) -> list[str]:
        """The weapons that they could lose hold of, where a board keeps track of that."""
        return []

    def disarm(self, target: User, thing: str) -> None:
        self.tell(f"{target.name} loses hold of {thing}")

    def counter(self, spell: Spell, target: User) -> bool:
        """Whether a Neutralise has cancelled a power that its target was still bringing to bear."""
        return False
