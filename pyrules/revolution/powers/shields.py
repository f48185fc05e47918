"""A Greater Shield, whose bearer can trade some of both its effects for an Immunity, and back."""

from pyrules.dice import Choice
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.powers.auras import Aura, Effect, keep
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.spells import Strand
from pyrules.revolution.powers.stage import Stage

GREATER_SHIELD = "greater-shield-of-deity"
IMMUNITY = "immunity-to-energy-or-power"
TRADED = 3
SHIELD_RULE = f"revolution/{GREATER_SHIELD}"


def offer_trade(stage: Stage, bearer: str, cast: str) -> None:
    """It is free as the Blessing is received."""
    user, options = stage.user(bearer), {"keep": "Keep it whole", "trade": f"Trade {TRADED} points of both"}
    if stage.roller.choose(Choice(user.name, "Take an Immunity?", options, "keep", rule=SHIELD_RULE)) == "trade":
        trade(stage, user.aura, user.aura.effect(cast))


def trade(stage: Stage, aura: Aura, shield: Effect) -> None:
    spell, user = shield.spell, stage.user(aura.bearer)
    if shield.holds(IMMUNITY):
        strands = [each._replace(might=each.might + TRADED) for each in spell.strands if each.power != IMMUNITY]
        note = ""
    else:
        options = {each.value: each.title() for each in Energy}
        choice = Choice(user.name, "Which is the deity's energy?", options, Energy.HEAT.value, rule=SHIELD_RULE)
        energy, might = options[stage.roller.choose(choice)], usable(IMMUNITY, spell.system).might.starting(1)
        strands = [each._replace(might=each.might - TRADED) for each in spell.strands]
        strands, note = [*strands, Strand(IMMUNITY, might, energy)], f"Immune to {energy}"
    spell = spell.but(strands=strands)
    traded = shield.but(spell=spell, active=spell.active(user.size), note=note, shown=("", 0))
    keep(stage.draft, aura.with_effect(traded))
    if spell.secret:
        stage.draft.veil("warded", note.lower())
    stage.tell(f"{user.name} is {note.lower()}" if note else f"{user.name} has all of {spell} again")
