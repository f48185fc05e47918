"""What each opponent brings to an Advanced Combat beyond a stat block: poison, powers and old wounds."""

from pyrules.dice import Choice
from pyrules.revolution.combat.fight import Fight, Fighter
from pyrules.revolution.combat.health import Health, Plight
from pyrules.revolution.combat.poisons import combat_poisons
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.expedition import MORABE
from pyrules.revolution.el_dorado.opponents import COUNT, JOCKO, MALOZONGO, WARRIOR
from pyrules.revolution.el_dorado.presets import Squad
from pyrules.revolution.el_dorado.scenes import FED
from pyrules.revolution.gear.terms import Quality
from pyrules.revolution.powers.boosting import bearer
from pyrules.revolution.powers.fight_stage import FightStage
from pyrules.revolution.powers.landing import land
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.workings import Sending
from pyrules.wording import dotted

DART_POISON = "Curare"
COUNTS_LIFE = {False: 20, True: 25}


def prepare(squad: Squad, joined: list[Fighter]) -> None:
    first = joined[0]
    if squad.source is MORABE:
        _cast_beforehand(first, Spell.plain("shimmer", 4, System.DIVINE))
    elif squad.source == WARRIOR.id:
        stats = first.draft.put(first.stats.but(weapons=[_warriors(each) for each in first.stats.weapons]))
        for fighter in joined:
            fighter.stats = stats
    elif squad.source == JOCKO.id:
        _cast_beforehand(first, Spell.plain("protection", 9))
    elif squad.source == COUNT.id:
        fed = FED in first.draft.get(Adventure, MARK).ticked
        first.record(lost=max(0, first.stats.life_points - COUNTS_LIFE[fed]))
    if squad.source in (COUNT.id, JOCKO.id, MALOZONGO.id):
        _returning(first, squad.source)


def give_speedarts(fight: Fight, darts: int) -> None:
    for fighter in [each for each in fight.standing(Camp.OPPOSITION) if not each.now.intent.idle][:darts]:
        _cast_beforehand(fighter, Spell.plain("speedart", 1, System.DIVINE))


def _warriors(weapon: Weapon) -> Weapon:
    """Their darts are poisoned, and their other weapons give way to metal."""
    if weapon.missile:
        return weapon.but(venom=next(each for each in combat_poisons() if each.name == DART_POISON))
    return weapon.but(quality=Quality.WOOD, struck_as=Quality.WOOD)


def _cast_beforehand(fighter: Fighter, spell: Spell) -> None:
    stage, who = FightStage(fighter.fight), bearer(fighter)
    land(stage, Sending(cast=fighter.fight.new_id(), by=who, spell=spell), who)
    stage.close()


def _returning(fighter: Fighter, source: str) -> None:
    """One who has fought before can bring their wounds and Life Points with them."""
    draft = fighter.draft
    adventure = draft.get(Adventure, MARK)
    draft.put(adventure.but(last_seen=adventure.last_seen | {source: fighter.id}))
    before = draft.find(Health, f"{adventure.last_seen.get(source)}/health")
    if not before or before.but(id=fighter.health.id) == fighter.health:
        return
    options = {"carried": "As in the last fight", "fresh": "Unhurt"}
    notes = {"carried": dotted(f"LP {fighter.stats.life_points - before.lost}", *before.tags)}
    usual = "fresh" if before.plight is Plight.DEAD else "carried"
    if fighter.roller.choose(Choice(fighter.name, "In what state?", options, usual, notes)) == "carried":
        fighter.record(lost=before.lost, bleeding=before.bleeding, injuries=before.injuries, stuck=before.stuck)
