"""One vehicle's Statement of Intent, with the tokens and Strike Rank that it comes to."""

from functools import partial

from htpy import Node

from pyrules.revolution.vehicles.battle import Battle, Fighter, Lineup, Phase, Plan, turns_allowed, zones_allowed
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.rounds import Declare, changes_intent, intending
from pyrules.revolution.vehicles.vehicle import Going
from pyrules.wording import counted, dotted
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.revolution.vehicles.describing import token_tags, vehicle_link
from pyrules_web.revolution.vehicles.forms import RANGE_NAMES, worded
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Pick, Select, Stepper, Switch
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, chip, chips, link_chip, term

FEW_TARGETS = 4

_ZONES = Stepper("zones", "revolution/vehicle-movement")
_RANGE = Pick("range", "revolution/vehicle-line-of-fire", options=RANGE_NAMES)
_GOING = Pick("going", "revolution/road-speed", options=worded(Going))
_INTERCEPTS, _IN_PASSING = Switch("intercepts"), Switch("in_passing")
_RARE = (
    Stepper("extra_red", "revolution/movement-tokens", rare=True),
    Stepper("bonuses", "revolution/bonuses-and-penalties", rare=True),
    Stepper("penalties", "revolution/bonuses-and-penalties", rare=True),
)


class Intent(FormSheet[Plan]):
    """The board answers the chips that are not about the plan."""

    def __init__(self, app: App, battle: Battle, lineup: Lineup, fighter: Fighter) -> None:
        self._battle, self._fighter = battle, fighter
        sections = [Section(_controls(lineup, fighter, VehicleOptions.of(app.campaign)))]
        super().__init__(
            app, fighter.name, Form.of(fighter.unit.plan), sections, partial(Declare, battle.id, fighter.id)
        )

    def view(self) -> Node:
        fighter = self._fighter
        others = chips(
            link_chip("Sheet", str(vehicle_link(fighter.id))),
            chip("Take damage", "take_damage", fighter.id),
            self._battle.phase is Phase.ACTION and chip("Attack now", "attack", fighter.id),
            chip("Add another", "another", fighter.id),
            chip("Remove", "leave", fighter.id),
        )
        foot = h.div(".foot")[self._outcome(), big_button("Declare", "submit", primary=True)]
        return [self.fields(), others, foot]

    def _outcome(self) -> Node:
        if not (plan := self.form.value):
            return None
        battle, fighter = self._battle, self._fighter
        planned = intending(self.app.campaign, battle, fighter, plan)
        most = zones_allowed(fighter.vehicle, plan.going, in_space=battle.in_space)[-1]
        notes = dotted(
            f"Moves {counted(most, 'Zone')} at most",
            changes_intent(battle, fighter, plan) and "a red token for changing its plan",
            not planned.may_fire and "cannot attack",
        )
        return h.div(".intent", role="status")[
            h.p[term("Strike Rank", "revolution/vehicle-strike-rank"), " ", h.b[planned.strike_rank]],
            token_tags(planned.tokens),
            h.small[notes],
        ]


def _controls(lineup: Lineup, fighter: Fighter, options: VehicleOptions) -> tuple[Control, ...]:
    vehicle, turns = fighter.vehicle, turns_allowed(fighter.vehicle)
    targets = {"": "Nobody"} | {each.id: each.name for each in lineup.others(fighter)}
    fitting = {
        _ZONES: True,
        (Pick if len(targets) <= FEW_TARGETS else Select)(
            "target", "revolution/vehicular-attacks", options=targets
        ): True,
        _RANGE: True,
        Pick("turn", "revolution/firing-arc", options=worded(turns)): len(turns) > 1,
        _GOING: vehicle.has_wheels,
        _INTERCEPTS: any(weapon.burst and not weapon.point_defence for weapon in vehicle.weapons.values()),
        _IN_PASSING: options.firing_in_passing,
    }
    return (*(control for control, fits in fitting.items() if fits), *_RARE)
