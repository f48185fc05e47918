"""The layout for mass combat."""

from collections.abc import Iterable, Mapping

from pyrules.campaign import Campaign
from pyrules.revolution.challenges.armies import ARMS, TROOPS
from pyrules.revolution.challenges.battles import Battle
from pyrules_web.revolution.challenges.layout import RATING, TYPED_ROLL, Layout
from pyrules_web.revolution.conflict.controls import NAME
from pyrules_web.revolution.conflict.starting import SCALE
from pyrules_web.ui.controls import Control, Stepper, Switch, Text
from pyrules_web.ui.editing import Section

_IMPROVEMENTS = "revolution/technology-and-morale"
_ARMY = (
    NAME,
    *(Text(name, TROOPS.rule, digits=True) for name in ("infantry", "mounted")),
    *(
        Text(name, TROOPS.rule, digits=True, rare=True)
        for name in ("crews", "drivers", "passengers", "gunners", "aviation")
    ),
    Stepper("training", _IMPROVEMENTS),
    *(Stepper(arm, _IMPROVEMENTS, rare=arm != ARMS[0]) for arm in ARMS),
    Text("assets", "revolution/mass-combat", placeholder="Such as guns", prose=True),
    Text("troubles", "revolution/mass-combat", placeholder="Such as tired", prose=True, rare=True),
    Switch("surprised"),
    Switch("fortified"),
)
_BATTLE = (RATING, SCALE, Switch("to_the_end"), Switch("hidden", rare=True))


class BattleLayout(Layout[Battle]):
    model = Battle

    @classmethod
    def opening(cls, campaign: Campaign) -> Mapping[str, str]:
        return {"o_infantry": "1000", "e_infantry": "1000"}

    def controls(self) -> Iterable[Control]:
        return _BATTLE

    def sections(self) -> list[Section]:
        commander = Section(TYPED_ROLL * (not self.party), "The players' commander")
        return [Section(_ARMY, "Players", "o_"), Section(_ARMY, "Enemy", "e_"), commander, *super().sections()]
