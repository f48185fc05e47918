"""The actions that need no test, and conditions set by hand."""

from collections.abc import Callable
from dataclasses import dataclass

from pyrules.errors import Refused
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.scene.actor import Actor, ActorMove
from pyrules.infinity.scene.costs import haste, take
from pyrules.infinity.scene.dropping import draw, drop
from pyrules.infinity.scene.hurting import afflict, clear
from pyrules.infinity.scene.moving import withdraw
from pyrules.infinity.scene.state import Happened
from pyrules.wording import counted

LOCKED = "Lock Connection"

_BEYOND_ABSTERGE = (Condition.FATIGUED, Condition.PRONE, Condition.UNCONSCIOUS, Condition.HELPLESS)


@dataclass(frozen=True)
class Act(ActorMove):
    """A listed action. One with no effect below only uses up the action, and goes in the journal."""

    action: str

    @property
    def title(self) -> str:
        return self.action

    def by(self, actor: Actor) -> None:
        hurry = haste(actor)
        take(actor, self.action)
        actor.does(self.action)
        if self.action == "Withdraw":
            withdraw(actor, hurry)
        elif effect := _EFFECTS.get(self.action):
            effect(actor)


def _assist(actor: Actor) -> None:
    actor.stands(assisting=actor.picks("Help with whose next test?", list(actor.allies())).id)


def _connect(actor: Actor) -> None:
    if actor.place.access:
        _disconnect(actor)
    others = [each for each in actor.stage.present() if each != actor]
    actor.stands(access=actor.picks("Whose system do you appear beside?", others).id)


def _disconnect(actor: Actor) -> None:
    actor.require(LOCKED not in actor.sheet.state.effects, "has a locked connection", "breach-effects")
    actor.stands(access="")


def _absterge(actor: Actor) -> None:
    state = actor.sheet.state
    options = {each.condition.value: str(each) for each in state.afflictions if each.condition not in _BEYOND_ABSTERGE}
    options |= {LOCKED: LOCKED} if LOCKED in state.effects else {}
    if not options:
        raise Refused(f"{actor.name} has nothing that Absterge can clear")
    if (chosen := actor.chooses("Clear what?", options)) == LOCKED:
        _end_effect(actor, LOCKED)
    else:
        clear(actor, Condition(chosen))


_EFFECTS: dict[str, Callable[[Actor], None]] = {
    "Absterge": _absterge,
    "Access System": _connect,
    "Assist": _assist,
    "Brace": lambda actor: actor.stands(braced=True),
    "Draw Item": draw,
    "Drop Item": lambda actor: drop(actor, actor),
    "Drop Prone": lambda actor: afflict(actor, Condition.PRONE),
    "Ready": lambda actor: actor.stands(readied=True),
    "Stand": lambda actor: clear(actor, Condition.PRONE),
    "Terminate Connection": _disconnect,
}


def _end_effect(actor: Actor, effect: str) -> None:
    actor.becomes(actor.sheet.with_state(effects=[each for each in actor.sheet.state.effects if each != effect]))
    actor.tell(Happened.CLEARED, condition=f"under {effect}")


@dataclass(frozen=True)
class EndEffect(ActorMove):
    effect: str

    title = "End a Harm Effect"

    def by(self, actor: Actor) -> None:
        _end_effect(actor, self.effect)


@dataclass(frozen=True)
class Toggle(ActorMove):
    """Gives a condition by hand, or takes it away."""

    condition: Condition

    @property
    def title(self) -> str:
        return self.condition.title()

    def by(self, actor: Actor) -> None:
        condition, had = self.condition, actor.sheet.affliction(self.condition)
        if had and condition is Condition.FATIGUED:
            options = {"more": "Add an instance", "clear": "Clear them all"}
            change = afflict if actor.chooses(f"{had}.", options, rule="fatigued") == "more" else clear
            change(actor, condition)
        elif had:
            clear(actor, condition)
        elif condition is Condition.BURNING:
            level = actor.chooses("How fierce?", {str(n): f"Burning {n}" for n in range(1, 7)}, rule="burning")
            turns = actor.chooses("For how long?", {str(n): counted(n, "round") for n in range(1, 7)})
            afflict(actor, condition, level=int(level), turns=int(turns))
        elif condition is Condition.CHECKED:
            ways = actor.stage.scene.beside(actor.place.zone) or [""]
            afflict(actor, condition, zone=actor.chooses("Which way is blocked?", {way: way for way in ways}))
        else:
            afflict(actor, condition)
