"""The adventure, loaded and played by the titles of its presets."""

from functools import cache

from pyrules.campaign import Campaign, play
from pyrules.dice import Replay
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat.fight import Fight
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.el_dorado import MARK
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.battles import StartBattle
from pyrules.revolution.el_dorado.loading import Load
from pyrules.revolution.el_dorado.presets import Battle, Trial
from pyrules.revolution.el_dorado.scenes import SCENES
from pyrules.revolution.el_dorado.trials import StartTrial

PRESETS = {
    f"{preset.title}: {preset.detail}" if isinstance(preset, Battle) else preset.title: (number, place)
    for number, scene in enumerate(SCENES)
    for place, preset in enumerate(scene.presets)
    if isinstance(preset, Trial | Battle)
}


class Usual(Replay):
    """Gives the usual answer to each question, once its own have run out."""

    def choose(self, choice):
        return super().choose(choice) if self.unused else choice.default


@cache
def loaded():
    return play(Campaign(), Load(), Replay(())).campaign


class Table:
    def __init__(self, **settings):
        self.campaign, self.boards = loaded(), 0
        self.keep(self.adventure.but(**settings))

    def keep(self, *records):
        self.campaign = self.campaign.keeping(records).campaign
        return self

    def play(self, move, *answers):
        self.campaign = play(self.campaign, move, Usual(answers)).campaign
        return self

    def start(self, words, *answers):
        self.boards += 1
        scene, place = PRESETS.get(words) or next(at for name, at in PRESETS.items() if name.startswith(words))
        kind = StartTrial if isinstance(SCENES[scene].presets[place], Trial) else StartBattle
        return self.play(kind(self.board, scene, place), *answers)

    @property
    def board(self):
        return f"{self.boards}-{MARK}"

    @property
    def adventure(self):
        return self.campaign.get(Adventure, MARK)

    @property
    def conflict(self):
        return self.campaign.get(Conflict, self.board)

    @property
    def fighters(self):
        return {each.name: each for each in Fight.seen(self.campaign, self.board).everyone}

    def __getitem__(self, name):
        return next(each for each in self.campaign.all(Character) if each.name == name)
