"""A Conflict played by name, with chosen dice."""

from pyrules.campaign import Campaign, play
from pyrules.dice import faces
from pyrules.revolution.conflict.edits import Change
from pyrules.revolution.conflict.exits import quick_exits
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.outcome import Afflict, Wording, consequences_due
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.rounds import RollForEffect, Support
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.start import Start
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence

BOARD = "board"

# With both sides on 50%, these d100s give an exchange to one side or the other. The loss dice follow them.
WINS, LOSES, WINS_BIG, LOSES_BIG = (45, 12), (12, 45), (40, 90), (90, 40)


def typed(name, rating=50, pool=10, **more):
    return Entrant(name=name, rating=rating, pool=pool, **more)


def plan(players=None, opposition=None, terms=None, **more):
    return Plan(
        players=players or [typed("Ilse", pool=12)],
        opposition=opposition or [typed("River")],
        terms=Terms(**terms or {}),
        **more,
    )


class Table:
    def __init__(self, *records, **options):
        self.campaign = Campaign().keeping([*records, ConflictOptions(**options)]).campaign
        self.board = BOARD

    def play(self, move, *answers, override=False):
        roller = faces(*answers)
        played = play(self.campaign, move, roller, override=override)
        assert not roller.unused, "the move left some answers unused"
        self.campaign, self.story = played.campaign, played.story
        return self

    def start(self, plan, *answers, board=BOARD):
        self.board = board
        return self.play(Start(board, plan), *answers)

    @property
    def conflict(self):
        return self.campaign.get(Conflict, self.board)

    @property
    def score(self):
        return tuple(map(self.conflict.total, Camp))

    @property
    def points(self):
        return {pool.name: pool.points for pool in self.conflict.pools}

    @property
    def banked(self):
        return [bonus.source for bonus in self.conflict.bank.bonuses]

    @property
    def exits(self):
        return quick_exits(self.conflict, self.campaign)

    @property
    def due(self):
        return {each.pool.name: each for each in consequences_due(self.conflict, self.campaign)}

    @property
    def consequences(self):
        return sorted(map(str, self.campaign.all(Consequence)))

    @property
    def rolled_against(self):
        request = self.story.rolls[-1].request
        return request.attacker.score, request.defender.score

    def __getitem__(self, name):
        return next(each for each in self.conflict.participants if each.name == name)

    def change(self, name, **changes):
        return self.play(Change(self.board, self[name].but(**changes)))

    def support(self, name, source="", override=False):
        return self.play(Support(self.board, self[name].key, source), override=override)

    def roll(self, attacker, defender, *answers, bonuses=(), spend=(), kind=RollForEffect):
        numbers = tuple(bonus.number for bonus in self.conflict.bank.bonuses if bonus.source in bonuses)
        return self.play(kind(self.board, self[attacker].key, self[defender].key, numbers, tuple(spend)), *answers)

    def afflict(self, name, text, *answers, **more):
        pool, holder, duration = self.due[name]
        return self.play(
            Afflict(self.board, pool.key, Wording(text=text, holder=holder, duration=duration, **more)), *answers
        )
