"""Changing the pools and the Harm rule by hand."""

from pyrules.campaign.moves import Put
from pyrules.infinity.harm import HarmRule
from pyrules.infinity.pools import pools_of
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.ui.controls import Pick, Stepper
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form

_RULES = {rule.value: rule.words for rule in HarmRule}
_POOLS = Section(
    (
        Stepper("momentum", "infinity/momentum"),
        Stepper("heat", "infinity/heat"),
        Pick("harm", "infinity/harm", options=_RULES),
    )
)


def change_pools(app: App) -> None:
    form = Form.of(pools_of(app.campaign))
    app.sheets.append(FormSheet(app, "Momentum and Heat", form, [_POOLS], lambda new: Put((new,), "Change the pools")))
