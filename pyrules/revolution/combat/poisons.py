"""Poison as a Parallel Conflict. The victim is always its player side, and it outlasts the fight."""

from functools import cache

from pyrules.dice.any_dice import AnyDice
from pyrules.revolution.challenges.toxins import Toxin, sample_toxins, strikes_at_once
from pyrules.revolution.characters.fate import offer_fate
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.body import Body
from pyrules.revolution.combat.health import PARALYSED, Plight, Poison, Poisoning
from pyrules.revolution.combat.parallel import entrant, exchange, standing
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.conflict.moves import lose, settled
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.start import start
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.opposed import Contestant, OpposedRoll, Side
from pyrules.revolution.skill import Level
from pyrules.revolution.time_scale import TimeScale

VICTIM, POISON = Camp.PLAYER, Camp.OPPOSITION


@cache
def combat_poisons() -> list[Poison]:
    """The book's poisons that work in Combat Time.

    >>> [(each.name, each.might, each.paralyses) for each in combat_poisons()]
    [('Curare', 20, True), ('Cyanide', 25, False)]
    """
    return [
        Poison(
            name=each.name,
            might=each.might_range[1],
            rating=each.rating,
            deadly=each.deadly,
            paralyses=bool(each.instant),
        )
        for each in sample_toxins().values()
        if each.scale is TimeScale.COMBAT
    ]


def poison(victim: Body, dose: Poison, conflict_id: str) -> None:
    """Opens the Conflict, and makes its first roll."""
    if victim.immune_to("poison") or victim.health.plight is Plight.DEAD:
        victim.tell(Happened.UNHURT, cause=f"{dose.name} has no effect")
        return
    resisting = entrant(victim, victim.stats.characteristics.constitution, Skill.SURVIVAL, "Endurance")
    toxin = Toxin(name=dose.name, rating=dose.rating, instant="Paralysis" * dose.paralyses, deadly=dose.deadly)
    plan = toxin.against(resisting, dose.might, victim.health.id).but(scale=None)
    conflict = start(victim.draft, victim.roller, conflict_id, plan)
    poisoning = Poisoning(poison=dose, conflict=conflict_id, kills=dose.deadly and not victim.lingers)
    victim.record(poisonings=(*victim.health.poisonings, poisoning))
    conflict = _roll_for_effect(victim, conflict)
    if dose.paralyses and strikes_at_once(conflict):
        victim.fall(Plight.OUT, PARALYSED)
    _settle(victim, poisoning, conflict)


def poisons_work(victim: Body) -> None:
    """Each poison's roll at the start of a round."""
    for poisoning in victim.health.poisonings:
        conflict = victim.draft.find(Conflict, poisoning.conflict)
        if victim.health.plight is Plight.DEAD or not (conflict or poisoning.to_purge):
            _replace(victim, poisoning, None)
        elif poisoning.to_purge:
            _drain(victim, poisoning)
        elif conflict:
            _settle(victim, poisoning, conflict if conflict.ending else _roll_for_effect(victim, conflict))


def purge(victim: Body, conflict_id: str, might: int) -> None:
    """An antidote or a power takes its Might off one poison."""
    for poisoning in victim.health.poisonings:
        conflict = victim.draft.find(Conflict, poisoning.conflict)
        if poisoning.conflict != conflict_id:
            continue
        if conflict and not conflict.ending and not poisoning.to_purge:
            pool = conflict.collective(POISON)[0]
            _settle(
                victim, poisoning, victim.draft.put(settled(lose(conflict, victim.draft, pool, might), victim.draft))
            )
        else:
            left = poisoning.to_purge - might
            _replace(victim, poisoning, poisoning.but(to_purge=left) if left > 0 else None)


def _roll_for_effect(victim: Body, conflict: Conflict) -> Conflict:
    about = [conflict.id]
    conflict = exchange(victim.draft, victim.roller, conflict, POISON, {VICTIM: victim.shifts(Skill.SURVIVAL, about)})
    victim.rolled(Skill.SURVIVAL, Level.FAILURE, about)
    victim.tell(Happened.STRUGGLE, victim.draft.last_roll, name="Poison", standing=standing(conflict))
    return conflict


def _settle(victim: Body, poisoning: Poisoning, conflict: Conflict) -> None:
    if not conflict.ending:
        return
    dose, won = poisoning.poison, conflict.ending.winner is POISON
    if won and dose.paralyses:
        victim.fall(Plight.OUT, PARALYSED)
    if won:
        victim.tell(Happened.BECAME, state=f"succumbs to {dose.name}")
    if won and poisoning.kills:
        victim.fall(Plight.DEAD)
    lingers = won and dose.deadly and not poisoning.kills
    _replace(victim, poisoning, poisoning.but(to_purge=max(1, conflict.total(POISON))) if lingers else None)


def _drain(victim: Body, poisoning: Poisoning) -> None:
    """A deadly poison that has won gives Negative Life Points in each round that it beats their Endurance."""
    draft, roller, dose, about = victim.draft, victim.roller, poisoning.poison, [poisoning.conflict]
    resisting = victim.contestant(Skill.SURVIVAL, "Endurance", victim.shifts(Skill.SURVIVAL, about))
    request = OpposedRoll(attacker=Contestant(name=dose.name, skill=dose.rating), defender=resisting)
    outcome = offer_fate(draft, roller, draft.roll(request, roller, dose.name), "", victim.character)
    victim.rolled(Skill.SURVIVAL, Level.FAILURE, about)
    victim.tell(Happened.ROLLED, draft.last_roll, test=f"against {dose.name}", result=outcome.verdict)
    if outcome.winner is Side.ATTACKER:
        loss = draft.roll(AnyDice(expr="1d6"), roller, dose.name).total
        _replace(victim, poisoning, poisoning.but(drained=poisoning.drained + loss))
        life = min(victim.life, 0) - loss
        if life <= -victim.stats.life_points:
            victim.fall(Plight.DEAD)
        victim.set_life(life, dose.name)


def _replace(victim: Body, old: Poisoning, new: Poisoning | None) -> None:
    kept = [new if each.conflict == old.conflict else each for each in victim.health.poisonings]
    victim.record(poisonings=list(filter(None, kept)))
    if not new and victim.health.plight is not Plight.DEAD:
        victim.tell(Happened.BECAME, state=f"has no more {old.poison.name} at work")
