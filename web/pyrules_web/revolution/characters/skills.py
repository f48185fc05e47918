"""The skills on a sheet, and the roll that tapping one sets up."""

from dataclasses import replace
from functools import cache, partial

from htpy import Node
from pydantic import Field

from pyrules.model import Model, whole
from pyrules.revolution.characters import slots
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.demands import Care, RollTask, usually_required
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Kind, Skill, Trait
from pyrules.revolution.consequences import offered
from pyrules.revolution.skill import MAX_SHIFTS, SHIFT
from pyrules_web.revolution.characters import traits
from pyrules_web.revolution.characters.section import CharacterScreen, SheetSection, card
from pyrules_web.revolution.edging import Edging
from pyrules_web.revolution.trays import MODIFIERS
from pyrules_web.screen import Sheet
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips, html, tap, term


class Skills(SheetSection):
    _drawn: tuple[object, Node] = (None, None)

    def on_skill(self, skill: str) -> None:
        self.app.sheets.append(Rolling(self.screen, Skill(skill)))

    def on_add_trait(self) -> None:
        traits.add_trait(self.screen)

    def on_edit_traits(self) -> None:
        traits.edit_traits(self.screen)

    def view(self, character: Character) -> Node:
        options = self.screen.options
        shown = (character.characteristics, character.rating, character.training, character.traits, character.marks)
        if self._drawn[0] != (key := (shown, character.dedication, options)):
            self._drawn = key, html(_skills(character, options))
        return self._drawn[1]


def _skills(character: Character, options: CharacterOptions) -> Node:
    rows = [
        _skill(
            skill,
            character.score(skill),
            ", ".join(map(written, slots.listed_under(character, skill, options))),
            character.marks.get(skill, 0),
            0 if character.npc else slots.filled(character, skill, options),
            0 if character.npc else slots.slots(character, skill),
        )
        for skill in options.skills
    ]
    freeform = ", ".join(trait.name for trait in character.traits if trait.skill is None)
    return card(
        "Skills",
        "revolution/basic-skills",
        h.div(".skills")[rows],
        freeform and h.p[h.small["Freeform Traits: "], freeform],
        chips(chip("Add a Trait", "add_trait"), chip("Edit Traits", "edit_traits")),
    )


def written(trait: Trait) -> str:
    """A dot marks a Trait that takes no Slot, as in the book."""
    return {Kind.INNATE: f"•{trait.name}", Kind.STUNT: f"{trait.name} (Stunt)"}.get(trait.kind, trait.name)


@cached
def _skill(skill: Skill, score: int, listed: str, marks: int, filled: int, room: int) -> Node:
    over = filled > room
    return h.button(tap("skill", skill))[
        h.span[skill.title(), " ✓" * marks],
        h.span[h.b[score], listed and f"/{score + SHIFT}"],
        h.small[listed],
        h.small(class_=over and "bad")[bool(filled) and f"{filled} of {room} Slots"],
    ]


class Circumstances(Model):
    bonuses: int = whole("Bonuses", MAX_SHIFTS, default=0)
    penalties: int = whole("Penalties", MAX_SHIFTS, default=0)
    required: str = Field(default="", title="Required Traits", max_length=200)
    synergistic: str = Field(default="", title="Synergistic Traits", max_length=200)
    care: Care = Field(default=Care.PRIMITIVE, title="First Aid training")


_CARE = {Care.PRIMITIVE: "Primitive", Care.EQUIPPED: "Academic, equipped", Care.UNEQUIPPED: "Academic, unequipped"}
_TRAINING = Section((Pick("care", "revolution/first-aid-tech-levels", options=dict(_CARE.items())),))


@cache
def _demands(required: tuple[str, ...], synergistic: tuple[str, ...]) -> Section:
    """Each field waits behind More unless the book has a case of it for this skill."""
    fields = (("required", required), ("synergistic", synergistic))
    hint = "Names, with commas between"
    return Section(
        tuple(
            Text(name, f"revolution/{name}-traits", placeholder=hint, presets=usual, rare=not usual)
            for name, usual in fields
        )
    )


class Rolling(Sheet, Edging[Circumstances]):
    """More shows the Traits of other skills, which the Narrator may allow."""

    has_more = True

    def __init__(self, screen: CharacterScreen, skill: Skill) -> None:
        super().__init__(screen.app)
        self.title = f"{skill.title()} {screen.character.score(skill)}%"
        self.form = Form(Circumstances, {})
        self._screen = screen
        self._roll = RollTask(screen.id, skill)
        together = ("Hide, Sneak",) * (skill is Skill.STEALTH)
        self._usual = [Section(MODIFIERS), _demands(usually_required(skill, screen.options), together)]
        self.sections = self._usual

    def on_tick(self, name: str) -> None:
        self._roll = replace(self._roll, traits=_toggled(self._roll.traits, name))

    def on_use(self, consequence: str) -> None:
        self._roll = replace(self._roll, consequences=_toggled(self._roll.consequences, consequence))

    def on_roll(self) -> None:
        self._screen.play(self._with(self.form.require()), partial(self.app.close, self))

    def on_my_dice(self) -> None:
        self.app.prefer(boards_use_my_dice=not self.app.preferences.boards_use_my_dice)

    def _with(self, circumstances: Circumstances) -> RollTask:
        return replace(
            self._roll,
            bonuses=circumstances.bonuses,
            penalties=circumstances.penalties,
            required=_names(circumstances.required),
            synergistic=_names(circumstances.synergistic),
            care=circumstances.care,
        )

    def _shortfall(self, task: RollTask) -> str:
        if missing := task.lacking(self.app.campaign, task.required):
            return f"No roll without {' and '.join(missing)}, unless the Narrator allows it."
        missing = task.lacking(self.app.campaign, task.synergistic)
        return f"Without {' and '.join(missing)}, the synergistic Traits add nothing." if missing else ""

    def _traits(self) -> list[str]:
        character, options, skill = self._screen.character, self._screen.options, self._roll.skill
        own = slots.listed_under(character, skill, options)
        usable = [
            each for each in character.traits if each.kind.adds_to_rolls or (options.freeform_helps and not each.skill)
        ]
        likely = [each for each in usable if each in own or each.applies_to(skill)]
        others = [each for each in usable if self.more or each.name in self._roll.traits]
        last_ditch = character.last_ditch(skill, options) or ()
        return list(dict.fromkeys([*(each.name for each in (*likely, *others)), *map(str, last_ditch[:1])]))

    def view(self) -> Node:
        campaign, roll = self.app.campaign, self._roll
        ticks = [chip(name, "tick", name, on=name in roll.traits) for name in self._traits()]
        uses = [
            chip(str(each), "use", each.id, on=each.id in roll.consequences)
            for each in offered(campaign, [roll.character])
        ]
        task = self._with(self.form.value) if self.form.value else roll
        request = task.request(campaign) if self.form.value else None
        shortfall = self._shortfall(task)
        self.sections = [*self._usual, *[_TRAINING] * task.gives_graded_care(campaign)]
        return [
            h.small["Tick the Traits that apply." if ticks else "No Trait here. More shows those of other skills."],
            chips(ticks),
            self.edges(campaign, roll.character, roll.skill),
            bool(uses) and [h.small["Spend a Consequence, for a Bonus or a Penalty."], chips(uses)],
            self.fields(chip("My dice", "my_dice", on=self.app.preferences.boards_use_my_dice)),
            shortfall and h.p(".bad", role="status")[shortfall],
            h.div(".foot")[
                _infallible() if task.is_infallible(campaign) else dice.odds(request),
                big_button("Roll", "roll", primary=True),
            ],
        ]


def _infallible() -> Node:
    return h.p(role="status")[term("Infallible", "revolution/infallible-trait"), ": unopposed, this cannot fail."]


def _names(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def _toggled(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name) if name in names else (*names, name)
