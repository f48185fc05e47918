"""What each opponent brings to an Advanced Combat beyond a stat block: poison, powers and old wounds."""

from pyrules.dice import Choice
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.boosts import Boost, Boosted
from pyrules.revolution.combat.fight import Fight, Fighter
from pyrules.revolution.combat.health import Health, Plight
from pyrules.revolution.combat.poisons import combat_poisons
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.gear import DAGGER
from pyrules.revolution.el_dorado.opponents import COUNT, JOCKO, MALOZONGO, WARRIOR
from pyrules.revolution.el_dorado.presets import Squad
from pyrules.revolution.el_dorado.scenes import FED
from pyrules.revolution.el_dorado.spells import SPEEDART, cast_beforehand
from pyrules.revolution.gear.terms import Quality
from pyrules.revolution.powers.boosting import bearer
from pyrules.revolution.powers.fight_stage import FightStage
from pyrules.revolution.powers.landing import land
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.workings import Sending
from pyrules.wording import dotted

DART_POISON = "Curare"
COUNTS_LIFE = {False: 20, True: 25}
# Shots at him already have Penalties for his size, from the ranged table.
SMALL = Boost(name="Small", of=Boosted.ATTACKS_ON_THEM, amount=-1, only=Skill.CLOSE_COMBAT)


def prepare(squad: Squad, joined: list[Fighter]) -> None:
    first = joined[0]
    for spell in cast_beforehand(squad):
        _cast_beforehand(first, spell)
    if squad.source == WARRIOR.id:
        stats = first.draft.put(first.stats.but(weapons=[_warriors(each) for each in first.stats.weapons]))
        for fighter in joined:
            fighter.stats = stats
    elif squad.source == JOCKO.id:
        first.set(held=[each.thing for each in first.stats.weapons if each.missile])
        first.give(SMALL)
    elif squad.source == COUNT.id:
        fed = FED in first.draft.get(Adventure, MARK).ticked
        first.record(lost=max(0, first.stats.life_points - COUNTS_LIFE[fed]))
        _dual_wield(first)
    if squad.source in (COUNT.id, JOCKO.id, MALOZONGO.id):
        _returning(first, squad.source)


def give_speedarts(fight: Fight, darts: int) -> None:
    for fighter in [each for each in fight.standing(Camp.OPPOSITION) if not each.now.intent.idle][:darts]:
        _cast_beforehand(fighter, SPEEDART)


def _warriors(weapon: Weapon) -> Weapon:
    """Their darts are poisoned, and their other weapons give way to metal."""
    if weapon.missile:
        return weapon.but(venom=next(each for each in combat_poisons() if each.name == DART_POISON))
    return weapon.but(quality=Quality.WOOD, struck_as=Quality.WOOD)


def _dual_wield(count: Fighter) -> None:
    """In his off hand the dagger gives a free attack or Parry each round. Its block omits the Parry's cost."""
    dagger = count.weapon(DAGGER.name).but(off_hand=True, parry_cost=DAGGER.parry_cost)
    weapons = [dagger if each.name == dagger.name else each for each in count.stats.weapons]
    count.stats = count.draft.put(count.stats.but(weapons=weapons))
    count.take_up(dagger)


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
    regenerated = before.lost + sum(each.excess + 1 for each in before.injuries if each.excess is not None)
    if source == COUNT.id and before.injuries and usual == "carried":
        options[usual := "regenerated"] = "Regenerated"
        notes[usual] = f"LP {fighter.stats.life_points - regenerated}: 1 for each point of a Major or Lethal Wound"
    answer = fighter.roller.choose(Choice(fighter.name, "In what state?", options, usual, notes))
    if answer == "carried":
        fighter.record(lost=before.lost, bleeding=before.bleeding, injuries=before.injuries, stuck=before.stuck)
    elif answer == "regenerated":
        fighter.record(lost=regenerated)
