"""Layouts for getting somewhere: chases, journeys and plain movement."""

from collections.abc import Iterable, Mapping, Sequence

from pyrules.campaign import Campaign
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.challenges.chases import Chase, Means
from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.challenges.terrain import MAX_MOVE, Mount, Period
from pyrules.revolution.challenges.travel import Journey, Movement
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules_web.revolution.challenges.layout import OWN_POINTS, OWN_RATING, RATING, TERRAIN, ContestLayout, Layout
from pyrules_web.ui.controls import Control, Pick, Stepper, Switch

_CHASES = "revolution/chases"
_RATES = "revolution/movement-rates"
_VEHICLES = "revolution/travel-by-vehicle"
_MOUNTS = {
    Mount.NONE.value: "None",
    Mount.SUITED.value: "On good ground",
    Mount.INDIFFERENT.value: "No help",
    Mount.HINDERED.value: "On bad ground",
}
_MOUNT = Pick("mount", "revolution/mounted-movement", options=_MOUNTS)
_FORCED = Switch("forced")
_SLOWEST, _HUMAN = Stepper("move", _RATES, blank="Slowest"), Stepper("move", _RATES, blank="5")


def _periods(*periods: Period, rare: bool = False) -> Pick:
    return Pick("period", _RATES, options={each.value: f"{each.capitalize()}s" for each in periods}, rare=rare)


def _mounts(campaign: Campaign, party: Sequence[Character], mount: str) -> dict[str, dict[str, str]]:
    if mount == Mount.NONE:
        return {}
    from pyrules.revolution.challenges.conveyances import mounts

    return {
        f"{each.name}: Move {each.move}": {"move": str(each.move)}
        for each in mounts(campaign, party, Characteristic.CON)
    }


class ChaseLayout(ContestLayout[Chase]):
    model = Chase
    _CHASE = (
        Pick("fleeing", _CHASES, options={"0": "Pursue", "1": "Flee"}),
        Pick("means", _CHASES, options={each.value: each.title() for each in Means}),
    )
    _THEIR_MOVE, _THEIR_POOL = Stepper("their_move", _CHASES), Stepper("their_pool", _CHASES)
    _POOL = Stepper("pool", _CHASES, blank="Own")
    _OBSTACLES, _FAST = Switch("obstacles"), Switch("fast")

    def from_sheets(self) -> Mapping[str, Mapping[str, str]]:
        if (chase := self.form.value) is None or chase.means is Means.RUN:
            return {}
        from pyrules.revolution.challenges.conveyances import mounts, vehicles

        pool, fills = "pool" if self.party else "p_pool", {}
        riding = chase.means is Means.RIDE
        for each in (
            mounts(self.campaign, self.party, chase.basis)
            if riding
            else vehicles(self.campaign, driven=chase.means is Means.DRIVE)
        ):
            move, points = str(min(each.move + each.runs, MAX_MOVE)), str(each.pool)
            if not each.npc:
                fills[f"Players: {each.name}"] = {"move": move, pool: points}
            crew = {"rating": str(each.rating)} if each.rating else {}
            fills[f"Opposition: {each.name}"] = {"their_move": move, "their_pool": points} | crew
        return fills

    def controls(self) -> Iterable[Control]:
        running, chase = self.form["means"] == Means.RUN, self.form.value
        yield from (*self._CHASE, _SLOWEST if self.party and running else _HUMAN, self._THEIR_MOVE)
        if not (chase and chase.pools_from_move):
            yield from (*[self._POOL] * bool(self.form["pool"] or (self.party and not running)), self._THEIR_POOL)
        yield from (RATING, self._OBSTACLES)
        if self.form["means"] in (Means.DRIVE, Means.PILOT):
            yield self._FAST
        if running and self.party:
            yield self.environment()


class JourneyLayout(ContestLayout[Journey]):
    model = Journey
    _KILOMETRES = Stepper("kilometres", "revolution/travelling-conflicts")
    _RARE = (
        _periods(Period.HOUR, Period.DAY, rare=True),
        Stepper("rounds", _VEHICLES, blank="By distance", rare=True),
        OWN_POINTS,
        OWN_RATING,
    )
    _SKILLS = {each.value: each.title() for each in (Skill.SURVIVAL, Skill.RIDE, Skill.DRIVE, Skill.PILOT)}
    _VEHICLE = (
        Stepper("pool", _VEHICLES, blank="CON", rare=True),
        Pick("using", _VEHICLES, options=_SKILLS | {Skill.KNOWLEDGE.value: "Navigation"}, rare=True),
    )
    _BAGGAGE = Stepper("baggage", "revolution/baggage")

    def from_sheets(self) -> Mapping[str, Mapping[str, str]]:
        return _mounts(self.campaign, self.party, self.form["mount"])

    def controls(self) -> Iterable[Control]:
        yield from (self._KILOMETRES, _SLOWEST if self.party else _HUMAN, TERRAIN, _MOUNT, self.environment())
        yield from [self._BAGGAGE] * ChallengeOptions.of(self.campaign).baggage
        yield from [_FORCED] * (self.form["period"] == Period.DAY)
        yield from self._RARE + self._VEHICLE * bool(self.party)


class MovementLayout(Layout[Movement]):
    model = Movement
    led = False
    _TIME = (_periods(*Period), Stepper("periods"))
    _RUNNING = (Switch("running"), Switch("quadruped"))

    def from_sheets(self) -> Mapping[str, Mapping[str, str]]:
        return _mounts(self.campaign, self.party, self.form["mount"])

    def controls(self) -> Iterable[Control]:
        yield from (*self._TIME, _SLOWEST if self.party else _HUMAN, TERRAIN, _MOUNT)
        yield from [_FORCED] * (self.form["period"] == Period.DAY)
        yield from self._RUNNING * bool(self.form.value and self.form.value.can_run)
