"""What every move on a vehicle board works with."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from pyrules.campaign import Draft, Move, Unreadable
from pyrules.campaign.boards import Fact
from pyrules.dice import Choice, Roller
from pyrules.links import Roll
from pyrules.revolution.characters.fate import choose_spend, strain_motivation
from pyrules.revolution.modified_roll import Result, cheapest_spends
from pyrules.revolution.skill import Level
from pyrules.revolution.vehicles.battle import Battle, Fighter, Happened, Lineup
from pyrules.revolution.vehicles.crew import Task
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.vehicle import Vehicle


class Fight:
    """A board in the course of one move. What it gives out is always current."""

    def __init__(self, draft: Draft, roller: Roller, board: str) -> None:
        self.draft, self.roller, self._board = draft, roller, board
        self.options = VehicleOptions.of(draft)

    @property
    def battle(self) -> Battle:
        return self.draft.get(Battle, self._board)

    @property
    def lineup(self) -> Lineup:
        return Lineup.of(self.draft, self.battle)

    def __getitem__(self, vehicle_id: str) -> Fighter:
        for unit in self.battle.units:
            if unit.id == vehicle_id:
                return Fighter.of(unit, self.draft.get(Vehicle, vehicle_id), self.options)
        raise Unreadable("That vehicle is no longer in this fight")

    def change(self, **changes: object) -> None:
        self.draft.put(self.battle.but(**changes))

    def mark(self, vehicle_id: str, **changes: object) -> Fighter:
        self.change(units=[unit.but(**changes) if unit.id == vehicle_id else unit for unit in self.battle.units])
        return self[vehicle_id]

    def spend_shot(self, vehicle_id: str, place: int) -> None:
        vehicle = self[vehicle_id].vehicle
        if shots := (weapon := vehicle.weapons[place]).shots:
            self.draft.put(vehicle.with_part(place, weapon.but(shots=shots - 1)))

    def tell(
        self, what: Happened, vehicle: Vehicle, roll: Roll | None = None, /, hides: Collection[str] = (), **facts: Fact
    ) -> None:
        """`hides` names what players are not told, if the vehicle is the Narrator's."""
        self.draft.tell(self.battle, what, roll, secret=hides if vehicle.npc else (), who=vehicle.name, **facts)

    def ask(self, who: str, question: str, options: Mapping[str, tuple[str, str]], rule: str, usual: str = "") -> str:
        """Each option is its words and a note. The first is the usual one, and a lone one is not asked about."""
        usual = usual or next(iter(options))
        if len(options) == 1:
            return usual
        words = {key: text for key, (text, _) in options.items()}
        notes = {key: note for key, (_, note) in options.items() if note}
        return self.roller.choose(Choice(who, question, words, usual, notes, f"revolution/{rule}"))

    def roll(
        self, vehicle: Vehicle, task: Task, what: str, aim: Callable[[int], Result], best: Level = Level.ADVANTAGE
    ) -> int:
        """The number that one of the crew rolls. A character may spend Fate on whatever `aim` ranks higher."""
        draft, roller, (character, _, request) = self.draft, self.roller, task
        face = draft.roll(request, roller, f"{(character or vehicle).name}: {what}").roll
        spends = cheapest_spends(face, aim, best.rank) if character and character.fate else []
        spend = character and choose_spend(draft, roller, character.id, spends)
        if spend:
            face = draft.roll_again(request.but(altered=spend.roll), roller).roll
        level = min(request.level(face), best, key=lambda each: each.rank)
        told = Happened.ROLLED, vehicle, draft.last_roll
        self.tell(*told, hides=("roll", "score"), purpose=what, face=face, score=request.score, level=level.title())
        if character and spend:
            strain_motivation(draft, roller, character.id, spend.cost)
        return face

    def passes(self, vehicle: Vehicle, task: Task, what: str) -> bool:
        def succeeds(roll: int) -> bool:
            return task.roll.level(roll) is not Level.FAILURE

        return succeeds(self.roll(vehicle, task, what, lambda roll: Result(succeeds(roll), "Success")))


@dataclass(frozen=True)
class BattleMove(Move):
    board: str

    def make(self, draft: Draft, roller: Roller) -> None:
        self.play(Fight(draft, roller, self.board))

    @abstractmethod
    def play(self, fight: Fight) -> None: ...
