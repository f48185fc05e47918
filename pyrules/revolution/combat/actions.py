"""Every Action but the attack. One line of `ACTIONS` adds another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pyrules.dice import Choice
from pyrules.errors import Refused
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.body import IMPALED, Shift
from pyrules.revolution.combat.costs import MOVES_IN_A_RUN, Price, listed_cost, price, step_up, take_action
from pyrules.revolution.combat.fight import Fight, Fighter, FightMove
from pyrules.revolution.combat.state import Banked, Happened, Stance
from pyrules.revolution.combat.tactics import can_stand
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.skill import Level
from pyrules.revolution.strike_order import Opening

MOVES_PER_ACTION = 4


class Action(NamedTuple):
    """`listed` is its row of the table of costs, `mode` its Opening Move, and `when` says whether to offer it."""

    listed: str
    mode: Opening | None = None
    then: Callable[[Fighter, Price], None] | None = None
    when: Callable[[Fighter], object] = lambda fighter: True

    def price(self, fighter: Fighter) -> Price:
        return price(fighter, listed_cost(self.listed), self.mode)


def _ask(fighter: Fighter, question: str, options: Mapping[str, str], rule: str) -> str:
    choice = Choice(fighter.name, question, options, next(iter(options)), rule=f"revolution/{rule}")
    return fighter.roller.choose(choice) if len(options) > 1 else choice.default


def _move(fighter: Fighter, paid: Price) -> None:
    """A second Move makes it a Run, which is all that they do in the round."""
    turn, distance = fighter.turn, fighter.now.distance or Band.TOUCH
    ran = turn.moves + 1 >= MOVES_IN_A_RUN
    fighter.draft.require(
        not ran or turn.actions == turn.moves + 1, "A Run takes the whole round", "revolution/move-action"
    )
    nearby = dict.fromkeys(distance.shifted(step) for step in (-1, 0, 1, *[-2, 2] * fighter.now.mounted))
    options = {band.value: "Within reach" if band is Band.TOUCH else f"{band.title()} range" for band in nearby}
    question = f"Up to {MOVES_PER_ACTION * fighter.move} m. How far from the foe does that leave you?"
    band = Band(_ask(fighter, question, options, "move-action"))
    for foe in fighter.engaged_with:
        fighter.disengage(foe)
    fighter.set(distance=band, in_cover=False, turn=fighter.turn.but(moves=turn.moves + 1, passed=ran))


def _change_stance(fighter: Fighter, paid: Price) -> None:
    others = [each for each in Stance if each is not fighter.now.stance]
    stance = Stance(_ask(fighter, "Which stance?", {each.value: each.title() for each in others}, "change-stance"))
    able = stance is not Stance.STANDING or can_stand(fighter)
    fighter.draft.require(able, f"{fighter.name} cannot stand on a wounded leg", "revolution/major-wound")
    fighter.set(stance=stance)


def _pull_out(fighter: Fighter, paid: Price) -> None:
    stuck = list(fighter.health.stuck)
    weapon = next(each for each in stuck if not each.bullet)
    if fighter.test("Brawn", Skill.AGILITY, "Brawn", [Shift(IMPALED, 1), *paid.shifts]) is not Level.FAILURE:
        stuck.remove(weapon)
        fighter.record(stuck=stuck)


ACTIONS = {
    "Move": Action("Move", Opening.NON_COMBAT, _move),
    "Aim": Action(
        "Aim", Opening.RANGED, lambda f, _: f.set_turn(aimed=True), lambda f: any(e.missile for e in f.in_hand)
    ),
    "Change Stance": Action("Change Stance", Opening.NON_COMBAT, _change_stance),
    "Take Cover": Action("Take Cover", None, lambda f, _: f.set(in_cover=True), lambda f: not f.now.in_cover),
    "Concentrate": Action(
        "Concentrate", Opening.POWER, lambda f, _: f.set(concentration=min(f.now.concentration + 1, 999))
    ),
    "Use Item": Action("Use Item", Opening.NON_COMBAT),
    "Throw": Action("Throw", Opening.NON_COMBAT),
    "Get out an item": Action("Use Item"),
    "Pull out the weapon": Action(
        "Use Item", None, _pull_out, lambda f: any(not each.bullet for each in f.health.stuck)
    ),
}


@dataclass(frozen=True)
class FighterMove(FightMove):
    fighter: str


@dataclass(frozen=True)
class Act(FighterMove):
    action: str

    @property
    def title(self) -> str:
        return self.action

    def play(self, fight: Fight) -> None:
        fighter, action = fight[self.fighter], ACTIONS[self.action]
        if not action.when(fighter):
            raise Refused(f"{fighter.name} has no need of that now")
        paid = take_action(fighter, self.action, listed_cost(action.listed), action.mode)
        if action.then:
            action.then(fighter, paid)


def readying(fighter: Fighter, weapon: Weapon) -> tuple[str, int] | None:
    """What Ready Item would do for a weapon, and its cost in Strike Rank. A reload of whole rounds has none."""
    if fighter.is_broken(weapon) or fighter.use_of(weapon).reloading:
        return None
    if not fighter.holds(weapon):
        return f"Ready {weapon.name}", weapon.ready_cost
    if fighter.use_of(weapon).fired and weapon.missile and not weapon.one_shot:
        return f"Reload {weapon.name}", 0 if weapon.reload_rounds else weapon.reload_cost
    return None


def reload(fighter: Fighter, weapon: Weapon) -> None:
    fighter.set_use(weapon, fired=0, reloading=0)
    kit = kit_of(fighter.draft, fighter.character)
    if any(each.key == weapon.thing for each in kit.possessions):
        fighter.draft.put(kit.reloaded(weapon.thing))


@dataclass(frozen=True)
class Ready(FighterMove):
    """Draws a weapon, picks it up or loads it. A long reload counts this round only if nothing else was done in it."""

    weapon: str

    title = "Ready Item"

    def play(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        weapon = fighter.weapon(self.weapon)
        if not (needed := readying(fighter, weapon)):
            raise Refused(f"{fighter.name}'s {weapon.name} cannot be made any readier")
        name, cost = needed
        late = bool(fighter.turn.actions)
        take_action(fighter, name, cost)
        if not fighter.holds(weapon):
            fighter.draft.require(
                fighter.can_wield(weapon), f"{fighter.name} has a useless arm", "revolution/major-wound"
            )
            webbed = (aura := fighter.aura) and aura.fouls(weapon.name)
            fighter.draft.require(not webbed, f"The {weapon.name} must be cleaned of its Web first", "revolution/web")
            fighter.take_up(weapon)
        elif weapon.reload_rounds:
            fighter.set_use(weapon, reloading=weapon.reload_rounds + late)
            fighter.set_turn(passed=True)
        else:
            reload(fighter, weapon)


@dataclass(frozen=True)
class Wait(FighterMove):
    """Stands aside until they choose to come in. Paying for an attack or a defence now makes it free then."""

    title = "Wait"

    def play(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        step_up(fighter)
        costs = {} if fighter.turn.banked else _preparations(fighter)
        options = {"wait": "Just wait"} | {kind.value: f"Prepare a Free {kind.title()}" for kind in costs}
        notes = {kind.value: str(price(fighter, cost)) for kind, cost in costs.items()}
        choice = Choice(fighter.name, "Prepare for anything?", options, "wait", notes, "revolution/wait")
        answer = fight.roller.choose(choice) if costs else "wait"
        if answer == "wait":
            fighter.tell(Happened.BECAME, state="waits")
        else:
            take_action(fighter, options[answer], costs[Banked(answer)])
            opened = answer == Banked.ACTION or _opens_with_a_parry(fighter)
            fighter.set_turn(banked=Banked(answer), opening_cost=0 if opened else fighter.turn.opening_cost)
        fighter.set_turn(waiting=True, due=0)


def _preparations(fighter: Fighter) -> dict[Banked, int]:
    """What the attack or the defence would cost: with the declared weapon, or else a Concentrate or a Dodge."""
    weapon = fighter.stats.weapon(fighter.now.intent.weapon)
    attack = fighter.turn.opening_cost or (weapon.attack_cost if weapon else listed_cost("Concentrate"))
    defence = (weapon and weapon.parry_cost) or listed_cost("Dodge")
    return {Banked.ACTION: attack, Banked.REACTION: attack if _opens_with_a_parry(fighter) else defence}


def _opens_with_a_parry(fighter: Fighter) -> bool:
    """Whether a Parry with the declared weapon would be at its starred cost."""
    weapon = fighter.stats.weapon(fighter.now.intent.weapon)
    return bool(fighter.turn.opening_cost and weapon and weapon.parry_cost)


@dataclass(frozen=True)
class Pass(FightMove):
    """They take no more Actions this round, and keep their Strike Rank for Reactions."""

    fighters: tuple[str, ...]

    title = "Pass"

    def play(self, fight: Fight) -> None:
        for fighter in map(fight.__getitem__, self.fighters):
            fighter.set_turn(passed=True, waiting=False, due=0)
