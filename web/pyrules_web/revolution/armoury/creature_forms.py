"""Editing a creature of the table's own, one part of its stat block at a time."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any, TypeVar

from htpy import Node
from pydantic import Field, ValidationError

from pyrules.campaign import Move
from pyrules.campaign.moves import Put
from pyrules.errors import Refused
from pyrules.links.fields import fields_of, text_of
from pyrules.model import Model, whole
from pyrules.revolution.attributes import Characteristic, Characteristics
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.creatures.editing import with_locations
from pyrules.revolution.creatures.individuals import changed
from pyrules.revolution.creatures.innate import Innate, Power
from pyrules.revolution.creatures.models import Attack, Creature, Expertise, Location
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.revolution.gear.models import Dice, listed
from pyrules.revolution.gear.terms import Trigger
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.armoury.stat_block import power_words
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Stepper, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.generated import controls_for, part_of
from pyrules_web.ui.html import chip, chips

T = TypeVar("T")
Values = dict[str, Any]

_EFFECTS = ("Impale", "Slash", "Crush", "Stun", "Entangle", "Keep Distance", "Bash")
_USUAL_FIGURES = ("name", "toughness", "life_points", "strike_rank", "move", "natural", "worn", "notes")
_USUAL_ATTACK = ("name", "mode", "damage", "might", "strike_rank", "attack_cost", "parry_cost", "parry")

Figures = part_of(Creature, (*_USUAL_FIGURES, "might", "flying", "encumbrance", "low_slung", "close_die", "sentient"))
_DICE: Values = {each.name: (Dice, Field("", title=f"{each.name} dice", max_length=20)) for each in Characteristic}
Scores = part_of(Characteristics, Characteristics.model_fields, **_DICE)
Listed = part_of(Expertise, ["score"], traits=(str, Field("", title="Traits, with commas between", max_length=500)))
Place = part_of(Location, ("name", "toughness", "natural", "worn"), faces=(int, whole("Faces of the die", 10, least=1)))


def _effect_fields(effects: tuple[str, ...]) -> dict[str, str]:
    """Each Effect under the name of its field, which cannot hold the space that an Effect's name can."""
    return {f"effect_{number}": name for number, name in enumerate(effects)}


@cache
def _attack_model(effects: tuple[str, ...]) -> type[Model]:
    triggers: Values = {
        key: (Trigger, Field(Trigger.NONE, title=name)) for key, name in _effect_fields(effects).items()
    }
    return part_of(Attack, (name for name in Attack.model_fields if name != "effects"), **triggers)


class PartForm(FormSheet[Model]):
    """`remove` takes the part out of the block."""

    remove: Callable[[], Move] | None = None

    def on_remove(self) -> None:
        if self.remove:
            Playing(self.app, self.remove(), partial(self.app.close, self)).run()

    def view(self) -> Node:
        return [self.remove is not None and chips(chip("Remove it", "remove")), super().view()]


class CreatureEditor(Sheet):
    title = "Edit the creature"

    def __init__(self, app: App, record_id: str) -> None:
        super().__init__(app)
        self._id = record_id
        self._creature = app.campaign.get(OwnCreature, record_id).creature

    def on_figures(self) -> None:
        controls = controls_for(Figures, _USUAL_FIGURES)
        self._ask(
            "Name and figures", Figures, dict(self._creature), controls, lambda given: self._creature.but(**given)
        )

    def on_scores(self) -> None:
        creature = self._creature

        def scored(given: Values) -> Creature:
            dice = {each: text for each in Characteristic if (text := given.pop(each.name))}
            return changed(creature, characteristics=Characteristics(**given), dice=dice)

        values = dict(creature.characteristics) | {each.name: dice for each, dice in creature.dice.items()}
        self._ask("Characteristics", Scores, values, controls_for(Scores, Characteristics.model_fields), scored)

    def on_attack(self, place: int) -> None:
        creature, attacks = self._creature, self._creature.attacks
        new = Attack(name="Bite", strike_rank=creature.strike_rank, attack_cost=3, damage="1d6", might=creature.might)
        attack = attacks[place] if place < len(attacks) else new
        effects = tuple(dict.fromkeys((*_EFFECTS, *attack.effects)))
        fields = _effect_fields(effects)

        def armed(given: Values | None) -> Creature:
            triggers = {
                name: when for key, name in fields.items() if given and (when := given.pop(key)) is not Trigger.NONE
            }
            return creature.but(attacks=_spliced(attacks, place, Attack(**given, effects=triggers) if given else None))

        model = _attack_model(effects)
        values = dict(attack) | {key: attack.effects.get(name, Trigger.NONE) for key, name in fields.items()}
        controls = controls_for(model, _USUAL_ATTACK)
        self._ask("Attack", model, values, controls, armed, partial(armed, None) if attack is not new else None)

    def on_listed(self, name: str) -> None:
        creature, skill = self._creature, Skill(name)
        others = {each: known for each, known in creature.skills.items() if each is not skill}

        def skilled(given: Values) -> Creature:
            known = Expertise(score=given["score"], traits=tuple(listed(given["traits"])))
            return creature.but(skills=creature.skills | {skill: known})

        known = creature.skills.get(skill)
        values = {"score": creature.score(skill), "traits": ", ".join(known.traits if known else ())}
        remove = partial(creature.but, skills=others) if known else None
        self._ask(
            f"{skill.title()}, without the 30 for a Trait",
            Listed,
            values,
            controls_for(Listed, values),
            skilled,
            remove,
        )

    def on_new_skill(self) -> None:
        items = [
            Item(each.title(), partial(self.on_listed, each)) for each in Skill if each not in self._creature.skills
        ]
        self.app.sheets.append(Picker(self.app, "Which skill?", items))

    def on_power(self, place: int) -> None:
        creature, powers = self._creature, self._creature.powers

        def empowered(given: Values | None) -> Creature:
            return changed(creature, powers=_spliced(powers, place, Power(**given) if given else None))

        values = dict(powers[place]) if place < len(powers) else {}
        controls = (Text("name", "revolution/innate-powers", prose=True, presets=tuple(Innate)), Stepper("might"))
        self._ask("Power", Power, values, controls, empowered, partial(empowered, None) if values else None)

    def on_location(self, place: int) -> None:
        creature, locations = self._creature, self._creature.locations
        new = Location(name="Body", toughness=creature.toughness, natural=creature.natural, rolls=(0,))
        location = locations[place] if place < len(locations) else new

        def built(given: Values | None) -> Creature:
            if given is None:
                return with_locations(creature, _spliced(locations, place, None))
            faces = given.pop("faces")
            rolls = location.rolls if faces == len(location.rolls) else (0,) * faces
            return with_locations(creature, _spliced(locations, place, Location(**given, rolls=rolls)))

        values, controls = dict(location) | {"faces": len(location.rolls)}, controls_for(Place, fields_of(Place))
        self._ask("Hit location", Place, values, controls, built, partial(built, None) if location is not new else None)

    def _ask(
        self,
        title: str,
        model: type[Model],
        values: Mapping[str, object],
        controls: tuple[Control, ...],
        change: Callable[[Values], Creature],
        remove: Callable[[], Creature] | None = None,
    ) -> None:
        form = Form(model, {name: text_of(value) for name, value in values.items() if name in fields_of(model)})
        sheet = PartForm(
            self.app, title, form, [Section(controls)], lambda given: self._putting(partial(change, dict(given)))
        )
        sheet.remove = remove and partial(self._putting, remove)
        self.app.sheets.append(sheet)

    def _putting(self, change: Callable[[], Creature]) -> Move:
        try:
            creature = change()
        except ValidationError as error:
            problem = error.errors()[0]
            raise Refused(
                dotted("That does not fit", *problem["loc"][-1:], problem["msg"].removeprefix("Value error, "))
            ) from None
        return Put((OwnCreature(id=self._id, creature=creature),), f"Edit {creature.name}")

    def view(self) -> Node:
        own = self.app.campaign.find(OwnCreature, self._id)
        self._creature = creature = own.creature if own else self._creature
        skills = [chip(skill.title(), "listed", skill) for skill in creature.skills]
        return [
            chips(chip("Name and figures", "figures"), chip("Characteristics", "scores")),
            h.small["A new Characteristic or innate power moves every figure that follows from it."],
            _parts("Attacks", "attack", (each.name for each in creature.attacks)),
            [h.h2["Skills"], chips(skills, chip("Add a skill", "new_skill"))],
            _parts("Powers", "power", map(power_words, creature.powers)),
            _parts("Hit locations", "location", (each.name for each in creature.locations)),
        ]


def _parts(title: str, action: str, names: Iterable[str]) -> Node:
    """The place after the last is a new one."""
    labels = [*names, f"Add {'an' if action == 'attack' else 'a'} {action}"]
    return [h.h2[title], chips([chip(label, action, place) for place, label in enumerate(labels)])]


def _spliced(parts: Sequence[T], place: int, part: T | None) -> tuple[T, ...]:
    return (*parts[:place], *([part] if part else []), *parts[place + 1 :])
