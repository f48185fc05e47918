"""The expedition's gear. Where a stat block differs from the stock tables, the block is followed."""

from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.gear.models import Ammunition, Armour, Item, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.terms import Substance, Trigger

# The book says only that there is plenty.
SHOTS = 50

DAGGER = stock(MeleeWeapon, "dagger")
KNIFE = stock(MeleeWeapon, "knife").but(quality="wood")
CLUB = stock(MeleeWeapon, "club").but(damage="1d2", might=2, crush="none")
AXE = stock(MeleeWeapon, "battleaxe").but(name="Axe")
STAFF = stock(MeleeWeapon, "staff").but(parry=2)
CAPTAINS_SWORD = stock(MeleeWeapon, "rapier").but(
    name="Sword", damage="1d8", slash="effect", keep_distance="none", notes="", rule=""
)
SOLDIERS_SWORD = stock(MeleeWeapon, "broadsword").but(name="Sword", reach=8, slash="auto", notes="", rule="")
SERGEANTS_SWORD = SOLDIERS_SWORD.but(attack_cost=8, parry_cost=4)
PIKE = stock(MeleeWeapon, "long-spear").but(
    name="Pike", traits="Polearm", reach=16, attack_cost=8, parry_cost=8, damage="1d10", parry=4, notes="", rule=""
)

PISTOL = stock(RangedWeapon, "flintlock-pistol").but(name="Pistol", calibres="Shot and powder", misfires=True)
ARQUEBUS = stock(RangedWeapon, "arquebus").but(
    traits="Arquebus", calibres="Shot and powder", attack_cost=3, might=4, metres=400, band="long", misfires=True
)
SHOT = Ammunition(name="Shot and powder", calibres="Shot and powder", damage="1d6", impale=Trigger.EFFECT)

CLOAK = Armour(
    name="Cloak",
    layers="1/1+",
    head="1/1+",
    torso="1/1+",
    arms="1/1+",
    legs="1/1+",
    encumbrance=1,
    substance=Substance.ORGANIC,
    soft_points=1,
)
ROBE = CLOAK.but(name="Robe and hood")
SCOUTS_PADDING = CLOAK.but(
    name="Quilted padding", layers="2/1+", head="", torso="2/1+", arms="2/1+", legs="2/1+", encumbrance=2, soft_points=2
)
PADDING = SCOUTS_PADDING.but(torso="2/0+")
HELM = Armour(name="Helm", layers="8/9+", head="8/6+")
CUIRASS = Armour(name="Cuirass and morion", layers="8/6+", torso="8/2+", head="8/4+", encumbrance=7, heavy=True)

WATERSKIN = stock(Item, "waterskin")
BANDAGES = Item(name="Bandages")
