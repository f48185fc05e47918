"""A table with one character at it."""

from pyrules.campaign import Campaign, play
from pyrules.dice import Replay
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.notation import described
from pyrules.revolution.characters.options import CharacterOptions


def hero(line="", **fields):
    return described(Character(**{"id": "hero", "name": "Hero"} | fields), line)


class Table:
    def __init__(self, *records, **options):
        self.campaign = Campaign().keeping([*records, CharacterOptions(**options)]).campaign

    def play(self, move, *answers, override=False):
        """Plays a move that must use exactly these dice and decisions."""
        roller = Replay(answers)
        played = play(self.campaign, move, roller, override=override)
        assert not roller.unused
        self.campaign, self.story = played.campaign, played.story
        return self

    @property
    def hero(self):
        return self.campaign.get(Character, "hero")
