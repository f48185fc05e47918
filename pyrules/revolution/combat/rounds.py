"""A round, from its Statement of Intent to what happens as it ends."""

from collections import Counter
from dataclasses import dataclass

from pyrules.errors import Refused
from pyrules.registry import load
from pyrules.revolution.combat.actions import reload
from pyrules.revolution.combat.boosts import Boosted, a_round_later
from pyrules.revolution.combat.carrying_over import carry_in
from pyrules.revolution.combat.defences import is_cramped
from pyrules.revolution.combat.fight import Fight, Fighter, FightMove
from pyrules.revolution.combat.healing import catch_breath, regenerate_wound
from pyrules.revolution.combat.health import Plight
from pyrules.revolution.combat.state import MAX_STRIKE_RANK, Happened, Intent, Phase, Turn
from pyrules.revolution.combat.stats import Stats, of_character, source_of
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.consequences import PARTY, held_by
from pyrules.revolution.creatures.bodies import outsized
from pyrules.revolution.powered import COUNTDOWN
from pyrules.revolution.strike_order import RANGED_REACH, Opening


def intents_for(fighter: Fighter) -> list[Intent]:
    """Every Opening Move that is open to them, the likeliest first."""
    usable = [each for each in fighter.stats.weapons if not fighter.is_broken(each)]
    usable.sort(key=lambda each: (each.blocks, each.thing < 0, not fighter.holds(each)))
    armed = [Intent(opening=each.opening, weapon=each.name) for each in usable]
    return [*armed, Intent(opening=Opening.POWER), Intent(), Intent(idle=True)]


def pairings(fight: Fight) -> dict[str, Fighter]:
    """Whom each faces: their last foe while that one stands, or else whichever has the fewest on them."""
    standing = {camp: {each.id: each for each in fight.standing(camp)} for camp in Camp}
    faced: dict[str, Fighter] = {}
    for camp, side in standing.items():
        foes = standing[camp.other]
        crowd = Counter(each.now.foe for each in side.values())
        free = sorted(foes, key=crowd.__getitem__)
        unpaired = 0
        for fighter in side.values() if foes else ():
            known = next((key for key in (fighter.now.foe, *fighter.now.melee) if key in foes), None)
            faced[fighter.id] = foes[known or free[unpaired % len(free)]]
            unpaired += not known
    return faced


def _has_drawn(fighter: Fighter, weapon: Weapon) -> bool:
    """Before the first round, anyone who is not surprised has drawn the weapon that they declare."""
    return not (fighter.fight.board.round or fighter.now.surprise or weapon.thing in fighter.now.stowed)


def _is_ready(fighter: Fighter, weapon: Weapon) -> bool:
    return fighter.holds(weapon) or fighter.draws_fast(weapon) or _has_drawn(fighter, weapon)


def melee_rank(fighter: Fighter, weapon: Weapon | None, foe: Fighter | None) -> int:
    """Melee Strike Rank with the weapon's Reach, less what a larger foe takes off."""
    stats = fighter.stats
    loss = outsized(stats.size, foe.stats.melee_size) if foe and foe.stats.melee_size > stats.size else 0
    return (weapon.strike_rank if weapon else stats.strike_rank) - loss


def opening_turn(fighter: Fighter, intent: Intent, foe: Fighter | None) -> Turn:
    """A combatant's round as it would start, with this Opening Move and against this foe."""
    stats, weapon = fighter.stats, fighter.stats.weapon(intent.weapon)
    rank, starred = stats.characteristics.dexterity, 0
    if intent.opening is Opening.POWER:
        starred = RANGED_REACH * fighter.fight.options.spell_slinging
        rank = stats.characteristics.intelligence + starred
    elif weapon and intent.opening is Opening.RANGED:
        rank, starred = weapon.strike_rank, weapon.opening_cost
    elif weapon and intent.opening is Opening.CLOSE:
        reaches = _is_ready(fighter, weapon) and not is_cramped(fighter, weapon)
        rank, starred = melee_rank(fighter, weapon if reaches else None, foe), weapon.opening_cost * reaches
    weariness = 0 if fighter.life >= 0 or fighter.berserk else fighter.life
    rank += fighter.boosted(Boosted.STRIKE_RANK) + weariness - fighter.now.surprise
    return Turn(
        strike_rank=min(max(0, rank), MAX_STRIKE_RANK) if fighter.in_the_fight else 0,
        mode=intent.opening,
        opening_cost=starred,
        bound=intent.opening is Opening.CLOSE,
        passed=intent.idle or any(use.reloading for use in fighter.now.uses.values()),
    )


def open_round(fighter: Fighter, foe: Fighter | None) -> None:
    intent = fighter.now.intent
    weapon = fighter.stats.weapon(intent.weapon)
    turn = opening_turn(fighter, intent, foe)
    if weapon and not fighter.holds(weapon) and _has_drawn(fighter, weapon):
        fighter.take_up(weapon)
    now, facing = fighter.now, foe.id if foe else ""
    if (now.turn, now.surprise, now.foe) != (turn, 0, facing):
        fighter.set(turn=turn, surprise=0, foe=facing)


def reread_sheet(fighter: Fighter) -> None:
    """Takes up any change to a character's sheet or kit, in place of their figures on the board."""
    if (
        (sheet := fighter.sheet)
        and not fighter.now.own_stats
        and source_of(sheet, fighter.draft) != fighter.stats.source
    ):
        venoms = {each.name: each.venom for each in fighter.stats.weapons}
        stats = of_character(fighter.now.stats, sheet, fighter.draft)
        weapons = [e.but(venom=venoms.get(e.name)) for e in stats.weapons]
        refigure(fighter, stats.but(weapons=weapons, hidden=stats.hidden or fighter.stats.hidden))


def refigure(fighter: Fighter, stats: Stats) -> None:
    """Gives them other figures, and another Opening Move if theirs has lost its weapon."""
    fighter.stats = fighter.draft.put(stats)
    if stats.hidden != fighter.health.hidden:
        fighter.record(hidden=stats.hidden)
    intents = intents_for(fighter)
    intent = fighter.now.intent if fighter.now.intent in intents else intents[0]
    fighter.set(stats=stats.id, dexterity=stats.characteristics.dexterity, intent=intent)


@dataclass(frozen=True)
class Declare(FightMove):
    """An Opening Move for some combatants, which stands from round to round until it is changed."""

    fighters: tuple[str, ...]
    intent: Intent

    title = "Opening Move"

    def play(self, fight: Fight) -> None:
        for fighter in map(fight.__getitem__, self.fighters):
            if not self.intent.weapon or fighter.stats.weapon(self.intent.weapon):
                fighter.set(intent=self.intent)


@dataclass(frozen=True)
class BeginRound(FightMove):
    title = "Begin the round"

    def play(self, fight: Fight) -> None:
        if fight.board.phase is Phase.ACTION:
            raise Refused("This round has already begun")
        if not fight.board.roster:
            raise Refused("Add someone to the fight first")
        fight.tell(Happened.ROUND, round=fight.board.round + 1)
        for consequence in () if fight.board.round else held_by(fight.draft, PARTY):
            carry_in(consequence, fight.standing(Camp.OPPOSITION if consequence.positive else Camp.PLAYER))
        for fighter in fight.everyone:
            reread_sheet(fighter)
            if fighter.health.poisonings:
                from pyrules.revolution.combat.poisons import poisons_work

                poisons_work(fighter)
        faced = pairings(fight)
        for fighter in fight.everyone:
            if fighter.in_the_fight or fighter.turn.strike_rank:
                open_round(fighter, faced.get(fighter.id))
        fight.set(round=fight.board.round + 1, phase=Phase.ACTION, clock=MAX_STRIKE_RANK)


@dataclass(frozen=True)
class EndRound(FightMove):
    title = "End the round"

    def play(self, fight: Fight) -> None:
        if fight.board.phase is not Phase.ACTION:
            raise Refused("No round is being played")
        for fighter in fight.acting[:1]:
            fight.draft.require(False, f"{fighter.name} has yet to act or pass", "revolution/advanced-combat")
        for fighter in fight.everyone:
            _round_passes(fighter)
        fight.set(phase=Phase.INTENT)


def _round_passes(fighter: Fighter) -> None:
    now, turn = fighter.now, fighter.turn
    reloading = (
        {each.thing: each for each in fighter.stats.weapons if fighter.use_of(each).reloading} if now.uses else {}
    )
    for weapon in reloading.values() if fighter.in_the_fight else ():
        fighter.set_use(weapon, reloading=fighter.use_of(weapon).reloading - 1)
        if not fighter.use_of(weapon).reloading:
            reload(fighter, weapon)
            fighter.tell(Happened.WEAPON, weapon=weapon.name, state="is loaded")
    if any(boost.rounds for boost in now.boosts):
        for boost in now.boosts:
            if boost.rounds == 1:
                fighter.tell(Happened.BECAME, state=f"no longer has {boost.name}")
        fighter.set(boosts=a_round_later(now.boosts))
    if now.boosts and (aura := fighter.aura):
        for line in load(f"{COUNTDOWN}:count_down")(fighter.draft, aura):
            fighter.tell(Happened.BECAME, state=line)
    if turn.stunned or turn.due:
        fighter.set_turn(stunned=False, due=0)
    undisturbed = not (turn.actions or turn.met or reloading or fighter.engaged_with or fighter.struggles)
    if now.intent.idle and undisturbed and fighter.health.lost > 0 and fighter.health.plight is Plight.ABLE:
        catch_breath(fighter, now.recoveries)
        fighter.set(recoveries=now.recoveries + 1)
    regenerate_wound(fighter, in_combat=True)
