"""What each Action does, when it is not an attack."""

from collections.abc import Callable

from pyrules.campaign import Draft
from pyrules.dice import Choice, Roller
from pyrules.errors import Refused
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.intents import RIDDEN_ZONES, target_of
from pyrules.revolution.basic_combat.moves import tell_of
from pyrules.revolution.basic_combat.state import Fight, Happened
from pyrules.revolution.basic_combat.weapons import Weapon
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.gear.kit import Kit, kit_of
from pyrules.revolution.powered import A_POWER

Deed = Callable[[Fight, Fighter, Draft, Roller], Fight]


def kit_holding(draft: Draft, who: Fighter, weapon: Weapon) -> Kit | None:
    """The kit that keeps count of a weapon's ammunition, if it is still in one."""
    kit = kit_of(draft, who.character)
    return kit if any(each.key == weapon.item and each.gear.name == weapon.name for each in kit.possessions) else None


def _aim(fight: Fight, who: Fighter, draft: Draft, roller: Roller) -> Fight:
    tell_of(draft, fight, who, Happened.AIMED)
    return fight


def _move(fight: Fight, who: Fighter, draft: Draft, roller: Roller) -> Fight:
    """With no Zone named they make for their target, and close with one who is already in their Zone."""
    target = target_of(fight, who) if who.intent.zone is None else None
    if target is None or target.zone != who.zone:
        fight = _travel(fight, who, draft, RIDDEN_ZONES if who.mounted else 1)
        who = fight[who.key]
        if target is None or target.zone != who.zone or who.next_action is not Action.CLOSE:
            return fight
        options = {"yes": "Yes", "no": "No: the attack is lost"}
        rule = "revolution/movement-and-range-basic-combat"
        if (
            roller.choose(Choice("Narrator", f"Does {who.name} reach {target.name}?", options, "yes", rule=rule))
            == "no"
        ):
            return fight.with_fighters(who.but(taken=len(who.intent.actions)))
    tell_of(draft, fight, who.but(hidden=who.hidden or target.hidden), Happened.ENGAGED, target=target.name)
    return fight.with_fighters(who.intending(target=target.key).but(in_melee=True), target.but(in_melee=True))


def _run(fight: Fight, who: Fighter, draft: Draft, roller: Roller) -> Fight:
    return _travel(fight, who, draft, None)


def _travel(fight: Fight, who: Fighter, draft: Draft, most: int | None) -> Fight:
    goal = (target_of(fight, who) or who).zone if who.intent.zone is None else who.intent.zone
    way = goal - who.zone
    zone = who.zone + (way if most is None else max(-most, min(way, most)))
    tell_of(draft, fight, who, Happened.MOVED, zone=zone)
    return fight.with_fighters(who.but(zone=zone, in_melee=False))


def _ready(fight: Fight, who: Fighter, draft: Draft, roller: Roller) -> Fight:
    """Draws their weapon, or else loads it. With a weapon that needs neither, it is some other item."""
    weapon = who.weapon
    if weapon and not weapon.held:
        tell_of(draft, fight, who, Happened.READIED, thing=weapon.name)
        return fight.with_fighters(who.drawing(weapon))
    if weapon and not weapon.loaded:
        return _loaded(fight, who, weapon, draft)
    tell_of(draft, fight, who, Happened.READIED, thing=who.intent.words or "an item")
    return fight


def _reload(fight: Fight, who: Fighter, draft: Draft, roller: Roller) -> Fight:
    weapon = who.weapons[who.intent.weapon]
    if (rounds := weapon.reload_rounds - weapon.reloaded - 1) <= 0:
        return _loaded(fight, who, weapon, draft)
    tell_of(draft, fight, who, Happened.RELOADING, rounds=rounds)
    return fight.with_fighters(who.with_weapon(weapon.but(reloaded=weapon.reloaded + 1)))


def _loaded(fight: Fight, who: Fighter, weapon: Weapon, draft: Draft) -> Fight:
    if weapon.item is not None and (kit := kit_holding(draft, who, weapon)):
        draft.put(kit.reloaded(weapon.item))
    tell_of(draft, fight, who, Happened.LOADED, thing=weapon.name)
    return fight.with_fighters(who.with_weapon(weapon.but(fired=0, reloaded=0)))


def _support(fight: Fight, who: Fighter, draft: Draft, roller: Roller) -> Fight:
    if not (source := who.intent.words.strip()):
        raise Refused("Name the Trait, item or deed that gives the Bonus")
    tell_of(draft, fight, who, Happened.SUPPORTED, source=source)
    if who.camp is Camp.PLAYER:
        return fight.but(bank=fight.bank.supported(draft, source, fleeting=True))
    return fight.but(bank=fight.bank.granting(who.camp, source, fleeting=True, secret=source in draft.veils))


def _using(unnamed: str) -> Deed:
    """What the item or the power then does is the Narrator's to apply."""

    def use(fight: Fight, who: Fighter, draft: Draft, roller: Roller) -> Fight:
        if unnamed == A_POWER and not who.is_known:
            draft.veil(A_POWER, who.intent.words)
        tell_of(draft, fight, who, Happened.USED, thing=who.intent.words or unnamed)
        return fight

    return use


DEEDS: dict[Action, Deed] = {
    Action.AIM: _aim,
    Action.MOVE: _move,
    Action.READY: _ready,
    Action.SUPPORT: _support,
    Action.USE: _using("an item"),
    Action.POWER: _using(A_POWER),
    Action.RELOAD: _reload,
    Action.RUN: _run,
}
