import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.characters.options import BY_THE_BOOK
from pyrules.revolution.characters.rolling import RollSkill
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.rounds import RollForEffect
from pyrules.revolution.conflict.start import Start
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.repertoire import Gadget
from pyrules.revolution.powers.science import Design
from pyrules.revolution.powers.supporting import AddPoints, CastInConflict
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.using import Drop
from tests.revolution.powers.circle import Bestow, Circle, person


def thieves():
    return Circle(person("Quill", "Stealth 40 [Sneak]"))


def sneaking(circle):
    terms = Terms(using=Skill.STEALTH, ticked=("Sneak",))
    circle.board = "yard"
    return circle.play(
        Start("yard", Plan(terms=terms, players=(Entrant(character="Quill"), Entrant(character="Merlin"))))
    )


def sneaks_at(circle, name):
    return RollSkill(name, Skill.STEALTH, ("Sneak",)).request(circle.campaign).score


def test_improve_is_a_bonus_on_a_trait_that_they_have_until_it_ends():
    circle = thieves().play(Bestow("Quill", "improve-trait", 2, "Sneak"))
    assert sneaks_at(circle, "Quill") == 40 + 30 + 30
    assert sneaks_at(circle.play(Drop("improve-trait")), "Quill") == 40 + 30


def test_improve_only_lends_a_trait_that_they_lack():
    circle = thieves()
    before = sneaks_at(circle, "Arthur")
    assert sneaks_at(circle.play(Bestow("Arthur", "improve-trait", 2, "Sneak")), "Arthur") == before + 30


def test_improve_makes_a_sense_acute():
    assert thieves().play(Bestow("Quill", "improve-trait", 2, "Vision")).sheet("Quill").trait("Acute Vision")


def test_improve_counts_in_a_conflict():
    circle = sneaking(thieves().play(Bestow("Quill", "improve-trait", 2, "Sneak")))
    assert circle.conflict["player-1"].contestant(BY_THE_BOOK).score == 100


def test_casting_in_a_conflict_takes_the_casters_round_and_banks_nothing():
    circle = sneaking(thieves().teach("Merlin", "improve-trait", System.DIVINE, "Sneak"))
    cast = circle.casting(circle.user("Merlin"), "Improve Sneak", "Quill", in_combat=True, targets=1)
    circle.board = "yard"
    conflict = circle.play(CastInConflict("yard", "player-2", cast)).conflict
    assert (conflict.round.supported, conflict.bank.bonuses, conflict["player-1"].improved) == (("player-2",), (), True)
    with pytest.raises(IllegalMove, match="given up this round"):
        circle.play(RollForEffect("yard", "player-2", "opposition-1"))


def test_goggles_add_their_might_to_the_starting_pool_once():
    goggles = Gadget(name="Goggles", design=Design(id="goggles-device", might=3))
    circle = sneaking(thieves().play(Keep("Quill", goggles))).play(AddPoints("yard", "player-1", 1))
    assert (circle.conflict.pools[0].size, circle.conflict.pools[0].points) == (13, 13)
    with pytest.raises(IllegalMove, match="counts once"):
        circle.play(AddPoints("yard", "player-1", 1))
