"""The Healing Conflict."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pydantic import Field

from pyrules.campaign import Draft
from pyrules.dice import Roller, Step
from pyrules.errors import Refused
from pyrules.model import whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.challenges.challenge import Table
from pyrules.revolution.challenges.contest import Contest, Prepared, force
from pyrules.revolution.challenges.fatigue import FATIGUE
from pyrules.revolution.challenges.harms import Affliction
from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.challenges.stakes import Stakes
from pyrules.revolution.challenges.toxins import Sickness
from pyrules.revolution.challenges.treatment import HEALING_TRAITS, REQUIREMENTS, Ailment, Treatment, ailments_in
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.health import Health, Plight, health_of
from pyrules.revolution.conflict.plan import STANDARD_RATING, Entrant
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.conflict.start import Join
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.gear.models import listed
from pyrules.revolution.skill import MAX_SKILL
from pyrules.revolution.wound import Wound
from pyrules.wording import either

MAX_WOUNDS = 20
FIRST_AID = HEALING_TRAITS[0]

_POWERS = "revolution/paranormal-healing"


def training_of(character: Character) -> int:
    """From 0 for no healing Trait, to 3 for Surgery."""
    return max((rank for rank, name in enumerate(HEALING_TRAITS, 1) if character.trait(name)), default=0)


def _held(character: Character, names: Sequence[str]) -> dict[str, Skill]:
    """Those of some Traits that they have, each with the skill that it is listed under."""
    return {name: trait.skill for name in names if (trait := character.trait(name)) and trait.skill}


def _still_working(table: Table) -> Iterator[Ailment]:
    """The poisons and diseases that have Might left, from a fight or from a challenge."""

    def working(kind: Sickness, name: str, conflict: str, might: int) -> Ailment:
        return Ailment.of(kind, might, f"{name}, still working").but(conflict=conflict, might=might)

    for health in table.all(Health):
        for each in health.poisonings:
            victim, conflict = table.find(Character, health.character), table.find(Conflict, each.conflict)
            might = each.to_purge or (conflict.total(Camp.OPPOSITION) if conflict and not conflict.ending else 0)
            if victim and might and health.plight is not Plight.DEAD:
                name = f"{victim.name}: {each.poison.name}"
                yield working(Sickness.POISON, name, each.conflict, might).but(victim=victim.id)
    for stakes in table.all(Stakes):
        if isinstance(stakes.course, Affliction) and not stakes.settled:
            conflict, toxin = table.find(Conflict, stakes.holder), stakes.course.toxin
            if conflict and not conflict.ending:
                name = f"{conflict.members(Camp.PLAYER)[0].name}: {toxin.name}"
                ailment = working(toxin.kind, name, conflict.id, conflict.total(Camp.OPPOSITION))
                yield ailment.but(secret=stakes.hidden)


def treatable(table: Table) -> dict[str, list[Ailment]]:
    """The harm on the table, lightest first, by the id of their Consequence or of a working poison's Conflict."""
    found = {each.conflict: [each] for each in _still_working(table)}
    for each in table.all(Consequence):
        patient = table.find(Character, each.holder)
        if patient and health_of(table, patient.id).plight is Plight.DEAD:
            continue
        if ailments := ailments_in(each, patient.name if patient else "The party"):
            found[each.id] = [ailment.but(secret=each.secret) for ailment in ailments]
    return dict(sorted(found.items(), key=lambda pair: pair[1][0].severity))


class Healing(Contest):
    """`treating` lists what is `treatable`, by id, in the order of treatment. Typed ailments follow them.

    `power` is the Might of the leader's Heal. Whoever cannot treat the worst ailment only Supports.
    """

    treating: str = Field(default="", title="Treat, in this order")
    minor: int = whole("Minor Wounds", MAX_WOUNDS, default=0)
    major: int = whole("Major Wounds", MAX_WOUNDS, default=0)
    lethal: int = whole("Lethal Wounds", MAX_WOUNDS, default=0)
    poison: int = whole("Poison's Might", MAX_POINTS, default=0)
    disease: int = whole("Disease's Might", MAX_POINTS, default=0)
    training: int = whole("Best Trait", len(HEALING_TRAITS), default=2)
    power: int = whole("Heal Might", 99, default=0)
    one_use: bool = Field(default=False, title="The power has one use")
    concentrating: bool = Field(default=False, title="Rolls Concentration")
    rating: int = whole("Challenge Rating", MAX_SKILL, default=STANDARD_RATING)
    separate: bool = Field(default=True, title="A pool for each healer")

    @property
    def basis(self) -> Characteristic:
        return Characteristic.INT

    def aptitude(self, character: Character) -> tuple[int, ...]:
        return training_of(character), character.characteristics.intelligence

    def approach(self, character: Character, table: Table) -> tuple[Skill, Sequence[str]]:
        """Their best Trait that is equal to the worst ailment. First Aid on anyone else is a Craft roll."""
        powered = bool(self.power) and character.id == self.characters[0]
        if powered and self.concentrating:
            return Skill.CONCENTRATION, ["Heal"]
        if not (known := _held(character, HEALING_TRAITS)):
            return Skill.SURVIVAL, []
        ailments, options = self.ailments(table), CharacterOptions.of(table)
        lesser = max(0, max(each.severity for each in ailments) - powered - 1)
        held = _held(character, HEALING_TRAITS[lesser:]) or known
        if FIRST_AID in held:
            treated = (table.find(Consequence, each.consequence) for each in ailments)
            own = all(each and each.holder == character.id for each in treated)
            held[FIRST_AID] = Skill.SURVIVAL if own else Skill.CRAFT
        rolls = [(options.in_play(skill), [name]) for name, skill in held.items()]
        return max(rolls, key=lambda roll: character.score(roll[0]))

    def ailments(self, table: Table) -> list[Ailment]:
        known = treatable(table)
        wounds = {Wound.MINOR: self.minor, Wound.MAJOR: self.major, Wound.LETHAL: self.lethal}
        sicknesses = {Sickness.POISON: self.poison, Sickness.DISEASE: self.disease}
        ailments = [
            *(ailment for each in dict.fromkeys(listed(self.treating)) for ailment in known.get(each, [])),
            *(Ailment.of(wound) for wound, count in wounds.items() for _ in range(count)),
            *(Ailment.of(sickness, might) for sickness, might in sicknesses.items() if might),
        ]
        if not ailments:
            raise Refused("Pick or count something to treat")
        return ailments

    def qualified(self, table: Table) -> list[bool]:
        """Whether each of them can treat the worst ailment. A power lifts the leader by one Trait."""
        leader, *others = [training_of(each) for each in self.party(table)] or [self.training]
        worst = max(each.severity for each in self.ailments(table))
        return [training >= worst for training in (leader + bool(self.power), *others)]

    def _entrants(self, prepared: Prepared, table: Table) -> list[Entrant]:
        leader, *others = super().players(prepared, table)
        if self.power:
            leader = leader.but(basis=(Characteristic.WIL,), extra_loss=self.power)
        return [
            leader,
            *(each.but(passive=not able) for each, able in zip(others, self.qualified(table)[1:], strict=True)),
        ]

    def players(self, prepared: Prepared, table: Table) -> list[Entrant]:
        return [each for each in self._entrants(prepared, table) if not each.passive]

    def prepare(self, table: Table) -> Prepared:
        ailments = self.ailments(table)
        points, scale = (
            sum(each.left for each in ailments),
            max((each.scale for each in ailments), key=lambda s: s.marker),
        )
        needed = HEALING_TRAITS[max(each.severity for each in ailments) - 1]
        steps = [
            Step(f"{each.name}: {' + '.join(str(one.left) for one in alike)}", REQUIREMENTS.rule)
            for each, alike in groupby(ailments)
        ]
        steps.append(Step(f"It takes {needed}, in {scale.label}", REQUIREMENTS.rule))
        names = [each.name for each in self.party(table)] or [self.player.name or "The healer"]
        if unable := [name for name, able in zip(names, self.qualified(table), strict=True) if not able]:
            steps.append(Step(f"Not a task for {either(unable)}, except as Support", REQUIREMENTS.rule))
        if self.power:
            steps.append(Step(f"The leader's pool is WIL, and the power adds {self.power} to a loss", _POWERS))
        partial = ChallengeOptions.of(table).partial_recovery
        return Prepared(
            "Healing",
            force("The harm", points),
            steps,
            scale,
            costs=(FATIGUE, "Supplies spent", "Time lost"),
            course=Treatment(ailments=tuple(ailments), partial=partial, one_use=self.one_use and self.power > 0),
        )

    def make(self, draft: Draft, roller: Roller) -> None:
        prepared, rule = self.prepare(draft), REQUIREMENTS.rule
        draft.require(self.qualified(draft)[0], "The leading healer lacks the Trait for the worst ailment", rule)
        for treated in dict.fromkeys(each.consequence for each in self.ailments(draft) if each.consequence):
            held = draft.get(Consequence, treated)
            draft.require(not held.confronted, f"Another attempt on {held.text} needs the Narrator's leave", rule)
            draft.put(held.but(confronted=True))
        conflict = self.begin(prepared, draft, roller)
        for helper in self._entrants(prepared, draft):
            if helper.passive:
                Join(self.board, Camp.PLAYER, helper, conflict.pools[0].key).make(draft, roller)
