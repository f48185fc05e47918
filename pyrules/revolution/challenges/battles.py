"""Mass combat."""

from collections.abc import Sequence

from pydantic import Field

from pyrules.campaign import Draft
from pyrules.dice import Roller, Step
from pyrules.errors import Refused
from pyrules.model import whole
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.challenges.armies import TROOPS, Army, Casualties, Tally, battle_scale
from pyrules.revolution.challenges.challenge import Answer, Table
from pyrules.revolution.challenges.contest import Contest, Fleeting, Prepared, force
from pyrules.revolution.challenges.fatigue import FATIGUE
from pyrules.revolution.challenges.options import ChallengeOptions
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.plan import STANDARD_RATING, Entrant, Plan
from pyrules.revolution.conflict.rounds import granted
from pyrules.revolution.conflict.sides import MAX_POINTS, Camp
from pyrules.revolution.gear.models import listed
from pyrules.revolution.skill import MAX_SKILL
from pyrules.wording import sum_of

_COMMANDS = ((Skill.COMMUNICATION, ("Command",)), (Skill.KNOWLEDGE, ("Strategy",)))
_SIEGE = "The position holds, and the attackers withdraw until the next day"


def _command(character: Character) -> tuple[Skill, Sequence[str]]:
    return max(_COMMANDS, key=lambda roll: character.skill_roll(*roll).score)


class Battle(Contest):
    """The leader commands, and the other characters are officers who can take over a roll."""

    own: Army = Army()
    enemy: Army = Army()
    rating: int = whole("Enemy commander's skill", MAX_SKILL, default=STANDARD_RATING)
    to_the_end: bool = Field(default=False, title="No Quick Exit")

    @property
    def basis(self) -> Characteristic:
        return Characteristic.INT

    @property
    def armies(self) -> dict[Camp, Army]:
        return {
            Camp.PLAYER: self.own.but(name=self.own.name or "The players' army"),
            Camp.OPPOSITION: self.enemy.but(name=self.enemy.name or "The enemy"),
        }

    def approach(self, character: Character, table: Table) -> tuple[Skill, Sequence[str]]:
        return _command(character)

    def aptitude(self, character: Character) -> tuple[int, ...]:
        return (character.skill_roll(*_command(character)).score,)

    def fleeting(self, table: Table) -> list[Fleeting]:
        return [
            Fleeting(f"{army.name}: {text}"[:120], positive=helps == (camp is Camp.PLAYER))
            for camp, army in self.armies.items()
            for helps, texts in ((True, army.assets), (False, army.troubles))
            for text in listed(texts)
        ]

    def prepare(self, table: Table) -> Prepared:
        own, enemy = armies = tuple(self.armies.values())
        if not (own.heads and enemy.heads):
            raise Refused("Count some troops on each side")
        scale = battle_scale([own.heads, enemy.heads])
        if max(army.points(scale) for army in armies) > MAX_POINTS:
            raise Refused(f"The larger army would have over {MAX_POINTS} points. Count only those who can engage")
        steps = [Step(f"{own.heads:,} against {enemy.heads:,}: a Scale of {scale:,}", "revolution/battle-scale")]
        for army in armies:
            pool = sum_of(f"Base {army.base(scale)}", (army.technology, "technology"), (army.training, "training"))
            steps.append(Step(f"{army.name}, strength {army.strength:,}: {pool} = {army.points(scale)}", TROOPS.rule))
        tallies = {
            camp: Tally(strength=army.strength, base=army.base(scale), points=army.points(scale))
            for camp, army in self.armies.items()
        }
        sieges = ((Result.PARTLY_WON, enemy), (Result.PARTLY_LOST, own))
        return Prepared(
            f"{own.name} against {self.enemy.name or 'the enemy'}",
            force(enemy.name, enemy.points(scale)),
            steps,
            stance=Entrant(pool=own.points(scale)),
            outcomes={result: _SIEGE for result, defender in sieges if defender.fortified},
            quick_exits=() if self.to_the_end else tuple(Camp),
            costs=("Heavy losses", FATIGUE, "Supplies spent"),
            course=Casualties(scale=scale, losses=ChallengeOptions.of(table).losses, tallies=tallies),
        )

    def entrant(self, character: Character | None, stance: Entrant, table: Table) -> Entrant:
        entrant = super().entrant(character, stance, table)
        return entrant if character else entrant.but(name=self.armies[Camp.PLAYER].name)

    def answer(self, table: Table) -> Answer:
        prepared = self.prepare(table)
        return Answer(f"{prepared.stance.pool} against {prepared.opponent.pool}", super().answer(table).steps)

    def plan(self, prepared: Prepared, table: Table) -> Plan:
        """An army has one pool, however many officers it has."""
        return super().plan(prepared, table).but(separate=[Camp.OPPOSITION])

    def make(self, draft: Draft, roller: Roller) -> None:
        conflict = self.begin(self.prepare(draft), draft, roller)
        conflict = conflict.with_pool(conflict.pools[0].but(name=self.armies[Camp.PLAYER].name))
        for camp, army in self.armies.items():
            if army.surprised:
                conflict = granted(conflict, draft, camp, "Surprise", penalty=True, fleeting=True)
        draft.put(conflict)
