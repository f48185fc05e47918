import pytest

from pyrules.dice import Choice, Die, Draw, Kept, Needs, Random, Replay, faces
from pyrules.errors import BadInput

DOOR = Choice("Ann", "Which door?", {"left": "Left", "right": "Right"}, default="left")


def test_a_fair_die_can_show_its_lowest_and_highest_faces():
    assert Random(lambda sides: 0).die("test", 20).face == 1
    assert Random(lambda sides: sides - 1).die("test", 20).face == 20


def test_a_fair_roller_takes_the_default_decision():
    assert Random().choose(DOOR) == "left"


def test_a_replay_gives_its_answers_in_order_and_then_says_what_it_needs():
    roller = faces(4, "right")
    assert (roller.die("damage", 6).face, roller.choose(DOOR)) == (4, "right")
    with pytest.raises(Needs) as needs:
        roller.die("cover", 6)
    assert needs.value.wanted == Draw("cover", 6)


def test_a_replay_with_more_dice_notes_them_and_stops_only_for_a_decision():
    roller = Replay([2], more_dice=faces(5))
    assert [die.face for die in roller.dice("damage", 6, 2)] == roller.answers == [2, 5]
    with pytest.raises(Needs) as needs:
        roller.choose(DOOR)
    assert needs.value.wanted == DOOR


@pytest.mark.parametrize("face", [0, 7, "left"])
def test_a_face_that_the_die_lacks_is_refused(face):
    with pytest.raises(BadInput, match="dice: a d6 cannot show"):
        faces(face).die("damage", 6)


@pytest.mark.parametrize("answer", ["up", 1])
def test_an_answer_that_was_not_offered_is_refused(answer):
    with pytest.raises(BadInput, match="Which door"):
        faces(answer).choose(DOOR)


def test_one_more_damage_die_never_steals_a_cover_die():
    roller = Kept([Die("damage", 6, 1), Die("cover", 6, 2), Die("cover", 6, 3)], faces(6))
    assert [die.face for die in roller.dice("damage", 6, 2)] == [1, 6]
    assert roller.die("cover", 6).face == 2
    assert roller.spare == [Die("cover", 6, 3)]


def test_a_kept_face_is_not_lent_to_a_die_of_another_size():
    assert Kept([Die("weapon", 8, 8)], faces(3)).die("weapon", 6).face == 3


def test_a_rerolled_die_remembers_its_faces_oldest_first():
    assert Die("test", 20, 17).rerolled(19).rerolled(2) == Die("test", 20, 2, was=(17, 19))
