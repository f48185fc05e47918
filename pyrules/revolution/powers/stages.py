"""Which stage a board is."""

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.revolution.powers.stage import Stage


def stage_for(draft: Draft, roller: Roller, board: str) -> Stage:
    return Stage(draft, roller)
