"""A table of power users, played by name with chosen dice."""

from dataclasses import dataclass
from itertools import count

from pyrules.campaign import Move
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.notation import described
from pyrules.revolution.conflict.edits import SetPool
from pyrules.revolution.powers.auras import aura_of
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.landing import land
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.readying import first_order
from pyrules.revolution.powers.repertoire import Known
from pyrules.revolution.powers.results import TakeResult
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast
from pyrules.revolution.powers.workings import Sending
from tests.revolution.conflict.table import Table

MAGICIAN = "WIL 16, Knowledge [Arcane], Concentration 90 [Might, Range, Targets, Combine, Enchantment]"


def person(name, line="", **more):
    return described(Character(id=name, name=name, **more), line)


class Circle(Table):
    def __init__(self, *records):
        super().__init__(person("Merlin", MAGICIAN), person("Arthur"), person("Gawain"), *records)
        self._casts = count(1)

    def user(self, name):
        return User.of(self.campaign, name)

    def sheet(self, name):
        return self.campaign.get(Character, name)

    def on(self, name):
        return [str(each) for each in aura_of(self.campaign, name).effects]

    def asset(self, who, name):
        return next(each for each in self.user(who).repertoire.assets if each.name == name)

    def teach(self, who, power, system=System.ARCANE, kind=""):
        known = Known(name=usable(power, system).named(kind), system=system, power=power, kind=kind)
        return self.play(Keep(who, known))

    def casting(self, user, name, *on, combined=(), in_combat=False, **order):
        source, self.board = (
            next(each for each in user.repertoire.assets if each.name == name),
            f"cast-{next(self._casts)}",
        )
        return Cast(
            self.board, user.id, source.key, first_order(user, source, in_combat=in_combat).but(**order), on, combined
        )

    def cast(self, who, name, *on, answers=(), **order):
        return self.play(self.casting(self.user(who), name, *on, **order), *answers)

    def leave(self, **points):
        """Sets pools by hand, as a Conflict might have left them."""
        for name, left in points.items():
            pool = next(each for each in self.conflict.pools if name.replace("_", " ") in each.name)
            self.play(SetPool(self.board, pool.but(points=left)))
        return self

    def take(self, *answers):
        return self.play(TakeResult(self.board), *answers)


@dataclass(frozen=True)
class Bestow(Move):
    """Puts a divine power on a character, with no casting."""

    on: str
    power: str
    might: int
    kind: str = ""
    cast: str = ""

    title = "Bestow"

    def make(self, draft, roller):
        spell = Spell.plain(self.power, self.might, System.DIVINE, self.kind)
        land(Stage(draft, roller), Sending(cast=self.cast or self.power, by=self.on, spell=spell), self.on)
