"""Form, Divination, a slowed fall and a Clockwork Spider, away from any fight."""

import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.challenges.traps import Fall, TakeFall
from pyrules.revolution.consequences import held_by
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.revolution.gear.kit import Kit, Possession, kit_of
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.forming import Mend
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.praying import Pray
from pyrules.revolution.powers.repertoire import Faith, Gadget
from pyrules.revolution.powers.science import Design
from pyrules.revolution.powers.spiders import WindUp
from pyrules.revolution.powers.workings import Forming
from tests.revolution.combat.arena import gear
from tests.revolution.powers.circle import Circle, person

SPIDER = Gadget(name="Spider", design=Design(id="clockwork-spider", might=3, combine=2))
SAW = Gadget(name="Saw", design=Design(id="enhanced-blade", might=3, extras=1))
SPARK = Gadget(name="Spark", design=Design(id="energy-projector", might=2, range=1, targets=1, kind="Lightning"))


def dented(weight=2):
    sword = Possession(key=1, gear=gear("broadsword").but(value=12, weight=weight), damage=3)
    return Kit(id="Arthur/kit", character="Arthur", possessions=(sword,))


def mending(weight=2):
    circle = Circle(dented(weight)).teach("Merlin", "form-substance", kind="Iron")
    return circle.play(Mend(circle.board, "Merlin", 1, Forming(owner="Arthur", key=1)))


@pytest.mark.parametrize(("loser", "damage"), [("Broadsword", 0), ("Merlin", 3)])
def test_form_mends_by_wil_against_value_and_damage_at_20(loser, damage):
    circle = mending()
    assert ([each.points for each in circle.conflict.pools], circle.conflict.participants[1].rating) == ([16, 15], 20)
    assert kit_of(circle.leave(**{loser: 0}).take().campaign, "Arthur").get(1).damage == damage


def test_form_needs_might_for_the_whole_weight():
    """Channelling 9 with no focus allows 8 Manipulation points, so Might 9."""
    mending(weight=9)
    with pytest.raises(IllegalMove):
        mending(weight=9.5)


@pytest.mark.parametrize(("roll", "manner"), [(52, "clear"), (53, "cryptic")])
def test_a_divination_at_allegiance_52_has_ten_words_and_is_cryptic_on_a_failed_roll(roll, manner):
    circle = Circle().play(Keep("Merlin", Faith(name="Sun", allegiance=52)))
    circle.play(Pray("Merlin", 1, Granted(id="divination", allegiance=52))).cast("Merlin", "Divination", "Merlin")
    assert f"Merlin has a {manner} answer, of 10 words at most" in circle.leave(The_ritual=0).take(roll).story.lines


@pytest.mark.parametrize(("roll", "left"), [(50, []), (51, ["Minor Wound −"])])
def test_a_slowed_fall_from_any_height_does_size_class_in_damage_or_none(roll, left):
    circle = Circle(person("Kay", "Agility [Balance]"))
    circle.play(TakeFall(Fall(characters=["Kay"], metres=90, slowed=True), "fall"), roll)
    assert [str(each) for each in held_by(circle.campaign, "Kay")] == left


def test_professor_rathass_spider_has_the_books_figures():
    """His has a flaw in its STR and another in its saw. Here STR 7 and DEX 11 give the same Strike Rank of 9."""
    circle = Circle(person("Rathas", "Operate 49")).play(Keep("Rathas", SAW)).play(Keep("Rathas", SPARK))
    circle.play(WindUp("spider", "Rathas", SPIDER), "1", "1", "2", 2, 2, 3, 3, 4, 4)
    spider = circle.campaign.get(OwnCreature, "spider").creature
    assert (spider.size, spider.strike_rank, {each.score for each in spider.skills.values()}) == (1, 9, {49})
    assert [(e.strike_rank, e.attack_cost, e.parry_cost, e.damage, e.might, e.effects) for e in spider.attacks] == [
        (9 + 3, 3, 2, "1d6", 0, {"Slash": "advantage"}),
        (11 + 20, 5, None, "2d6", 0, {}),
    ]
