"""The picker that adds characters, creatures and clones to a side, for any fight."""

from collections.abc import Callable, Collection
from functools import partial

from pyrules.campaign import Move
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.recruits import Muster, Recruit
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.creatures.catalogue import listings
from pyrules.revolution.creatures.models import Creature
from pyrules.revolution.creatures.own import OwnCreature, creature_of
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker
from pyrules_web.ui.controls import Pick, Stepper, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form

SIDE = Pick("camp", options={Camp.PLAYER: "The party", Camp.OPPOSITION: "The opposition"})

_ANYONE = (
    Stepper("count"),
    SIDE,
    Text("group", prose=True, placeholder="Such as Second canoe"),
    Text("name", prose=True, rare=True),
)
_CREATURES = (Stepper("size", "revolution/resizing-a-creature", blank="Usual", rare=True), Switch("rolled"))

Joining = Callable[[tuple[Recruit, ...]], Move]


def recruit(app: App, joining: Joining, present: Collection[str] = ()) -> None:
    """Opens the picker. `joining` makes the board's move, and `present` holds the characters already on it."""
    characters = app.campaign.all(Character)
    party = [each for each in characters if not each.npc and each.id not in present]
    everyone = Playing(app, joining(tuple(Recruit(source=each.id, camp=Camp.PLAYER) for each in party)))
    items = [Item("The whole party", everyone.run, ", ".join(each.name for each in party))] * (len(party) > 1)
    items += [
        Item(each.name, partial(_character, app, joining, each), "NPC" if each.npc else each.concept)
        for each in characters
        if each.npc or each in party
    ]
    items += [
        Item(each.name, partial(muster_creature, app, joining, each.id), "Your own creature")
        for each in app.campaign.all(OwnCreature)
    ]
    items += [
        Item(listing.name, partial(muster_creature, app, joining, key), dotted(*listing.also))
        for key, listing in listings().items()
    ]
    app.sheets.append(Picker(app, "Add to the fight", items))


def muster_creature(app: App, joining: Joining, creature_id: str) -> None:
    muster(app, joining, creature_of(app.campaign, creature_id))


def muster(app: App, joining: Joining, creature: Creature, then: Callable[[], None] | None = None) -> None:
    """Asks how many of a creature join, and on which side."""

    def move(how: Muster) -> Move:
        return joining((Recruit(source=creature, **how.__dict__),))

    sections = [Section((*_ANYONE, *_CREATURES))]
    app.sheets.append(FormSheet(app, creature.name, Form(Muster, {}), sections, move, button="Add", then=then))


def _character(app: App, joining: Joining, character: Character) -> None:
    def move(how: Muster) -> Move:
        return joining((Recruit(source=character.id, **how.__dict__),))

    form = Form(Muster, {"camp": Camp.OPPOSITION if character.npc else Camp.PLAYER})
    app.sheets.append(FormSheet(app, character.name, form, [Section(_ANYONE)], move, button="Add"))
