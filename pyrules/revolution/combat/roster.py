"""Starting a fight, and joining and leaving it."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.actions import FighterMove
from pyrules.revolution.combat.carrying_over import STRIKE_RANK_PER_SIGN, carry_in
from pyrules.revolution.combat.fight import Fight, Fighter, FightMove
from pyrules.revolution.combat.recruits import Individual, Recruit, individuals
from pyrules.revolution.combat.rounds import intents_for, open_round, pairings, reread_sheet
from pyrules.revolution.combat.state import MAX_COMBATANTS, Combat, Combatant, Happened, Phase, Use
from pyrules.revolution.combat.stats import Stats, of_character, of_creature
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.consequences import held_by
from pyrules.revolution.gear.kit import Place, kit_of
from pyrules.revolution.time_scale import ShiftTime, TimeScale
from pyrules.wording import shortened

SIDES = {Camp.PLAYER: "the party", Camp.OPPOSITION: "the opposition"}


def start(draft: Draft, roller: Roller, board: str, name: str, conflict: str = "") -> Fight:
    """Adds a board. One that comes out of a `conflict` takes over its characters, and who is surprised."""
    draft.put(Combat(id=board, name=name))
    fight = Fight(draft, roller, board)
    if not conflict:
        ShiftTime(TimeScale.COMBAT).make(draft, roller)
        return fight
    from pyrules.revolution.conflict.transition import begin_fight

    handover = begin_fight(draft, roller, conflict, board, name)
    fight.set(parent=handover.parent, surprised=handover.surprised)
    for arrival in handover.arrivals:
        if draft.find(Character, arrival.character):
            join(fight, Recruit(source=arrival.character, camp=arrival.camp))
    return fight


def join(fight: Fight, recruit: Recruit) -> list[Fighter]:
    """Someone who comes in mid-round starts no higher than the Strike Rank that play has reached."""
    if len(fight.board.roster) + recruit.count > MAX_COMBATANTS:
        raise Refused(f"A fight holds {MAX_COMBATANTS} combatants at most")
    present = fight.everyone
    joining = individuals(recruit, fight.draft, fight.roller, {each.name for each in present})
    if any(each.character and each.character == other.character for each in joining for other in present):
        raise Refused("That character is already in this fight")
    stats: Stats | None = None
    joined = []
    for individual in joining:
        stats = stats if stats and not recruit.rolled else _stats(fight, individual, recruit.camp)
        joined.append(_enter(fight, individual, stats, recruit.camp))
    fight.set(roster=(*fight.board.roster, *(each.id for each in joined)))
    fight.tell(Happened.JOINED, side=SIDES[recruit.camp], who=_names(joined))
    for fighter in joined:
        for consequence in held_by(fight.draft, fighter.character) if fighter.character else ():
            if consequence.positive == (recruit.camp is Camp.OPPOSITION):
                carry_in(consequence, [fighter])
    faced = pairings(fight)
    for fighter in joined if fight.board.phase is Phase.ACTION else ():
        open_round(fighter, faced.get(fighter.id))
        fighter.set_turn(strike_rank=min(fighter.turn.strike_rank, fight.board.clock))
    return joined


def _stats(fight: Fight, individual: Individual, camp: Camp) -> Stats:
    block, stats_id = individual.block, fight.new_id()
    if isinstance(block, Character):
        return fight.draft.put(of_character(stats_id, block, fight.draft))
    return fight.draft.put(of_creature(stats_id, block).but(hidden=camp is Camp.OPPOSITION))


def _enter(fight: Fight, individual: Individual, stats: Stats, camp: Camp) -> Fighter:
    block, surprised = individual.block, camp is fight.board.surprised and not fight.board.round
    kit = kit_of(fight.draft, block.id).possessions if isinstance(block, Character) else ()
    now = Combatant(
        id=fight.new_id(),
        name=individual.name,
        camp=camp,
        group=individual.group,
        sheet=individual.character,
        stats=stats.id,
        dexterity=stats.characteristics.dexterity,
        surprise=STRIKE_RANK_PER_SIGN * surprised,
        held=tuple(each.key for each in kit if each.place is Place.HAND),
        uses={each.key: Use(fired=each.fired, damage=each.damage) for each in kit if each.fired or each.damage},
    )
    fighter = fight[fight.draft.put(now).id]
    made = [each for each in stats.weapons if not each.natural]
    for weapon in [] if isinstance(block, Character) else [*(each for each in made if each.blocks), *made[:1]]:
        fighter.take_up(weapon)
    fighter.set(intent=intents_for(fighter)[0])
    fighter.record(hidden=stats.hidden)
    return fighter


def _names(fighters: list[Fighter]) -> str:
    return shortened(", ".join(each.name for each in fighters), 80)


@dataclass(frozen=True)
class Start(Move):
    board: str
    name: str
    conflict: str = ""
    recruits: tuple[Recruit, ...] = ()

    title = "Start a fight"

    def make(self, draft: Draft, roller: Roller) -> None:
        fight = start(draft, roller, self.board, self.name, self.conflict)
        for recruit in self.recruits:
            join(fight, recruit)


@dataclass(frozen=True)
class Join(FightMove):
    recruits: tuple[Recruit, ...]

    title = "Add to the fight"

    def play(self, fight: Fight) -> None:
        for recruit in self.recruits:
            join(fight, recruit)


@dataclass(frozen=True)
class Leave(FightMove):
    """Takes combatants off the board. A character keeps their wounds."""

    fighters: tuple[str, ...]

    title = "Remove from the fight"

    def play(self, fight: Fight) -> None:
        leaving = [fight[key] for key in self.fighters]
        fight.tell(Happened.LEFT, who=_names(leaving))
        fight.set(roster=[key for key in fight.board.roster if key not in self.fighters])
        in_use = {each.now.stats for each in fight.everyone}
        for fighter in leaving:
            own = [fighter.now.stats] * (fighter.now.stats not in in_use) + [fighter.health.id] * (
                not fighter.character
            )
            for record_id in (fighter.id, *own):
                fight.draft.drop(record_id)
            fight.forget(fighter)


@dataclass(frozen=True)
class Regroup(FightMove):
    """Puts combatants on a side, and in a named group or none."""

    fighters: tuple[str, ...]
    camp: Camp
    group: str

    title = "Change side or group"

    def play(self, fight: Fight) -> None:
        for fighter in map(fight.__getitem__, self.fighters):
            if fighter.now.camp is not self.camp:
                for foe in fighter.engaged_with:
                    fighter.disengage(foe)
                fighter.tell(Happened.BECAME, state=f"goes over to {SIDES[self.camp]}")
            fighter.set(camp=self.camp, group=self.group)


@dataclass(frozen=True)
class SetApart(FighterMove):
    """Gives one clone a copy of the figures, to edit without changing the others."""

    title = "Set a clone apart"

    def play(self, fight: Fight) -> None:
        fighter = fight[self.fighter]
        fighter.set(stats=fight.draft.put(fighter.stats.but(id=fight.new_id())).id)


@dataclass(frozen=True)
class Reread(FighterMove):
    title = "Reread the sheet"

    def play(self, fight: Fight) -> None:
        reread_sheet(fight[self.fighter])
