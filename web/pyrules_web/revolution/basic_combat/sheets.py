"""The forms and pickers behind the Basic Combat board's rarer actions."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache, partial
from typing import Any

from pydantic import Field, create_model

from pyrules.campaign import Move
from pyrules.links.fields import flatten
from pyrules.model import Model, whole
from pyrules.registry import load
from pyrules.revolution.basic_combat.edits import Change
from pyrules.revolution.basic_combat.endings import Afflict
from pyrules.revolution.basic_combat.enlisting import SKILLS, extra, lent
from pyrules.revolution.basic_combat.fighters import Fighter, Footing, Protection, Vitals
from pyrules.revolution.basic_combat.intents import MOUNTED_RULE
from pyrules.revolution.basic_combat.start import Join
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.outcome import Wording
from pyrules.revolution.conflict.plan import STANDARD_POOL, STANDARD_RATING
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.consequences import PARTY, Duration, duration_for
from pyrules.revolution.gear.catalogue import names, stock
from pyrules.revolution.gear.models import MeleeWeapon, RangedWeapon, listed
from pyrules.revolution.gear.terms import Band, Energy
from pyrules.revolution.skill import MAX_SKILL
from pyrules.revolution.time_scale import TimeScale
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.combat.recruiting import SIDE
from pyrules_web.revolution.conflict.controls import CHARACTERISTICS, NAME
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Select, Stepper, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form

POISONS = "pyrules_web.revolution.basic_combat.poisons"
_POINTS_RULE = "revolution/resolution-points-basic-combat"
_DAMAGE_RULE = "revolution/damage-basic-combat"


def _titled(terms: type[StrEnum]) -> dict[str, str]:
    return {each.value: each.title() for each in terms}


_VITALS = (
    Stepper("points", _POINTS_RULE),
    Stepper("zone", "revolution/movement-and-range-basic-combat"),
    Pick("armour", _DAMAGE_RULE, options=_titled(Protection)),
    Pick("footing", MOUNTED_RULE, options=dict(zip(Footing, ("On foot", "Mounted", "From a vehicle"), strict=True))),
    *(Stepper(name, rare=True) for name in ("bonuses", "penalties", "pool", "size", "dexterity", "intelligence")),
    Stepper("reflect", "revolution/reflect-power", rare=True),
    Text("immune", "revolution/immunity-to-energy-or-power", placeholder="Such as mundane weapons, fire", rare=True),
    Text("name", prose=True, rare=True),
    Pick("camp", options=SIDE.options, rare=True),
    *map(Switch, ("in_melee", "rider", "surprised", "hidden", "left")),
    *(Switch(name, rare=True) for name in ("idle", "paralysed")),
)
_WEAPON = (
    NAME,
    Pick("delivery", "revolution/power-use-basic-combat", options=_titled(Delivery)),
    Text("dice", _DAMAGE_RULE),
    Stepper("might", _DAMAGE_RULE),
    Select("overcomes", "revolution/overcoming-a-characteristic", options=CHARACTERISTICS, rare=True),
    Select("energy", options=_titled(Energy), rare=True),
    Select("effective", options=_titled(Band), rare=True),
    *(Stepper(name, rare=True) for name in ("hands", "penalties", "capacity", "fired", "reload_rounds")),
    Stepper("shots", blank="Any", rare=True),
    *map(Switch, ("trained", "held")),
    *(
        Switch(name, rare=True)
        for name in ("unarmed", "natural", "thrown", "shield", "burst", "magic", "blast", "on_foot_only")
    ),
)


def pick_target(app: App, fight: Fight, who: Fighter, picked: Callable[[str], None]) -> None:
    items = [
        Item(
            each.name,
            partial(picked, each.key),
            dotted(f"{each.points} points", "Within reach" if who.reaches(each) else f"Zone {each.zone}"),
        )
        for each in sorted(fight.standing(who.camp.other), key=lambda foe: (not who.reaches(foe), who.zones_from(foe)))
    ]
    app.sheets.append(Picker(app, f"{who.name}'s target", items))


def change_vitals(app: App, board: str, who: Fighter) -> None:
    form = Form.of(Vitals(**who.model_dump(include=set(Vitals.model_fields))))
    app.sheets.append(
        FormSheet(app, who.name, form, [Section(_VITALS)], lambda new: Change(board, who.but(**dict(new))))
    )


@cache
def _scores_model() -> type[Model]:
    fields: dict[str, Any] = {skill.name: (int, whole(skill.title(), MAX_SKILL)) for skill in SKILLS}
    traits = Field(default="", title="Traits, such as Dodge, Take Cover or Martial Arts", max_length=2000)
    return create_model("Scores", __base__=Model, traits=(str, traits), **fields)


def change_scores(app: App, board: str, who: Fighter) -> None:
    def changed(typed: Model) -> Move:
        values = dict(typed)
        scores = {skill: values[skill.name] for skill in SKILLS}
        return Change(board, who.but(scores=scores, traits=listed(values["traits"])))

    texts = {skill.name: str(who.score(skill)) for skill in SKILLS} | {"traits": ", ".join(who.traits)}
    layout = (*(Stepper(skill.name) for skill in SKILLS), Text("traits", "revolution/traits", prose=True))
    hint = h.p(".dim")["Raw scores, before any Trait."]
    app.sheets.append(FormSheet(app, who.name, Form(_scores_model(), texts), [Section(layout)], changed, hint=hint))


def pick_weapon(app: App, board: str, who: Fighter) -> None:
    items = [
        Item(each.name, partial(_change_weapon, app, board, who, place), _described(each))
        for place, each in enumerate(who.weapons)
    ]
    if character := app.campaign.find(Character, who.character):
        items.append(Item("Add a stock weapon", partial(_lend, app, board, who, character), "For this fight only"))
    items.append(Item("Type a weapon or a power", partial(_change_weapon, app, board, who, len(who.weapons))))
    if who.weapons:
        items.append(Item("Poison a weapon", lambda: load(f"{POISONS}:coat")(app, board, who)))
    app.sheets.append(Picker(app, f"{who.name}'s weapons", items))


def _described(weapon: Weapon) -> str:
    return dotted(
        weapon.delivery.title(),
        weapon.delivery is not Delivery.OVERCOME and weapon.dice + f"{weapon.might:+}" * bool(weapon.might),
        weapon.venom and weapon.venom.name,
        not weapon.held and "Not in hand",
        not weapon.loaded and "Unloaded",
        weapon.shots is not None and f"{weapon.shots} left",
    )


def _change_weapon(app: App, board: str, who: Fighter, place: int) -> None:
    texts = flatten(who.weapons[place]) if place < len(who.weapons) else {}

    def changed(weapon: Weapon) -> Move:
        return Change(board, who.but(weapons=(*who.weapons[:place], weapon, *who.weapons[place + 1 :])))

    app.sheets.append(FormSheet(app, texts.get("name", "New weapon"), Form(Weapon, texts), [Section(_WEAPON)], changed))


def _lend(app: App, board: str, who: Fighter, character: Character) -> None:
    def take(kind: type[MeleeWeapon] | type[RangedWeapon], gear_id: str) -> None:
        gear = stock(MeleeWeapon, gear_id) if kind is MeleeWeapon else stock(RangedWeapon, gear_id)
        Playing(app, Change(board, who.but(weapons=(*who.weapons, lent(gear, character, app.campaign))))).run()

    kinds = (MeleeWeapon, RangedWeapon)
    items = [Item(name, partial(take, kind, gear_id)) for kind in kinds for gear_id, name in names(kind).items()]
    app.sheets.append(Picker(app, f"A weapon for {who.name}", items))


class Extra(Model):
    name: str = Field(default="Foe", title="Name", max_length=40)
    camp: Camp = Field(default=Camp.OPPOSITION, title="Side")
    rating: int = whole("Every roll, in %", MAX_SKILL, default=STANDARD_RATING)
    points: int = whole("Resolution Points", MAX_POINTS, least=1, default=STANDARD_POOL)


def add_extra(app: App, board: str) -> None:
    def join(typed: Extra) -> Move:
        fighter = extra(typed.name, typed.rating).but(camp=typed.camp, points=typed.points, pool=typed.points)
        return Join(board, extras=(fighter,))

    layout = (NAME, SIDE, Stepper("rating"), Stepper("points", _POINTS_RULE))
    app.sheets.append(FormSheet(app, "Typed numbers", Form(Extra, {}), [Section(layout)], join, button="Add"))


def afflict(app: App, fight: Fight, who: Fighter) -> None:
    party = {each.character: each.name for each in fight.members(Camp.PLAYER) if each.character}
    suggested = {
        "holder": who.character if who.character in party else PARTY,
        "duration": duration_for(who.lost, TimeScale.COMBAT).value,
    }
    layout = (
        Text("text", "revolution/consequences", prose=True, placeholder="Such as Gashed leg"),
        Pick("duration", "revolution/consequence-duration", options=_titled(Duration)),
        Select("holder", options={PARTY: "The whole party"} | party),
        *map(Switch, ("secret", "story_only")),
    )
    title, move = f"Consequence for {who.name}", partial(Afflict, fight.id, who.key)
    hint = h.p(".dim")[f"{who.name} lost {who.lost} of {who.pool} points. Now is the time to name any wound."]
    app.sheets.append(FormSheet(app, title, Form(Wording, suggested), [Section(layout)], move, hint=hint))
