from dataclasses import dataclass
from typing import ClassVar

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.campaign import Board, Campaign, Happening, Move, Record, Unfinished, Unreadable, history, play
from pyrules.campaign.moves import Discard, Put
from pyrules.dice import Choice, Draw, faces
from pyrules.dice.any_dice import AnyDice
from pyrules.errors import IllegalMove
from pyrules.links import resolve


class Purse(Record):
    kind: ClassVar[str] = "purse"

    coins: int = 0


class AtTheTable(Happening):
    WON = "{who} wins {coins}"
    CHEATED = "{who} cheats"


class Table(Board):
    kind: ClassVar[str] = "table"
    happenings: ClassVar[type[Happening]] = AtTheTable

    @property
    def status(self):
        return "Open"


@dataclass(frozen=True)
class Gamble(Move):
    """Stakes a coin, rolls a d6 with one optional reroll, and wins what it shows."""

    title = "Gamble"
    cheating: bool = False

    def make(self, draft, roller):
        purse, table = draft.get(Purse, "ann"), draft.get(Table, "inn")
        draft.require(purse.coins > 0, "Ann has no stake", "inn/stakes")
        draft.put(purse.but(coins=purse.coins - 1))
        won = draft.roll(AnyDice(expr="1d6"), roller, "Ann").total
        if roller.choose(Choice("Ann", "Again?", {"keep": "Keep", "again": "Again"}, "keep")) == "again":
            won = draft.roll_again(AnyDice(expr="1d6"), roller, reroll=[0]).total
        draft.put(purse.but(coins=draft.get(Purse, "ann").coins + won))
        secret = ["coins", "roll"] if self.cheating else []
        draft.tell(table, AtTheTable.WON, draft.last_roll, secret=secret, who="Ann", coins=won)
        if self.cheating:
            draft.tell(table, AtTheTable.CHEATED, secret=["event"], who="Ann")


def inn(coins=3):
    return Campaign().keeping([Purse(id="ann", coins=coins), Purse(id="bob"), Table(id="inn", name="Inn")]).campaign


def coins(campaign):
    return campaign.get(Purse, "ann").coins


def with_coins(campaign, number):
    return play(campaign, Put((Purse(id="ann", coins=number),), f"Set {number}"), faces()).campaign


def journal(campaign):
    return list(campaign.get(Table, "inn").journal(campaign))


def test_a_move_gives_a_new_campaign_and_leaves_the_old_one_alone():
    before = inn()
    played = play(before, Gamble(), faces(5, "keep"))
    assert (coins(before), coins(played.campaign), played.story.lines) == (3, 7, ["Ann wins 5"])


def test_a_move_writes_only_the_records_that_it_changed():
    writes = play(inn(), Gamble(), faces(5, "keep")).update.writes
    assert (writes["ann"].revision, "bob" in writes) == (2, False)


def test_a_move_stops_for_what_it_needs_and_tells_how_far_it_got():
    with pytest.raises(Unfinished) as for_a_die:
        play(inn(), Gamble(), faces())
    with pytest.raises(Unfinished) as for_a_decision:
        play(inn(), Gamble(), faces(2))
    assert isinstance(for_a_die.value.wanted, Draw)
    assert for_a_decision.value.wanted.question == "Again?"
    assert [roll.outcome.total for roll in for_a_decision.value.story.rolls] == [2]


def test_a_reroll_in_a_move_replaces_its_roll_and_shows_in_the_journal_link():
    played = play(inn(), Gamble(), faces(1, "again", 6))
    (roll,) = played.story.rolls
    assert (roll.label, roll.verdict) == ("Ann", "Total 6 (1 reroll)")
    assert resolve(journal(played.campaign)[0].events[0].roll) == roll


def test_a_forbidden_move_names_its_rule_and_the_gm_can_override_it():
    with pytest.raises(IllegalMove, match="no stake") as refusal:
        play(inn(coins=0), Gamble(), faces(4, "keep"))
    assert refusal.value.rule == "inn/stakes"
    assert coins(play(inn(coins=0), Gamble(), faces(4, "keep"), override=True).campaign) == 3


def test_a_move_on_a_deleted_record_is_refused():
    without_ann = play(inn(), Discard(("ann",), "Ann"), faces()).campaign
    with pytest.raises(Unreadable, match="purse"):
        play(without_ann, Gamble(), faces(4, "keep"))


def test_a_journal_is_read_newest_first():
    campaign = inn()
    for face in (2, 5):
        campaign = play(campaign, Gamble(), faces(face, "keep")).campaign
    assert [page.events[0].words(AtTheTable) for page in journal(campaign)] == ["Ann wins 5", "Ann wins 2"]


def test_players_get_no_secret_fact_roll_or_event():
    (page,) = journal(play(inn(), Gamble(cheating=True), faces(5, "keep")).campaign)
    (event,) = page.for_players().events
    assert (event.words(AtTheTable), event.roll) == ("Ann wins ?", "")


def test_undo_takes_back_a_whole_move_and_redo_restores_it_without_rolling():
    after = play(inn(), Gamble(), faces(5, "keep")).campaign
    assert history.to_undo(after).title == "Gamble"
    undone = history.undo(after).campaign
    assert (coins(undone), journal(undone), undone.ids("page")) == (3, [], [])
    redone = history.redo(undone).campaign
    assert (coins(redone), journal(redone)) == (7, journal(after))


def test_undo_brings_back_what_was_deleted():
    deleted = play(inn(), Discard(("ann",), "Ann"), faces())
    assert deleted.update.writes["ann"] is None
    assert coins(history.undo(deleted.campaign).campaign) == 3


def test_with_nothing_to_undo_or_redo_nothing_is_written():
    assert history.undo(inn()).writes == history.redo(inn()).writes == {}


def test_undo_leaves_alone_what_was_kept_outside_it():
    campaign = with_coins(inn(), 9).keeping([Purse(id="bob", coins=4)]).campaign
    assert history.undo(campaign).campaign.get(Purse, "bob").coins == 4


def test_undo_reaches_back_a_hundred_moves_and_older_steps_are_not_stored():
    campaign = inn()
    for number in range(1, 106):
        campaign = with_coins(campaign, number)
    assert len(campaign.ids("step")) == 100
    for _ in range(101):
        campaign = history.undo(campaign).campaign
    assert (coins(campaign), history.can_undo(campaign)) == (5, False)
    for _ in range(101):
        campaign = history.redo(campaign).campaign
    assert (coins(campaign), history.can_redo(campaign)) == (105, False)


@given(st.lists(st.sampled_from(["undo", "redo"]) | st.integers(0, 9), max_size=20))
def test_undo_and_redo_act_as_two_stacks_and_their_writes_are_all_that_a_restart_needs(actions):
    campaign, past, future = inn(), [3], []
    stored = dict(campaign.saved)
    for action in actions:
        if action == "undo":
            update = history.undo(campaign)
            future += [past.pop()] if len(past) > 1 else []
        elif action == "redo":
            update = history.redo(campaign)
            past += [future.pop()] if future else []
        else:
            update = play(campaign, Put((Purse(id="ann", coins=action),), "Set"), faces()).update
            past, future = [*past, action], []
        stored = {key: saved for key, saved in {**stored, **update.writes}.items() if saved}
        campaign = Campaign(stored)
        assert stored == update.campaign.saved
        assert coins(campaign) == past[-1]
        assert (history.can_undo(campaign), history.can_redo(campaign)) == (len(past) > 1, bool(future))
        assert len(campaign.ids("step")) == len(past) - 1 + len(future)
