"""What a spell does when it reaches a target: what stops it, what it deals out, and what stays."""

from pyrules.campaign import Draft
from pyrules.dice.any_dice import AnyDice
from pyrules.revolution.gear.energy import ELEMENTS, energy_named, sides_of
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.powers.auras import Aura, Effect, keep
from pyrules.revolution.powers.effects import after_quick_exit
from pyrules.revolution.powers.notation import Amount, amount_of
from pyrules.revolution.powers.science import BREWED_AS_ANTIDOTES, coil_after
from pyrules.revolution.powers.shapes import SHAPECHANGE, species_of
from pyrules.revolution.powers.shields import GREATER_SHIELD, offer_trade
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stacking import Change, absorbed, cancelled_by, counters, neutralised
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import Quantity, System
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Sending

AREA = "area"

_NOTED = {
    Quantity.BOND_STR: "STR {}",
    Quantity.DISBELIEF_POOL: "Pool {} to disbelieve",
    Quantity.POISON_MIGHT: "Poison of Might {}",
    Quantity.ROUNDS_PARALYSED: "Rounds paralysed: {}",
}


def ward_against(spell: Spell, user: User, target: User) -> str:
    """What stops a spell before it starts, if anything does. Resist stops even a friend's, but not its bearer's."""
    aura = target.aura
    if user.id == target.id or spell.kind_of("neutralise-power") is not None:
        return ""
    if any(spell.system.falls_under(kind) for kind in aura.kinds_of("immunity-to-energy-or-power") if kind):
        return "Immunity"
    if spell.lead == "smother" and aura.has("skin-of-life"):
        return "Skin of Life"
    return "Resist" if counters(Quantity.RESIST, aura.actives, spell.system, spell.might) else ""


def is_warded(stage: Stage, spell: Spell, user: User, target: User) -> bool:
    """Tells of a ward that stops it. The players do not learn which ward a foe has."""
    if ward := ward_against(spell, user, target):
        if target.repertoire.secret:
            stage.draft.veil("ward stops", f"{ward} stops")
        stage.tell(f"{target.name}'s {ward} stops {spell}")
    return bool(ward)


def might_left(target: User, energy: Energy, might: int) -> int:
    """An attack's Might, once Immunity and Absorb have had their share."""
    aura = target.aura
    if any(ELEMENTS.get(kind.casefold()) is energy for kind in aura.kinds_of("immunity-to-energy-or-power")):
        return 0
    absorbs = [each for each in aura.changes if each.quantity is Quantity.ABSORB]
    return absorbed(
        might, max((each.amount.points for each in absorbs if ELEMENTS.get(each.kind.casefold()) is energy), default=0)
    )


def land(stage: Stage, sending: Sending, target_id: str, *, halved: bool = False, wounds: int = 1) -> None:
    """`halved` is for a Quick Exit's half damage, and `wounds` is how many a Heal reaches."""
    target, spell = stage.user(target_id), sending.spell
    if _lies_elsewhere(stage, sending, target) or _cancels(stage, spell, target) or _is_a_cure(stage, spell, target):
        return
    active = spell.active(target.size)
    power = spell.powers[0] if spell.kind_of("paralyser") is not None else spell.power
    if spell.might < power.might_for(target.size) and not sending.thing:
        stage.tell(f"{spell} is too weak for {target.name}")
        return
    if spell.lead == SHAPECHANGE and spell.system is not System.INNATE:
        species = species_of(spell)
        if species and spell.might < (species.size or 0):
            stage.tell(f"{spell} is too weak for that shape")
            return
    if antidote := _antidote(spell):
        stage.purge(target, antidote)
    dealt = [change for change in active.changes if _deal(stage, sending, target, change, halved, wounds)]
    kept = [
        change
        for change in active.changes
        if change not in dealt and change.quantity is not Quantity.NEGATIVE_LIFE_POINTS
    ]
    if spell.is_instant or (dealt and not kept and not spell.outlasts_its_blow):
        if not dealt:
            stage.tell(f"{spell} works on {sending.thing or target.name}")
        return
    settled = [_settled(stage, spell, change) for change in kept]
    effect = Effect(
        cast=sending.cast,
        by=sending.by,
        spell=spell.but(secret=spell.secret and not _is_felt(spell, target)),
        active=active.but(changes=[change for change, _ in settled]),
        held=sending.held,
        thing=sending.thing,
        note=", ".join(note for _, note in settled if note),
        rounds=next((each.amount.points for each in kept if each.quantity is Quantity.ROUNDS_PARALYSED), None),
    )
    aura = stage.user(target_id).aura
    aura = aura.but(effects=(*aura.effects, effect))
    keep(stage.draft, aura)
    idle = ", but another effect already counts" * aura.is_idle(effect)
    stage.tell(f"{target.name} has {effect} {spell.lifetime.until}{idle}")
    if stage.is_a_fight and spell.lead == GREATER_SHIELD:
        offer_trade(stage, target.id, sending.cast)
    stage.landed(sending, target)


def _is_felt(spell: Spell, target: User) -> bool:
    """The players know what lies on their own characters, unless it is there to deceive them."""
    return not target.repertoire.secret and spell.kind_of("illusion") is None


def land_aside(stage: Stage, sending: Sending) -> None:
    """A spell on something with no sheet changes no number. It is a tag, which is kept with its user."""
    spell, user = sending.spell, stage.user(sending.by)
    effect = Effect(
        cast=sending.cast,
        by=sending.by,
        spell=spell if spell.power.on == AREA else spell.but(strands=()),
        active=spell.active().but(changes=(), powers=()),
        held=sending.held,
        thing=sending.thing or ("an area" if spell.power.on == AREA else "something"),
        parts=tuple(each.power for each in spell.strands),
    )
    effect.veil(stage.draft)
    if not spell.is_instant:
        keep(stage.draft, user.aura.but(effects=(*user.aura.effects, effect)))
    stage.tell(f"{user.name} puts {effect}" + f" {spell.lifetime.until}" * (not spell.is_instant))


def _lies_elsewhere(stage: Stage, sending: Sending, target: User) -> bool:
    """A Blessing on an area is on nobody in it, and Fly lifts a thing without its holder."""
    spell = sending.spell
    lifts = bool(sending.thing) and spell.kind_of("fly") is not None
    if lifts and spell.hostile:
        stage.disarm(target, sending.thing)
    if elsewhere := lifts or spell.power.on == AREA:
        land_aside(stage, sending)
    return elsewhere


def _is_a_cure(stage: Stage, spell: Spell, target: User) -> bool:
    """A potion or a poison that was brewed as an antidote does nothing else."""
    if spell.lead not in BREWED_AS_ANTIDOTES or spell.strands[0].kind.casefold() != "antidote":
        return False
    dose = Amount(0, spell.might) if spell.lead == "poison-device" else Amount(spell.might)
    might = stage.total(dose, spell.name)
    stage.tell(f"{target.name} takes an antidote of Might {might}")
    stage.purge(target, might)
    return True


def _antidote(spell: Spell) -> int:
    """The Might of a Restore Health."""
    restoring = (each for each in spell.strands if each.power == "restore-resource")
    return max((each.might for each in restoring if each.kind.casefold() in ("", "health")), default=0)


def _cancels(stage: Stage, spell: Spell, target: User) -> bool:
    aura = target.aura
    cancelled = [each for power in spell.powers for each in cancelled_by(power, aura.actives)]
    if cancelled:
        keep(stage.draft, aura.without(lambda effect: effect.active in cancelled))
        stage.tell(f"{spell.name} and {cancelled[0].name} cancel each other on {target.name}")
    return bool(cancelled)


def _deal(stage: Stage, sending: Sending, target: User, change: Change, halved: bool, wounds: int) -> bool:
    """Deals out a change that happens once. Gives False for any other."""
    spell = sending.spell
    match change.quantity:
        case Quantity.WOUND_DAMAGE:
            stage.heal(target, sending, change.might, wounds)
        case Quantity.DAMAGE:
            damage = stage.total(change.amount, spell.name)
            stage.hurt(target, after_quick_exit(damage) if halved else damage, pain=damage)
        case Quantity.ENERGY_MIGHT:
            discharge(stage, sending, target, change.amount.points)
        case Quantity.NEUTRALISE:
            _neutralise(stage, sending, target, change.might)
        case Quantity.POISON_MIGHT if stage.is_a_fight:
            stage.poison(target, spell, stage.total(change.amount, spell.name), f"{sending.cast}/{target.name}")
        case _:
            return False
    return True


def discharge(stage: Stage, sending: Sending, target: User, might: int) -> None:
    """Energy that has found its target."""
    spell = sending.spell
    energy, left = spell.energy, might_left(target, spell.energy, might)
    if left and stage.follows_through(target, left):
        return
    wear_coils(stage.draft, target.aura, energy, might)
    if not left:
        stage.tell(f"{target.name} shrugs off {spell}")
    elif spell.is_a_flash:
        _flash(stage, sending, target, left)
    else:
        stage.blast(target, energy, left)


def _flash(stage: Stage, sending: Sending, target: User, might: int) -> None:
    """A device's light does no harm. It blinds, as Light in the eyes does, if its damage is over CON."""
    spell = sending.spell
    glare = stage.draft.roll(AnyDice(expr=f"{might}d{sides_of(Energy.LIGHT)}"), stage.roller, spell.name).total
    if glare > target.block.characteristics.constitution:
        blinding = Spell.plain("light", spell.might, spell.system).but(name="Blinding flash", hostile=True)
        land(stage, sending.but(spell=blinding, thing=""), target.id)
    else:
        stage.dazzle(target)


def wear_coils(draft: Draft, aura: Aura, energy: Energy, incoming: int) -> None:
    effects = []
    for effect in aura.effects:
        spell = effect.spell
        if spell.lead == "protective-coil" and spell.strands and energy_named(spell.strands[0].kind) is energy:
            might = coil_after(spell.might, incoming)
            worn = spell.but(might=might, strands=[each._replace(might=might) for each in spell.strands])
            effects += [effect.but(spell=worn, active=worn.active(), shown=("", 0))] if might else []
        else:
            effects.append(effect)
    if effects != list(aura.effects):
        keep(draft, aura.but(effects=effects))


def _neutralise(stage: Stage, sending: Sending, target: User, might: int) -> None:
    aura, spell = target.aura, sending.spell
    if stage.counter(spell, target):
        return
    aimed_at = next((each.active for each in aura.effects if each.cast == sending.aimed_at), None)
    kind = spell.kind_of("neutralise-power") or "Magic"
    ended = neutralised(might, aura.actives, aimed_at, kind=kind, system=spell.system)
    over = [effect for effect in aura.effects if any(effect.active is each for each in ended)]
    keep(stage.draft, aura.without(over.__contains__))
    stage.tell(f"{spell} ends {', '.join(map(str, over)) or 'nothing'} on {target.name}")


def _settled(stage: Stage, spell: Spell, change: Change) -> tuple[Change, str]:
    """A lasting change with its dice thrown, and a note of what they gave."""
    if change.quantity in _NOTED:
        return change, _NOTED[change.quantity].format(stage.total(change.amount, spell.name))
    if not (change.quantity.is_standing and change.amount.d6s):
        return change, ""
    # A Web's basic dice are its STR too, so they are thrown apart from those for spare Might.
    basic = amount_of(spell.power.amounts[change.quantity])
    strength = stage.total(basic, f"{spell.name}: STR")
    extra = stage.total(Amount(0, change.amount.d6s - basic.d6s), f"{spell.name}: spare Might")
    return change._replace(amount=Amount(strength + extra)), f"STR {abs(strength)}"
