"""The workshop: a design's figures follow every tap, and the result can be equipped, crafted or shared."""

from functools import partial

from htpy import Node

from pyrules.errors import BadInput, IllegalMove, Refused
from pyrules.links import Link
from pyrules.links.fields import build, flatten
from pyrules.revolution.gear import AnyGear, Item
from pyrules.revolution.gear.catalogue import stock
from pyrules.revolution.workshop.armour import ArmourDesign, Element, Piece, assembled, remarks_on
from pyrules.revolution.workshop.design import Design
from pyrules.wording import dotted, either
from pyrules_web import picker
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.revolution.armoury.describing import cost, figures, summary
from pyrules_web.revolution.armoury.designers import FAMILIES, designer
from pyrules_web.revolution.armoury.gear_form import keeping
from pyrules_web.revolution.armoury.outfitting import equip, link_for, recipients, ways_to_get
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.editing import Editing
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips, link_chip, term

PATH = "revolution/workshop"


class Workshop(Screen, Editing[Design]):
    """The address holds the design in hand, and the finished `_pieces` of an armour after p1_, p2_ and so on."""

    tab = "Cast"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        fields = dict(link.fields)
        self._name, self._character = fields.pop("design", "melee"), fields.pop("character", "")
        chosen = designer(self._name)
        if chosen is None:
            raise BadInput("design", f"use {either(name for ways in FAMILIES.values() for name in ways)}")
        self._pieces = _take_pieces(fields) if chosen.design is ArmourDesign else []
        self.form, self.sections = Form.of(build(chosen.design, fields)), chosen.sections

    def edit(self, form: Form[Design]) -> None:
        if self._name == "larger" and form["item"] != self.form["item"]:
            form = form.with_({"capacity": str(stock(Item, form["item"]).capacity)})
        if form.value and self._name in ("melee", "ranged") and form["type"] != self.form["type"]:
            form = Form.of(form.value.typical())
        if isinstance(design := form.value, ArmourDesign) and form["element"] != self.form["element"]:
            form = Form.of(design.but(limbs=design.element.usual_limbs))
        self.form = form
        if form.value:
            pieces = {
                f"p{number}_{name}": text
                for number, piece in enumerate(self._pieces, 1)
                for name, text in ({"element": piece.element.value} | flatten(piece)).items()
            }
            self.app.show_address(link_for(PATH, self._character, design=self._name, **flatten(form.value), **pieces))

    def _gear(self) -> AnyGear:
        design = self.form.require()
        if self._pieces and isinstance(design, ArmourDesign):
            return assembled(design.name, self._with_kept(design), heavy=design.heavy, common=design.common)
        return design.gear()

    def _with_kept(self, design: ArmourDesign) -> list[Piece]:
        return [each.piece() for each in (*self._pieces, design)]

    def _remarks(self) -> list[str]:
        design = self.form.require()
        if self._pieces and isinstance(design, ArmourDesign):
            return remarks_on(self._with_kept(design))
        return design.remarks()

    def on_character(self, character_id: str) -> None:
        self._character = character_id

    def on_next_piece(self) -> None:
        """Keeps this piece, and moves on to a part that is still bare."""
        self._gear()
        if isinstance(design := self.form.value, ArmourDesign) and (bare := self._bare(design)):
            self._pieces.append(design)
            self.on_fill("element", bare[0], "padding_from", "", "plating_from", "")

    def on_drop_piece(self, number: int) -> None:
        del self._pieces[number : number + 1]
        self.edit(self.form)

    def _bare(self, design: ArmourDesign) -> list[Element]:
        covered = {part for each in (*self._pieces, design) for part in each.element.parts}
        return [element for element in Element if covered.isdisjoint(element.parts)]

    def on_use(self) -> None:
        app, gear = self.app, self._gear()
        items = [
            picker.Item("Equip", partial(equip, app, self._character, gear), "At no cost, and with no roll"),
            *ways_to_get(app, self._character, gear),
            picker.Item("Keep in the armoury", partial(self._keep, gear)),
            picker.Item("Share", partial(self._keep, gear, share=True), "Keeps it, and makes a link"),
        ]
        app.sheets.append(picker.Picker(app, gear.name, items))

    def _keep(self, gear: AnyGear, *, share: bool = False) -> None:
        record_id = self.app.new_id()
        Playing(self.app, keeping(record_id, gear)).run()
        self.app.go(link_for("revolution/gear", self._character, id=record_id))
        if share:
            self.app.on_share_record(record_id)

    def _piecework(self) -> Node:
        design = self.form.value
        if not isinstance(design, ArmourDesign):
            return None
        kept = [chip(f"{each.element.capitalize()} ×", "drop_piece", n) for n, each in enumerate(self._pieces)]
        more = design.element is not Element.SUIT and bool(self._bare(design))
        return chips(
            bool(kept) and h.small["With:"], kept, more and chip("Keep this piece, and add another", "next_piece")
        )

    def view(self) -> View:
        rule = f"revolution/{self.form.model.rule}"
        try:
            gear = self._gear()
        except Refused as limit:
            broken = limit.rule if isinstance(limit, IllegalMove) else rule
            verdict, card = h.p(".bad")[f"{limit}. ", term("See the rule", broken)], None
        else:
            remarks = self._remarks()
            verdict = h.p[
                h.b[dotted(gear.name, cost(gear))], h.small[summary(gear)], [h.small[each] for each in remarks]
            ]
            card = h.section(".card.part")[h.h2[term(gear.name, rule)], figures(gear)]
        dock = [
            h.div(".design", role="status")[verdict],
            recipients(self.app, self._character, "character"),
            big_button("Use…", "use", primary=True),
        ]
        main = [_switcher(self._name, self._character), self.fields(), self._piecework(), card]
        return View("Workshop", main, "revolution", dock=dock)


def _take_pieces(fields: dict[str, str]) -> list[ArmourDesign]:
    """Takes the earlier pieces of an armour out of a link's fields."""
    prefixes = (f"p{number}_" for number in range(1, len(Element) + 1))
    pieces = [
        {name.removeprefix(prefix): fields.pop(name) for name in list(fields) if name.startswith(prefix)}
        for prefix in prefixes
    ]
    return [build(ArmourDesign, piece) for piece in pieces if piece]


@cached
def _switcher(current: str, character_id: str) -> Node:
    def link(name: str) -> str:
        return str(link_for(PATH, character_id, design=name))

    families = [link_chip(family, link(next(iter(ways))), current in ways) for family, ways in FAMILIES.items()]
    ways = next(ways for ways in FAMILIES.values() if current in ways)
    return [
        h.nav(".chips.trays", aria_label="Designers")[families],
        chips([link_chip(words, link(name), name == current) for name, words in ways.items() if words]),
    ]
