"""An Advanced Combat as it stands. Each combatant is a record of its own, so a move saves only those it touches."""

from collections.abc import Iterable
from enum import auto
from typing import ClassVar, Self

from pydantic import Field

from pyrules.campaign import Board, Happening, Record
from pyrules.model import Model, Term, whole
from pyrules.revolution.combat.boosts import Boost
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.gear.models import flag
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.powered import A_POWER
from pyrules.revolution.strike_order import Opening

MAX_COMBATANTS = 500
MAX_STRIKE_RANK = 999
HORSE_MIGHT = 7


class Happened(Happening):
    JOINED = "Joining {side}: {who}"
    LEFT = "Leaving the fight: {who}"
    ROUND = "Round {round} begins"
    ACTED = "{who}: {action} · {price}"
    ATTACKED = "{who} attacks {target} with {weapon} · {price}"
    RESOLVED = "{verdict}"
    EFFECT = "{who} takes {effect}"
    ROLLED = "{who} rolls {test}: {result}"
    STRIKE_RANK = "{who} loses {loss} SR to {cause} · {before} → {after}"
    LIFE = "{who}: {cause} · LP {before} → {after}"
    WOUNDED = "{who} takes {damage} damage: {wound}"
    UNHURT = "{who} is not hurt: {cause}"
    HEALED = "{who} is healed of {points}: {wound}"
    BECAME = "{who} {state}"
    TOLD = "{line}"
    WEAPON = "{who}'s {weapon} {state}"
    WORN = "{who}'s {weapon} takes {damage} damage: {taken} of {toughness}"
    STRUGGLE = "{name}: {standing}"
    CONSEQUENCE = "{who}: {consequence}"
    ENDED = "The fight is over"


class Phase(Term):
    INTENT = auto()
    ACTION = auto()
    HEALING = auto()
    OVER = auto()


class Stance(Term):
    STANDING = auto()
    KNEELING = auto()
    SITTING = auto()
    PRONE = auto()


class Banked(Term):
    """What a Wait has paid for in advance."""

    ACTION = auto()
    REACTION = auto()


class Intent(Model):
    """An Opening Move, with the name of its weapon. One who is `idle` takes no turn, and may get their breath back."""

    opening: Opening = Opening.NON_COMBAT
    weapon: str = ""
    idle: bool = False


class Turn(Model):
    """One combatant's round. `mode` is the Opening Move that they are in now, and `opening_cost` a starred cost.

    They are `bound` to attack first with their declared weapon. One who was struck at the very moment of their own
    turn is still `due` to act on that Strike Rank. `met` counts the attacks on them, and `barred` holds those whom
    they cannot attack.
    """

    strike_rank: int = whole("Strike Rank", MAX_STRIKE_RANK, default=0)
    mode: Opening = Opening.NON_COMBAT
    opening_cost: int = 0
    bound: bool = False
    actions: int = 0
    moves: int = 0
    due: int = 0
    met: int = 0
    barred: tuple[str, ...] = ()
    spent_reactions: int = 0
    banked: Banked | None = None
    used_free: bool = flag("Has used the Free Action")
    aimed: bool = flag("Aiming")
    stunned: bool = flag("Stunned")
    suppressed: bool = False
    waiting: bool = flag("Waiting")
    passed: bool = flag("Has passed")


class Use(Model):
    """A weapon's state. A reload has `reloading` rounds to go. Use makes a makeshift one `spent`.

    A power has made a `ruined` one useless, though it has no Toughness to lose.
    """

    fired: int = whole("Shots fired", 999, default=0)
    reloading: int = whole("Rounds of reloading left", 999, default=0)
    damage: int = whole("Damage taken", 9999, default=0)
    fouled: bool = flag("Has a spear stuck in it")
    spent: bool = False
    ruined: bool = False


class Combatant(Record):
    """`stats` is a record's id, and `held` and `uses` go by each weapon's `thing`. So does `stowed`, for the
    weapons that they cannot have drawn before the first round.

    `foe` is whom they face, `distance` how far off if that matters, and `melee` everyone whom they are engaged with.
    `closed` gives, for each foe at close quarters, the attack cost of the shorter weapon between the two.
    `endured_in` is the last round in which they rolled against unconsciousness. While they are in another shape their
    `own_stats` wait, and one who is `dominated` has changed sides.
    """

    kind: ClassVar[str] = "revolution-combatant"

    name: str = Field(title="Name", min_length=1, max_length=40)
    camp: Camp = Field(title="Side")
    group: str = Field(default="", title="Group", max_length=40)
    # Not called `character`, which would make this a belonging, deleted with them.
    sheet: str = ""
    stats: str
    dexterity: int
    intent: Intent = Intent()
    turn: Turn = Turn()
    surprise: int = whole("SR lost in the first round", 99, default=0)
    held: tuple[int, ...] = ()
    stowed: tuple[int, ...] = ()
    uses: dict[int, Use] = {}
    foe: str = ""
    distance: Band | None = Field(default=None, title="Distance from the foe")
    melee: tuple[str, ...] = ()
    closed: dict[str, int] = {}
    stance: Stance = Field(default=Stance.STANDING, title="Stance")
    in_cover: bool = flag("In cover")
    mounted: bool = flag("Mounted")
    mount_might: int = whole("Mount's Might", 60, default=HORSE_MIGHT)
    shield_as_cover: bool = flag("Shield as cover")
    in_formation: bool = flag("In formation")
    subdued: bool = flag("Subdued")
    withdrawn: bool = flag("Fled or surrendered")
    concentration: int = whole("Concentration Actions", 999, default=0)
    recoveries: int = 0
    endured_in: int | None = None
    own_stats: str = ""
    dominated: bool = False
    boosts: tuple[Boost, ...] = ()

    def refers_to(self) -> Iterable[str]:
        return filter(None, (self.stats, self.own_stats, f"{self.sheet or self.id}/health"))

    def for_players(self) -> Self:
        return self.but(boosts=[each for each in self.boosts if not each.secret])


class Grasp(Term):
    GRAPPLE = auto()
    ENTANGLE = auto()
    POWER = auto()


class Hold(Model):
    """A Parallel Conflict that one combatant has begun `on` another, run in the Conflict with that id.

    It has caught the `whole` body, or else the weapon that is `caught`. `tool` is the weapon that entangles, and
    `camp` is the initiator's in that Conflict. The name of a foe's power is `secret`.
    """

    grasp: Grasp
    name: str
    conflict: str
    by: str
    on: str
    camp: Camp = Camp.PLAYER
    whole: bool = False
    caught: int | None = None
    tool: int | None = None
    secret: bool = False


class Combat(Board):
    """`clock` is the Strike Rank of the latest Action, and `serial` numbers the records that the board has made.

    `conditions` are the situations that hold for everyone, and `parent` is a Conflict that is frozen for this fight.
    """

    kind: ClassVar[str] = "revolution-combat"
    happenings: ClassVar[type[Happening]] = Happened

    name: str = Field(title="Name", min_length=1, max_length=60)
    round: int = whole("Round", 9999, default=0)
    phase: Phase = Phase.INTENT
    roster: tuple[str, ...] = ()
    holds: tuple[Hold, ...] = ()
    clock: int = MAX_STRIKE_RANK
    serial: int = 0
    conditions: tuple[str, ...] = ()
    surprised: Camp | None = None
    parent: str = ""
    notes: str = Field(default="", title="Narrator's notes", max_length=2000)

    @property
    def status(self) -> str:
        return {
            Phase.INTENT: f"Opening Moves for round {self.round + 1}",
            Phase.ACTION: f"Round {self.round}",
            Phase.HEALING: "Fast Healing",
            Phase.OVER: "Over",
        }[self.phase]

    def refers_to(self) -> Iterable[str]:
        return (*self.roster, *(hold.conflict for hold in self.holds))

    def for_players(self) -> Self:
        return self.but(notes="", holds=[each.but(name=A_POWER) if each.secret else each for each in self.holds])
