"""Wounds, Life Points and poison, with what can be done about them: the same on a board as on a sheet."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial

from htpy import Node

from pyrules.campaign import Move
from pyrules.links import Link
from pyrules.model import Model, whole
from pyrules.revolution.combat import care
from pyrules.revolution.combat.body import Body
from pyrules.revolution.combat.health import MAX_LOSS, Injury, Plight, Poison
from pyrules.revolution.combat.options import CombatOptions
from pyrules.revolution.gear.terms import Energy
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.combat import rows
from pyrules_web.revolution.combat.editing import edit, putting
from pyrules_web.revolution.combat.poisons import poison_items
from pyrules_web.screen import Part
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Select, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.generated import options_of
from pyrules_web.ui.html import chip, chips

_DICE = Text("dice", "revolution/damage", placeholder="A number, or dice", presets=("1d6", "2d6", "3d6", "4d6"))
_ARMOUR = (Switch("armoured"), Select("energy", "revolution/energy-damage", options=options_of(Energy), rare=True))


class Amount(Model):
    points: int = whole("Points", 999, least=1, default=1)


class Life(Model):
    life: int = whole("Life Points", 999, least=-999)


class Tender(Part):
    """For a sheet or a section that shows one person's health. `board` is empty away from one."""

    board = ""
    who: str

    @property
    @abstractmethod
    def body(self) -> Body: ...

    @abstractmethod
    def healers(self) -> list[tuple[str, Body]]: ...

    @abstractmethod
    def play(self, move: Move) -> None: ...

    def health_view(self, body: Body) -> Node:
        health, hurt = body.health, bool(body.health.tags or body.health.lost > 0)
        wounds = [chip(str(each), "injury", each.location) for each in health.injuries]
        others = tuple(tag for tag in health.tags if tag not in map(str, health.injuries))
        poisons = [h.div(".stack")[rows.bar(*rows.poison_bar(body, each))] for each in health.poisonings]
        return [
            rows.badges(others),
            bool(wounds) and h.div(".held")[wounds],
            poisons,
            chips(
                chip("Damage…", "hurt"),
                hurt and [chip("First Aid…", "first_aid"), chip("Heal…", "heal")],
                chip("Poison…", "poisons"),
                chip("Edit health…", "edit_health"),
            ),
        ]

    def on_hurt(self) -> None:
        locations = self.body.stats.locations if CombatOptions.of(self.app.campaign).localised else ()
        controls: list[Control] = [_DICE, *_ARMOUR * bool(self.board)]
        if locations:
            controls.append(Select("location", options={"": "Roll for it"} | {e.name: e.name for e in locations}))
        form, move = Form(care.Damage, {"dice": "1d6"}), partial(care.Hurt, self.board, self.who)
        self.app.sheets.append(FormSheet(self.app, "Damage", form, [Section(tuple(controls))], move, button="Deal it"))

    def on_heal(self) -> None:
        hint = "From a power, a drug or Surgery. It comes off one wound, and restores Life Points."
        edit(
            self.app,
            "Heal",
            Amount(),
            "points",
            lambda by: care.Heal(self.board, self.who, by.points),
            hint=hint,
            button="Heal",
        )

    def on_first_aid(self) -> None:
        healers = sorted(self.healers(), key=lambda each: not each[1].stats.knows("First Aid"))
        items = [
            Item(
                body.name,
                partial(self.play, care.FirstAid(self.board, self.who, key)),
                "Has First Aid" * body.stats.knows("First Aid"),
            )
            for key, body in healers
        ]
        self.app.sheets.append(Picker(self.app, "Who gives First Aid?", items))

    def on_injury(self, location: str) -> None:
        health = self.body.health

        def saving(injury: Injury) -> Move:
            return putting("Edit a wound", health.but(injuries=health.with_injury(injury)))

        if injury := health.injury(location):
            hint = "With no Minor Wounds and no damage past Toughness, it is gone."
            edit(self.app, location, injury, "excess minor treated", saving, rare="toughness severed", hint=hint)

    def on_edit_life(self) -> None:
        body = self.body

        def living(given: Life) -> Move:
            return putting("Edit Life Points", body.health.but(lost=min(body.stats.life_points - given.life, MAX_LOSS)))

        edit(self.app, body.name, Life(life=min(max(body.life, -999), 999)), "life", living)

    def on_edit_health(self) -> None:
        body, health = self.body, self.body.health
        state = partial(
            edit, self.app, body.name, health.but(cause=""), "plight bleeding", partial(putting, "Edit health")
        )
        whole_again = health.but(lost=0, plight=Plight.ABLE, bleeding=0, injuries=(), stuck=(), poisonings=())
        items = [
            Item("Life Points", self.on_edit_life),
            Item("State and bleeding", state, "Able, out, dying or dead"),
            *[Item("No longer impaled", partial(self.play, putting("Pull it out", health.but(stuck=()))))]
            * bool(health.stuck),
            Item("Whole again", partial(self.play, putting("Heal everything", whole_again)), "Clears all of it"),
        ]
        self.app.sheets.append(Picker(self.app, "Edit health", items))

    def on_poisons(self) -> None:
        def dosing(poison: Poison) -> Move:
            return care.Envenom(self.board, self.who, poison, self.app.new_id())

        self.app.sheets.append(Picker(self.app, "Poison", [*self._remedies(), *poison_items(self.app, dosing)]))

    def _remedies(self) -> Iterator[Item]:
        poisonings = self.body.health.poisonings
        for each in poisonings:
            name = each.poison.name
            yield Item(
                f"Antidote for {name}", partial(self._antidote, each.conflict), "Takes its Might off the poison's"
            )
            yield Item(f"Open the Conflict with {name}", partial(self.app.go, Link("board", {"id": each.conflict})))
        if poisonings:
            work = care.PoisonsWork(self.board, self.who)
            yield Item("Roll a round of it", partial(self.play, work), "A fight does this as each round begins")

    def _antidote(self, conflict: str) -> None:
        edit(
            self.app,
            "Antidote's Might",
            Amount(),
            "points",
            lambda by: care.Purge(self.board, self.who, conflict, by.points),
        )
