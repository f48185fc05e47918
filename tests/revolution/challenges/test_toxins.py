import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.challenges.toxins import sample_toxins, strikes_at_once
from tests.revolution.conflict.table import LOSES, WINS, Table, typed

CURARE = sample_toxins()["curare"]


def poisoned(constitution):
    return Table().start(CURARE.against(typed("Victim", pool=constitution), 20))


def test_the_samples_are_read_as_the_book_prints_them():
    assert [(t.name, t.kind, t.might, t.rating, t.scale, t.effects) for t in sample_toxins().values()] == [
        ("Adder Venom", "poison", "2d6", 50, "narrative", ["Death"]),
        ("Curare", "poison", "20", 50, "combat", ["Paralysis", "Death"]),
        ("Cyanide", "poison", "25", 80, "combat", ["Death"]),
        ("Tetanus", "disease", "20", 90, "narrative", ["Paralysis", "Death"]),
        ("The Plague", "disease", "1d6+10", 50, "narrative", ["Death"]),
    ]


def test_only_the_poison_rolls_for_effect():
    with pytest.raises(IllegalMove, match="only defends"):
        poisoned(12).roll("Victim", "Curare", *WINS, 1)


@pytest.mark.parametrize(("loss", "strikes"), [(1, False), (2, True)])
def test_curare_strikes_at_once_if_its_first_roll_leaves_the_victim_on_10(loss, strikes):
    table = poisoned(12).roll("Curare", "Victim", *WINS, loss)
    assert strikes_at_once(table.conflict) is strikes
    assert not table.exits


def test_a_first_roll_that_the_victim_wins_never_strikes():
    assert not strikes_at_once(poisoned(5).roll("Curare", "Victim", *LOSES, 1).conflict)
