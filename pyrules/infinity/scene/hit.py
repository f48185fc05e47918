"""An attack that has hit: its damage roll, the Momentum spent on it, and what it does."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from pyrules.infinity import combat_dice
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import Task
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import AttackType, Range, Weapon
from pyrules.infinity.damage import Damage
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.harm_effects import apply_effect, choose_effects, effects_on, rule_for, usual_effects
from pyrules.infinity.scene.hazards import panic
from pyrules.infinity.scene.hurting import afflict, aimed_at, hurt, land, trigger_qualities
from pyrules.infinity.scene.spending import DONE, Purse, Spend
from pyrules.infinity.scene.trying import attempt, dice_to_reroll
from pyrules.reference.entries import totals_in
from pyrules.reference.shelf import entry
from pyrules.wording import dotted

MAX_REPEATS = 20

_OTHER = "other"


def cover_of(target: Actor) -> int:
    """Their own Cover dice if the GM has set them, or else the zone's. A crowd is light cover at least."""
    if (own := target.place.cover) is not None:
        return own
    light = totals_in(entry("infinity", "damage", "cover").rows[0][1])[0]
    return max(target.zone.cover, light * target.zone.crowd)


class Hit:
    """Making one rolls the damage. Each spend judges those same dice again, and nothing lands until `resolve`."""

    def __init__(self, purse: Purse, target: Actor, weapon: Weapon, damage: Damage) -> None:
        self.purse, self.attacker, self.target, self.weapon = purse, purse.actor, target, weapon
        self.track, self.stage = weapon.type.track, target.stage
        self.damage = aimed_at(target, self.track, self._past_cover(target, damage))
        self.outcome = self.stage.draft.roll(self.damage, self.stage.roller, f"{weapon.name} on {target.name}")
        self._once: set[str] = set()
        self._knockdown = 0
        self._second: Actor | None = None

    def resolve(self) -> None:
        chosen = self._spend()
        attacker, target, track, harms = self.attacker, self.target, self.track, self.outcome.harms
        effects = effects_on(target, track, harms)
        picked = usual_effects(target, track, harms) if chosen == DONE else [chosen]
        self.purse.bank()
        land(target, track, self.stage.draft.last_roll, dotted(self.weapon.name, self.outcome.location))
        if reminders := self.weapon.reminders:
            attacker.does(f"{self.weapon.name} has {', '.join(reminders)}, for the GM to apply")
        trigger_qualities(target, self.weapon, self.outcome.effects)
        for effect in picked if effects else ():
            apply_effect(attacker, target, track, effect)
        if chosen != DONE:
            choose_effects(attacker, target, track, effects, harms - 1)
        self._aftermath()

    def _past_cover(self, target: Actor, damage: Damage) -> Damage:
        if self.weapon.type is not AttackType.RANGED:
            return damage
        lying_low = target.has(Condition.PRONE) and self.attacker.range_to(target) >= Range.MEDIUM
        return damage.but(cover=cover_of(target), prone=lying_low)

    def _spend(self) -> str:
        """One question both ends the spending and picks the Harm's Effect, which keeps an attack to five taps."""
        while True:
            endings = self._endings()
            if self.purse.funds:
                endings[_OTHER] = ("Other spends…", "Swift Action, Second Wind and the rest")
            rule = rule_for(self.track) if DONE in endings else "action-momentum"
            answer = self.purse.offer(list(self._spends()), endings, rule)
            if answer == _OTHER:
                self.purse.offer(list(self.purse.general_spends()), {DONE: ("Back to the hit", "")})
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
        damage, creature = self.damage, not self.target.is_object
        if damage.bonus < MAX_REPEATS:
            yield Spend("Bonus Damage", partial(self._judge, bonus=damage.bonus + 1))
        if self.outcome.soak and damage.penetration < MAX_REPEATS:
            yield Spend("Penetration", partial(self._judge, penetration=damage.penetration + 1))
        physical = self.track is Track.VIGOUR and creature
        if physical and not self.target.has(Condition.PRONE):
            yield Spend("Knockdown", self._knock_down, f"Athletics at D{self._knockdown + 1}")
        single = (
            ("Reroll Damage", damage.cd, self._reroll),
            ("Secondary Target", self._bystanders(), self._pick_second),
            ("Subdue", not self.weapon.quality("Nonlethal"), partial(self.attacker.does, "the attack is Nonlethal")),
            ("Called Shot", physical, self._call_shot),
            ("Disarm", physical, partial(self.target.does, "drops one held item, within Reach")),
        )
        for name, legal, apply in single:
            if legal and name not in self._once:
                yield Spend(name, partial(self._only_once, name, apply))

    def _only_once(self, name: str, apply: Callable[[], None]) -> None:
        self._once.add(name)
        apply()

    def _judge(self, reroll: Collection[int] = (), **changes: object) -> None:
        self.damage = self.damage.but(**changes)
        self.outcome = self.stage.draft.roll_again(self.damage, self.stage.roller, reroll)

    def _reroll(self) -> None:
        self._judge(dice_to_reroll(self.attacker, self.outcome.readings[: self.damage.cd], self.damage.cd))

    def _call_shot(self) -> None:
        places = {str(name): str(name) for _, name in entry("infinity", "damage", "hit-location").rows}
        self.attacker.does(f"calls the shot: {self.attacker.chooses('Where does it hit?', places)}")
        self._judge(location=False)

    def _knock_down(self) -> None:
        self._knockdown += 1

    def _bystanders(self) -> list[Actor]:
        """A fireteam stands together, so its next member is always within Reach."""
        team = [self.target] * (self.target.sheet.standing > 1)
        return team + [each for each in self.target.in_reach() if each != self.attacker]

    def _pick_second(self) -> None:
        self._second = self.attacker.picks("Who else is hit?", self._bystanders())

    def _aftermath(self) -> None:
        target, track = self.target, self.track
        if self._knockdown and not target.sheet.out and not attempt(target, Task("Athletics", self._knockdown)).passed:
            afflict(target, Condition.PRONE)
        if second := self._second:
            half = Damage(base=min(self.outcome.damage // 2, 99), location=track is Track.VIGOUR)
            harms = hurt(second, track, self._past_cover(second, half), f"{self.weapon.name}, at half").harms
            if not second.sheet.out and second != target:
                choose_effects(self.attacker, second, track, effects_on(second, track, harms), harms)
        cover = combat_dice.tally([die for die in self.outcome.dice if die.purpose == "cover"])
        if cover.effects and track is Track.VIGOUR and target.zone.crowd:
            self.attacker.does(f"hits a bystander, and the crowd in {target.zone.name} panics")
            panic(self.stage, target.zone.name)
