"""The sheet that designs a device, and starts the work on it."""

from functools import cache, partial

from htpy import Node

from pyrules.model import Model, whole
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.powers.catalogue import listed, powers_of
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.models import Device
from pyrules.revolution.powers.repertoire import Gadget, repertoire_of
from pyrules.revolution.powers.science import (
    BREWED_AS_ANTIDOTES,
    SPIDER,
    Design,
    Task,
    limb_damage,
    spider_dex_dice,
    starting_blueprints,
)
from pyrules.revolution.powers.terms import Attribute, System, Use
from pyrules.revolution.powers.tinkering import Tinker, blueprint_for
from pyrules.wording import counted, dotted, shortened
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing
from pyrules_web.revolution.powers import words
from pyrules_web.revolution.powers.casting import STEPPERS, reckoning_card
from pyrules_web.revolution.powers.venue import open_board
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Pick, Select, Stepper, Switch, Text
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, chip, chips, term

_RULE = "revolution/device-attributes"


def tinker(app: App, character_id: str, design: Design, task: Task, key: int | None = None, damage: int = 0) -> None:
    board = app.new_id()
    Playing(app, Tinker(board, character_id, design, task, key, damage), partial(open_board, app, board)).run()


class DesignSheet(Sheet, Editing[Design]):
    def __init__(self, app: App, character_id: str, design: Design) -> None:
        super().__init__(app)
        self._id, self._device = character_id, design.device
        self.title, self.form, self.sections = design.device.name, Form.of(design), [Section(_controls(design.id))]

    @property
    def _character(self) -> Character:
        return self.app.campaign.get(Character, self._id)

    def on_set(self, name: str, text: str) -> None:
        super().on_set(name, text)
        if name == "combined" and text and not self.form.number("combine"):
            super().on_set("combine", "1")

    def on_work(self, task: str) -> None:
        tinker(self.app, self._id, self.form.require(), Task(task))

    def on_have(self, blueprint: bool) -> None:
        design = self.form.require()
        name, count = shortened(design.spell().name, 60), 1 if blueprint else design.batch
        gadget = Gadget(name=name, design=design, blueprint=blueprint, count=count)
        Playing(self.app, Keep(self._id, gadget), partial(self.app.close, self)).run()

    def view(self) -> Node:
        character, design = self._character, self.form.value
        drawn = bool(design and blueprint_for(repertoire_of(self.app.campaign, character), design))
        task = Task.BUILD if drawn else Task.BUILD_WITHOUT_BLUEPRINT
        count, most = starting_blueprints(character.score(Skill.KNOWLEDGE), character.score(Skill.CRAFT))
        return [
            h.p(".dim")[term("Read its rule", f"revolution/{self._device.id}")],
            self.fields(),
            h.div(".field.wide")[
                h.p[f"A new scientist has {counted(count, 'blueprint')}, of Basic Value {most} at most"],
                chips(chip("Add the blueprint", "have", True), chip("Add the device", "have", False)),
            ],
            h.div(".foot")[
                design and _figures(design, task, character.wealth),
                h.div(".buttons")[
                    not drawn and big_button("Draw up", "work", Task.BLUEPRINT),
                    big_button("Build", "work", task, primary=True),
                ],
            ],
        ]


def _figures(design: Design, task: Task, maker: Wealth) -> Node:
    plan = design.plan(task, maker)
    [opposition] = plan.opposition
    figures = (
        ("Basic Value", str(design.basic_value), "device-attributes"),
        ("Value", str(design.value), "device-attributes"),
        ("Challenge", f"{opposition.rating}%", "device-creation"),
    )
    spider = design.id == SPIDER
    effect = dotted(
        words.changes(design.spell().active().changes),
        design.id == "enhanced-blade" and f"As a limb: {limb_damage(design.might)}",
        spider and f"At Size Class 1: DEX {spider_dex_dice(design.might, 1)}d6",
    )
    terms = dotted(
        "From its blueprint" if task is Task.BUILD else "With no blueprint",
        plan.scale and plan.scale.label,
        opposition.bonuses and f"{counted(opposition.bonuses, 'Bonus', 'Bonuses')} against you for its Wealth level",
        opposition.penalties
        and f"{counted(opposition.penalties, 'Penalty', 'Penalties')} to the challenge for your Wealth",
    )
    return reckoning_card(figures, (effect, terms), tuple(design.breaches()))


@cache
def _controls(device_id: str) -> tuple[Control, ...]:
    device = listed(Device, device_id)
    controls: list[Control] = [STEPPERS[each] for each in Attribute if device[each].most != device[each].start]
    controls += [Stepper("extras", _RULE), *[Stepper("batch", _RULE)] * (Use.AMMUNITION in device.uses)]
    if device.combine.most != 0:
        controls.append(Select("combined", _RULE, options={"": "No power"} | powers_of(System.SCIENCE)))
    presets = ("Antidote",) * (device_id in BREWED_AS_ANTIDOTES)
    controls.append(Text("kind", prose=True, placeholder="Such as Fire, or STR", presets=presets))
    controls.append(Pick("wealth", "revolution/crafting", options={each: each.title() for each in Wealth}, rare=True))
    return (*controls, *[Switch("one_use")] * (device.made is Lifetime.PERMANENT))


class Damage(Model):
    damage: int = whole("Damage to make good", 99, default=0)


def repair(app: App, character_id: str, gadget: Gadget) -> None:
    board = app.new_id()

    def mending(given: Damage) -> Tinker:
        return Tinker(board, character_id, gadget.design, Task.REPAIR, gadget.key, given.damage)

    sections, then = [Section((Stepper("damage", "revolution/device-creation"),))], partial(open_board, app, board)
    app.sheets.append(FormSheet(app, gadget.name, Form(Damage, {}), sections, mending, button="Start", then=then))
