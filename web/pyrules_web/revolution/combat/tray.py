"""The tray for an attack roll on its own."""

from typing import cast

from pyrules.links import Roll
from pyrules.revolution.combat.attack_roll import Attacked, AttackRoll
from pyrules.revolution.opposed import Side
from pyrules_web.revolution.trays import FateTray, Offer, OpposedTray
from pyrules_web.ui.controls import Switch
from pyrules_web.ui.editing import Section


class AttackTray(FateTray):
    title = "Attack"
    hint = "An attack against a defence in Advanced Combat. With no defence, the defender cannot roll."
    start = OpposedTray.start
    sections = [*OpposedTray.sections[:2], Section((Switch("block"), Switch("gaze", rare=True)))]
    prefixes = OpposedTray.prefixes
    fate_fields = ("a_altered", "d_altered")

    def offers(self, roll: Roll) -> list[Offer]:
        request, outcome = cast(AttackRoll, roll.request), cast(Attacked, roll.outcome)
        return [
            Offer(f"{request.of(side).name or side.title()}: {goal} ({face:02})", f"{side[0]}_altered", face, cost)
            for side in Side
            for goal, face, cost in request.fate_spends(side, outcome)
        ]
