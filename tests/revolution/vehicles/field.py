"""A vehicle fight to test with. Its crews roll 40 + 30 for the Trait, unless a test says otherwise."""

from pyrules.campaign import Campaign, Unfinished, play
from pyrules.dice import faces
from pyrules.revolution.vehicles.assembly import Frame, framed, mounted
from pyrules.revolution.vehicles.attack import Attack
from pyrules.revolution.vehicles.battle import Battle, Lineup
from pyrules.revolution.vehicles.catalogue import stock_weapons
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.rounds import BeginActions, Declare, Start
from pyrules.revolution.vehicles.vehicle import Crew


def built(frame, *weapons, crew=None, fittings=None, **figures):
    vehicle = framed("", frame).but(crew=Crew(**crew or {}), **figures)
    for weapon in weapons:
        vehicle = mounted(vehicle, vehicle.toughest, stock_weapons()[weapon].but(**fittings or {}))
    return vehicle


def gun(weapon="100-mm-cannon", frame=Frame.TANK, **fittings):
    """An attacker that acts before anyone else."""
    return built(frame, weapon, crew={"dexterity": 20}, fittings=fittings)


class Field:
    """The vehicles are a, b, c and so on. All but the first are the Narrator's."""

    def __init__(self, *vehicles, records=(), in_space=False, **options):
        named = [
            each.but(id=key, name=key.upper(), npc=key != "a") for key, each in zip("abcd", vehicles, strict=False)
        ]
        self.campaign = Campaign().keeping([VehicleOptions(**options), *records]).campaign
        self.play(Start(Battle(id="board", name="Fight", in_space=in_space), tuple(named)))

    def play(self, move, *answers, override=False):
        roller = faces(*answers)
        played = play(self.campaign, move, roller, override=override)
        assert not roller.unused
        self.campaign, self.story = played.campaign, played.story
        return self

    def asks(self, move, *answers):
        try:
            play(self.campaign, move, faces(*answers))
        except Unfinished as unfinished:
            return unfinished.wanted
        return None

    def plan(self, key, **plan):
        return self.play(Declare("board", key, self[key].unit.plan.but(**plan)))

    def begin(self, *answers):
        return self.play(BeginActions("board"), *answers)

    def attack(self, *answers, by="a"):
        return self.play(Attack("board", by), *answers)

    @property
    def battle(self):
        return self.campaign.get(Battle, "board")

    @property
    def lineup(self):
        return Lineup.of(self.campaign, self.battle)

    @property
    def scores(self):
        return [roll.request.score for roll in self.story.rolls if hasattr(roll.request, "score")]

    def __getitem__(self, key):
        return self.lineup[key]

    def damage(self, key="b"):
        return {each.name: each.damage for each in self[key].vehicle.locations if each.damage}

    def disabled(self, key="b"):
        return [part.name for part in self[key].vehicle.parts if part.disabled]
