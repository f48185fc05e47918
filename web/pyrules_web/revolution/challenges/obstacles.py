"""Layouts for what stands in the way: feats, traps, falls and darkness."""

from collections.abc import Iterable, Mapping
from functools import cache

from pyrules.links import link_to
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.challenges.contest import PHYSICAL
from pyrules.revolution.challenges.feats import Feat, Overcoming, normal_limits
from pyrules.revolution.challenges.light import SOURCES, Darkness, Eyes, Light
from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.challenges.traps import Fall, TakeFall, Trap, sample_traps
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.wound import Effect
from pyrules_web.revolution.challenges.layout import (
    OWN_RATING,
    POINTS,
    RATING,
    Action,
    ContestLayout,
    Layout,
    texts_of,
)
from pyrules_web.revolution.conflict.controls import CHARACTERISTICS, NAME
from pyrules_web.ui.controls import Control, Pick, Select, Stepper, Switch, Text

_LIMITS = "revolution/testing-your-physical-limits"
_DAMAGE = "revolution/traps-and-falls-as-advanced-damage"
_DARKNESS = "revolution/illumination-and-darkness"
_TYPED_VICTIM = (
    Stepper("toughness", "revolution/toughness"),
    Text("armour", "revolution/armour-coverage", placeholder="None, or like 2/1+"),
)
_IGNORES_ARMOUR = Switch("ignores_armour")


class OvercomingLayout(ContestLayout[Overcoming]):
    model = Overcoming
    lone = True
    _TESTED = Pick("characteristic", "revolution/overcoming-a-characteristic", options=CHARACTERISTICS)

    def controls(self) -> Iterable[Control]:
        return self._TESTED, POINTS, RATING, NAME


class FeatLayout(ContestLayout[Feat]):
    model = Feat
    lone = True
    _FEAT = (
        Pick("characteristic", _LIMITS, options={each.value: each.name for each in PHYSICAL}),
        Text("trait", "revolution/agility", presets=("Brawn", "Climb", "Endurance", "Run", "Swim"), prose=True),
        Stepper("attempted", _LIMITS),
        Stepper("limit", "revolution/agility"),
        Stepper("points", _LIMITS, blank="None"),
        OWN_RATING,
    )
    _COOPERATIVE = Switch("cooperative")

    def controls(self) -> Iterable[Control]:
        together = len(self.party) > 1 and ConflictOptions.of(self.campaign).cooperative_effort
        return *self._FEAT, *[self._COOPERATIVE] * together

    def from_sheets(self) -> Mapping[str, Mapping[str, str]]:
        limits = normal_limits(self.party[0], self.form["trait"]) if self.party else {}
        return {words: {"limit": str(limit)} for words, limit in limits.items()}


class TrapLayout(ContestLayout[Trap]):
    model = Trap
    solo = True
    start = "Opening roll"
    _TESTS = {Characteristic.INT.value: "INT, to find it", Characteristic.DEX.value: "DEX, to evade it"}
    _TRAP = (NAME, POINTS, RATING, Pick("against", "revolution/traps", options=_TESTS), Switch("evident"))
    _HARM = (
        Text("damage", _DAMAGE, placeholder="The Narrator says"),
        Select("energy", "revolution/energy-damage", options={each.value: each.title() for each in Energy}),
        Pick("effect", _DAMAGE, options={each.value: each.title() for each in Effect}, rare=True),
        _IGNORES_ARMOUR,
    )

    @classmethod
    @cache
    def presets(cls) -> Mapping[str, Mapping[str, str]]:
        names = ("name", "points", "rating", "against", "damage", "energy")
        return {trap.name: texts_of(trap, names) for trap in sample_traps()}

    def controls(self) -> Iterable[Control]:
        options = ChallengeOptions.of(self.campaign)
        yield from (*self._TRAP, self.environment())
        if options.trap_damage:
            yield from self._HARM + _TYPED_VICTIM * (not self.party)
        if options.exploration_traps or self.form["within"]:
            running = {each.id: each.name for each in self.campaign.all(Conflict) if not (each.ending or each.frozen)}
            yield Select("within", "revolution/traps-in-exploration-conflicts", options={"": "No"} | running)


class FallLayout(Layout[Fall]):
    model = Fall
    solo = True
    _FALL = (
        Stepper("metres", _DAMAGE),
        Text("landing", _DAMAGE, placeholder="None", presets=("1d6",)),
        _IGNORES_ARMOUR,
    )
    _SLOWED = (Switch("slowed"),)

    def controls(self) -> Iterable[Control]:
        return *self._FALL, *(self._SLOWED if self.party else _TYPED_VICTIM)

    def actions(self, challenge: Fall, new_id: str) -> list[Action]:
        typed = link_to(challenge.blow(challenge.dice), f"A fall of {challenge.metres} m")
        return [Action("Roll the damage", TakeFall(challenge, new_id) if self.party else typed)]


class DarknessLayout(Layout[Darkness]):
    model = Darkness
    _SCENE = (
        Pick("ambient", _DARKNESS, options={each.value: each.capitalize() for each in Light}),
        Pick("source", SOURCES.rule, options={"": "None"} | {name: name for name in SOURCES.names}),
    )
    _METRES = Stepper("metres", SOURCES.rule)
    _TYPED = (Stepper("skill"), Pick("eyes", _DARKNESS, options={each.value: each.title() for each in Eyes}))

    def controls(self) -> Iterable[Control]:
        return *self._SCENE, *[self._METRES] * bool(self.form["source"]), *self._TYPED * (not self.party)

    def actions(self, challenge: Darkness, new_id: str) -> list[Action]:
        leader = next(iter(self.party), None)
        roll, label = challenge.look(leader, self.campaign), f"{leader.name} looks" if leader else "Roll to see"
        return [Action(label, link_to(roll, label))] if roll else []
