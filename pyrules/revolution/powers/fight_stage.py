"""The Advanced Combat board as a stage: Life Points, Reactions, Parallel Conflicts and wounds."""

from collections.abc import Sequence
from typing import ClassVar

from pyrules.campaign import Draft, Record
from pyrules.dice import Roller
from pyrules.errors import Refused
from pyrules.registry import load
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.blows import land
from pyrules.revolution.combat.body import Body, Shift
from pyrules.revolution.combat.boosts import Boost
from pyrules.revolution.combat.costs import listed_cost, price, take_reaction
from pyrules.revolution.combat.defences import Reaction
from pyrules.revolution.combat.exchange import Clash
from pyrules.revolution.combat.fight import Fight, Fighter
from pyrules.revolution.combat.holds import attach, roll_for_effect, settle_holds
from pyrules.revolution.combat.remote import strike_from_afar
from pyrules.revolution.combat.state import Grasp, Happened, Hold, Phase
from pyrules.revolution.combat.stats import SKILLS
from pyrules.revolution.conflict.ending import ENDINGS, Result
from pyrules.revolution.conflict.moves import ended
from pyrules.revolution.conflict.plan import Entrant
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.opposed import Side
from pyrules.revolution.powers import curing, projecting, snatching
from pyrules.revolution.powers.auras import Aura
from pyrules.revolution.powers.boosting import bearer, change_sides, show
from pyrules.revolution.powers.readying import Order, Ready
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stage import OneRoll, Stage
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.upkeep import check_upkeep, needs_upkeep
from pyrules.revolution.powers.users import User, stand_in
from pyrules.revolution.powers.using import Cast
from pyrules.revolution.powers.workings import Breaking, Sending, Working, overcoming, working_on
from pyrules.revolution.powers.wounds import bowl_over, scorch
from pyrules.revolution.skill import Level, SkillRoll


class Chant(Record):
    """A casting that has had only some of its Concentration Actions."""

    kind: ClassVar[str] = "revolution-chant"

    cast_id: str
    user: str
    source: int
    order: Order
    on: tuple[str, ...]
    combined: tuple[int, ...]
    spell: Spell
    done: int
    needed: int
    lost_if_broken: int

    @property
    def cast(self) -> Cast:
        return Cast(self.cast_id, self.user, self.source, self.order, self.on, self.combined)

    def __str__(self) -> str:
        return f"{self.spell}: {self.done} of {self.needed} Actions"

    def for_players(self) -> None:
        return None


def chant_of(fighter: Fighter) -> Chant | None:
    return fighter.draft.find(Chant, f"{fighter.id}/chant")


def user_for(fighter: Fighter) -> User:
    if sheet := fighter.sheet:
        return User(fighter.draft, sheet.id, fighter.name, sheet)
    stats = fighter.stats
    scores = {skill: stats.score(skill) for skill in SKILLS}
    figures = {"characteristics": stats.characteristics, "size": stats.size}
    block = stand_in(fighter.draft, fighter.name, scores, stats.traits.split(", "), **figures)
    return User(fighter.draft, fighter.id, fighter.name, block, stats.powers)


def press(fighter: Fighter, holds: Sequence[Hold], face: int, *, short: bool = False) -> None:
    """One roll of the user's, against every target."""
    fight, roller = fighter.fight, fighter.fight.roller
    fight.roller = OneRoll(face, roller)
    for hold in holds:
        roll_for_effect(fighter, hold, short=short)
    fight.roller = roller


class FightStage(Stage):
    """`shifts` bear on the user's rolls in this move."""

    is_a_fight = True

    def __init__(self, fight: Fight, shifts: Sequence[Shift] = ()) -> None:
        super().__init__(fight.draft, fight.roller)
        self.fight, self.board, self._shifts = fight, fight.board.id, shifts
        # The attack that has struck each combatant, until its energy is dealt.
        self._clashes: dict[str, Clash] = {}
        # What any activation roll counts as for a check-mark. One on Allegiance has no Trait, and earns none.
        self.activation: Level | None = None

    def fighter(self, user_id: str) -> Fighter:
        for each in self.fight.everyone:
            if user_id in (each.id, each.character):
                return each
        raise Refused("They are no longer in this fight")

    def user(self, user_id: str) -> User:
        return user_for(self.fighter(user_id))

    def body(self, target: User) -> Body:
        return self.fighter(target.id)

    def _write(self, line: str) -> None:
        self.fight.tell(Happened.TOLD, line=line)

    def close(self) -> None:
        self.fight.settle()
        self.show()

    def catch_up(self) -> None:
        """Takes the result of each Conflict that has ended, and ends whatever has lost its concentration."""
        draft, fight = self.draft, self.fight
        self._give_up()
        for working in draft.all(Working) if draft.ids(Working.kind) else ():
            conflict = draft.find(Conflict, working.board) if working.stage == self.board else None
            if conflict and conflict.ending:
                load("pyrules.revolution.powers.results:take_result")(self, working, conflict, conflict.ending)
        for chant in draft.ids(Chant.kind):
            fighter = fight.find(chant.removesuffix("/chant")) if chant.startswith(f"{self.board}/") else None
            if fighter and not (fighter.now.concentration and fighter.in_the_fight):
                self.interrupt(fighter)
        users = {each.by for aura in draft.all(Aura) for each in aura.effects if needs_upkeep(each)}
        see_to = check_upkeep if fight.board.phase in (Phase.INTENT, Phase.ACTION) else curing.finish
        for fighter in fight.everyone if users else ():
            if bearer(fighter) in users:
                see_to(fighter)
        snatching.hamper(fight)
        self.show()

    def _give_up(self) -> None:
        """A user whose concentration is broken has lost, completely, every Conflict in which they were overcoming."""
        for hold in self.fight.board.holds:
            by, conflict = self.fight.find(hold.by), self.draft.find(Conflict, hold.conflict)
            if hold.grasp is Grasp.POWER and by and not by.now.concentration and conflict and not conflict.ending:
                aim = (working := working_on(self.draft, hold.conflict)) and working.aim
                if isinstance(aim, Sending) and aim.spell.system is not System.SCIENCE:
                    result = Result.LOST if hold.camp is Camp.PLAYER else Result.WON
                    self.draft.put(ended(conflict, self.draft, ENDINGS[result]))
                    settle_holds(self.fight)

    def show(self) -> None:
        """A player view lacks what the Narrator hides, and leaves those combatants as they are."""
        has = self.draft.has
        for fighter in self.fight.everyone:
            if (has(f"{fighter.character}/aura") or has(f"{fighter.id}/aura")) and has(fighter.now.stats):
                show(fighter)

    def interrupt(self, fighter: Fighter) -> bool:
        if chant := chant_of(fighter):
            self.draft.drop(chant.id)
            chant.spell.veil(self.draft)
            self.tell(f"{fighter.name}'s {chant.spell} is interrupted")
            fighter.set_life(fighter.life - chant.lost_if_broken, "an interrupted power")
        return chant is not None

    def needs_activation(self, ready: Ready) -> bool:
        return True

    def as_it_stands(self, user: User, roll: SkillRoll) -> SkillRoll:
        return roll.shifted(*(each.by for each in (*self._shifts, *self.fighter(user.id).shifts(Skill.CONCENTRATION))))

    def succeeds(self, user: User, roll: SkillRoll, label: str) -> bool:
        success = super().succeeds(user, self.as_it_stands(user, roll), label)
        last, self.activation = self.draft.last_roll, Level.SUCCESS if success and roll.traits else Level.FAILURE
        self.fighter(user.id).tell(Happened.ROLLED, last, test=label, result=last.verdict)
        return success

    def pay(self, user: User, life_points: int) -> None:
        fighter = self.fighter(user.id)
        fighter.set_life(fighter.life - life_points, "a power")

    def struck(self, user: User, ready: Ready, target: User) -> User | None:
        """A Web that is Blocked still arrives, with less Might."""
        victims: list[Fighter] = []
        by, on = self.fighter(user.id), self.fighter(target.id)
        shot = projecting.shot(by, ready, on, self._shifts)
        clash = strike_from_afar(by, on, shot, lambda _, who: victims.append(who))
        self._note(clash.outcome.attack, clash.level(Side.ATTACKER), advantage=False)
        shield, is_web = clash.exchange.defence.weapon, ready.spell.kind_of("web") is not None
        if is_web and shield and clash.reaction is Reaction.BLOCK and not (victims or self.failed):
            self.blocked[target.id] = shield.coverage
            projecting.foul(self, on, shield, ready.spell)
            return target
        self._clashes |= {each.id: clash for each in victims if clash.exchange.weapon.damage}
        return user_for(victims[0]) if victims else None

    def follows_through(self, target: User, might: int) -> bool:
        victim = self.fighter(target.id)
        if clash := self._clashes.pop(victim.id, None):
            land(clash, victim)
            bowl_over(victim, clash.exchange.weapon.energy, might)
        return clash is not None

    def dodge(self, target: User) -> SkillRoll | None:
        victim = self.fighter(target.id)
        victim.provoke()
        cost = price(victim, listed_cost("Dodge"), reaction=True)
        roll = victim.skill_roll(Skill.AGILITY, "Dodge", [*victim.shifts(Skill.AGILITY), *cost.shifts])
        if not (victim.in_the_fight and self._dodges(target, roll, str(cost))):
            return None
        take_reaction(victim, "Dodge", listed_cost("Dodge"))
        return roll

    def heal(self, target: User, sending: Sending, might: int, wounds: int) -> None:
        if sending.spell.is_instant or sending.spell.system is System.SCIENCE:
            super().heal(target, sending, might, wounds)
        else:
            curing.begin(self, sending, self.fighter(target.id), might, wounds)

    def blast(self, target: User, energy: Energy, might: int) -> None:
        scorch(
            self.fighter(target.id), energy, might, coverage=(self.face or self.roller.die("coverage", 10).face) % 10
        )

    def overcome(self, sending: Sending, ready: Ready, resisted: Characteristic, targets: Sequence[User]) -> None:
        """A Parallel Conflict for each target. The activation roll is also the first Roll for Effect."""
        if not targets:
            raise Refused("Pick a target on the board")
        by, user, spell = self.fighter(sending.by), self.user(sending.by), sending.spell
        plan = overcoming(user, ready.skill, spell, resisted, targets, Camp.PLAYER, "")
        for target, resisting in zip(targets, plan.opposition, strict=True):
            self.fighter(target.id).provoke()
            hold = Hold(
                grasp=Grasp.POWER,
                name=spell.name,
                conflict=self.fight.new_id(),
                by=by.id,
                on=self.fighter(target.id).id,
            )
            conflict = attach(self.fight, hold, plan.players[0], resisting)
            self.expect(conflict, user, sending.but(on=(target.id,)), by.now.camp)
            if shift := ready.skill.bonuses - ready.skill.penalties:
                by.give(Boost(name=spell.name[:60], amount=shift, only=conflict.id, secret=spell.secret))
        face = self.face or self.roller.die(Side.ATTACKER, 100).face
        press(by, self.fight.board.holds[-len(targets) :], face, short=bool(self._shifts))

    def landed(self, sending: Sending, target: User) -> None:
        victim, spell = self.fighter(target.id), sending.spell
        if spell.kind_of("smother") is not None:
            victim.lose_life(max(0, victim.life), spell.name)
        if spell.kind_of("dominate-species") is not None and victim.now.camp is not (
            camp := self.fighter(sending.by).now.camp
        ):
            change_sides(victim, camp)

    def contest(self, board: str, user: User, aim: Breaking, ours: Entrant, theirs: Entrant) -> None:
        """Against another combatant it is a Parallel Conflict, whose rolls are Concentration Actions."""
        if not (aim.against and self.is_present(aim.against)):
            super().contest(board, user, aim, ours, theirs)
            return
        by, on = self.fighter(user.id), self.fighter(aim.against)
        hold = Hold(grasp=Grasp.POWER, name=aim.way.title(), conflict=self.fight.new_id(), by=by.id, on=on.id)
        self.expect(attach(self.fight, hold, ours, theirs), user, aim, by.now.camp)

    def dazzle(self, target: User) -> None:
        super().dazzle(target)
        self.fighter(target.id).give(Boost(name="Dazzled", amount=-1, once=True))

    def in_hand(self, target: User) -> list[str]:
        held = reversed(self.fighter(target.id).in_hand)
        return list({each.thing: each.name for each in held if not each.natural}.values())

    def disarm(self, target: User, thing: str) -> None:
        victim = self.fighter(target.id)
        if grips := snatching.grips(victim, thing):
            victim.drop(grips[0], "is torn from their grasp")
        else:
            super().disarm(target, thing)

    def counter(self, spell: Spell, target: User) -> bool:
        fighter, kind = self.fighter(target.id), spell.kind_of("neutralise-power") or ""

        def is_match(other: Spell) -> bool:
            return other.might <= spell.might and other.system.falls_under(kind)

        if (chant := chant_of(fighter)) and is_match(chant.spell):
            return self.interrupt(fighter)
        pressing = [
            (hold, working_on(self.draft, hold.conflict)) for hold in fighter.struggles if hold.by == fighter.id
        ]
        stopped = [
            hold for hold, each in pressing if each and isinstance(each.aim, Sending) and is_match(each.aim.spell)
        ]
        for hold in stopped:
            self.draft.put(ended(self.draft.get(Conflict, hold.conflict), self.draft, ENDINGS[Result.UNDECIDED]))
            self.draft.drop(f"{hold.conflict}/working")
            self.tell(f"{spell} cancels {fighter.name}'s {hold.name}")
        return bool(stopped)


def stage_of(draft: Draft, roller: Roller, board: str) -> FightStage:
    return FightStage(Fight(draft, roller, board))
