"""One of the adventure's fights in Basic Combat, with the poison, powers and old wounds that the foes bring to it."""

from collections.abc import Sequence
from itertools import islice

from pyrules.campaign import Draft
from pyrules.dice import Choice, Roller
from pyrules.revolution import consequences
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.intents import suggested
from pyrules.revolution.basic_combat.moves import with_powers
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.start import Start
from pyrules.revolution.basic_combat.state import Deployment, Fight, Gap
from pyrules.revolution.basic_combat.wards import bearer
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.combat.health import health_of
from pyrules.revolution.combat.poisons import combat_poisons
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.consequences import Consequence, Duration, duration_for
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.foes import DART_POISON
from pyrules.revolution.el_dorado.gear import PIKE
from pyrules.revolution.el_dorado.opponents import COUNT, JOCKO, MALOZONGO, WARRIOR
from pyrules.revolution.el_dorado.presets import Battle, Squad, Unready
from pyrules.revolution.el_dorado.scenes import FED
from pyrules.revolution.el_dorado.spells import SPEEDART, cast_beforehand
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.powers.landing import land
from pyrules.revolution.powers.skirmishing import SkirmishStage
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.workings import Sending
from pyrules.revolution.time_scale import TimeScale


def start(
    draft: Draft,
    roller: Roller,
    board: str,
    battle: Battle,
    party: Sequence[Recruit],
    squads: Sequence[tuple[Squad, Recruit]],
    *,
    distance: Band | None,
    surprised: Camp | None,
    parent: str,
) -> None:
    deployment = Deployment(gap=Gap(distance.value) if distance else Gap.MELEE, surprised=surprised)
    Start(board, battle.title, deployment, (*party, *(recruit for _, recruit in squads))).make(draft, roller)
    fight = draft.get(Fight, board).but(parent=parent)
    fight = fight.with_fighters(*(_deployed(each, battle.unready) for each in fight.members(Camp.PLAYER)))
    foes = iter(fight.members(Camp.OPPOSITION))
    for squad, _ in squads:
        joined = list(islice(foes, squad.number))
        fight = fight.with_fighters(*(_posted(each, squad, place, distance) for place, each in enumerate(joined)))
        _prepare(fight, joined[0], squad, draft, roller)
    for who in [each for each in fight.members(Camp.OPPOSITION) if not each.idle][: battle.speedarts]:
        _cast_beforehand(fight, who, SPEEDART, draft, roller)
    draft.put(suggested(with_powers(fight, draft), BasicCombatOptions.of(draft)))


def _deployed(who: Fighter, unready: Unready) -> Fighter:
    def is_stowed(weapon: Weapon) -> bool:
        return unready.includes(firearm=weapon.delivery is Delivery.RANGED, pike=weapon.trait == PIKE.traits)

    return who.but(weapons=[each.but(held=False) if is_stowed(each) else each for each in who.weapons])


def _posted(who: Fighter, squad: Squad, place: int, distance: Band | None) -> Fighter:
    """A warrior's darts are poisoned. Those who have boarded give up their squad's plan, and fight hand to hand."""
    who = who.but(group=squad.group)
    if squad.source == WARRIOR.id:
        dose = next(each for each in combat_poisons() if each.name == DART_POISON)
        who = who.but(weapons=[e.but(venom=dose) if e.delivery is Delivery.RANGED else e for e in who.weapons])
    elif squad.source == JOCKO.id:
        who = who.but(weapons=_paired(who.weapons))
    if not distance:
        return who
    weapon = next((n for n, each in enumerate(who.weapons) if each.name == squad.weapon), who.intent.weapon)
    return who.but(idle=place >= squad.number - squad.idle).intending(weapon=weapon)


def _paired(weapons: Sequence[Weapon]) -> list[Weapon]:
    """A block's attack is known only by its name, so the second pistol takes its reloading time from the first."""
    rounds = max((each.reload_rounds for each in weapons), default=0)
    return [each.but(reload_rounds=rounds) if each.delivery is Delivery.RANGED else each for each in weapons]


def _prepare(fight: Fight, who: Fighter, squad: Squad, draft: Draft, roller: Roller) -> None:
    for spell in cast_beforehand(squad):
        _cast_beforehand(fight, who, spell, draft, roller)
    if squad.source == COUNT.id and FED not in draft.get(Adventure, MARK).ticked:
        draft.put(Consequence(id=f"{MARK}/bloodthirsty", text="Bloodthirsty", positive=True, secret=True))
    if squad.source in (COUNT.id, JOCKO.id, MALOZONGO.id):
        _returning(fight, who, squad.source, draft, roller)


def _cast_beforehand(fight: Fight, who: Fighter, spell: Spell, draft: Draft, roller: Roller) -> None:
    user = bearer(fight, who)
    sending = Sending(cast=f"{fight.id}/{who.key}/{spell.lead}", by=user, spell=spell)
    land(SkirmishStage(fight, draft, roller, who.key), sending, user)


def _returning(fight: Fight, who: Fighter, source: str, draft: Draft, roller: Roller) -> None:
    """Points start afresh, and an earlier fight's wounds are a Consequence, unless that fight already gave one."""
    adventure = draft.get(Adventure, MARK)
    draft.put(adventure.but(last_seen=adventure.last_seen | {source: bearer(fight, who)}))
    if (duration := _wounds_of(adventure.last_seen.get(source, ""), draft)) is None:
        return
    wounded = Consequence(id=f"{fight.id}/{who.key}/wounded", text=f"{who.name} is wounded", positive=True)
    options = {"carried": "As in the last fight", "fresh": "Unhurt"}
    notes = {"carried": f"A Consequence: {wounded.but(duration=duration)}"}
    if roller.choose(Choice(who.name, "In what state?", options, "carried", notes)) == "carried":
        consequences.inflict(draft, wounded.but(duration=duration, arose=TimeScale.COMBAT), roller)


def _wounds_of(last_seen: str, draft: Draft) -> Duration | None:
    """How long the Consequence of someone's last fight would last, if they were hurt in it."""
    board, _, key = last_seen.rpartition("/")
    if (earlier := draft.find(Fight, board)) is None:
        return Duration.NORMAL if health_of(draft, last_seen).injuries else None
    lost = sum(each.lost for each in earlier.fighters if each.key == key)
    settled = earlier.ending and key in earlier.ending.afflicted
    return duration_for(lost, TimeScale.COMBAT) if lost and not settled else None
