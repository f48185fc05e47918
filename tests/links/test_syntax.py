from contextlib import suppress
from html import escape
from urllib.parse import quote, unquote

import pytest

from pyrules.errors import BadInput
from pyrules.links import call_of, link_to, resolve

SITE = "https://example.org/app/"
ROLLS = [
    resolve(link)
    for link in (
        "#/dice?expr=2d10!+1&label=Goon %232 (hurt)&dice=10,1,10,2",
        "#/infinity/test?tn=12&focus=2&dice=2,12&was=2:17",
        "#/infinity/face-to-face?a_tn=12&d_tn=11&dice=1,2,3,14",
        "#/infinity/damage?base=1&cd=2&location=1&dice=1,6,15",
        "#/revolution/skill?skill=50&dice=100",
        "#/revolution/opposed?a_skill=50&d_skill=60&a_name=Zoë&dice=21,75",
        "#/revolution/wound?weapon=1d12&toughness=6&armour=2/1+&dice=12,10",
    )
]
ASKED = [
    call_of(link)
    for link in (
        "#/dice?expr=2d6!",
        "#/infinity/test?tn=12&label=Who goes there%3F",
        "#/revolution/wound?weapon=1d8&toughness=6&armour=2/1+",
    )
]
MANGLINGS = {
    "HTML entities": escape,
    "HTML entities twice": lambda url: escape(escape(url)),
    "numeric entities": lambda url: url.replace("&", "&#38;"),
    "all encoded": lambda url: quote(url, safe=""),
    "fragment encoded": lambda url: f"{SITE}#{quote(url.partition('#')[2], safe='')}",
    "commas and pluses encoded": lambda url: url.replace(",", "%2C").replace("+", "%2B"),
    "all decoded": unquote,
    "tracking query": lambda url: url.replace("#", "?utm_source=chat&fbclid=x1#"),
    "only the fragment": lambda url: url.removeprefix(SITE),
    "no hash": lambda url: url.removeprefix(f"{SITE}#/"),
}
MESSAGES = [
    "{}.",
    "{}!!",
    "{}?",
    "{}…",
    "{}。",
    "  {}\r\n",
    "({})",
    "({}).",
    "[{}]",
    "<{}>",
    '"{}",',
    "\u2018{}\u2019",
    "**{}**",
    "||{}||",
    "`{}`",
    "[my roll]({})",
    "<{}|my roll>",
    "Look at this: {} (ouch)",
    "(Ann) shoots Goon #2 · Success {}",
    "{}\u200b",
]


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_a_link_survives_the_ways_it_is_respelt(mangle):
    for roll in ROLLS:
        assert call_of(mangle(f"{SITE}{roll.link}")).roll == roll
    for call in ASKED:
        assert call_of(mangle(f"{SITE}{link_to(call.question, call.label)}")) == call


@pytest.mark.parametrize("message", MESSAGES)
def test_a_link_survives_the_message_around_it(message):
    for roll in ROLLS:
        assert call_of(message.format(f"{SITE}{roll.link}")).roll == roll
    for call in ASKED:
        assert call_of(message.format(f"{SITE}{link_to(call.question, call.label)}")) == call


@pytest.mark.parametrize("roll", ROLLS, ids=lambda roll: roll.link.path)
def test_a_link_cut_short_never_passes_for_a_roll(roll):
    url = f"{SITE}{roll.link}"
    for end in range(len(url)):
        with suppress(BadInput):
            assert call_of(url[:end]).roll is None, url[:end]


@pytest.mark.parametrize(("old", "new"), [("tn=12", "tn=13"), ("dice=2,12", "dice=12,2"), ("&was=2:17", "")])
def test_an_edited_link_is_refused(old, new):
    with pytest.raises(BadInput, match="sum: this link was cut short or edited"):
        call_of(str(ROLLS[1].link).replace(old, new))


@pytest.mark.parametrize(
    ("typed", "expr"),
    [
        ("#/dice?expr=1d6+2", "1d6+2"),
        ("#/dice?expr=1d6%2B2", "1d6+2"),
        ("#/dice?expr=2d6!", "2d6!"),
        ("#/dice?expr=2d6!.", "2d6!"),
        ("#/dice?expr=2d6+1!", "2d6+1"),
        ("#/dice?expr=d%", "d%"),
        ("#/dice?expr=d%+10", "d%+10"),
        ("#/dice?expr=2*(d6+1)", "2*(d6+1)"),
        ("#/dice?expr=2d6)", "2d6"),
        ("(#/dice?expr=2*(d6+1)).", "2*(d6+1)"),
        ("<dice?expr=d6>", "d6"),
        ("#dice?expr=d6", "d6"),
        ("#/DICE/?EXPR=d6&", "d6"),
    ],
)
def test_a_typed_link_keeps_the_final_punctuation_that_its_field_allows(typed, expr):
    assert call_of(typed).question.expr == expr


@pytest.mark.parametrize("start", ["", "#/", f"{SITE}#/"])
def test_a_typed_label_can_hold_a_hash(start):
    assert call_of(f"{start}dice?expr=d6&label=Goon #2").label == "Goon #2"
