"""An attack that has hit: its damage roll, the Momentum spent on it, and what it does."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator
from functools import partial

from pyrules.infinity import combat_dice
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import Task
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.damage import Damage
from pyrules.infinity.damage_rerolls import blanks, cover_rolled, damage_worth
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.aiming import Strike
from pyrules.infinity.scene.dropping import drop
from pyrules.infinity.scene.harm_effects import apply_effect, choose_effects, effects_on, mark, rule_for, usual_effects
from pyrules.infinity.scene.hazards import panic
from pyrules.infinity.scene.hurting import afflict, land, trigger_qualities
from pyrules.infinity.scene.rerolling import dice_to_reroll
from pyrules.infinity.scene.spending import DONE, Purse, Spend
from pyrules.infinity.scene.trying import attempt, prepare
from pyrules.reference.shelf import entry
from pyrules.wording import dotted, percent

MAX_REPEATS = 20

_OTHER = "other"


class Hit:
    """Making one rolls the damage. Each spend judges those same dice again, and nothing lands until `resolve`."""

    def __init__(self, purse: Purse, plan: Strike) -> None:
        self.purse, self.plan, self.attacker, self.target = purse, plan, plan.attacker, plan.target
        self.weapon, self.damage = plan.weapon, plan.damage
        self.track, self.stage = self.weapon.type.track, self.target.stage
        self.outcome = self.stage.draft.roll(
            self.damage, self.stage.roller, f"{self.weapon.name} on {self.target.name}"
        )
        self._location = self.outcome.location
        self._nonlethal = bool(self.weapon.quality("Nonlethal"))
        self._once: set[str] = set()
        self._knockdown = 0
        self._second: Actor | None = None

    def resolve(self) -> None:
        chosen = self._spend()
        attacker, target, track, harms = self.attacker, self.target, self.track, self.outcome.harms
        effects = effects_on(target, track, harms)
        picked = usual_effects(target, track, harms) if chosen == DONE else [chosen]
        self.purse.bank()
        land(
            target,
            track,
            self.stage.draft.last_roll,
            dotted(self.weapon.name, self._location, self._nonlethal and "Nonlethal"),
        )
        if reminders := self.weapon.reminders:
            attacker.does(f"{self.weapon.name} has {', '.join(reminders)}, for the GM to apply")
        self._apply_qualities(target, harms)
        for effect in picked if effects else ():
            apply_effect(attacker, target, track, effect)
        if chosen != DONE:
            choose_effects(attacker, target, track, effects, harms - 1)
        self._aftermath()

    def _apply_qualities(self, victim: Actor, harms: int) -> None:
        if self._nonlethal and harms:
            mark(victim, "Nonlethal Harm")
        trigger_qualities(victim, self.weapon, self.outcome.effects)

    def _spend(self) -> str:
        """One question both ends the spending and picks the Harm's Effect, which keeps an attack to five taps."""
        while True:
            endings = self._endings()
            rule = rule_for(self.track) if endings else "action-momentum"
            others = {_OTHER: ("Other spends…", "Swift Action, Stealthy and the rest")} if self.purse.funds else {}
            answer = self.purse.offer(self._spends(), endings, rule, others)
            if answer == _OTHER:
                self.purse.offer(self.purse.general_spends(), {DONE: ("Back to the hit", "")})
            elif answer:
                return answer

    def _endings(self) -> dict[str, tuple[str, str]]:
        harms, name = self.outcome.harms, f"{self.track.harm[0]} Effect"
        if not (effects := effects_on(self.target, self.track, harms)):
            return {}
        usual = usual_effects(self.target, self.track, harms)
        others = {each: (f"{name}: {each}", text) for each, text in effects.items() if harms > 1 or [each] != usual}
        banks = self.purse.momentum and f"Banks {self.purse.momentum} {self.attacker.side.pool}"
        return {DONE: (f"{name}: {', '.join(usual)}", dotted(effects[usual[0]], banks)), **others}

    def _spends(self) -> Iterator[Spend]:
        damage, physical = self.damage, self.track is Track.VIGOUR and not self.target.is_object
        for name, field, useful in (("Bonus Damage", "bonus", True), ("Penetration", "penetration", self.outcome.soak)):
            if useful and (spent := getattr(damage, field)) < MAX_REPEATS:
                yield Spend(name, partial(self._judge, **{field: spent + 1}), worth=partial(self._worth_of, field))
        if physical and not self.target.has(Condition.PRONE):
            yield Spend("Knockdown", self._knock_down, f"Athletics at D{self._knockdown + 1}", self._knockdown_worth)
        wasted = blanks(damage, self.outcome)
        single = (
            (
                damage.cd,
                Spend("Reroll Damage", self._reroll, worth=partial(damage_worth, damage, self.outcome, wasted)),
            ),
            (self._bystanders(), Spend("Secondary Target", self._pick_second, worth=self._second_worth)),
            (not self._nonlethal, Spend("Subdue", self._subdue)),
            (physical, Spend("Called Shot", self._call_shot)),
            (physical, Spend("Disarm", partial(drop, self.target, self.attacker))),
        )
        for legal, spend in single:
            if legal and spend.name not in self._once:
                yield spend._replace(apply=partial(self._only_once, spend.name, spend.apply))

    def _worth_of(self, field: str) -> str:
        """What one more Momentum in a field of the damage does, and how many would bring a Harm."""
        damage, outcome, sheet = self.damage, self.outcome, self.target.sheet
        hit, cover = combat_dice.tally(list(outcome.dice[: damage.cd])), damage.covered(cover_rolled(outcome))
        spent = getattr(damage, field)

        def taken(more: int) -> int:
            return damage.but(**{field: spent + more}).taken(hit, cover)

        def harms_more(more: int) -> bool:
            return damage.harms(taken(more), damage.harm) > outcome.harms

        within_means = range(min(self.purse.funds, MAX_REPEATS - spent) + 1)
        enough = bisect_left(within_means, True, key=harms_more) % len(within_means)  # 0 if no amount is.
        harm = enough and sheet.harm_words(self.track, damage.harms(taken(enough), damage.harm))
        return dotted(
            f"Damage {outcome.taken} → {taken(1)}", harm and (harm if enough == 1 else f"{harm} for {enough} Momentum")
        )

    def _knockdown_worth(self) -> str:
        stays_up = prepare(self.target, Task("Athletics", self._knockdown + 1)).test.odds().passed
        return f"{percent(1 - stays_up)} to fall Prone, before any Harm Effect"

    def _second_worth(self, second: Actor | None = None) -> str:
        second = second or self._bystanders()[0]
        half = self._half_on(second)
        # A fireteam's Stress will have changed by then.
        chance = second != self.target and f"{percent(half.odds().harm)} to Harm {second.name}"
        return dotted(f"{half.base} damage before Soak", chance)

    def _half_on(self, second: Actor) -> Damage:
        half = Damage(
            base=min(self.outcome.damage // 2, 99),
            pierced=min(self.damage.piercing * self.outcome.effects, 99),
            penetration=self.damage.penetration,
            grievous=self.damage.grievous,
            location=self.track is Track.VIGOUR,
        )
        return self.plan.against(second, half)

    def _only_once(self, name: str, apply: Callable[[], object]) -> None:
        self._once.add(name)
        apply()

    def _judge(self, reroll: Collection[int] = (), **changes: object) -> None:
        self.damage = self.damage.but(**changes)
        self.outcome = self.stage.draft.roll_again(self.damage, self.stage.roller, reroll)

    def _reroll(self) -> None:
        dice, worth = self.damage.cd, partial(damage_worth, self.damage, self.outcome)
        self._judge(dice_to_reroll(self.attacker, self.outcome.readings[:dice], dice, worth))

    def _subdue(self) -> None:
        self._nonlethal = True

    def _call_shot(self) -> None:
        places = {str(name): str(name) for _, name in entry("infinity", "damage", "hit-location").rows}
        self._location = self.attacker.chooses("Where does it hit?", places)
        self._judge(location=False)

    def _knock_down(self) -> None:
        self._knockdown += 1

    def _bystanders(self) -> list[Actor]:
        """A fireteam stands together, so its next member is always within Reach."""
        team = [self.target] * (self.target.sheet.standing > 1)
        return team + [each for each in self.target.in_reach() if each != self.attacker]

    def _pick_second(self) -> None:
        bystanders = self._bystanders()
        notes = {each.id: self._second_worth(each) for each in bystanders}
        self._second = self.attacker.picks("Who else is hit?", bystanders, notes)

    def _aftermath(self) -> None:
        target, track = self.target, self.track
        if self._knockdown and not target.sheet.out and not attempt(target, Task("Athletics", self._knockdown)).passed:
            afflict(target, Condition.PRONE)
        stray = cover_rolled(self.outcome).effects
        if second := self._second:
            source = f"{self.weapon.name}, at half"
            half = self.stage.draft.roll(self._half_on(second), self.stage.roller, f"{second.name} · {source}")
            effects = effects_on(second, track, half.harms) if second != target else {}
            land(second, track, self.stage.draft.last_roll, source)
            self._apply_qualities(second, half.harms)
            choose_effects(self.attacker, second, track, effects, half.harms)
            stray += cover_rolled(half).effects
        if stray and track is Track.VIGOUR and target.zone.crowd:
            self.attacker.does(f"hits a bystander, and the crowd in {target.zone.name} panics")
            panic(self.stage, target.zone.name)
