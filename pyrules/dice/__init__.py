"""Dice: where faces come from, what a roll is, dice notation and exact distributions."""

from pyrules.dice.procedure import Odds, Outcome, Question, Reading, Request, Step, Tone
from pyrules.dice.rollers import Answer, Choice, Die, Draw, Kept, Needs, Random, Replay, Roller, faces

__all__ = [
    "Answer",
    "Choice",
    "Die",
    "Draw",
    "Kept",
    "Needs",
    "Odds",
    "Outcome",
    "Question",
    "Random",
    "Reading",
    "Replay",
    "Request",
    "Roller",
    "Step",
    "Tone",
    "faces",
]
