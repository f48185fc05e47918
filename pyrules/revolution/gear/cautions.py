"""What is wrong with the way that a character carries their kit. None of it is forbidden."""

from pyrules.revolution.characters.character import Character
from pyrules.revolution.gear.carrying import concealed_limit, overloads
from pyrules.revolution.gear.equipping import HANDS, hands_in_use
from pyrules.revolution.gear.kit import Kit, Place
from pyrules.revolution.gear.melee import grips
from pyrules.revolution.gear.models import Armour, Gear, Item, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.wearing import mismatches

CONCEALING = ("Conceal", "Sleight")


def cautions(character: Character, kit: Kit) -> list[str]:
    conceal, sleight = (bool(character.trait(name)) for name in CONCEALING)
    stunts = sum(stunt.base in CONCEALING for stunt in character.stunts)
    hand, belt, hidden, pack = (_things(kit, place) for place in (Place.HAND, Place.BELT, Place.CONCEALED, Place.PACK))
    hands, ready = hands_in_use(kit, character.size), [*hand, *belt, *hidden]
    return [
        *[f"That takes {hands} hands"] * (hands > HANDS),
        *overloads(
            dexterity=character.characteristics.dexterity,
            in_hand=hand,
            belt=belt,
            concealed=hidden,
            packed=pack,
            can_conceal=concealed_limit(conceal=conceal, sleight=sleight, stunts=stunts),
        ),
        *mismatches(kit.worn),
        *(
            f"{each.gear.name} is too heavy to pack. Wear it, or store it on a mount"
            for each in kit.at(Place.PACK)
            if isinstance(each.gear, Armour) and each.gear.heavy
        ),
        *(
            f"{gear.name} is too big for a Small wielder"
            for gear in ready
            if isinstance(gear, MeleeWeapon) and not grips(gear, character.size)
        ),
        *(
            f"{gear.name} has no ammunition to hand"
            for gear in ready
            if isinstance(gear, RangedWeapon) and gear.calibres and not kit.supplies_for(gear)
        ),
        *(
            f"{gear.name} has no damage. Edit it, or tap a melee weapon and Throw that"
            for gear in ready
            if isinstance(gear, RangedWeapon) and not gear.calibres and not gear.damage
        ),
    ]


def _things(kit: Kit, place: Place) -> list[Gear]:
    """Three vials are three things, while a lot of ammunition or throwing weapons is one."""
    return [each.gear for each in kit.at(place) for _ in range(each.count if isinstance(each.gear, Item) else 1)]
