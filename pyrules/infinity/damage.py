"""A hit, from its combat dice through Soak to Stress and Harm."""

from functools import lru_cache, partial

from pydantic import Field

from pyrules.dice import Odds, Outcome, Reading, Request, Roller, Step, Tone
from pyrules.dice.charts import Chart, numbers
from pyrules.dice.distribution import Distribution, d
from pyrules.dice.packing import Packing, summed
from pyrules.infinity import combat_dice
from pyrules.infinity.combat_dice import Tally
from pyrules.infinity.harm import HarmRule
from pyrules.model import whole
from pyrules.reference.shelf import entry
from pyrules.wording import counted, dotted, sum_of

SOAK_PER_PENETRATION = 2
PRONE_SOAK_PER_EFFECT = 2


class Damaged(Outcome):
    damage: int
    effects: int
    soak: int
    taken: int
    stress_left: int | None
    harms: int
    location: str | None


class DamageOdds(Odds):
    harm: float = Field(title="to cause Harm")
    stress: float = Field(title="gets past Soak")


class Damage(Request):
    """The damage roll of any attack: physical, mental or quantronic.

    `pierced` is Piercing from Effects that were rolled elsewhere, as for a Secondary Target.

    >>> from pyrules.dice import faces
    >>> Damage(base=2, cd=3, vicious=1, soak=1).roll(faces(2, 2, 6)).verdict
    '6 damage · 1 Harm'
    """

    base: int = whole("Base damage", 99, default=0)
    cd: int = whole("Combat dice", 30, default=0)
    vicious: int = whole("Vicious", 10, default=0)
    piercing: int = whole("Piercing", 10, default=0)
    bonus: int = whole("Bonus Damage", 20, default=0)
    penetration: int = whole("Penetration", 20, default=0)
    pierced: int = whole("Soak already pierced", 99, default=0)
    soak: int = whole("Soak", 99, default=0)
    cover: int = whole("Cover dice", 20, default=0)
    stress: int | None = whole("Stress left", 99, default=None)
    harm: HarmRule = Field(default=HarmRule.SCREEN, title="Harm rule")
    location: bool = Field(default=False, title="Hit location")
    grievous: bool = Field(default=False, title="Grievous")
    prone: bool = Field(default=False, title="Prone in cover")

    def covered(self, cover: Tally) -> int:
        return cover.points + self.prone * PRONE_SOAK_PER_EFFECT * cover.effects

    def harms(self, taken: int, rule: HarmRule) -> int:
        harms = rule.harms(taken, self.stress)
        return harms + (self.grievous and harms > 0)

    def dealt(self, hit: Tally) -> int:
        return self.base + hit.points + self.vicious * hit.effects + self.bonus

    def pierced_by(self, hit: Tally) -> int:
        return self.piercing * hit.effects + self.pierced

    def ignored(self, hit: Tally) -> int:
        return self.pierced_by(hit) + SOAK_PER_PENETRATION * self.penetration

    def soaked(self, hit: Tally, cover: int) -> int:
        return self._soaked(self.ignored(hit), cover)

    def _soaked(self, ignored: int, cover: int) -> int:
        return max(0, self.soak + cover - ignored)

    def taken(self, hit: Tally, cover: int) -> int:
        return _at_least_none(self.dealt(hit) - self.soaked(hit, cover))

    def roll(self, roller: Roller) -> Damaged:
        damage_dice = roller.dice("damage", combat_dice.SIDES, self.cd)
        cover_dice = roller.dice("cover", combat_dice.SIDES, self.cover)
        struck = [
            Reading(die, location_of(die.face), group="Location")
            for die in roller.dice("hit location", 20, self.location)
        ]
        hit, cover = combat_dice.tally(damage_dice), self.covered(combat_dice.tally(cover_dice))
        taken = self.taken(hit, cover)
        harms = self.harms(taken, self.harm)
        stress_left = None if self.stress is None else max(0, self.stress - taken)
        location = struck[0].counts if struck else None
        return Damaged(
            damage=self.dealt(hit),
            effects=hit.effects,
            soak=self.soaked(hit, cover),
            taken=taken,
            stress_left=stress_left,
            harms=harms,
            location=location,
            verdict=dotted(f"{taken or 'No'} damage", harms and counted(harms, "Harm"), location),
            tone=Tone.GOOD if taken else Tone.BAD,
            detail=self._detail(hit, cover, stress_left),
            readings=(
                *(combat_dice.reading(die, "damage", "Damage") for die in damage_dice),
                *(combat_dice.reading(die, "Soak", "Cover") for die in cover_dice),
                *struck,
            ),
            steps=(
                *self._steps(hit, cover, stress_left, harms),
                *(Step(f"A {at.die.face} on the d20: {at.counts}", "infinity/hit-location") for at in struck),
            ),
        )

    def damages(self) -> Distribution[int]:
        """What gets through."""
        return _damages(self)

    def damages_of(self, dice: int, kept: Tally, covers: Distribution[int]) -> Distribution[int]:
        """What gets through when some dice are thrown beside those that are kept.

        Only the Effects bear on Soak, so the points are added last, once for each number of Effects.
        """
        packing = Packing(combat_dice.SIDES**dice * sum(covers.ways.values()))
        most, left = self.soak + max(covers.ways), 0
        unsoaked: dict[int, int] = {}
        for effects, points in enumerate(combat_dice.points_by_effects(dice, packing)):
            hit = Tally(kept.points, kept.effects + effects)
            if (ignored := min(self.ignored(hit), most)) not in unsoaked:
                soaks = [(most - self._soaked(ignored, cover), ways) for cover, ways in covers.ways.items()]
                unsoaked[ignored] = packing.packed(soaks)
            left += packing.raised(points * unsoaked[ignored], self.dealt(hit))
        return packing.unpacked(left, -most).map(_at_least_none)

    def odds(self) -> DamageOdds:
        taken = self.damages()
        return DamageOdds(
            harm=taken.chance(lambda damage: self.harms(damage, self.harm)),
            stress=taken.chance(lambda damage: damage > 0),
        )

    def charts(self) -> list[Chart]:
        taken = self.damages()
        return [numbers("Harms", taken.map(partial(self.harms, rule=self.harm))), numbers("Damage after Soak", taken)]

    def choices(self) -> dict[str, dict[str, object]]:
        return {
            "1 Momentum on Bonus Damage": {"bonus": self.bonus + 1},
            "1 Momentum on Penetration": {"penetration": self.penetration + 1},
            "One more combat die": {"cd": self.cd + 1},
        }

    def _detail(self, hit: Tally, cover: int, stress_left: int | None) -> str:
        effects = f" with {counted(hit.effects, 'Effect')}" if hit.effects else ""
        sentences = [f"{self.dealt(hit)} rolled{effects}, less {self.soaked(hit, cover)} Soak."]
        if stress_left is not None:
            sentences.append(f"{stress_left} Stress left.")
        ours, theirs = (self.harms(self.taken(hit, cover), rule) for rule in (self.harm, self.harm.other))
        if ours != theirs:
            sentences.append(f"By {self.harm.other.source} it is {counted(theirs, 'Harm')}.")
        return " ".join(sentences)

    def _steps(self, hit: Tally, cover: int, stress_left: int | None, harms: int) -> list[Step]:
        damage = sum_of(
            f"Damage {self.base}",
            (hit.points, "on the dice"),
            (self.vicious * hit.effects, "Vicious"),
            (self.bonus, "Bonus Damage"),
        )
        soak = sum_of(
            f"Soak {self.soak}",
            (cover, "cover"),
            (-self.pierced_by(hit), "Piercing"),
            (-SOAK_PER_PENETRATION * self.penetration, "Penetration"),
        )
        track = "" if stress_left is None else f": Stress {self.stress} → {stress_left}"
        return [
            Step(f"The dice show {hit.points} and {counted(hit.effects, 'Effect')}", "infinity/combat-dice"),
            Step(f"{damage} = {self.dealt(hit)}", "infinity/damage"),
            Step(f"{soak} = {self.soaked(hit, cover)}", "infinity/soak"),
            Step(f"{self.taken(hit, cover)} damage gets through{track}", "infinity/stress"),
            Step(
                f"By {self.harm.source}{', with Grievous' * self.grievous}: {counted(harms, 'Harm')}", "infinity/harm"
            ),
        ]


def _at_least_none(damage: int) -> int:
    return max(0, damage)


@lru_cache(maxsize=32)
def _damages(damage: Damage) -> Distribution[int]:
    cover_die = d(combat_dice.SIDES).map(lambda face: damage.covered(combat_dice.worth(face)))
    return damage.damages_of(damage.cd, Tally(), summed((damage.cover, cover_die)))


def location_of(face: int) -> str:
    return str(entry("infinity", "damage", "hit-location").row_for(face)[1])
