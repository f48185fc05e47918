"""Parallel Conflicts between two combatants: a grapple, an entanglement, or a power that must overcome."""

from dataclasses import dataclass

from pyrules.dice import Choice
from pyrules.errors import Refused
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat import gazes
from pyrules.revolution.combat.actions import FighterMove
from pyrules.revolution.combat.boosts import Boost
from pyrules.revolution.combat.costs import Price, listed_cost, take_action, take_reaction, without_switching
from pyrules.revolution.combat.defences import GAZE
from pyrules.revolution.combat.fight import Fight, Fighter
from pyrules.revolution.combat.parallel import entrant, exchange, standing
from pyrules.revolution.combat.state import Grasp, Happened, Hold, Phase
from pyrules.revolution.combat.tactics import submit
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.conflict.ending import ENDINGS, Ending, Result
from pyrules.revolution.conflict.exits import QuickExit, quick_exits
from pyrules.revolution.conflict.moves import ended
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.start import start
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.powered import A_POWER
from pyrules.revolution.skill import Level
from pyrules.revolution.strike_order import Opening

TWO_HANDS = 4


def seize(by: Fighter, on: Fighter, grasp: Grasp, *, whole: bool, caught: Weapon | None, tool: Weapon | None) -> None:
    """Opens a Conflict of STR. Its first exchange waits for someone's Action."""

    def pulling(fighter: Fighter, weapon: Weapon | None) -> Entrant:
        stats, strength = fighter.stats, fighter.stats.characteristics.strength
        if weapon and grasp is Grasp.ENTANGLE:
            return entrant(fighter, strength + TWO_HANDS * (weapon.hands == 2), Skill.CLOSE_COMBAT, weapon.trained)
        skill = Skill.CLOSE_COMBAT if grasp is Grasp.GRAPPLE else Skill.AGILITY
        brawls = (
            stats.knows("Brawl") or stats.martial_artist or any(each.natural and each.trained for each in stats.weapons)
        )
        return entrant(fighter, strength, skill, brawls)

    hold = Hold(
        grasp=grasp,
        name=grasp.title(),
        conflict=by.fight.new_id(),
        by=by.id,
        on=on.id,
        whole=whole,
        caught=caught.thing if caught else None,
        tool=tool.thing if tool else None,
    )
    attach(by.fight, hold, pulling(by, tool), pulling(on, None if whole else caught))


def attach(fight: Fight, hold: Hold, initiator: Entrant, target: Entrant) -> Conflict:
    """Starts a hold's Conflict, in which the initiator takes their own side's camp."""
    by, on = fight[hold.by], fight[hold.on]
    hold = hold.but(secret=hold.grasp is Grasp.POWER and by.health.hidden)
    _veil(fight, hold)
    players, opposition = (initiator, target) if by.now.camp is Camp.PLAYER else (target, initiator)
    terms = Terms(goal=f"{hold.name}: {by.name} on {on.name}"[:120], owner=on.id)
    conflict = start(
        fight.draft, fight.roller, hold.conflict, Plan(terms=terms, players=(players,), opposition=(opposition,))
    )
    fight.set(holds=(*fight.board.holds, hold.but(camp=by.now.camp)))
    by.tell(Happened.STRUGGLE, name=hold.name, standing=standing(conflict))
    return conflict


def _veil(fight: Fight, hold: Hold) -> None:
    if hold.secret:
        fight.draft.veil(A_POWER, hold.name)


def contest_wills(by: Fighter, on: Fighter, name: str) -> Hold:
    """Opens a Conflict of WIL against WIL."""
    hold = Hold(grasp=Grasp.POWER, name=name, conflict=by.fight.new_id(), by=by.id, on=on.id)
    initiator = entrant(by, by.stats.characteristics.willpower, Skill.CONCENTRATION, True)
    attach(by.fight, hold, initiator, entrant(on, on.stats.characteristics.willpower, Skill.CONCENTRATION, "Willpower"))
    return by.fight.board.holds[-1]


def _skill(hold: Hold) -> Skill:
    return Skill.CONCENTRATION if hold.grasp is Grasp.POWER else Skill.CLOSE_COMBAT


def action_for(hold: Hold) -> str:
    return "Concentrate" if hold.grasp is Grasp.POWER else "Use Item"


def roll_for_effect(fighter: Fighter, hold: Hold, *, short: bool = False) -> None:
    """One exchange. Resisting a physical hold costs the other an Action too, and resisting a power is free."""
    fight, draft = fighter.fight, fighter.draft
    camp = hold.camp if fighter.id == hold.by else hold.camp.other
    sides = {camp: fighter, camp.other: fight[hold.on if fighter.id == hold.by else hold.by]}
    about = {side: (hold.conflict, sides[side.other].id) for side in Camp}
    shifts = {side: each.shifts(_skill(hold), about[side]) for side, each in sides.items()}
    shifts[camp] += Price(0, short=short).shifts
    if hold.grasp is not Grasp.POWER:
        shifts[camp.other] += take_reaction(sides[camp.other], "Resist", listed_cost("Use Item")).shifts
    conflict = exchange(draft, fight.roller, draft.get(Conflict, hold.conflict), camp, dict(shifts))
    for side, each in sides.items():
        each.rolled(_skill(hold), Level.FAILURE, about[side])
    fighter.tell(Happened.STRUGGLE, draft.last_roll, name=hold.name, standing=standing(conflict))
    for opening in quick_exits(conflict, draft)[:1]:
        options = {"on": "Play on", "exit": "Take the Quick Exit"}
        question = f"{opening.ahead} is at least twice {opening.behind}. Settle for a partial win?"
        if (
            fight.roller.choose(Choice(sides[opening.camp].name, question, options, "on", rule="revolution/quick-exit"))
            == "exit"
        ):
            QuickExit(conflict.id, opening.camp).make(draft, fight.roller)


def settle_holds(fight: Fight) -> None:
    """Applies each hold whose Conflict has ended, here or on its own board. One that has lost a party breaks off."""
    for hold in fight.board.holds:
        _veil(fight, hold)
        conflict, by, on = fight.draft.find(Conflict, hold.conflict), fight.find(hold.by), fight.find(hold.on)
        fighting = (
            fight.board.phase in (Phase.INTENT, Phase.ACTION) and by and on and by.in_the_fight and on.in_the_fight
        )
        if conflict and not conflict.ending and fighting:
            continue
        fight.set(holds=[each for each in fight.board.holds if each != hold])
        if conflict and not conflict.ending:
            _break_off(fight, conflict)
        if by and on and hold.grasp is Grasp.GRAPPLE:
            by.close_with(on, None)
        if by and on and conflict and conflict.ending and conflict.ending.winner:
            _outcome(hold, conflict.ending, *((by, on) if conflict.ending.winner is hold.camp else (on, by)))


def _break_off(fight: Fight, conflict: Conflict) -> None:
    fight.draft.put(ended(conflict, fight.draft, ENDINGS[Result.UNDECIDED]))


def _outcome(hold: Hold, ending: Ending, winner: Fighter, loser: Fighter) -> None:
    if hold.name == GAZE and winner.id == hold.by:
        gazes.overcome(loser, completely=ending.complete)
        return
    if hold.grasp is Grasp.POWER:
        how = "is overcome by" if ending.complete else "partly gives way to"
        result = f"{how} {hold.name}" if winner.id == hold.by else f"fails with {hold.name}"
        loser.tell(Happened.BECAME, state=result)
        return
    if ending.complete and (hold.grasp is Grasp.GRAPPLE or (hold.whole and loser.id == hold.on)):
        submit(loser)
        return
    thing = hold.caught if loser.id == hold.on else hold.tool
    weapon = next((each for each in loser.in_hand if each.thing == thing and not each.natural), None)
    if weapon and not (hold.whole and hold.grasp is Grasp.GRAPPLE):
        loser.drop(weapon, "is wrenched away")
    else:
        winner.disengage(loser)
        winner.tell(Happened.BECAME, state=f"breaks away from {loser.name}")


@dataclass(frozen=True)
class HoldMove(FighterMove):
    conflict: str

    def hold(self, fight: Fight) -> Hold:
        settle_holds(fight)
        for hold in fight.board.holds:
            if hold.conflict == self.conflict:
                return hold
        raise Refused("That Parallel Conflict is over")


@dataclass(frozen=True)
class Struggle(HoldMove):
    """A Roll for Effect, which any Opening Move allows."""

    previewed = True
    title = "Roll for Effect"

    def play(self, fight: Fight) -> None:
        fighter, hold = fight[self.fighter], self.hold(fight)
        may = hold.grasp is not Grasp.POWER or fighter.id == hold.by
        fight.draft.require(may, "The target of a power only resists", "revolution/reversed-rolls")
        mode = without_switching(fighter, mental=hold.grasp is Grasp.POWER)
        paid = take_action(fighter, hold.name, listed_cost(action_for(hold)), mode)
        roll_for_effect(fighter, hold, short=paid.short)


@dataclass(frozen=True)
class LetGo(HoldMove):
    title = "Let go"

    def play(self, fight: Fight) -> None:
        hold = self.hold(fight)
        _break_off(fight, fight.draft.get(Conflict, hold.conflict))
        fight[self.fighter].tell(Happened.BECAME, state=f"breaks off the {hold.name}")


@dataclass(frozen=True)
class Support(FighterMove):
    """An Action that gives someone a Bonus on their next roll in a Parallel Conflict, a poison's included."""

    helped: str
    conflict: str

    title = "Support"

    def play(self, fight: Fight) -> None:
        fighter, helped = fight[self.fighter], fight[self.helped]
        take_action(fighter, f"Support for {helped.name}", listed_cost("Use Item"))
        helped.give(Boost(name=f"Support from {fighter.name}", once=True, only=self.conflict))


@dataclass(frozen=True)
class Overcome(FighterMove):
    """A gaze, or any power of WIL against WIL. Its first exchange comes with the Action."""

    target: str
    name: str

    previewed = True
    title = "Overcome"

    def play(self, fight: Fight) -> None:
        by, on = fight[self.fighter], fight[self.target]
        paid = take_action(by, self.name, listed_cost("Concentrate"), Opening.POWER)
        roll_for_effect(by, contest_wills(by, on, self.name), short=paid.short)
