"""Starting one of the adventure's fights, in Advanced or Basic Combat."""

from dataclasses import dataclass
from typing import cast

from pyrules.campaign import Campaign, Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.errors import Refused
from pyrules.revolution import consequences
from pyrules.revolution.basic_combat import start as basic
from pyrules.revolution.basic_combat.state import Fight as BasicFight
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat import roster
from pyrules.revolution.combat.actions import reload
from pyrules.revolution.combat.carrying_over import STRIKE_RANK_PER_SIGN
from pyrules.revolution.combat.fight import Fight, Fighter
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.combat.state import Combat, Intent, Phase
from pyrules.revolution.conflict.outcome import Afflict, Wording
from pyrules.revolution.conflict.secondary import freeze
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.creatures.own import creature_of
from pyrules.revolution.el_dorado import MARK, foes, skirmishes
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.expedition import Sheet
from pyrules.revolution.el_dorado.losses import due_to_the_party
from pyrules.revolution.el_dorado.presets import Battle, Squad, Unready
from pyrules.revolution.el_dorado.scenes import ALLIES, SCENES
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.powers.repertoire import repertoire_of
from pyrules.revolution.strike_order import Opening


@dataclass(frozen=True)
class StartBattle(Move):
    board: str
    scene: int
    preset: int

    @property
    def battle(self) -> Battle:
        return cast(Battle, SCENES[self.scene].presets[self.preset])

    @property
    def title(self) -> str:
        return self.battle.title

    def make(self, draft: Draft, roller: Roller) -> None:
        adventure, battle = draft.get(Adventure, MARK), self.battle
        before = next(filter(None, (draft.find(Conflict, each) for each in adventure.boards(battle.follows))), None)
        result, parent = None, ""
        surprised: Camp | None = None
        if before and before.ending and not before.ending.led_to_combat:
            result = before.ending.result
            surprised = battle.surprise.get(result)
            # In the rules surprise replaces the loser's Consequence, so only a fight with surprise is marked as such.
            draft.put(before.but(ending=before.ending.but(led_to_combat=bool(surprised))))
        elif before and not before.ending and not before.frozen:
            parent, surprised = before.id, freeze(draft, roller, before.id, battle.title, self.board)
        distance = None if result and result is battle.board else battle.distance
        party = [
            Recruit(source=each.id, camp=Camp.PLAYER) for each in _caught(battle, adventure.present(draft), roller)
        ]
        if adventure.basic_combat:
            squads = [(squad, _recruit(squad, draft)) for squad in battle.foes]
            skirmishes.start(
                draft, roller, self.board, battle, party, squads, distance=distance, surprised=surprised, parent=parent
            )
        else:
            fight = roster.start(draft, roller, self.board, battle.title)
            fight.set(parent=parent, surprised=surprised, notes=battle.notes)
            self._advanced(
                fight, party, distance, _disorder(draft, roller, before) if battle.disorder and before else 0
            )
        if battle.has_casters:
            from pyrules.revolution.el_dorado.spells import teach

            teach(draft, self.board)
        draft.get(Adventure, MARK).starting(draft, battle.title, self.board)

    def _advanced(self, fight: Fight, party: list[Recruit], distance: Band | None, signs: int) -> None:
        for recruit in party:
            for fighter in roster.join(fight, recruit):
                _deploy(fighter, distance, self.battle.unready)
                fighter.set(surprise=min(fighter.now.surprise + STRIKE_RANK_PER_SIGN * signs, 99))
        for squad in self.battle.foes:
            joined = roster.join(fight, _recruit(squad, fight.draft))
            for place, fighter in enumerate(joined):
                if fighter.sheet:
                    _deploy(fighter, distance)
                elif distance or not self.battle.distance:
                    _post(fighter, distance, squad.weapon, idle=place >= len(joined) - squad.idle)
            foes.prepare(squad, joined)
        foes.give_speedarts(fight, self.battle.speedarts)


def _caught(battle: Battle, present: list[Character], roller: Roller) -> list[Character]:
    if not battle.lone:
        return present
    options = {"all": "The whole party"} | {each.id: f"{each.name} alone" for each in present}
    answer = roller.choose(Choice("Narrator", "Who is there? Others can be added later.", options, "all"))
    return [each for each in present if answer in ("all", each.id)]


def _recruit(squad: Squad, draft: Draft, camp: Camp = Camp.OPPOSITION) -> Recruit:
    source = squad.source.id if isinstance(squad.source, Sheet) else creature_of(draft, squad.source)
    return Recruit(source=source, count=squad.number, name=squad.name, group=squad.group, camp=camp)


def _disorder(draft: Draft, roller: Roller, conflict: Conflict) -> int:
    """Uses up the Negative Consequences that the party took from a Conflict, and counts their signs.

    One that nobody has worded yet counts too.
    """
    for due in due_to_the_party(conflict, draft):
        Afflict(conflict.id, due.pool.key, Wording(text="Disorder")).make(draft, roller)
    taken = [each for each in draft.all(Consequence) if each.id.startswith(conflict.id) and not each.positive]
    for each in taken:
        consequences.erase(draft, each, each.signs)
    return sum(each.signs for each in taken)


def _deploy(fighter: Fighter, distance: Band | None, unready: Unready = Unready.NOTHING) -> None:
    """Any firearm has been loaded since its last fight.

    At a distance they declare a firearm. Without one a soldier stays idle, and anyone else turns to their powers,
    if they have any.
    """
    weapons = fighter.stats.weapons
    for each in weapons:
        if fighter.use_of(each).fired:
            reload(fighter, each)
    soldier = fighter.sheet and fighter.sheet.supporting
    fighter.set(distance=distance)
    if distance:
        repertoire = fighter.sheet and repertoire_of(fighter.draft, fighter.sheet)
        opening = Opening.POWER if repertoire and repertoire.assets else Opening.NON_COMBAT
        fighter.set(intent=Intent(idle=True) if soldier else Intent(opening=opening))
    if weapon := next((each for each in weapons if bool(each.missile) == bool(distance) and not each.natural), None):
        fighter.set(intent=Intent(opening=weapon.opening, weapon=weapon.name))
    if stowed := {each.thing for each in weapons if unready.includes(firearm=bool(each.missile), pike=each.is_pole)}:
        fighter.set(held=[each for each in fighter.now.held if each not in stowed], stowed=sorted(stowed))


def _post(fighter: Fighter, distance: Band | None, name: str, *, idle: bool) -> None:
    """A creature's place in its squad's plan. Those who have boarded give that up, and fight hand to hand."""
    fighter.set(distance=distance)
    if idle:
        fighter.set(intent=Intent(idle=True))
    elif weapon := fighter.stats.weapon(name):
        fighter.take_up(weapon)
        fighter.set(intent=Intent(opening=weapon.opening, weapon=name))


@dataclass(frozen=True)
class SendAllies(Move):
    """They join the party under names that give nothing away, and their figures stay hidden."""

    board: str

    title = "Allies join in"

    def make(self, draft: Draft, roller: Roller) -> None:
        draft.put(draft.get(Adventure, MARK).but(rescued=True))
        recruits = tuple(_recruit(squad, draft, Camp.PLAYER) for squad in ALLIES)
        if draft.find(BasicFight, self.board):
            basic.Join(self.board, recruits, veiled=True).make(draft, roller)
            return
        fight = Fight(draft, roller, self.board)
        for recruit in recruits:
            for fighter in roster.join(fight, recruit):
                draft.put(fighter.stats.but(hidden=True))
                fighter.record(hidden=True)


def fight_under_way(table: Campaign) -> str:
    """The id of the adventure's latest fight that has not ended."""
    for each in reversed(table.get(Adventure, MARK).started):
        advanced, simple = table.find(Combat, each.board), table.find(BasicFight, each.board)
        if (advanced and advanced.phase in (Phase.INTENT, Phase.ACTION)) or (simple and not simple.ending):
            return each.board
    raise Refused("Start a fight first, for them to join")
