"""The things in the catalogue. Each field's title is its name in an entry's stats."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, field_validator

from pyrules.model import Model, Term
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.notation import Mention, Score, amount_of, mentions_in, score_of
from pyrules.revolution.powers.terms import Attribute, Quantity, System, Use


class Part(NamedTuple):
    """One of the powers that make up a Blessing, and its Might there."""

    power: str
    might: Score


def _listed(cell: str) -> list[str]:
    return [] if cell == "None" else cell.split(", ")


def _parts(cell: str) -> list[Part]:
    return [Part(each.ids[0], score_of(each.name.split()[-1])) for each in mentions_in(cell)]


Rated = Annotated[Score, BeforeValidator(score_of)]
Resisting = Annotated[Characteristic, BeforeValidator(lambda cell: Characteristic[cell])]
Link = Annotated[str, BeforeValidator(lambda cell: mentions_in(cell)[0].ids[0])]
Mentions = Annotated[tuple[Mention, ...], BeforeValidator(mentions_in)]
Words = Annotated[tuple[str, ...], BeforeValidator(_listed)]

NOTHING = Score(0, 0)
_BLANK = r"\[(.+?)\]"


def stat(title: str, default: Any = ...) -> Any:
    return Field(default, title=title)


class Listed(Model):
    """Anything in the catalogue. Its id is that of its rule entry."""

    id: str
    name: str

    @property
    def blanks(self) -> list[str]:
        """The qualifiers that whoever learns it must fill in, such as “Energy”."""
        return re.findall(_BLANK, self.name)

    def named(self, kind: str) -> str:
        """Its name, with the first qualifier filled in if a kind is given."""
        return re.sub(_BLANK, lambda blank: kind or blank[0], self.name, count=1)


class Power(Listed):
    """`amounts` holds the formula of each number that it changes."""

    systems: Annotated[tuple[System, ...], BeforeValidator(_listed)] = stat("Systems", ())
    uses: Annotated[tuple[Use, ...], BeforeValidator(_listed)] = stat("Use", ())
    might: Rated = stat("Might", Score(1, 1))
    range: Rated = stat("Range", NOTHING)
    targets: Rated = stat("Targets", NOTHING)
    combine: Rated = stat("Combine", NOTHING)
    on: str = stat("On", "")
    overcome: Resisting | None = stat("Overcome", None)
    overcome_if_hostile: Resisting | None = stat("Overcome if hostile", None)
    least_might: str = stat("Least Might", "0")
    prerequisite: str = stat("Prerequisite", "")
    cancels: Link = stat("Cancels", "")
    amounts: dict[Quantity, str] = {}

    def __getitem__(self, attribute: Attribute) -> Score:
        score: Score = getattr(self, attribute)
        return score

    @field_validator("amounts")
    @classmethod
    def _are_formulas(cls, amounts: dict[Quantity, str]) -> dict[Quantity, str]:
        for formula in amounts.values():
            amount_of(formula)
        return amounts

    @property
    def is_offensive(self) -> bool:
        return self.targets != NOTHING and (self.overcome is not None or Use.PROJECTION in self.uses)

    @property
    def is_harmful(self) -> bool:
        """Whether it deals harm, even if it has nobody to hit or overcome, as with a grenade or a poison."""
        return not {Quantity.ENERGY_MIGHT, Quantity.POISON_MIGHT}.isdisjoint(self.amounts)

    @property
    def fewest_targets(self) -> int:
        """Its user counts as no target, but a weapon, an item or an illusion is always one."""
        return int(self.targets != NOTHING and (Use.PROJECTION in self.uses or "individual" not in self.on))

    def might_for(self, size: int) -> int:
        """The least Might that affects a target of this Size Class."""
        return amount_of(self.least_might, size=size).points


class Against(Term):
    """What the opposition's pool is, in the Conflict that casts an enchantment."""

    MIGHT = "might"
    ONE_USE_VALUE = "one-use value"
    PERMANENT_VALUE = "permanent value"
    ITS_WIL = "its wil"


class Enchantment(Power):
    against: Against = stat("Against")


class Choose(Term):
    """The sort of power that a Blessing can be a vessel for."""

    HARMLESS_CANTRIP = "harmless cantrip"
    OVERCOME_CANTRIP = "overcome cantrip"
    OVERCOME_POWER = "overcome power"


class Blessing(Power):
    """`step` is what each score marked + gains for every full 10% of Allegiance over the minimum."""

    rank: str = stat("Rank")
    allegiance: int = stat("Allegiance")
    allegiance_with_venom: int | None = stat("Allegiance with venom", None)
    step: int = stat("Step per 10%", 0)
    parts: Annotated[tuple[Part, ...], BeforeValidator(_parts)] = stat("Gives", ())
    choose: Choose | None = stat("Choose", None)


class Device(Power):
    made: Lifetime = stat("Made")
    might_to_combine: int = stat("Might to Combine", 0)


class Ability(Listed):
    """A psychic's name for a power. `kind` fills in that power's qualifier."""

    family: str = stat("Family", "")
    power: Link = stat("Power")
    kind: str = stat("Kind", "")

    @property
    def is_stunt(self) -> bool:
        """Whether it needs its family's own ability first."""
        return self.family not in ("", self.name)


class Teachings(Listed):
    """What a faith favours. The lists are suggestions, and some of their items link to no entry."""

    cantrips: Mentions = stat("Cantrips", ())
    blessings: Mentions = stat("Blessings", ())


class Cult(Teachings):
    domains: Mentions = stat("Domains")
    traits: Words = stat("Traits", ())


class Domain(Teachings):
    traits: Words = stat("Favours")
    energy: str = stat("Energy", "")
    enemy: str = stat("Enemy", "")
