"""The odds of a whole attack: its roll, the defence, the Combat Effects, the armour and the wound."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, product

from pydantic import Field, field_validator

from pyrules.dice import Odds
from pyrules.dice.charts import Chart
from pyrules.model import whole
from pyrules.revolution.armour import layers_of, protection
from pyrules.revolution.combat import strokes
from pyrules.revolution.combat.attack_roll import AttackRoll, Landing, Matchup, Resolution
from pyrules.revolution.combat.forecast import Forecast, forecast
from pyrules.revolution.combat.sites import Covering, Site, sites_in
from pyrules.revolution.combat.strokes import FOR_HARM, Handful, Landed, Spot, Stroke
from pyrules.revolution.gear.terms import Trigger
from pyrules.revolution.gear.wearing import exposed
from pyrules.revolution.opposed import Side
from pyrules.revolution.wound import Hit, wound_charts, wound_odds
from pyrules.wording import shortened

OWN_EFFECTS = ("slash", "impale", "stun")
EFFECTS = (*FOR_HARM, "stun")
PAIRS_OF_ROLLS = 100 * 100


class WholeAttackOdds(Odds):
    serious: float = Field(title="Major or worse")
    lands: float = Field(title="to land")
    lethal: float = Field(title="Lethal")
    none: float
    minor: float
    major: float


class WholeAttack(Matchup):
    """An attack before any die is rolled. `slash`, `impale` and `stun` say what the weapon needs for each.

    With no `parry` the defence cannot be Overwhelmed. `coverage` is added to the attack's units die.
    `effects` lists any others that the weapon or the target makes easier or harder, as `overwhelm:none`.
    `locations` takes the place of the hit's Toughness and armour, except in judging whether a Stun is worth having.

    >>> from pyrules.revolution.opposed import Contestant
    >>> duel = WholeAttack(
    ...     attacker=Contestant(skill=50), defender=Contestant(skill=0, unable=True), hit=Hit(weapon="8", toughness=6)
    ... )
    >>> duel.odds().serious
    0.5
    """

    assumes = (
        f"Each effect goes on the first that is open of {', '.join(FOR_HARM).replace('-', ' ').title()}."
        " An automatic Slash, Impale or Stun is kept. No Fate is spent. The wound is this one blow's:"
        " earlier wounds, stray shots and a burst's later rounds are left out."
    )

    hit: Hit
    slash: Trigger = Field(default=Trigger.NONE, title="Slash")
    impale: Trigger = Field(default=Trigger.NONE, title="Impale")
    stun: Trigger = Field(default=Trigger.NONE, title="Stun")
    ranged: bool = Field(default=False, title="Ranged")
    beam: bool = Field(default=False, title="Beam")
    parry: int | None = whole("Parry against Overwhelm", 199, default=None)
    glancing: bool = Field(default=False, title="Open to a Glancing Blow")
    coverage: int = whole("Added to the Coverage Roll", 20, default=0)
    soft: int = whole("Armour is soft up to", 99, default=0)
    bonus: int = whole("Damage added", 99, least=-99, default=0)
    protection: int = whole("Magical protection", 99, least=-99, default=0)
    locations: str = Field(default="", title="Hit locations", max_length=2000)
    effects: str = Field(default="", title="Other effects", max_length=200)
    shield: int = whole("Coverage added by a shield", 20, default=0)
    helpless: bool = Field(default=False, title="Open to a Coup de Grace")
    sabre: bool = Field(default=False, title="Sabre Charge")
    ignores_armour: bool = Field(default=False, title="Ignores armour")

    @field_validator("locations")
    @classmethod
    def _is_sites(cls, text: str) -> str:
        return ";".join(map(str, sites_in(text)))

    @field_validator("effects")
    @classmethod
    def _is_listing(cls, text: str) -> str:
        return ",".join(f"{name}:{trigger}" for name, trigger in _listed_in(text).items())

    @property
    def attack_roll(self) -> AttackRoll:
        return AttackRoll(attacker=self.attacker, defender=self.defender, block=self.block, gaze=self.gaze)

    def odds(self) -> WholeAttackOdds:
        lands, (_, wounds) = _reckoned(self)
        return WholeAttackOdds(lands=lands, **vars(wound_odds(wounds)))

    def charts(self) -> list[Chart]:
        return [*wound_charts(*_reckoned(self)[1]), *self.attack_roll.charts()]

    def choices(self) -> dict[str, dict[str, object]]:
        return self.attack_roll.choices() | {"One more Might": {"hit": {**dict(self.hit), "might": self.hit.might + 1}}}


def _listed_in(text: str) -> dict[str, Trigger]:
    listed = {}
    for each in text.lower().replace(",", " ").split():
        name, _, trigger = each.partition(":")
        if name not in FOR_HARM or trigger not in tuple(Trigger):
            raise ValueError(f"“{shortened(each)}” is not an effect and what it needs, such as overwhelm:none")
        listed[name] = Trigger(trigger)
    return listed


@lru_cache(maxsize=64)
def _reckoned(attack: WholeAttack) -> tuple[float, Forecast]:
    """The chance that it lands, and what it does."""
    reckoning = _Reckoning(attack)
    landings = list(reckoning.landings())
    landed, every = sum(ways for _, ways in landings), PAIRS_OF_ROLLS * 10 * sum(e.faces for e in reckoning.sites)
    return landed / every, forecast(landings, misses=every - landed)


class _Reckoning:
    """The tens die decides the effects, and the units die the armour, so each is worked out once."""

    def __init__(self, attack: WholeAttack) -> None:
        hit, layers = attack.hit, layers_of(attack.hit.armour)
        dice = Handful.of(hit.weapon, hit.might)
        self.attack = attack
        self.stroke = Stroke(
            dice, 0, attack.parry or 0, attack.ranged, attack.beam, attack.bonus, attack.ignores_armour
        )
        self.listed = {name: getattr(attack, name) for name in OWN_EFFECTS} | _listed_in(attack.effects)
        worn = [(layer.coverage, Covering(layer.points, layer.points <= attack.soft)) for layer in exposed(layers)]
        self.sites = sites_in(attack.locations) or [Site(1, hit.toughness, tuple(worn))]
        stuns = attack.stun is Trigger.AUTO
        self.ahead = [protection(layers, units + attack.coverage) * stuns for units in range(10)]
        past = {"bypass-defence": True, "overwhelm": attack.parry is not None, "glancing-blow": attack.glancing}
        self.openings = {name for name, is_open in past.items() if is_open and not attack.block}
        self.openings |= {"coup-de-grace"} if attack.helpless else set()

    def landings(self) -> Iterator[tuple[Landed, int]]:
        """Each way to land, over the two d100s, the location die and a d10 for Coverage."""
        spots = cache(self._spots)
        for stroke, taken, by_units in self._blows():
            met, rolls = Counter[Spot](), sum(by_units)
            for site, at in zip(self.sites, spots(strokes.coverage_shift(taken)), strict=True):
                for spot, units in at.items():
                    ways = rolls * len(units) if site.rolled_apart else 10 * sum([by_units[each] for each in units])
                    met[spot] += ways * site.faces
            yield from ((stroke.on(spot, taken), ways) for spot, ways in met.items() if ways)

    def _spots(self, shift: int) -> list[dict[Spot, list[int]]]:
        """For each location, the faces of the units die that find each spot."""
        attack, spots = self.attack, []
        for site in self.sites:
            spots.append(found := defaultdict[Spot, list[int]](list))
            for units in range(10):
                roll = units + attack.coverage + attack.shield + shift
                found[Spot(site.toughness, site.at(roll), strokes.warded(attack.protection, roll))].append(units)
        return [*spots]

    def _blows(self) -> Iterable[tuple[Stroke, tuple[str, ...], list[int]]]:
        """Each stroke that lands, its effects, and how many pairs of rolls lead to it with each units die."""
        won: defaultdict[tuple[Resolution, int], list[int]] = defaultdict(lambda: [0] * 10)
        for cell, rolls, counts in self.attack.attack_roll.ways():
            for roll, ways in zip(rolls, counts, strict=True) if cell.winner is Side.ATTACKER else ():
                if ways:
                    won[cell, roll // 10][roll % 10] += ways
        blows: dict[object, tuple[Stroke, tuple[str, ...], list[int]]] = {}
        for ((cell, tens), by_units), armour in product(won.items(), set(self.ahead)):
            stroke = self.stroke._replace(tens=tens)
            if (taken := self._taken(cell, stroke, armour)) is not None:
                *_, tally = blows.setdefault((taken, stroke.after(taken)), (stroke, taken, [0] * 10))
                for units, ahead in enumerate(self.ahead):
                    tally[units] += by_units[units] * (ahead == armour)
        return blows.values()

    def _taken(self, cell: Resolution, stroke: Stroke, armour: int) -> tuple[str, ...] | None:
        """The effects on the blow, or None if it stays stopped."""
        hit, ranged, listed = cell.landing is Landing.HIT, stroke.ranged, self.listed
        taken: list[str] = []
        for _ in range(cell.effects):
            free = strokes.unasked(listed, taken, stroke.dice, armour)
            open_now = (
                name
                for name in FOR_HARM
                if strokes.in_its_place(name, taken, hit=hit, ranged=ranged)
                and strokes.can_harm(name, stroke, taken, self.openings, stopped=not hit)
                and strokes.can_afford(name, listed, advantage=cell.advantage, ranged=ranged)
                and not strokes.displaces(name, free)
            )
            taken += list(islice(open_now, 1))
        if not (hit or taken):
            return None
        free = strokes.unasked(listed, taken, stroke.dice, armour)[:1]
        return tuple(strokes.completed(taken, free, sabre=self.attack.sabre))
