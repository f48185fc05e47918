"""The expedition at a glance, and what the Narrator can do to one of them."""

from collections.abc import Callable, Iterator
from functools import partial

from htpy import Node

from pyrules.campaign import Campaign, Move
from pyrules.campaign.moves import Put
from pyrules.errors import Refused
from pyrules.links import Link
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.body import signed
from pyrules.revolution.combat.health import Plight, health_of
from pyrules.revolution.consequences import PARTY, Consequence, held_by
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.expedition import ANGELICA
from pyrules.revolution.el_dorado.losses import GiveWound, LoseForConsequence, SetLost, is_ailing
from pyrules.revolution.gear.kit import Kit, Place, kit_of
from pyrules.revolution.gear.models import MeleeWeapon, RangedWeapon
from pyrules.revolution.powered import aura_on
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import ask_for_words
from pyrules_web.boards.playing import Playing
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.characters.section import sheet_link
from pyrules_web.ui.cards import roster_row, tags
from pyrules_web.ui.html import chip

HEALING = Link("revolution/healing", {})


def rows(adventure: Adventure, campaign: Campaign) -> Iterator[Node]:
    consequences = campaign.all(Consequence)
    for character in filter(None, (campaign.find(Character, each) for each in adventure.party)):
        health, absent = health_of(campaign, character.id), character.id in adventure.absent
        troubles = (
            *["Sitting out"] * absent,
            *health.tags,
            *(each.poison.name for each in health.poisonings),
            *(str(each) for each in consequences if each.holder == character.id),
        )
        dead, life = health.plight is Plight.DEAD, f"LP {signed(character.life_points - health.lost)}"
        yield roster_row(
            character.id,
            character.name,
            ("member", character.id),
            detail=dotted(character.concept, not dead and life, _arms(kit_of(campaign, character.id))),
            more=tags(*health.tags[:1] if dead else troubles),
            state="done" * (absent or dead),
        )


def pressing(adventure: Adventure, campaign: Campaign) -> Iterator[Node]:
    """A button for whatever has outlasted a fight, and cannot wait."""
    for character in filter(None, (campaign.find(Character, each) for each in adventure.party)):
        health, aura = health_of(campaign, character.id), aura_on(campaign, character.id)
        if health.poisonings and health.plight is not Plight.DEAD:
            yield chip(f"A round of poison for {character.name}", "poison", character.id)
        for each in aura.effects if aura else ():
            if "dominate-species" in each.active.powers:
                yield chip(f"Back to the party: {character.name}", "release", each.cast, character.id)


def pick_soldier(app: App, question: str, then: Callable[[Character], None]) -> None:
    campaign = app.campaign
    items = [
        Item(each.name, partial(then, each), dotted(each.concept, _arms(kit_of(campaign, each.id))))
        for each in campaign.get(Adventure, MARK).soldiers(campaign)
    ]
    if not items:
        raise Refused("No soldier is left")
    app.sheets.append(Picker(app, question, items))


def _arms(kit: Kit) -> str:
    weapons = (each for each in kit.possessions if isinstance(each.gear, MeleeWeapon | RangedWeapon))
    return ", ".join(each.gear.name + " (lost)" * (not each.to_hand or each.broken) for each in weapons)


def menu(app: App, adventure: Adventure, character: Character) -> None:
    def item(title: str, move: Move, detail: str = "") -> Item:
        return Item(title, Playing(app, move).run, detail)

    def tend() -> None:
        app.sheets.append(load("pyrules_web.revolution.combat.bedside:Bedside")(app, character.id))

    def posted(words: str) -> Move:
        return Put((character.but(concept=words),), f"Edit {character.name}")

    kit, absent = kit_of(app.campaign, character.id), character.id in adventure.absent
    dead = health_of(app.campaign, character.id).plight is Plight.DEAD
    attendance = Put((adventure.but(absent=sorted({*adventure.absent} ^ {character.id})),), "Change the expedition")
    items = [
        Item("Open the sheet", partial(app.go, sheet_link(character.id)), "Skills, gear, powers and Fate"),
        Item("Wounds and poison", tend, "Life Points, First Aid, an antidote, or a round of poison"),
        *[Item("A Healing Conflict", partial(app.go, HEALING))] * (not dead and is_ailing(app.campaign, character.id)),
        item("Alive after all" if dead else "Dead", SetLost(character.id, not dead)),
        *(
            item(f"Lost, in place of {each}", LoseForConsequence(each.id, character.id))
            for each in (held_by(app.campaign, PARTY) if character.supporting and not dead else ())
            if not each.positive
        ),
        item("A Major Wound", GiveWound(app.new_id(), character.id), "As a Consequence"),
        *(
            item(
                f"{each.gear.name} is lost",
                Put((kit.replacing(each.but(place=Place.STORED)),), f"Lose the {each.gear.name}"),
            )
            for each in kit.possessions
            if each.to_hand and isinstance(each.gear, RangedWeapon)
        ),
        Item("Boat and duty", partial(ask_for_words, app, character.name, None, posted, character.concept)),
        item("Takes part" if absent else "Sits out", attendance, "Of the scenes that start from now on"),
    ]
    if character.id == ANGELICA.id and not character.trait("Arcane"):
        arcane = load("pyrules.revolution.el_dorado.loading:MakeArcane")()
        items.append(item("The arcane version", arcane, "Three spells and a focus, in place of four Traits"))
    app.sheets.append(Picker(app, character.name, items))
