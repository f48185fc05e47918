"""Layouts for what wears a body down, and for healing it."""

from collections.abc import Iterable, Mapping
from functools import cache

from pyrules.campaign import Campaign
from pyrules.revolution.challenges.exposure import AS_TRAVEL, THREATS, Exposure
from pyrules.revolution.challenges.fatigue import Arms, Load, Sleep, Tire
from pyrules.revolution.challenges.healing import Healing, treatable
from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.challenges.poisoning import Poisoning
from pyrules.revolution.challenges.toxins import Sickness, Toxin, sample_toxins
from pyrules.revolution.challenges.treatment import HEALING_TRAITS, REQUIREMENTS
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.gear.catalogue import names
from pyrules.revolution.gear.models import Armour
from pyrules_web.revolution.challenges.layout import (
    OWN_POINTS,
    OWN_RATING,
    RATING,
    TERRAIN,
    Action,
    ContestLayout,
    Layout,
    texts_of,
)
from pyrules_web.revolution.conflict.controls import CHARACTERISTICS
from pyrules_web.revolution.conflict.starting import SCALE
from pyrules_web.ui.controls import Control, Pick, Select, Stepper, Switch, Text
from pyrules_web.ui.ticks import Ticks

_POISON = "revolution/poison"
_LOADS = "revolution/equipment-penalties"


class HealingLayout(ContestLayout[Healing]):
    model = Healing
    physical = False
    _KINDS = ("minor", "major", "lethal", "poison", "disease")
    _COUNTS = tuple(Stepper(name, REQUIREMENTS.rule) for name in _KINDS)
    _MORE_COUNTS = tuple(Stepper(name, REQUIREMENTS.rule, rare=True) for name in _KINDS)
    _TRAINING = Pick(
        "training", REQUIREMENTS.rule, options={str(n): name for n, name in enumerate(("None", *HEALING_TRAITS))}
    )
    _POWER = Stepper("power", "revolution/paranormal-healing")
    _ONE_USE, _CONCENTRATING = Switch("one_use"), Switch("concentrating")

    @classmethod
    def opening(cls, campaign: Campaign) -> Mapping[str, str]:
        held = {key: campaign.find(Consequence, first.consequence) for key, (first, *_) in treatable(campaign).items()}
        fresh = [key for key, each in held.items() if each is None or not (each.confronted or each.positive)]
        return {"treating": ",".join(fresh)} if fresh else {}

    def from_sheets(self) -> Mapping[str, Mapping[str, str]]:
        if not self.party or not self.campaign.ids("revolution-powers"):
            return {}
        from pyrules.revolution.challenges.healing_powers import healing_powers

        return {
            f"With {name}, Might {might}": {"power": str(might), "one_use": str(int(one_use))}
            for name, might, one_use in healing_powers(self.campaign, self.party[0].id)
        }

    def controls(self) -> Iterable[Control]:
        known = {
            key: first.name + f" ×{len(more) + 1}" * bool(more)
            for key, (first, *more) in treatable(self.campaign).items()
        }
        if known:
            yield Ticks("treating", REQUIREMENTS.rule, options=known)
        yield from (*(self._MORE_COUNTS if known else self._COUNTS), RATING, self._POWER)
        if not self.party:
            yield self._TRAINING
        if self.form.number("power"):
            yield from (self._ONE_USE, *[self._CONCENTRATING] * bool(self.party))


class PoisonLayout(ContestLayout[Poisoning]):
    model = Poisoning
    solo = True
    physical = own_scale = False
    _TOXIN = (
        Text("t_might", _POISON, placeholder="A number or dice"),
        Stepper("t_rating", RATING.rule),
        Stepper("remedy", "revolution/antidotes"),
        Text("t_instant", _POISON, placeholder="None", prose=True),
        Text("t_effect", _POISON, placeholder="None", prose=True),
        Pick("t_scale", SCALE.rule, options={scale: name for scale, name in SCALE.options.items() if scale}),
        Text("t_name", prose=True),
        Pick("t_kind", "revolution/disease", options={each.value: each.title() for each in Sickness}, rare=True),
        Pick("t_attacks", _POISON, options=CHARACTERISTICS, rare=True),
        Switch("t_deadly"),
    )
    _MEDICINE, _VACCINATED = Switch("medicine"), Switch("vaccinated")

    @classmethod
    @cache
    def presets(cls) -> Mapping[str, Mapping[str, str]]:
        return {each.name: texts_of(each, Toxin.model_fields, "t_") for each in sample_toxins().values()}

    def controls(self) -> Iterable[Control]:
        yield from self._TOXIN
        if self.form["t_kind"] == Sickness.DISEASE or "1" in (self.form["medicine"], self.form["vaccinated"]):
            yield from (self._MEDICINE, *[self._VACCINATED] * ChallengeOptions.of(self.campaign).advanced_vaccines)


class ExposureLayout(ContestLayout[Exposure]):
    model = Exposure
    _THREAT = Pick("threat", THREATS.rule, options={name: name for name in THREATS.names})
    _DAYS, _GAS = Stepper("days", THREATS.rule), Stepper("points", THREATS.rule, blank="10")

    def controls(self) -> Iterable[Control]:
        row = THREATS.row(self.form["threat"])
        by_days, by_gas = row.get("Pool") == AS_TRAVEL, row.get("Pool") == "By gas"
        yield from (self._THREAT, *[self._DAYS] * by_days, *[TERRAIN] * (row.get("Rating") == AS_TRAVEL))
        yield from (self.environment(), self._GAS if by_gas else OWN_POINTS, OWN_RATING)


class LoadLayout(Layout[Load]):
    model = Load
    led = False
    _ARMS = {Arms.NONE.value: "None, or a small one", Arms.LARGE.value: "Large", Arms.CREWED.value: "Crewed firearm"}
    _TYPED = (Pick("arms", _LOADS, options=_ARMS), Stepper("pack", _LOADS), Stepper("minuses", "revolution/fatigue"))

    def controls(self) -> Iterable[Control]:
        return () if self.party else (_armours(), *self._TYPED)

    def actions(self, challenge: Load, new_id: str) -> list[Action]:
        who = challenge.characters
        sleeps = [Action(f"Sleep off {minuses}", Sleep(who, minuses)) for minuses in (1, 2)]
        return [*sleeps, Action("Tire them", Tire(who, new_id))] if who else []


@cache
def _armours() -> Control:
    return Select("armour", _LOADS, options={"": "None"} | names(Armour))
