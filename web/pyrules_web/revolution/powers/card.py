"""The Powers card of a character who has some, or has some on them. Its methods are its taps."""

from functools import partial

from htpy import Node

from pyrules.campaign.moves import Discard
from pyrules.registry import load
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.powers.auras import cast_by
from pyrules.revolution.powers.casting import Manner
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.options import Regained
from pyrules.revolution.powers.repertoire import AnyAsset, Faith, Focus, Gadget, Known, Prayed
from pyrules.revolution.powers.results import TakeResult
from pyrules.revolution.powers.science import SPIDER, Design, Task
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.users import User, is_always_on
from pyrules.revolution.powers.using import Drop, EndStandardPowers, has_standard_powers
from pyrules.revolution.powers.workings import Working
from pyrules.wording import dotted
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.characters.section import CharacterScreen
from pyrules_web.revolution.powers import assets, words
from pyrules_web.revolution.powers.at_work import effect_row
from pyrules_web.revolution.powers.casting import CastingSheet
from pyrules_web.revolution.powers.catalogue import Catalogue
from pyrules_web.revolution.powers.designing import DesignSheet, repair, tinker
from pyrules_web.revolution.powers.handling import Handler, deed_chips
from pyrules_web.revolution.powers.venue import Venue, open_board
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, chip, chips, tap


class PowersCard:
    def __init__(self, screen: CharacterScreen) -> None:
        self._screen, self._app, self._id = screen, screen.app, screen.id
        self._user = User.of(screen.app.campaign, screen.id)

    def add(self, tab: str = "", faith: int = 0) -> None:
        self._app.sheets.append(Catalogue(self._app, self._id, tab, faith))

    def use(self, key: int) -> None:
        app, asset = self._app, self._user.repertoire.get(key)
        ritual = words.rule_of(asset).removeprefix("revolution/").removesuffix("-blessing")
        match asset:
            case Faith():
                self.add("Blessings", key)
            case Known(system=System.SCIENCE):
                app.sheets.append(
                    DesignSheet(app, self._id, Design.plain(asset.power).but(wealth=self._screen.character.wealth))
                )
            case Gadget(blueprint=True):
                app.sheets.append(DesignSheet(app, self._id, asset.design))
            case Gadget(design=design) if design.id == SPIDER:
                self._screen.play(load("pyrules.revolution.powers.spiders:WindUp")(app.new_id(), self._id, asset))
            case Known() | Prayed() if ritual == "create-familiar":
                app.sheets.append(assets.FocusForm(app, self._id, key))
            case Known() | Prayed() if ritual == "summon-entity":
                assets.summon(app, self._id, asset)
            case Known() | Prayed() if ritual in ("create-scroll", "create-spell-matrix"):
                self._inscribe(asset, Lifetime.ONE_USE if ritual == "create-scroll" else Lifetime.PERMANENT)
            case Focus():
                self.manage(key)
            case Known() if is_always_on(asset):
                self.manage(key)
            case _:
                self._cast(key)

    def _cast(self, key: int, **preset: object) -> None:
        self._app.sheets.append(CastingSheet(Venue(self._app, self._id, self._screen.play), key, **preset))

    def _inscribe(self, ritual: Known | Prayed, lifetime: Lifetime) -> None:
        spells = [
            each
            for each in self._user.repertoire.assets
            if type(each) is type(ritual)
            and "/create-" not in words.rule_of(each)
            and getattr(each, "system", System.ARCANE) is System.ARCANE
        ]
        cast = partial(self._cast, manner=Manner.RITUAL, lifetime=lifetime, inscribed=True)
        self._app.sheets.append(
            Picker(self._app, f"{ritual.name}: of what?", [Item(each.name, partial(cast, each.key)) for each in spells])
        )

    def manage(self, key: int) -> None:
        app, asset, more = self._app, self._user.repertoire.get(key), []
        if isinstance(asset, Gadget) and not asset.blueprint:
            more = [
                Item("Repair or recharge", partial(repair, app, self._id, asset), "A Conflict of INT"),
                Item(
                    "Work out how to use it",
                    partial(tinker, app, self._id, asset.design, Task.UNDERSTAND, key),
                    "A Conflict of INT",
                ),
            ]
        if isinstance(asset, Known) and asset.power == "form-substance":
            mend = partial(load(f"{__package__}.mending:pick_thing"), app, self._id, key)
            more = [Item("Mend something…", mend, "A Conflict of WIL")]
        assets.manage(app, self._screen.character, asset, *more)

    def end(self, cast: str, bearer: str) -> None:
        self._screen.play(Drop(cast, bearer))

    def handle(self, deed: str, cast: str, bearer: str) -> None:
        everyone = Venue(self._app, self._id, self._screen.play).everyone(foes_first=False)
        Handler(self._app, self._screen.play, everyone).handle(deed, cast, bearer)

    def carry_on(self, board: str) -> None:
        conflict = self._app.campaign.find(Conflict, board)
        if conflict is None:
            self._screen.play(Discard((f"{board}/working",), "the work on a deleted board"))
        elif conflict.ending:
            self._screen.play(TakeResult(board))
        else:
            open_board(self._app, board)

    def channelling(self) -> None:
        assets.edit_channelling(self._app, self._screen.character)

    def focus(self) -> None:
        self._app.sheets.append(assets.FocusForm(self._app, self._id))

    def conflict_over(self) -> None:
        self._screen.play(EndStandardPowers())

    def view(self) -> Node:
        user, campaign = self._user, self._app.campaign
        repertoire, aura, holding = user.repertoire, user.aura, user.holding
        on_them = [
            _effect(str(each), words.effect_detail(aura, each), each.spell.lead, each.cast, self._id)
            for each in aura.effects
        ]
        on_others = [
            _effect(
                f"{each} on {other.name}",
                words.lasting(each.spell.lifetime),
                each.spell.lead,
                each.cast,
                other.bearer,
            )
            for other, each in cast_by(campaign, self._id)
            if other.bearer != self._id
        ]
        waiting = [self._working(each) for each in campaign.all(Working) if each.user == self._id]
        free = holding.free != holding.channelling and f"{holding.free} free"
        channels = bool(repertoire.faiths) or repertoire.practises(System.ARCANE, System.DIVINE, System.PSI)
        figures = dotted(f"Channelling {holding.channelling}", free)
        return [
            h.div(".rows.powers")[waiting, on_them, on_others, [self._asset(each) for each in repertoire.assets]],
            chips(
                deed_chips(((aura, each) for each in aura.effects), "powers", "handle"),
                chip("Add powers", "powers", "add"),
                channels and chip(figures, "powers", "channelling"),
                repertoire.practises(System.ARCANE) and chip("Add a focus", "powers", "focus"),
                has_standard_powers(aura) and chip("The Conflict is over", "powers", "conflict_over"),
            ),
        ]

    def _asset(self, asset: AnyAsset) -> Node:
        detail = words.asset_detail(asset)
        if isinstance(asset, Faith):
            detail = words.standing(self._user, asset)
        elif isinstance(asset, Prayed) and self._user.options.blessings is Regained.POOL:
            detail = dotted("Blessing", f"Might {asset.granted.casting().might}", "1 Holiness a use")
        elif isinstance(asset, Focus) and (free := self._user.holding.free_might(asset.key)) != asset.might:
            detail = dotted(detail, f"{free} free")
        return _asset(asset.key, asset.name, detail)

    def _working(self, working: Working) -> Node:
        conflict = self._app.campaign.find(Conflict, working.board)
        if conflict is None:
            return _waiting(working.board, working.name, "Its board has been deleted", "Forget it")
        return _waiting(working.board, working.name, conflict.status, "Take the result" if conflict.ending else "Open")


@cached
def _asset(key: int, name: str, detail: str) -> Node:
    return h.div(".item")[
        h.button(".wording", tap("powers", "use", key))[h.span[name], h.small[detail]],
        h.button(".chip.unprinted", tap("powers", "manage", key), aria_label=f"Manage {name}")["⋯"],
    ]


@cached
def _effect(name: str, detail: str, rule: str, cast: str, bearer: str) -> Node:
    return effect_row(name, detail, rule, tap("powers", "end", cast, bearer))


@cached
def _waiting(board: str, name: str, status: str, action: str) -> Node:
    return h.div(".item")[h.span(".wording")[name, h.small[status]], chip(action, "powers", "carry_on", board)]
