"""What stands in the way of a stated Action, now that its turn has come. The moves and the board ask alike."""

from collections.abc import Iterator
from typing import NamedTuple

from pyrules.campaign import Draft
from pyrules.errors import Refused
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.deeds import DEEDS
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.intents import MOUNTED_RULE
from pyrules.revolution.basic_combat.matchup import Matchup
from pyrules.revolution.basic_combat.weapons import Delivery
from pyrules.revolution.powered import CONFUSION_RULE

DEFENCES_RULE = "revolution/defences-basic-combat"


class Hitch(NamedTuple):
    """One that breaks a `rule` can be overridden."""

    reason: str
    rule: str = ""

    def refuse(self, draft: Draft) -> None:
        if not self.rule:
            raise Refused(f"{self.reason}. Change their intent, or pass")
        draft.require(False, self.reason, self.rule)


def in_attack(matchup: Matchup) -> Iterator[Hitch]:
    who, target, weapon = matchup.attacker, matchup.defender, matchup.weapon
    if who.charms.bars_attacks or (who.charms.confused and weapon.delivery.action is Action.POWER):
        yield Hitch(f"{who.name} is Confused", CONFUSION_RULE)
    if not target.standing:
        yield Hitch(f"{target.name} is out of the fight", "revolution/basic-combat")
    if not weapon.held:
        yield Hitch(f"{who.name} must first ready {weapon.name}", Action.READY.rule)
    if weapon.spent or not weapon.loaded:
        yield Hitch(f"{weapon.name} is not loaded", Action.RANGED.rule)
    if who.mounted and weapon.on_foot_only:
        yield Hitch(f"{weapon.name} is only used on foot", MOUNTED_RULE)
    if weapon.delivery is Delivery.CLOSE and not who.reaches(target):
        yield Hitch(f"{who.name} must first Move to reach {target.name}", Action.MOVE.rule)
    if not matchup.may_defend and matchup.defence.rating:
        yield Hitch(f"{target.name} chose to defend against one foe only this round", DEFENCES_RULE)


def in_deed(who: Fighter, action: Action) -> Iterator[Hitch]:
    weapon = who.weapon
    if action not in DEEDS:
        yield Hitch(f"{who.name} has picked no weapon for a {action.title()}")
    elif action is Action.RELOAD and not (weapon and weapon.fired):
        yield Hitch(f"{who.name} has nothing to reload")
    elif weapon and (action is Action.RELOAD or (action is Action.READY and weapon.held and not weapon.loaded)):
        if action is Action.READY and weapon.reload_rounds:
            yield Hitch(f"{weapon.name} takes whole rounds of Reloading", Action.RELOAD.rule)
        if weapon.spent:
            yield Hitch(f"{who.name} has nothing left for {weapon.name}", Action.READY.rule)
