"""The actions that need no test, and conditions set by hand."""

from dataclasses import dataclass

from pyrules.errors import Refused
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.scene.actor import Actor, ActorMove
from pyrules.infinity.scene.costs import take
from pyrules.infinity.scene.hurting import afflict, clear
from pyrules.infinity.scene.state import Happened
from pyrules.wording import counted

LOCKED = "Lock Connection"

_BEYOND_ABSTERGE = (Condition.FATIGUED, Condition.PRONE, Condition.UNCONSCIOUS, Condition.HELPLESS)


@dataclass(frozen=True)
class Act(ActorMove):
    """A listed action. One with no case below only uses up the action, and goes in the journal."""

    action: str

    @property
    def title(self) -> str:
        return self.action

    def by(self, actor: Actor) -> None:
        take(actor, self.action)
        actor.does(self.action)
        match self.action:
            case "Drop Prone":
                afflict(actor, Condition.PRONE)
            case "Stand":
                clear(actor, Condition.PRONE)
            case "Brace":
                actor.stands(braced=True)
            case "Ready":
                actor.stands(readied=True)
            case "Withdraw":
                actor.require(not actor.has(Condition.STUCK), "is Stuck", "stuck")
                actor.stands(huddle="")
            case "Absterge":
                _absterge(actor)
            case "Assist":
                allies = [each for each in _others(actor) if each.side is actor.side and not each.is_object]
                actor.stands(assisting=actor.picks("Help with whose next test?", allies).id)
            case "Access System":
                actor.stands(access=actor.picks("Whose system do you appear beside?", _others(actor)).id)
            case "Terminate Connection":
                actor.require(LOCKED not in actor.sheet.state.effects, "has a locked connection", "breach-effects")
                actor.stands(access="")


def _others(actor: Actor) -> list[Actor]:
    return [each for each in actor.stage.present() if each != actor]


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
