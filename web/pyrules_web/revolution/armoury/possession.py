"""One thing that a character has: where it is, its state, and all that can be done with it."""

from functools import partial

from htpy import Node

from pyrules.campaign import Move
from pyrules.campaign.moves import Put
from pyrules.model import Model, whole
from pyrules.revolution.characters.character import Character
from pyrules.revolution.gear import Armour, MeleeWeapon, RangedWeapon
from pyrules.revolution.gear.arms import throwing
from pyrules.revolution.gear.equipping import Give
from pyrules.revolution.gear.kit import Kit, Place, Possession, kit_of
from pyrules.revolution.gear.melee import grips
from pyrules.wording import dotted
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing, play_undoably
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.armoury.attacking import Attacking
from pyrules_web.revolution.armoury.describing import figures
from pyrules_web.revolution.armoury.gear_form import copy_to_own, edit_gear
from pyrules_web.revolution.armoury.outfitting import deal
from pyrules_web.revolution.characters.section import CharacterScreen
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Pick, Stepper
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.generated import options_of, part_of
from pyrules_web.ui.html import chip, chips

PLACES = {
    Place.HAND: "In hand",
    Place.WORN: "Worn",
    Place.BELT: "Belt or shoulder",
    Place.CONCEALED: "Concealed",
    Place.PACK: "Pack",
    Place.STORED: "Stored",
}
_STATE = ("place", "grip", "count", "damage", "ammunition")
State = part_of(Possession, _STATE)


class Hit(Model):
    damage: int = whole("Damage rolled", 999, default=8)


def label_of(held: Possession) -> str:
    state = "broken" if held.broken else held.damage and "damaged"
    name = held.gear.name + f" ×{held.count}" * (held.count != 1)
    return dotted(name, state, held.gear.flaws and "flawed", held.makeshift and "works once")


class PossessionSheet(Sheet, Editing[Model]):
    """Each change is made at once, as a move of its own."""

    def __init__(self, screen: CharacterScreen, key: int) -> None:
        super().__init__(screen.app)
        self._screen, self._key = screen, key
        self._refresh()

    @property
    def _kit(self) -> Kit:
        return kit_of(self.app.campaign, self._screen.id)

    def _refresh(self) -> None:
        kit, size = self._kit, self._screen.character.size
        self._held = held = kit.get(self._key)
        gear, supply = held.gear, kit.supply(held)
        ways = grips(gear, size) if isinstance(gear, MeleeWeapon) else []
        supplies = kit.supplies_for(gear) if isinstance(gear, RangedWeapon) else []
        unfit = (Place.HAND, Place.BELT, Place.CONCEALED) if isinstance(gear, Armour) else (Place.WORN,)
        places: dict[str, str] = {place: words for place, words in PLACES.items() if place not in unfit}
        controls: list[tuple[object, Control]] = [
            (True, Pick("place", "revolution/carrying-equipment", options=places)),
            (ways[1:], Pick("grip", "revolution/weapon-categories", options=options_of(ways))),
            (supplies, Pick("ammunition", options={str(each.key): label_of(each) for each in supplies})),
            (held.is_counted or held.count != 1, Stepper("count")),
            (held.wear, Stepper("damage", "revolution/damaging-equipment")),
        ]
        state = held.model_dump(include=set(_STATE)) | {"ammunition": supply and supply.key}
        self.form = Form.of(State(**state | {"grip": held.grip or next(iter(ways), None)}))
        self.title, self.sections = gear.name, [Section(tuple(control for needed, control in controls if needed))]

    def edit(self, form: Form[Model]) -> None:
        self.form = form
        if form.value and form["count"] and form["damage"]:
            Playing(self.app, self._putting(self._kit.get(self._key).but(**dict(form.value)))).run()
            self._held = self._kit.get(self._key)

    def _putting(self, changed: Possession) -> Move:
        return Put((self._kit.replacing(changed),), f"Change {changed.gear.name}")

    def on_hit(self) -> None:
        sections = [Section((Stepper("damage", "revolution/damaging-equipment"),))]
        hint = h.p(".dim")["Its Toughness comes off each hit."]
        self.app.sheets.append(
            FormSheet(
                self.app,
                f"{self.title} takes a hit",
                Form(Hit, {}),
                sections,
                lambda hit: self._putting(self._held.struck(hit.damage)),
                hint=hint,
                button="Apply",
                then=self._refresh,
            )
        )

    def on_throw(self) -> None:
        if arm := throwing(self._held, self._screen.character, self._kit, self._screen.options):
            self.app.close(self)
            self.app.sheets.append(Attacking(self._screen, arm))

    def on_edit_gear(self) -> None:
        edit_gear(self.app, self._held.gear, lambda gear: self._putting(self._held.but(gear=gear)), self._refresh)

    def on_keep_copy(self) -> None:
        copy_to_own(self.app, self._held.gear, self._screen.id)

    def on_deal(self, action: str) -> None:
        self.app.close(self)
        deal(self.app, action, self._screen.id, self._held)

    def on_give(self) -> None:
        others = [each for each in self.app.campaign.all(Character) if each.id != self._screen.id]
        self.app.sheets.append(
            Picker(self.app, "To whom?", [Item(each.name, partial(self._give, each)) for each in others])
        )

    def _give(self, to: Character) -> None:
        self._leave(Give(self._screen.id, self._key, to.id), f"{to.name} has {self.title}.")

    def on_used_up(self) -> None:
        self._leave(Put((self._kit.used_up(self._key),), f"Use up {self.title}"), f"{self.title} has had its one use.")

    def on_remove(self) -> None:
        self._leave(Put((self._kit.without(self._key),), f"Remove {self.title}"), f"Removed {self.title}.")

    def _leave(self, move: Move, done: str) -> None:
        self.app.close(self)
        play_undoably(self.app, move, done)

    def view(self) -> Node:
        held = self._held
        return [
            held.broken and h.p(".bad")["Broken: it cannot be used until it is repaired."],
            self.fields(),
            chips(
                held.makeshift and chip("It has had its one use", "used_up"),
                isinstance(held.gear, MeleeWeapon) and held.count > 0 and not held.broken and chip("Throw", "throw"),
                bool(held.wear) and chip("Take a hit", "hit"),
                bool(held.damage or held.gear.flaws) and chip("Repair", "deal", "repair"),
                chip("Adapt", "deal", "adapt"),
                chip("Sell", "deal", "sell"),
                len(self.app.campaign.ids(Character.kind)) > 1 and chip("Give", "give"),
                chip("Edit", "edit_gear"),
                chip("Copy to the armoury", "keep_copy"),
                chip("Remove", "remove"),
            ),
            h.div(".card.part")[figures(held.gear)],
        ]
