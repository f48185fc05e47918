"""Setting out to buy, sell, make or mend something. Each ends at once, or opens its Conflict."""

from dataclasses import dataclass

from pydantic import Field

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.errors import IllegalMove
from pyrules.model import Model
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Kind, Skill
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.conflict.start import start
from pyrules.revolution.gear.challenges import (
    FOREIGN_VALUE,
    Challenge,
    Goods,
    Job,
    buying,
    crafter_penalties,
    crafting,
    on_sale,
    selling,
    status_to_sell,
)
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.models import MeleeWeapon, RangedWeapon, flag, listed
from pyrules.revolution.gear.prices import price_for
from pyrules.revolution.gear.settling import deliver
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.gear.undertakings import Aim, Undertaking
from pyrules.revolution.time_scale import TimeScale

MERCANTILE = ("Bargain", "Commerce")
OPPONENTS = {Aim.BUY: "The seller", Aim.SELL: "The market"}


@dataclass(frozen=True)
class Undertake(Move):
    undertaking: Undertaking

    @property
    def title(self) -> str:
        return self.undertaking.name

    def open_conflict(self, draft: Draft, roller: Roller, challenge: Challenge, player: Entrant) -> None:
        """Trade takes place on the table's own Time Scale. Crafting moves the table to the one that it needs."""
        undertaking = draft.put(self.undertaking)
        trade = undertaking.aim in OPPONENTS
        terms = Terms(
            goal=undertaking.name,
            basis=(Characteristic.CHA if trade else Characteristic.INT,),
            using=CharacterOptions.of(draft).in_play(Skill(challenge.skill)),
            quick_exits=tuple(Camp) if challenge.quick_exit else (Camp.OPPOSITION,),
            owner=undertaking.id,
        )
        opposition = Entrant(
            name=OPPONENTS.get(undertaking.aim, "The work"),
            pool=min(challenge.pool, MAX_POINTS),
            rating=challenge.rating,
            bonuses=challenge.bonuses,
            penalties=challenge.penalties,
        )
        plan = Plan(terms=terms, players=(player,), opposition=(opposition,), scale=None if trade else challenge.time)
        start(draft, roller, undertaking.board, plan)


def _trader(character: Character, *, has_status: bool = True) -> Entrant:
    statuses = [trait.name for trait in character.traits if trait.kind is Kind.STATUS]
    mercantile = any(map(character.trait, MERCANTILE))
    return Entrant(character=character.id, ticked=tuple(statuses[:1] if has_status else ()), bonuses=int(mercantile))


@dataclass(frozen=True)
class Buy(Undertake):
    def make(self, draft: Draft, roller: Roller) -> None:
        character, gear = draft.get(Character, self.undertaking.character), self.undertaking.gear
        price = price_for(gear, kit_of(draft, character.id).worn)
        rule = "revolution/buying-equipment"
        value, wealth = on_sale(gear)
        ways = {
            "status": ("By Status, with no roll", f"It is within {character.wealth.title()} Wealth"),
            "haggle": ("In a Conflict", f"Communication against Value {value}"),
            "foreign": ("In a Conflict, as a foreign weapon", f"Value {FOREIGN_VALUE} higher"),
            "pay": (f"Pay {price:,} credits", f"{character.name} has {character.money:,}"),
        }
        gap = wealth.rank - character.wealth.rank
        offered = {"status": gap <= 0, "foreign": isinstance(gear, MeleeWeapon | RangedWeapon), "pay": price}
        options = {way: words for way, (words, _) in ways.items() if offered.get(way, True)}
        default = "pay" if price and gap > 1 else next(iter(options))
        notes = {way: ways[way][1] for way in options}
        way = roller.choose(Choice(character.name, "How?", options, default, notes, rule))
        if way == "pay":
            draft.require(character.money >= price, f"{character.name} has only {character.money:,} credits", rule)
            draft.put(character.but(money=max(0, character.money - price)))
        if way in ("pay", "status"):
            deliver(draft, self.undertaking)
            return
        try:
            challenge = buying(gear, character.wealth, foreign=way == "foreign")
        except IllegalMove as out_of_reach:
            draft.require(False, str(out_of_reach), rule)
            challenge = buying(gear, Wealth.BEYOND, foreign=way == "foreign")
        self.open_conflict(draft, roller, challenge, _trader(character))


@dataclass(frozen=True)
class Sell(Undertake):
    """Without the Status that the goods call for, the seller deals with a fence, on the raw skill."""

    goods: Goods

    def make(self, draft: Draft, roller: Roller) -> None:
        character = draft.get(Character, self.undertaking.character)
        try:
            challenge = selling(self.goods, self.undertaking.units)
        except IllegalMove as too_many:
            draft.require(False, str(too_many), too_many.rule)
            challenge = selling(self.goods)
        needed = status_to_sell(self.goods, self.undertaking.gear.wealth)
        self.open_conflict(
            draft, roller, challenge, _trader(character, has_status=character.wealth.rank >= needed.rank)
        )


class Conditions(Model):
    trait: str = Field(default="", title="Craft Trait", max_length=60)
    one_use: bool = flag("One-use item")
    temporary: bool = flag("Allow a Quick Exit")
    bad_conditions: bool = flag("Bad conditions")
    lacks_blueprint: bool = flag("Complex, with no blueprint")


@dataclass(frozen=True)
class Craft(Undertake):
    """`damage` is the Toughness that a repair makes good. It also removes the flaws of the gear."""

    conditions: Conditions
    damage: int = 0

    def challenge(self, crafter: Character) -> Challenge:
        gear, conditions = self.undertaking.gear, self.conditions
        harm = self.damage + len(listed(gear.flaws))
        challenge = crafting(Job(self.undertaking.aim), gear, crafter.wealth, one_use=conditions.one_use, harm=harm)
        if self.undertaking.blueprint:
            return challenge._replace(time=TimeScale.DOWNTIME, quick_exit=False)
        return challenge._replace(quick_exit=challenge.quick_exit or conditions.temporary)

    def make(self, draft: Draft, roller: Roller) -> None:
        crafter, conditions = draft.get(Character, self.undertaking.character), self.conditions
        challenge = self.challenge(crafter)
        if self.undertaking.aim is Aim.CREATE:
            draft.require(conditions.trait, "Creating an item needs the exact Craft Trait", challenge.rule)
        if not challenge.needed:
            options = {"quick": "Just make it", "conflict": "Run the Conflict"}
            question = f"Value {challenge.pool} needs no Conflict, if the item is common and conditions are ordinary."
            if roller.choose(Choice("Narrator", question, options, "quick", rule=challenge.rule)) == "quick":
                deliver(draft, self.undertaking)
                return
        penalties = crafter_penalties(
            bad_conditions=conditions.bad_conditions, lacks_blueprint=conditions.lacks_blueprint
        )
        player = Entrant(character=crafter.id, ticked=(conditions.trait,), penalties=penalties)
        self.open_conflict(draft, roller, challenge, player)
