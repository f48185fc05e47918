import re
from contextlib import suppress
from random import Random as Seeded

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.dice import Random, Replay, faces
from pyrules.errors import BadInput, Refused
from pyrules.links import Link, Roll, call_of, link_to, odds, resolve
from pyrules.links.fields import build, fields_of
from pyrules.registry import PATHS, load

ROLLS = [
    "dice",
    "infinity/test",
    "infinity/face-to-face",
    "infinity/damage",
    "revolution/skill",
    "revolution/opposed",
    "revolution/wound",
]
WORDS = st.text("ab é&=#?%+/!.()<", max_size=12)
TEXTS = {
    "expr": st.sampled_from(["2d6+1", "d%", "3d4!", "4d6r1dl1", "(1d4+1)x2", "7"]),
    "weapon": st.sampled_from(["1d8", "2d6+1", "3"]),
    "armour": st.sampled_from(["", "4", "2/1+, 5/3+"]),
    "harm": st.sampled_from(["screen", "core"]),
    "effect": st.sampled_from(["none", "slash", "impale"]),
    "name": WORDS,
}


def text_for(field):
    if field.info.annotation is bool:
        return st.sampled_from("01")
    if field.place[-1] in TEXTS:
        return TEXTS[field.place[-1]]
    with suppress(KeyError):
        return st.integers(field.limits[0], field.limits[-1]).map(str)
    return st.just(field.default)


def requests(path):
    model = load(PATHS[path])
    texts = {name: text_for(field) for name, field in fields_of(model).items()}
    return st.fixed_dictionaries(texts).map(lambda fields: build(model, fields))


@pytest.mark.parametrize("path", ROLLS)
def test_a_roll_reads_exactly_the_dice_drawn_and_comes_back_from_its_link(path):
    @given(requests(path), WORDS, st.integers())
    def check(request, label, seed):
        roller = Replay(more_dice=Random(Seeded(seed).randrange))
        roll = Roll(request, request.roll(roller), " ".join(label.split()))
        assert list(roll.outcome.faces) == roller.answers

        call = call_of(f"https://example.org/app/{roll.link}")
        assert (call.path, call.roll, call.says) == (path, roll, roll.verdict)
        assert re.fullmatch(rf"#/{path}\?sum=[0-9a-f]+&[!-~]+[0-9A-Za-z]", str(roll.link))

        asked = call_of(str(link_to(request, label)))
        assert (asked.question, asked.roll) == (request, None)

    check()


def test_a_link_without_dice_is_rolled_only_when_resolved():
    assert call_of("#/infinity/test?tn=10").roll is None
    assert resolve("#/infinity/test?tn=10", faces(4, 15)).outcome.successes == 1


def test_a_link_with_dice_draws_none():
    assert resolve("#/dice?expr=2d6&dice=2,3", faces()).outcome.total == 5


def test_a_roll_that_took_no_dice_still_opens_rolled():
    assert call_of(str(resolve("#/infinity/damage?base=5").link)).roll.outcome.harms == 1


def test_two_noughts_on_a_d100_are_a_hundred():
    assert resolve("#/revolution/skill?skill=50&dice=00").outcome.faces == (100,)


def test_rerolls_are_in_the_verdict_and_travel_with_the_link():
    roll = resolve("#/infinity/test?tn=10&dice=12,3&was=2:17,2:20")
    assert [die.was for die in roll.outcome.dice] == [(), (17, 20)]
    assert roll.verdict == "Success (2 rerolls)"
    assert resolve(str(roll.link)) == roll


def test_what_a_link_says_never_changes_its_verdict():
    call = call_of("#/infinity/test?tn=10&says=Success&dice=15,16")
    assert (call.says, call.roll.verdict) == ("Success", "Failure")


@pytest.mark.parametrize(
    "link",
    [
        "#/revolution/opposed?a_skill=50&d_skill=50&a_name=Big  Bob&dice=10,90",
        "#/dice?expr=" + "x".join(["999999"] * 25),
    ],
)
def test_a_verdict_that_was_tidied_or_shortened_to_fit_is_not_taken_for_a_false_claim(link):
    roll = resolve(link)
    assert len(roll.link.fields["says"]) <= 120
    assert call_of(str(roll.link)).says == roll.verdict


@pytest.mark.parametrize(
    ("link", "field", "problem"),
    [
        ("#/poker", "path", "infinity/test"),
        ("#/rules?q=soak", "path", "not a roll"),
        ("#/dice", "expr", "needed"),
        ("#/dice?expr=4d6k3", "expr", "write kh"),
        ("#/dice?expr=\ud83c", "expr", "expected dice"),
        ("#/dice?expr=d6&expr=d8", "expr", "twice"),
        ("#/infinity/test?tn=10&luck=1", "luck", "no such field"),
        ("#/infinity/test?tn=ten", "tn", "whole number from 0 to 30, not “ten”"),
        ("#/infinity/test?tn=10&d20s=6", "d20s", "from 1 to 5"),
        ("#/infinity/test?tn=" + "9" * 5000, "tn", "whole number"),
        ("#/infinity/test?tn=10&untrained=2", "untrained", "0 or 1"),
        ("#/infinity/test?tn=10&focus", "focus", "no value"),
        ("#/infinity/face-to-face?a_tn=10", "d_tn", "needed"),
        ("#/infinity/damage?harm=house", "harm", "screen or core"),
        ("#/revolution/wound?weapon=1d8&toughness=5&armour=mail", "armour", "points/coverage"),
        ("#/revolution/wound?weapon=1d8!&toughness=5", "weapon", "plain dice"),
        ("#/infinity/test?tn=10&dice=3", "dice", "too few"),
        ("#/infinity/test?tn=10&dice=3,4,5", "dice", "too many"),
        ("#/infinity/test?tn=10&dice=3,21", "dice", "a d20 cannot show 21"),
        ("#/infinity/test?tn=10&dice=3,x", "dice", "not a face"),
        ("#/infinity/test?tn=10&was=1:5", "was", "no dice"),
        ("#/infinity/test?tn=10&dice=3,4&was=3:5", "was", "such as 2:17"),
        ("#/infinity/test?tn=10&dice=3,4&was=1:21", "was", "cannot show 21"),
        ("#/infinity/test?tn=10&says=" + "x" * 121, "says", "120"),
        ("#/infinity/test?tn=10&label=" + "x" * 8000, "link", "8000"),
        ("https://example.org/dice?expr=d6", "link", "no # part"),
    ],
    ids=lambda text: ascii(text[:50]),
)
def test_a_bad_link_is_refused_briefly_by_the_name_of_its_field(link, field, problem):
    with pytest.raises(BadInput) as refusal:
        resolve(link)
    assert refusal.value.field == field
    assert problem in refusal.value.problem
    assert len(str(refusal.value)) < 400


def test_half_an_emoji_in_a_label_still_makes_a_link():
    assert call_of(str(Link("dice", {"expr": "d6", "label": "Ann \ud83c"}))).label == "Ann ?"


@st.composite
def nearly_links(draw):
    path = draw(st.sampled_from(ROLLS))
    fields = fields_of(load(PATHS[path]))
    sound = {name: draw(text_for(field)) for name, field in fields.items() if field.info.is_required()}
    odd = st.text(max_size=4) | st.text("0123456789,:d-/+%", max_size=5)
    names = st.sampled_from([*fields, "dice", "was", "label", "says", "sum"])
    query = sound | draw(st.dictionaries(names, odd, max_size=2))
    return f"#/{path}?" + "&".join(f"{name}={value}" for name, value in query.items())


@given(st.text() | st.text("#/?&=%23dice()[]* ") | nearly_links())
def test_any_text_is_resolved_and_reckoned_or_else_refused(text):
    try:
        roll = resolve(text, Random(Seeded(1).randrange))
        assert resolve(str(roll.link)).outcome == roll.outcome
        assert odds(text).words()
    except Refused as refusal:
        assert 0 < len(str(refusal)) < 500  # noqa: PT017
