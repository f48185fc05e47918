"""Freezing a Conflict for another one or for a fight, and resuming it."""

from dataclasses import dataclass

from pyrules.campaign import Draft
from pyrules.dice import Choice, Roller
from pyrules.errors import Refused
from pyrules.revolution.conflict.ending import ENDINGS, Ending, Result
from pyrules.revolution.conflict.moves import (
    ConflictMove,
    check_in_play,
    choose_pool,
    ended,
    lose,
    roll_loss,
    settled,
    shift_time,
)
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.rounds import next_round
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict, Frozen, Happened

_POINTLESS = "pointless"


def freeze(draft: Draft, roller: Roller, parent: str, name: str, board: str = "") -> Camp | None:
    """Freezes a Conflict for a round. Gives the camp, if any, that takes a temporary Consequence with it."""
    conflict = draft.get(Conflict, parent)
    check_in_play(conflict, draft)
    if conflict.round.rolled or conflict.round.over:
        # The round is cut short, so nobody who had yet to roll in it has held back.
        conflict = next_round(conflict.but(round=conflict.round.but(over=True)), draft)
    draft.tell(conflict, Happened.FROZEN, round=conflict.round.number, name=name)
    draft.put(conflict.but(frozen=Frozen(name=name, board=board), last_hit=None))
    if not ConflictOptions.of(draft).temporary_consequences or not any(map(conflict.lost, Camp)):
        return None
    choice = Choice(
        "Narrator",
        f"Who starts {name}?",
        {camp.value: conflict.side_name(camp) for camp in Camp},
        Camp.PLAYER.value,
        {
            camp.value: f"Has lost {lost}, so takes a Consequence into it"
            for camp in Camp
            if (lost := conflict.lost(camp))
        },
        "revolution/temporary-consequence-calculation",
    )
    starter = Camp(roller.choose(choice))
    return starter if conflict.lost(starter) else None


def loss_dice(ending: Ending) -> int:
    """What a Secondary Conflict costs its loser in the enclosing one: an Advantage, or a success for a Quick Exit."""
    return 0 if ending.winner is None else 2 if ending.complete else 1


@dataclass(frozen=True)
class Resume(ConflictMove):
    """Returns to a frozen Conflict. The Narrator says how the other ended, if it was played somewhere else."""

    in_play = False
    title = "Resume"

    def after(self, conflict: Conflict, draft: Draft, roller: Roller) -> Conflict:
        if (frozen := conflict.frozen) is None:
            raise Refused("This Conflict is not frozen")
        choice = _how_it_ended(conflict, frozen)
        answer = roller.choose(choice)
        draft.tell(conflict, Happened.RESUMED, name=frozen.name, result=choice.options[answer])
        shift_time(conflict, draft, roller, conflict.scale)
        if answer == _POINTLESS:
            return ended(conflict, draft, ENDINGS[Result.UNDECIDED])
        conflict, ending = conflict.but(frozen=None, round=conflict.round.but(over=True)), ENDINGS[Result(answer)]
        if ending.winner is None:
            return conflict
        loser, loss = ending.winner.other, roll_loss(draft, roller, loss_dice(ending), frozen.name)
        pool = choose_pool(conflict.collective(loser) or conflict.pools_in_play(loser), loss, roller)
        return settled(lose(conflict, draft, pool, loss, draft.last_roll), draft)


def _how_it_ended(conflict: Conflict, frozen: Frozen) -> Choice:
    names = [conflict.side_name(camp) for camp in Camp]
    options = {result.value: ending.words(*names) if ending.winner else "A tie" for result, ending in ENDINGS.items()}
    notes = {
        result.value: f"{conflict.side_name(ending.winner.other)} loses {loss_dice(ending)}d6"
        for result, ending in ENDINGS.items()
        if ending.winner
    }
    return Choice(
        "Narrator",
        f"How did {frozen.name} end?",
        options | {_POINTLESS: "It has made this Conflict pointless"},
        (frozen.ending.result if frozen.ending else Result.WON).value,
        notes | {_POINTLESS: "No Effect and no Consequences"},
        "revolution/secondary-conflicts",
    )
