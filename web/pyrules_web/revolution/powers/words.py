"""Powers in a few words, for rows and tags."""

from functools import lru_cache

from pyrules.revolution.gear.terms import Band
from pyrules.revolution.powers.allegiance import rank_of
from pyrules.revolution.powers.auras import Aura, Effect
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.options import Regained
from pyrules.revolution.powers.repertoire import AnyAsset, Faith, Focus, Gadget, Known, Prayed, Stored
from pyrules.revolution.powers.stacking import Change
from pyrules.revolution.powers.terms import Quantity, System
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.warding import strikes_left
from pyrules.revolution.powers.webs import left_to_cut
from pyrules.wording import counted, dotted

SYSTEMS = {
    System.ARCANE: "Spell",
    System.DIVINE: "Cantrip",
    System.PSI: "Psionics",
    System.SCIENCE: "Device Trait",
    System.INNATE: "Innate",
}
_QUANTITIES = {
    Quantity.ARMOUR_POINTS: "AP",
    Quantity.HEAD_AP: "Head AP",
    Quantity.STRIKE_RANK: "SR",
    Quantity.CHARACTERISTIC: "",
}


def band(score: int) -> str:
    bands = list(Band)
    name = bands[min(score, len(bands) - 1)]
    return (name.upper() if name.startswith("x") else name.title()) + "+" * (score >= len(bands))


def lasting(lifetime: Lifetime) -> str:
    return lifetime.until[0].upper() + lifetime.until[1:]


def distance(metres: int) -> str:
    return f"{metres // 1000:,} km" if metres >= 1000 and not metres % 1000 else f"{metres:,} m"


def changed(change: Change) -> str:
    name = " ".join(filter(None, (_QUANTITIES.get(change.quantity, change.quantity.title()), change.kind)))
    return f"{name} {change.amount}".replace("-", "−")


def changes(listed: tuple[Change, ...]) -> str:
    return ", ".join(map(changed, listed))


def effect_detail(aura: Aura, effect: Effect) -> str:
    standing = tuple(each for each in effect.active.changes if each.quantity.is_standing or not effect.note)
    return dotted(
        "Dormant until kept up"
        if effect.dormant
        else "Outdone by another"
        if aura.is_idle(effect)
        else changes(standing),
        effect.note,
        effect.to_cure and f"{len(effect.to_cure)} damage to cure, at 1 an Action",
        "web" in effect.active.powers and effect.strength and f"{left_to_cut(effect)} damage to cut",
        effect.holds("warding") and f"{counted(strikes_left(effect), 'strike')} left today",
        f"{counted(effect.rounds, 'round')} left" if effect.rounds else lasting(effect.spell.lifetime),
    )


@lru_cache(maxsize=512)
def asset_detail(asset: AnyAsset) -> str:
    match asset:
        case Known():
            return dotted(
                SYSTEMS[asset.system], (asset.system is System.INNATE or asset.might > 1) and f"Might {asset.might}"
            )
        case Prayed():
            return dotted(
                "Blessing",
                f"Might {asset.granted.casting().might}",
                f"{asset.count} left" if asset.count else "Spent",
                asset.returning and f"{asset.returning} coming back",
            )
        case Stored():
            return dotted(asset.vessel.title(), asset.count != 1 and f"{asset.count} left")
        case Gadget():
            return dotted(
                "Blueprint" if asset.blueprint else "Device",
                f"Might {asset.design.might}",
                f"Value {asset.design.value}",
                asset.count != 1 and f"{asset.count} left",
                asset.flaws and counted(len(asset.flaws), "flaw"),
                asset.broken and "Needs repair or recharging",
            )
        case Focus():
            return dotted(
                "Familiar" if asset.familiar else "Focus", f"Might {asset.might}", asset.away and "Not to hand"
            )
        case Faith():
            return "Faith"


def rule_of(asset: AnyAsset) -> str:
    match asset:
        case Known():
            return f"revolution/{asset.power}"
        case Prayed():
            return f"revolution/{asset.granted.id}"
        case Stored():
            return f"revolution/{asset.spell.lead}"
        case Gadget():
            return f"revolution/{asset.design.id}"
        case Focus():
            return "revolution/focusing-magic"
        case Faith():
            return f"revolution/{asset.cult or 'allegiance'}"


def standing(user: User, faith: Faith) -> str:
    allegiance, holiness = faith.allegiance_of(user.block), faith.holiness_of(user.block)
    rank, pooled = rank_of(allegiance), user.options.blessings is Regained.POOL
    left = f"Holiness {max(0, holiness - faith.drawn)}" if pooled else f"Blessings {user.repertoire.carried(faith.key)}"
    return dotted(f"Allegiance {allegiance}", rank and rank.name, f"{left} of {holiness}")
