"""A campaign is a value: records that moves change, and that Undo changes back."""

from pyrules.campaign.boards import Board, Event, Happening
from pyrules.campaign.moves import Draft, Move, Played, Story, Unfinished, play
from pyrules.campaign.records import Campaign, Record, Saved, Unreadable, Update

__all__ = [
    "Board",
    "Campaign",
    "Draft",
    "Event",
    "Happening",
    "Move",
    "Played",
    "Record",
    "Saved",
    "Story",
    "Unfinished",
    "Unreadable",
    "Update",
    "play",
]
