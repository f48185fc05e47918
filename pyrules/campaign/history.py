"""Undo and Redo. The history is made of records too, so it is saved with the move that it describes."""

from collections.abc import Mapping
from typing import ClassVar

from pyrules.campaign.records import Campaign, Record, Saved, Update

DEPTH = 100

_ID = "history"


class History(Record):
    """The steps numbered from `first` up to `at` can be undone, and those from `at` up to `end` redone."""

    kind: ClassVar[str] = "history"

    first: int = 0
    at: int = 0
    end: int = 0


class Step(Record):
    """The other values of the records that a move changed. Undo and Redo both just swap them in."""

    kind: ClassVar[str] = "step"

    title: str
    values: dict[str, Saved | None]


def committed(campaign: Campaign, title: str, values: Mapping[str, Saved | None]) -> Update:
    """The campaign with new values, as one step that can be undone."""
    past = _history(campaign)
    now = History(id=_ID, first=max(past.first, past.at + 1 - DEPTH), at=past.at + 1, end=past.at + 1)
    dropped = map(_step_id, (*range(past.first, now.first), *range(now.end, past.end)))
    step = Step(id=_step_id(past.at), title=title, values=dict(values))
    return campaign.updated(dict.fromkeys(dropped) | _swap(campaign, step, now))


def can_undo(campaign: Campaign) -> bool:
    return _history(campaign).at > _history(campaign).first


def can_redo(campaign: Campaign) -> bool:
    return _history(campaign).at < _history(campaign).end


def to_undo(campaign: Campaign) -> Step | None:
    return campaign.find(Step, _step_id(_history(campaign).at - 1))


def to_redo(campaign: Campaign) -> Step | None:
    return campaign.find(Step, _step_id(_history(campaign).at))


def undo(campaign: Campaign) -> Update:
    return _travelled(campaign, to_undo(campaign), -1)


def redo(campaign: Campaign) -> Update:
    return _travelled(campaign, to_redo(campaign), +1)


def forgotten(campaign: Campaign) -> Update:
    """The campaign with nothing to undo or redo, which takes less room."""
    at = _history(campaign).at
    history = History(id=_ID, first=at, at=at, end=at)
    return campaign.updated(dict.fromkeys(campaign.ids(Step.kind)) | campaign.values_of([history]))


def _travelled(campaign: Campaign, step: Step | None, steps: int) -> Update:
    past = _history(campaign)
    return campaign.updated(_swap(campaign, step, past.but(at=past.at + steps)) if step else {})


def _swap(campaign: Campaign, step: Step, history: History) -> dict[str, Saved | None]:
    replaced = step.but(values={record_id: campaign.saved.get(record_id) for record_id in step.values})
    return {**step.values, step.id: replaced.saved(), **campaign.values_of([history])}


def _history(campaign: Campaign) -> History:
    return campaign.find(History, _ID) or History(id=_ID)


def _step_id(number: int) -> str:
    return f"step/{number}"
