import re

import zxingcpp
from PIL import Image, ImageDraw

from pyrules.links import call_of
from tests.phone import Phone


def shared(link="#/infinity/test?tn=12&label=Zoë %26 co"):
    return Phone(link).faces(2, 12).tap("Roll", "Share")


def scanned(phone, pixels=4):
    """Draws the code's SVG path, which is all horizontal strokes, and reads it as a camera would."""
    drawn = {each.tag: each.attributes for each in phone.page.elements}
    side = int(drawn["svg"]["viewbox"].split()[-1])
    picture = Image.new("L", (side, side), "white")
    x = y = 0
    for command, numbers in re.findall(r"([Mmh])([^Mmh]+)", drawn["path"]["d"]):
        across, *down = map(float, numbers.split())
        if command == "h":
            ImageDraw.Draw(picture).line([(x, int(y)), (x + across - 1, int(y))], "black")
        x, y = x + across, y + sum(down)
    (code,) = zxingcpp.read_barcodes(picture.resize((side * pixels, side * pixels), Image.Resampling.NEAREST))
    return code.text


def test_share_copy_and_the_qr_code_all_give_the_link_in_the_address_bar():
    phone = shared().tap("Copy", "Share…")
    url = phone.desk.site + phone.address
    assert phone.desk.sent == [url, url]
    assert scanned(phone) == url


def test_the_qr_code_of_a_large_roll_still_scans():
    phone = shared("#/dice?expr=200d20")
    assert len(call_of(scanned(phone)).roll.outcome.faces) == 200


def test_a_link_too_long_to_scan_says_so_and_can_still_be_copied():
    phone = Phone("#/dice?expr=200d1000ro<1000").tap("Roll", "Share", "Copy")
    assert "too long for a QR code" in phone.text
    assert call_of(phone.desk.sent[0]).roll


def test_a_browser_that_cannot_share_offers_only_copy():
    phone = shared()
    phone.desk.can_share = False
    assert [each.name for each in phone.targets] == ["Close", "Copy"]


def test_another_phone_sees_the_roll_and_what_the_link_does_not_prove():
    text = Phone(shared().tap("Copy").desk.sent[0]).text
    assert "Zoë & co" in text
    assert "Success · 1 Momentum" in text
    assert "not that the dice were fair" in text


def test_a_false_claim_is_pointed_out_as_text():
    text = Phone("#/infinity/test?tn=5&says=<b>Success</b>&dice=15,16").text
    assert "Failure" in text
    assert "The link says “<b>Success</b>”" in text


def test_the_gm_asks_for_a_roll_with_a_link_that_opens_filled_in_and_unrolled():
    gm = Phone("#/infinity/test").type("Difficulty", 3).tap("Ask for this roll", "Copy")
    player = Phone(gm.desk.sent[0])
    assert (player.value("Difficulty"), call_of(gm.desk.sent[0]).roll) == ("3", None)


def test_a_link_cut_short_says_so():
    assert "cut short" in Phone(shared().address[:-1]).text
