"""A fight set up in a line or two, and played with chosen dice."""

from pyrules.campaign import Campaign, Unfinished, play
from pyrules.dice import Replay
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.notation import described
from pyrules.revolution.combat.attacking import Attack
from pyrules.revolution.combat.exchange import Declaration, Exchange
from pyrules.revolution.combat.fight import Fight
from pyrules.revolution.combat.options import CombatOptions
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.combat.roster import Join, Start
from pyrules.revolution.combat.rounds import BeginRound, EndRound
from pyrules.revolution.creatures.catalogue import stock as creature
from pyrules.revolution.gear.catalogue import TOPICS, names, stock
from pyrules.revolution.gear.kit import Kit, Place
from pyrules.revolution.gear.models import Ammunition, Armour

BOARD = "board"


def gear(gear_id):
    return next(stock(kind, gear_id) for kind in TOPICS if gear_id in names(kind))


class Arena:
    def __init__(self, *records, **options):
        self.campaign = Campaign().keeping([*records, CombatOptions(**options)]).campaign
        self.play(Start(BOARD, "Test"))

    def keep(self, *records):
        self.campaign = self.campaign.keeping(records).campaign
        return self

    def add(self, name, line="", *things, camp=None, answers=(), **fields):
        """A character with weapons in hand. The first to be added is the party, and the rest oppose it."""
        kit = Kit(id=f"{name}/kit", character=name)
        for thing in (gear(each) if isinstance(each, str) else each for each in things):
            place = {Armour: Place.WORN, Ammunition: Place.BELT}.get(type(thing), Place.HAND)
            kit = kit.adding(thing, place, 50 if place is Place.BELT else 1)
        self.keep(described(Character(id=name, name=name, **fields), line), kit)
        camp = camp or ("opposition" if self.fight.everyone else "player")
        return self.play(Join(BOARD, (Recruit(source=name, camp=camp),)), *answers)

    def spawn(self, creature_id, count=1, **muster):
        return self.play(Join(BOARD, (Recruit(source=creature(creature_id), count=count, **muster),)))

    def play(self, move, *answers, override=False):
        """Plays a move that must use exactly these dice and decisions."""
        roller = Replay(answers)
        played = play(self.campaign, move, roller, override=override)
        assert not roller.unused, played.story.lines
        self.campaign, self.story = played.campaign, played.story
        return self

    def do(self, kind, name, *arguments, answers=(), override=False):
        return self.play(kind(BOARD, self[name].id, *arguments), *answers, override=override)

    def begin(self, *answers):
        return self.play(BeginRound(BOARD), *answers)

    def next_round(self, *answers):
        return self.play(EndRound(BOARD), override=True).begin(*answers)

    @property
    def fight(self):
        return Fight.seen(self.campaign, BOARD)

    def __getitem__(self, name):
        return next(each for each in self.fight.everyone if each.name == name)

    def set(self, name, **changes):
        return self.keep(self[name].now.but(**changes))

    def rank(self, name, strike_rank):
        return self.set(name, turn=self[name].turn.but(strike_rank=strike_rank))

    def declared(self, attacker, target, weapon="", **details):
        ours = self[attacker]
        return Declaration(attacker=ours.id, target=self[target].id, weapon=weapon or ours.now.intent.weapon, **details)

    def exchange(self, *names, **details):
        return Exchange(self.fight, self.declared(*names, **details))

    def attack(self, attacker, target, *answers, override=False, **details):
        return self.play(Attack(BOARD, self.declared(attacker, target, **details)), *answers, override=override)

    def offered(self, attacker, target, *answers, **details):
        """The options of the question that follows these answers."""
        try:
            play(self.campaign, Attack(BOARD, self.declared(attacker, target, **details)), Replay(answers))
        except Unfinished as unfinished:
            return set(unfinished.wanted.options) - {"none"}
        return set()

    def blows(self):
        return [roll.request for roll in self.story.rolls if type(roll.request).__name__ == "Blow"]


def duel(ours=("broadsword",), theirs=("broadsword",), a="", b="", **options):
    """Ann strikes first, at 80%, with Might +1. Bob defends at 60%, with Toughness 6 and 20 Life Points."""
    ann = f"STR 13, DEX 15, Close Combat 50 [Sword, Spear, Mace, Axe, Dagger, Flail, Shield, Brawl], {a}"
    ranged = "Ranged Combat 50 [Bow, Pistol, Rifle, Crossbow, Beam Gun, Throw]"
    bob = f"Close Combat 30 [Sword, Spear, Dagger, Shield, Dodge], {b}"
    return Arena(**options).add("Ann", f"{ranged}, {ann}", *ours).add("Bob", bob, *theirs).begin()
