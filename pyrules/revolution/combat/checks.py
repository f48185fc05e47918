"""What can make an attack illegal. Each check names its rule, and the Narrator can override it."""

from pyrules.revolution.combat.exchange import Exchange, Manner
from pyrules.revolution.combat.situations import HOPELESS_SHOTS, Situation
from pyrules.revolution.combat.state import Stance
from pyrules.revolution.combat.weapons import Missile
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.powered import CONFUSION_RULE


def check(exchange: Exchange) -> None:
    attacker, target, draft = exchange.attacker, exchange.target, exchange.fight.draft
    barred = f"A holy symbol keeps {attacker.name} from {target.name} this round"
    draft.require(target.id not in attacker.turn.barred, barred, "revolution/vampire-powers")
    draft.require(attacker.may_attack, f"{attacker.name} is Confused", CONFUSION_RULE)
    if not exchange.closing:
        _check_weapon(exchange)
    (_check_shot if exchange.ranged else _check_blow)(exchange)


def _check_weapon(exchange: Exchange) -> None:
    attacker, weapon, require = exchange.attacker, exchange.weapon, exchange.fight.draft.require
    name, declared = f"{attacker.name}'s {weapon.name}", attacker.now.intent.weapon
    require(not attacker.is_broken(weapon), f"{name} is broken", "revolution/damage-weapon")
    require(attacker.holds(weapon) or attacker.draws_fast(weapon), f"{name} is not ready", "revolution/ready-item")
    require(not attacker.is_caught(weapon), f"{name} is held fast", "revolution/grapple")
    covering = weapon.blocks and attacker.now.shield_as_cover
    require(not covering, f"{name} is in use as cover", "revolution/shields-as-cover")
    opening = attacker.stats.weapon(declared)
    bound = attacker.turn.bound and opening and attacker.holds(opening) and not attacker.is_caught(opening)
    kept = not bound or exchange.ranged or exchange.counter or weapon.name == declared or exchange.price.switch
    require(kept, f"{attacker.name}'s first attack must be with the {declared}", "revolution/opening-move")
    one_handed = Situation.DRIVING not in exchange.declared.situations or weapon.hands < 2
    require(one_handed, "A driver has only one hand for a weapon", "revolution/fighting-from-a-vehicle")


def _check_blow(exchange: Exchange) -> None:
    attacker, target, require = exchange.attacker, exchange.target, exchange.fight.draft.require
    down = target.now.stance is not Stance.STANDING or not target.is_able
    require(
        down or not exchange.weapon.downed_only,
        "Without the Kicking Stunt, a kick needs a foe who is down",
        "revolution/unarmed-combat",
    )
    distance = Band.TOUCH if exchange.engaged else attacker.now.distance or Band.TOUCH
    if Manner.CHARGE in exchange.manners:
        furthest = Band.SHORT if attacker.now.mounted else Band.CLOSE
        require(distance.rank <= furthest.rank, f"{target.name} is too far off to Charge", "revolution/charge")
    elif not exchange.price.banked:
        require(distance is Band.TOUCH, f"{target.name} is out of reach: Charge, or Move first", "revolution/charge")


def _check_shot(exchange: Exchange) -> None:
    attacker, weapon, require = exchange.attacker, exchange.weapon, exchange.fight.draft.require
    empty = "has had its one shot" if weapon.one_shot else "is not loaded"
    require(attacker.is_loaded(weapon), f"{attacker.name}'s {weapon.name} {empty}", "revolution/ready-item")
    kit = kit_of(attacker.draft, attacker.character)
    require(
        all(kit.shots_left(each) for each in kit.possessions if each.key == weapon.thing),
        f"{attacker.name} has nothing left to shoot",
        "revolution/weapons-and-ammunition",
    )
    beyond = exchange.band.rank - (weapon.band or exchange.band).rank
    require(
        beyond <= (weapon.missile is not Missile.THROWN),
        f"That is out of the {weapon.name}'s range",
        "revolution/range-and-distance",
    )
    seen = {*HOPELESS_SHOTS}.isdisjoint(exchange.declared.situations)
    require(seen, "A shot in the dark always fails", "revolution/ranged-combat-situational-modifiers")
    upright = attacker.now.stance is not Stance.PRONE or weapon.fires_prone
    require(upright, "Only a crossbow or a firearm can be shot lying down", "revolution/stance-in-combat")
    afoot = not (weapon.on_foot_only and attacker.now.mounted)
    require(afoot, f"A {weapon.name} cannot be used from a mount", "revolution/weapons-and-ammunition")
