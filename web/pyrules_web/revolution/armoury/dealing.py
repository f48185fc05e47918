"""Buying, selling, crafting and repair: what is asked first, and the board that follows."""

from collections.abc import Callable
from functools import partial

from htpy import Node
from pydantic import Field

from pyrules.campaign import Move, Story
from pyrules.campaign.moves import Discard
from pyrules.errors import Refused
from pyrules.links import Link
from pyrules.links.fields import build
from pyrules.model import Model, whole
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.gear import Ammunition, AnyGear, Item, MeleeWeapon
from pyrules.revolution.gear.challenges import Goods, proceeds
from pyrules.revolution.gear.dealing import Buy, Conditions, Craft, Sell
from pyrules.revolution.gear.equipping import lot
from pyrules.revolution.gear.kit import Possession, kit_of
from pyrules.revolution.gear.own import gear_of
from pyrules.revolution.gear.settling import Settle
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.gear.undertakings import Aim, Undertaking
from pyrules.revolution.workshop.melee import MeleeVariant
from pyrules.wording import counted, dotted
from pyrules_web.app import App
from pyrules_web.boards.playing import play_undoably
from pyrules_web.boards.reporting import Reporting
from pyrules_web.boards.shelf import BoardLink
from pyrules_web.revolution.armoury.designers import modifications
from pyrules_web.revolution.armoury.gear_form import form_of, sections_of
from pyrules_web.revolution.characters.section import sheet_link
from pyrules_web.revolution.conflict.board import ConflictScreen
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Switch
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form, M
from pyrules_web.ui.generated import control_for
from pyrules_web.ui.html import big_button


class Sale(Model):
    goods: Goods = Field(default=Goods.LOOT, title="Sold as")
    units: int = whole("How many", 99, least=1, default=1)
    price: int = whole("Full price of each", 999_999, default=0)
    wealth: Wealth = Field(default=Wealth.AVERAGE, title="Wealth level")


class Proposal(Sheet, Editing[M]):
    """A form that leads on to something else. `foresee` says what its figures come to, or refuses them."""

    def __init__(
        self,
        app: App,
        title: str,
        form: Form[M],
        sections: list[Section],
        go_on: Callable[[M], None],
        foresee: Callable[[M], str],
    ) -> None:
        super().__init__(app)
        self.title, self.form, self.sections = title, form, sections
        self._go_on, self._foresee = go_on, foresee

    def on_submit(self) -> None:
        self._go_on(self.form.require())

    def view(self) -> Node:
        try:
            foreseen = h.p[self._foresee(self.form.require())]
        except Refused as refusal:
            foreseen = h.p(".bad")[f"{refusal}."]
        return [self.fields(), h.div(".foot")[foreseen, big_button("Go on", "submit", primary=True)]]


def _new(app: App, character_id: str, aim: Aim, gear: AnyGear, **more: object) -> Undertaking:
    return Undertaking(id=app.new_id(), character=character_id, aim=aim, gear=gear).but(**more)


def _begin(app: App, undertaking: Undertaking, move: Move) -> None:
    def begun(story: Story) -> None:
        app.sheets.clear()
        if undertaking.board in app.campaign.saved:
            app.prefer(board=undertaking.board)
            app.go(_board_link(undertaking))
        else:
            app.say(f"{story.lines[-1]}.", "Undo", app.on_undo)

    Reporting(app, move, told=begun).run()


def _board_link(undertaking: Undertaking) -> Link:
    return Link("revolution/undertaking", {"id": undertaking.board})


def buy(app: App, character_id: str, gear: AnyGear) -> None:
    purchase = _new(app, character_id, Aim.BUY, gear)
    _begin(app, purchase, Buy(purchase))


def sell(app: App, character_id: str, held: Possession | None = None) -> None:
    """Ammunition is sold all together."""

    def go_on(sale: Sale) -> None:
        gear = held.gear if held else Item(name=sale.goods.capitalize())
        if held and sale.units > max(1, held.count):
            raise Refused(f"There are not {sale.units} to sell")
        goods = gear.but(price=sale.price * sale.units, wealth=sale.wealth)
        undertaking = _new(app, character_id, Aim.SELL, goods, units=sale.units, key=held and held.key)
        _begin(app, undertaking, Sell(undertaking, sale.goods))

    def foresee(sale: Sale) -> str:
        return f"A win pays {proceeds(sale.price * sale.units):,} credits, or barters at the full price"

    known = {}
    if held:
        price = held.gear.price
        if isinstance(held.gear, Ammunition):
            price = price * held.count // lot(held.gear, kit_of(app.campaign, character_id))
        known = {"price": str(price), "wealth": held.gear.wealth.value}
    several = held is None or (held.count > 1 and not isinstance(held.gear, Ammunition))
    goods = control_for(Sale, "goods", "revolution/selling-equipment")
    controls = (goods, *[control_for(Sale, "units")] * several, control_for(Sale, "price"), control_for(Sale, "wealth"))
    title = f"Sell {held.gear.name}" if held else "Sell goods"
    app.sheets.append(Proposal(app, title, Form(Sale, known), [Section(controls)], go_on, foresee))


def create(app: App, character_id: str, gear: AnyGear) -> None:
    _craft(app, _new(app, character_id, Aim.CREATE, gear))


def draw_up(app: App, character_id: str, gear: AnyGear) -> None:
    _craft(app, _new(app, character_id, Aim.BLUEPRINT, gear))


def redraw(app: App, character_id: str, blueprint_id: str) -> None:
    _craft(app, _new(app, character_id, Aim.REPAIR, gear_of(app.campaign, blueprint_id), blueprint=blueprint_id))


def repair(app: App, character_id: str, held: Possession) -> None:
    lost = min(held.damage, held.wear.toughness) if held.wear else held.damage
    _craft(app, _new(app, character_id, Aim.REPAIR, held.gear, key=held.key), lost)


def adapt(app: App, character_id: str, held: Possession) -> None:
    """A melee weapon's Modifications have their prices. For anything else, the Narrator sets the new Value."""

    def go_on(gear: AnyGear) -> None:
        _craft(app, _new(app, character_id, Aim.ADAPT, gear, key=held.key))

    def foresee(gear: AnyGear) -> str:
        return f"Value {gear.value}, with the new features"

    gear, title = held.gear, f"Adapt {held.gear.name}"
    if isinstance(gear, MeleeWeapon):
        app.sheets.append(
            Proposal(
                app,
                title,
                Form(MeleeVariant, {}),
                [modifications()],
                lambda steps: go_on(steps.applied_to(gear)),
                lambda steps: foresee(steps.applied_to(gear)),
            )
        )
    else:
        app.sheets.append(Proposal(app, title, form_of(gear), sections_of(type(gear)), go_on, foresee))


def _craft(app: App, undertaking: Undertaking, damage: int = 0) -> None:
    crafter = app.campaign.get(Character, undertaking.character)

    def go_on(conditions: Conditions) -> None:
        _begin(app, undertaking, Craft(undertaking, conditions, damage))

    def foresee(conditions: Conditions) -> str:
        challenge = Craft(undertaking, conditions, damage).challenge(crafter)
        return dotted(
            f"INT {crafter.characteristics.intelligence} against {challenge.pool} points at {challenge.rating}%",
            challenge.bonuses and counted(challenge.bonuses, "Bonus", "Bonuses") + " to it",
            challenge.penalties and counted(challenge.penalties, "Penalty", "Penalties") + " to it",
            challenge.time.label,
        )

    traits = {each.name: each.name for each in crafter.traits_for(Skill.CRAFT)}
    switches = {Aim.CREATE: ("one_use", "temporary"), Aim.BLUEPRINT: ()}.get(
        undertaking.aim, ("one_use", "bad_conditions", "lacks_blueprint")
    )
    controls = (Pick("trait", "revolution/crafting", options=traits | {"": "None"}), *map(Switch, switches))
    form = Form(Conditions, {"trait": next(iter(traits), "")})
    app.sheets.append(Proposal(app, undertaking.name, form, [Section(controls)], go_on, foresee))


def follow_up(app: App, undertaking_id: str) -> None:
    """From the sheet: the Conflict, or if that has been deleted, the end of the undertaking."""
    undertaking = app.campaign.get(Undertaking, undertaking_id)
    if app.campaign.find(Conflict, undertaking.board):
        app.go(_board_link(undertaking))
    else:
        play_undoably(app, Discard((undertaking.id,), undertaking.name), "Its Conflict is gone, so it is called off.")


class UndertakingScreen(ConflictScreen):
    """The Conflict board, with the result under the thumb once it has ended."""

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, Link(link.path, {"id": build(BoardLink, link.fields).id}))

    def on_settle(self) -> None:
        undertaking = self.app.campaign.get(Undertaking, self.board.terms.owner)
        Reporting(self.app, Settle(undertaking.id), told=partial(self._settled, undertaking)).run()

    def _settled(self, undertaking: Undertaking, story: Story) -> None:
        show = partial(self.app.go, sheet_link(undertaking.character))
        self.app.say(f"{story.lines[-1]}.", "Sheet", show)

    def dock(self, board: Conflict) -> Node:
        if board.ending and board.terms.owner in self.app.campaign.saved:
            return big_button("Take the result", "settle", primary=True)
        return super().dock(board)
