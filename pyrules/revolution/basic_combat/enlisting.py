"""A character or a creature, as Basic Combat sees them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from pyrules.campaign import Campaign, Draft
from pyrules.dice.expression import pools_in
from pyrules.dice.notation import parse
from pyrules.errors import Refused
from pyrules.registry import load
from pyrules.revolution.armour import layers_of
from pyrules.revolution.attributes import MEDIUM
from pyrules.revolution.basic_combat.damage import USUAL_DIE, damage_die, highest
from pyrules.revolution.basic_combat.fighters import HANDS, Fighter, Protection, resolution_points
from pyrules.revolution.basic_combat.weapons import MAX_SHOTS, Delivery, Weapon
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.health import venom_of
from pyrules.revolution.creatures.innate import immunities
from pyrules.revolution.creatures.models import Attack, Creature, Mode
from pyrules.revolution.gear.arms import FIST, KICK, Arm, arms_of, lines_of
from pyrules.revolution.gear.catalogue import names, stock
from pyrules.revolution.gear.energy import sides_of
from pyrules.revolution.gear.kit import Kit, Place, kit_of
from pyrules.revolution.gear.melee import Grip, MeleeLine
from pyrules.revolution.gear.models import MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.ranged import RangedLine, ammunition_for, thrown
from pyrules.revolution.gear.terms import Band, Energy, Propulsion
from pyrules.revolution.gear.wearing import fixed_points
from pyrules.revolution.powered import unpowered

# Each takes a character and the campaign, and yields the `Weapon`s that they bring to a fight.
WEAPON_SOURCES = (
    "pyrules.revolution.basic_combat.enlisting:implied_weapons",
    "pyrules.revolution.basic_combat.enlisting:carried_weapons",
)

# The stock weapon that a Trait implies.
USUAL_MELEE = {
    "1H Sword": "broadsword",
    "2H Sword": "greatsword",
    "1H Axe": "battleaxe",
    "2H Axe": "poleaxe",
    "1H Mace": "mace",
    "2H Mace": "war-maul",
    "1H Hammer": "warhammer",
    "2H Hammer": "great-hammer",
    "1H Flail": "flail",
    "2H Flail": "large-flail",
    "1H Spear": "short-spear",
    "2H Spear": "long-spear",
    "Polearm": "halberd",
    "Staff": "staff",
    "Dagger": "dagger",
    "Shield": "heater-shield",
}
USUAL_RANGED = {
    "Bow": "short-bow",
    "Crossbow": "light-crossbow",
    "Sling": "sling",
    "Shuriken": "shuriken",
    "Pistol": "9-mm-automatic",
    "Rifle": "m1-garand",
    "Shotgun": "shotgun",
    "Submachinegun": "uzi-smg",
    "Beam Gun": "beam-pistol",
    "Beam Rifle": "beam-rifle",
}
# These imply something to throw only as Ranged Combat Traits.
USUAL_THROWN = {"Axe": "hatchet", "Dagger": "dagger", "Hammer": "hammer", "Spear": "javelin"}

# Every skill that an attack or a defence can call for.
SKILLS = (
    Skill.CLOSE_COMBAT,
    Skill.RANGED_COMBAT,
    Skill.AGILITY,
    Skill.CONCENTRATION,
    Skill.SURVIVAL,
    Skill.KNOWLEDGE,
    Skill.COMMUNICATION,
    Skill.ATHLETICS,
)
BARE_HANDS = ("Fist", "Kick", "Head butt", "Fist or grapple")


def enlisted(block: Character | Creature, table: Campaign | Draft) -> Fighter:
    """A power that is already at work counts towards their points. Their other figures are copied without it."""
    points = resolution_points(block.characteristics)
    if isinstance(block, Character):
        block = unpowered(block, table)
    scores = block.characteristics
    fighter = Fighter(
        name=block.name[:40],
        points=points,
        pool=points,
        strength=scores.strength,
        constitution=scores.constitution,
        dexterity=scores.dexterity,
        intelligence=scores.intelligence,
        willpower=scores.willpower,
        size=MEDIUM if block.size is None else block.size,
        scores={skill: block.score(skill) for skill in SKILLS},
        veiled=isinstance(block, Character) and block.npc,
    )
    return _as_character(fighter, block, table) if isinstance(block, Character) else _as_creature(fighter, block)


def extra(name: str, rating: int, *, trained: bool = False) -> Fighter:
    """Someone with no sheet: one raw score for every skill, and a weapon that does 1d6."""
    weapon = Weapon(name="Weapon", trained=trained)
    return Fighter(name=name, scores=dict.fromkeys(SKILLS, rating), weapons=(weapon,))


def implied_weapons(character: Character, table: Campaign | Draft) -> Iterator[Weapon]:
    """Someone with no kit, such as a one-line NPC, has a weapon for each such Trait, and holds the first that fit."""
    if kit_of(table, character.id).possessions:
        return
    free = HANDS
    for trait, gear in _usual_gear(character):
        with suppress(Refused):  # It is too big for a Small character.
            weapon = lent(gear, character, table).but(trait=trait, trained=True)
            held = weapon.hands <= free and (free == HANDS or weapon.shield)
            free -= weapon.hands * held
            yield weapon.but(held=held)


def _usual_gear(character: Character) -> Iterator[tuple[str, MeleeWeapon | RangedWeapon]]:
    throws = {trait.name for trait in character.traits_for(Skill.RANGED_COMBAT)}
    yield from ((trait, stock(MeleeWeapon, usual)) for trait, usual in USUAL_MELEE.items() if character.trait(trait))
    yield from ((trait, stock(RangedWeapon, usual)) for trait, usual in USUAL_RANGED.items() if character.trait(trait))
    for trait, usual in USUAL_THROWN.items():
        if trait in throws:
            yield trait, thrown(stock(MeleeWeapon, usual), character.size)


def carried_weapons(character: Character, table: Campaign | Draft) -> Iterator[Weapon]:
    """Each weapon in their kit at its most damaging, then bare hands. A kick is no different from a punch here."""
    kit, options = kit_of(table, character.id), CharacterOptions.of(table)
    for key, arms in groupby(arms_of(character, kit, options), key=lambda arm: arm.key):
        if key != KICK:
            yield max((_weapon_of(arm, kit) for arm in arms), key=lambda weapon: highest(weapon.dice))


def lent(gear: MeleeWeapon | RangedWeapon, character: Character, table: Campaign | Draft) -> Weapon:
    """A weapon in their hand for one fight, with its usual ammunition and no count kept of it."""
    character, kit = unpowered(character, table), Kit(id="", character="").adding(gear, Place.HAND)
    for ammunition in ammunition_for(gear)[:1] if isinstance(gear, RangedWeapon) else ():
        kit = kit.adding(ammunition, Place.BELT)
    for arm in lines_of(kit.possessions[0], character, kit, CharacterOptions.of(table)):
        return _weapon_of(arm, kit).but(item=None, shots=None)
    raise Refused(f"{character.name} cannot attack with {gear.name}")


def _weapon_of(arm: Arm, kit: Kit) -> Weapon:
    line = arm.line
    weapon = Weapon(
        name=line.weapon.name,
        trait=arm.trait,
        trained=arm.roll.traits > 0,
        penalties=line.penalties,
        might=line.might,
        held=arm.in_hand,
    )
    if isinstance(line, MeleeLine):
        hands = 0 if arm.key == FIST else 2 if line.grip is Grip.TWO_HANDS else 1
        dice = damage_die(line.dice, line.weapon.might)
        return weapon.but(dice=dice, hands=hands, unarmed=not hands, natural=not hands, shield=line.weapon.blocks)
    per_shot = max(1, line.might) if line.weapon.propulsion is Propulsion.BEAM else 1
    return weapon.but(
        **_missile_damage(line),
        delivery=Delivery.RANGED,
        energy=line.energy,
        hands=1 if line.weapon.propulsion is Propulsion.THROWN or line.weapon.traits in ("Pistol", "Beam Gun") else 2,
        thrown=line.weapon.propulsion is Propulsion.THROWN,
        effective=line.band,
        capacity=max(1, line.shots) if line.weapon.automatic else 1,
        fired=kit.get(arm.key).fired if line.weapon.automatic else int(kit.get(arm.key).fired >= line.shots),
        shots=arm.rounds // per_shot,
        reload_rounds=line.weapon.reload_rounds,
        burst=line.burst,
        on_foot_only=line.weapon.on_foot_only,
        item=arm.key,
    )


def _missile_damage(line: RangedLine) -> dict[str, object]:
    """A blast is an energy attack: one die of its kind, plus its Might."""
    if line.ammunition and line.ammunition.blast is not None:
        blast = line.ammunition.blast
        return {
            "dice": line.dice or (f"1d{sides_of(line.energy)}" if blast else "0"),
            "might": blast,
            "blast": blast > 0,
        }
    return {"dice": damage_die(line.dice or "0", line.weapon.might)}


def _as_character(fighter: Fighter, character: Character, table: Campaign | Draft) -> Fighter:
    kit = kit_of(table, character.id)
    suits = [each for each in kit.worn if not each.is_helm]
    armour = Protection.HEAVY if any(each.heavy for each in suits) else Protection.LIGHT
    return fighter.but(
        armour=armour if suits else Protection.NONE,
        worn=fixed_points(kit.layers()),
        rider=bool(character.traits_for(Skill.RIDE)),
        traits=[trait.name for trait in character.traits if trait.kind.adds_to_rolls and trait.skill in SKILLS],
        last_ditch=_last_ditch(character, CharacterOptions.of(table)),
        weapons=[weapon for source in WEAPON_SOURCES for weapon in load(source)(character, table)],
    )


def _last_ditch(character: Character, options: CharacterOptions) -> dict[str, int]:
    return dict(filter(None, (character.last_ditch(skill, options) for skill in SKILLS)))


def _as_creature(fighter: Fighter, creature: Creature) -> Fighter:
    """A stat block gives Armour Points, which are graded as they are for the Protection power."""
    points = fixed_points(layers_of(creature.armour))
    return fighter.but(
        armour=Protection.of(points),
        worn=points,
        rider=Skill.RIDE in creature.skills,
        immune=", ".join(sorted(immunities(creature.powers, spirit=creature.is_spirit)))[:400],
        reflect=max([0, *(each.might for each in creature.powers if each.name.startswith("Reflect"))]),
        traits=[trait for skill, listed in creature.skills.items() if skill in SKILLS for trait in listed.traits],
        weapons=[from_block(attack, creature) for attack in creature.attacks],
        powers=creature.powers,
    )


def from_block(attack: Attack, creature: Creature) -> Weapon:
    weapon = Weapon(name=attack.name, trait=attack.name, might=attack.might, effective=attack.band or Band.MEDIUM)
    weapon = weapon.but(energy=attack.energy, natural=attack.is_of_the_body, venom=venom_of(attack, creature))
    if attack.mode is Mode.POWER:
        return weapon.but(delivery=Delivery.OVERCOME)
    dice = attack.damage or "0"
    if attack.mode is Mode.CLOSE:
        unarmed = creature.sentient and attack.name in BARE_HANDS
        return weapon.but(dice=damage_die(dice, attack.might - creature.might), shield=attack.blocks, unarmed=unarmed)
    weapon = weapon.but(delivery=Delivery.RANGED, burst=attack.burst, shots=1 if attack.one_shot else None)
    if attack.energy is Energy.KINETIC:
        weapon = weapon.but(dice=damage_die(dice, attack.might), capacity=MAX_SHOTS if attack.burst else 1)
        return weapon.but(**_loading(attack))
    # A block prints a beam as one die for each point of Might.
    pool, *_ = pools_in(parse(dice)) or pools_in(parse(USUAL_DIE))
    return weapon.but(dice=f"1d{pool.sides}", might=pool.number, capacity=MAX_SHOTS)


def _loading(attack: Attack) -> dict[str, int]:
    """A block gives no reload time. It is that of the stock weapon so named, or of the one nearest in Might."""
    named = [
        key for key, name in names(RangedWeapon).items() if f" {name}".casefold().endswith(f" {attack.name}".casefold())
    ]
    alike = (stock(RangedWeapon, key) for key in named)
    if (usual := min(alike, key=lambda each: abs(each.might - attack.might), default=None)) is None:
        return {}
    return {"reload_rounds": usual.reload_rounds, "capacity": usual.capacity if usual.automatic else 1}
