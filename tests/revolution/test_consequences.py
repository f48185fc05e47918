import pytest

from pyrules.campaign import Campaign, play
from pyrules.campaign.moves import Draft
from pyrules.dice import faces
from pyrules.errors import IllegalMove
from pyrules.revolution.consequences import (
    Consequence,
    Duration,
    GiveConsequence,
    SpendConsequence,
    duration_for,
    offered,
    spend,
)
from pyrules.revolution.time_scale import ShiftTime, TimeScale, current_scale, ending_at

WEARY = Consequence(id="weary", text="Weary", positive=False)
GUIDE = Consequence(id="guide", text="Guide", positive=True, duration=Duration.RECURRING)
RING = Consequence(id="ring", text="Ring", positive=True, duration=Duration.PERMANENT, holder="ilse")


def holding(*consequences):
    return Campaign().keeping(consequences).campaign


def marks(campaign):
    return sorted(map(str, campaign.all(Consequence)))


@pytest.mark.parametrize(
    ("signs", "answer", "expected"),
    [(1, "add", ["Weary −−"]), (1, "trade", ["weary (−)"]), (2, "trade", ["Weary −", "weary (−)"])],
)
def test_a_like_consequence_adds_a_sign_or_trades_two_for_a_recurring_one(signs, answer, expected):
    again = GiveConsequence(WEARY.but(id="again", text="weary"))
    assert marks(play(holding(WEARY.but(signs=signs)), again, faces(answer)).campaign) == expected


def test_the_same_words_on_another_character_are_another_consequence():
    again = GiveConsequence(WEARY.but(id="again", holder="ilse"))
    assert marks(play(holding(WEARY), again, faces()).campaign) == ["Weary −", "Weary −"]


def test_each_use_erases_one_sign():
    once = play(holding(WEARY.but(signs=2)), SpendConsequence("weary"), faces()).campaign
    assert marks(once) == ["Weary −"]
    assert marks(play(once, SpendConsequence("weary"), faces()).campaign) == []


def test_a_recurring_consequence_has_one_use_in_each_conflict():
    draft = Draft(holding(GUIDE), override=False)
    spend(draft, GUIDE, "desert")
    assert offered(draft, [], "desert") == []
    (still,) = offered(draft, [], "oasis")
    with pytest.raises(IllegalMove, match="has had its use"):
        spend(draft, still, "desert")


def test_a_character_is_offered_their_own_consequences_and_those_of_the_party():
    campaign = holding(WEARY, RING)
    assert offered(campaign, ["ilse"]) == [RING, WEARY]
    assert offered(campaign, ["bruno"]) == [WEARY]


@pytest.mark.parametrize(
    ("lost", "scale", "duration"),
    [(10, "adventure", "normal"), (11, "adventure", "recurring"), (1, "downtime", "permanent")],
)
def test_a_heavy_loss_makes_it_recurring_and_downtime_makes_it_permanent(lost, scale, duration):
    assert duration_for(lost, TimeScale(scale)) is Duration(duration)


def test_downtime_ends_all_but_permanent_consequences():
    campaign = holding(WEARY, GUIDE, RING)
    assert ending_at(campaign, TimeScale.DOWNTIME) == ["Guide (+)", "Weary −"]
    after = play(campaign, ShiftTime(TimeScale.DOWNTIME), faces()).campaign
    assert (current_scale(after), marks(after)) == (TimeScale.DOWNTIME, ["Ring (+) Permanent"])


def test_other_shifts_end_no_consequence():
    campaign = holding(WEARY)
    for scale in (TimeScale.COMBAT, TimeScale.ADVENTURE, TimeScale.NARRATIVE):
        campaign = play(campaign, ShiftTime(scale), faces()).campaign
    assert marks(campaign) == ["Weary −"]


def test_players_do_not_see_a_secret_consequence():
    assert WEARY.but(secret=True).for_players() is None
