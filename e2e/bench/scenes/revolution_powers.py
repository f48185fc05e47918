"""Revolution's powers: the catalogue, casting from a sheet, and casting in a large fight."""

import re

from e2e.bench.scene import Scene
from e2e.driving import tap
from pyrules.revolution.characters.party import example_party
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.combat.roster import Join, Start
from pyrules.revolution.creatures.catalogue import stock
from pyrules.revolution.gear.kit import Kit, Place
from pyrules.revolution.powers.catalogue import listed
from pyrules.revolution.powers.learning import Learn, known_as
from pyrules.revolution.powers.models import Power
from pyrules.revolution.powers.terms import System
from pyrules_web.boards.playing import Playing
from tests.phone import Phone
from tests.revolution.combat.arena import gear
from tests.revolution.powers.circle import MAGICIAN, person

SPELLS = ("protection", "haste", "shimmer", "heal", "hinder", "palsy", "fly", "light", "glue", "telepathy")


def played(phone, *moves):
    for move in moves:
        Playing(phone.app, move).run()
    return phone


def duel():
    """Bob has a broadsword, and strikes first."""
    phone = Phone()
    kit = Kit(id="Bob/kit", character="Bob").adding(gear("broadsword"), Place.HAND)
    phone.app.keep(person("Merlin", MAGICIAN), person("Bob", "DEX 12, Close Combat 50 [Sword]"), kit)
    sides = Recruit(source="Merlin", camp="player"), Recruit(source="Bob")
    return played(phone, Start("fight", "Duel"), Join("fight", sides)).open("#/board?id=fight")


def magician():
    phone = Phone()
    phone.app.keep(person("Merlin", f"INT 40, {MAGICIAN}"), *example_party("a"), *example_party("b"))
    played(phone, *(Learn("Merlin", known_as(System.ARCANE, listed(Power, each))) for each in SPELLS))
    return phone.open("#/revolution/character?id=Merlin")


def ambush():
    party = [Recruit(source=each, camp="player") for each in ("Merlin", "a-0", "a-1", "a-2", "a-3")]
    moves = Start("fight", "Ambush"), Join("fight", (*party, Recruit(source=stock("goblin"), count=18)))
    return played(magician(), *moves).open("#/board?id=fight").tap("Merlin", "Power Use", "Begin round 1")


def preparing(page):
    tap(page, "Add powers", "Blessings", "Psionics", "Spells", re.compile("^Astral Projection"), "Close")
    for spell in ("Protection", "Haste", "Shimmer"):
        tap(page, re.compile(f"^{spell} Spell"), "Quill", "Might: more", "Might: more", "Range: more", "Cast")


def fighting(page):
    for spell in ("Protection", "Haste", "Shimmer", "Fly"):
        tap(page, "Use a power…", re.compile(f"^{spell}"), *["Might: more"] * 3, "Cast")


SCENES = [
    Scene("Revolution casting from a sheet", magician, preparing),
    Scene("Revolution casting among 23 combatants", ambush, fighting),
]
