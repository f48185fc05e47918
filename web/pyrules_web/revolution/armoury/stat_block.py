"""A creature's stat block. Its screen answers `strike` with an attack's place, and `skill`."""

from htpy import Node

from pyrules.links import Link
from pyrules.revolution.attributes import MEDIUM, Characteristic, size_name
from pyrules.revolution.creatures.attack_lines import FLAGS
from pyrules.revolution.creatures.bodies import outsized
from pyrules.revolution.creatures.innate import Innate, Power
from pyrules.revolution.creatures.models import Attack, Creature, Location
from pyrules.revolution.gear.terms import Energy, Trigger
from pyrules.revolution.gear.wielding import damage_dice
from pyrules.revolution.skill import SHIFT
from pyrules.wording import dotted
from pyrules_web.picker import option
from pyrules_web.revolution.armoury.damage_links import energy_link, wound_link
from pyrules_web.revolution.armoury.describing import costs, effect_words, stats, weapon_row
from pyrules_web.revolution.characters.section import card
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, chip, chips

_INNATE_RULES: dict[str, str] = {
    Innate.WEAK_BUILD: "strong-build",
    Innate.SLOW_REGENERATION: "regeneration",
    Innate.TOUGHNESS: "toughness-power",
}


def figures(creature: Creature) -> Node:
    scores, size = creature.characteristics, creature.size
    body = {
        "Size": "No body" if size is None else size_name(size),
        "Might": f"{creature.might:+}",
        "Toughness": creature.toughness,
        "Melee SR": creature.strike_rank,
        "Life Points": creature.life_points,
        "Move": creature.move,
        "Flying": creature.flying,
        "Encumbrance": creature.encumbrance,
        "Natural armour": creature.natural,
        "Worn armour": creature.worn,
        "Medium foes": (loss := outsized(MEDIUM, creature.melee_size)) and f"-{loss} SR",
    }
    return [
        _characteristics(tuple((each.name, scores[each]) for each in Characteristic)),
        stats((name, figure) for name, figure in body.items() if figure),
    ]


@cached
def _characteristics(scores: tuple[tuple[str, int], ...]) -> Node:
    return h.dl(".stats.six")[[h.div[h.dt[name], h.dd[score or "-"]] for name, score in scores]]


def attacks(creature: Creature) -> Node:
    rows = [
        weapon_row(
            attack.name,
            ("strike", place),
            f"{creature.score(attack.mode.skill) + SHIFT}%",
            attack_words(attack),
            attack.damage and damage_dice(attack.damage, attack.might).removeprefix("0+"),
            str(_damage_link(creature, attack)),
        )
        for place, attack in enumerate(creature.attacks)
    ]
    return bool(rows) and card("Attacks", "revolution/reading-a-creature", h.div(".rows")[rows])


def attack_words(attack: Attack) -> str:
    return dotted(
        f"SR {attack.strike_rank}",
        f"cost {costs(attack.attack_cost, attack.parry_cost, starred=attack.opens_at_reach)}",
        attack.parry and f"Parry {attack.parry}",
        attack.metres and f"{attack.metres} m",
        attack.energy is not Energy.KINETIC and attack.energy.title(),
        not attack.damage and attack.might and f"Might {attack.might}",
        effect_words(attack.effects),
        attack.coverage and f"Coverage +{attack.coverage}",
        *(words for words, field in FLAGS.items() if getattr(attack, field)),
    )


def _damage_link(creature: Creature, attack: Attack) -> Link:
    """An energy attack has one die for each point of Might."""
    number, _, sides = attack.damage.partition("d")
    if attack.energy is not Energy.KINETIC and not attack.might and number.isdecimal() and sides.isdecimal():
        return energy_link(attack.energy, int(number), attack.damage)
    automatic = [effect for effect, trigger in attack.effects.items() if trigger is Trigger.AUTO]
    return wound_link(f"{creature.name[:50]}: {attack.name}", attack.damage, attack.might, automatic)


def skills(creature: Creature) -> Node:
    rows = [
        option(
            f"{skill.title()} {listed.score + SHIFT * bool(listed.traits)}%", ", ".join(listed.traits), "skill", skill
        )
        for skill, listed in creature.skills.items()
    ]
    return card(
        "Skills", "revolution/creature-intelligence", h.div(".rows")[rows], chips(chip("Another skill", "other_skill"))
    )


def power_words(power: Power) -> str:
    return f"{power.name} {power.might}" if power.might else power.name


def powers(creature: Creature) -> Node:
    """An innate power opens its rule."""
    listed = [
        chip(power_words(power), "rule", _rule_of(power.name))
        if power.name in list(Innate)
        else h.span(".tag")[power_words(power)]
        for power in creature.powers
    ]
    return bool(listed) and card("Powers", "revolution/innate-powers", h.div(".chips")[listed])


def _rule_of(innate: str) -> str:
    return f"revolution/{_INNATE_RULES.get(innate, innate.lower().replace(' ', '-'))}"


def locations(creature: Creature) -> Node:
    if not creature.locations:
        return None
    sides = sum(len(each.rolls) for each in creature.locations)
    heading = h.tr[[h.th[name] for name in ("Roll", "Location", "Tough.", "Armour")]]
    return card(
        "Hit locations",
        "revolution/hit-locations",
        h.table(".locations")[h.thead[heading], h.tbody[[_location(each) for each in creature.locations]]],
        chips(chip(f"Melee: d{creature.close_die}", "locate", False), chip(f"Ranged: d{sides}", "locate", True)),
    )


@cached
def _location(location: Location) -> Node:
    cells = (", ".join(map(str, location.rolls)), location.name, location.toughness, location.armour or "-")
    return h.tr[[h.td[cell] for cell in cells]]
