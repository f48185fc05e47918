from pyrules.revolution.combat.care import Damage, Envenom, Hurt
from pyrules.revolution.combat.health import Plight, Poison
from pyrules.revolution.combat.rounds import BeginRound
from pyrules.revolution.combat.state import Phase
from pyrules.revolution.el_dorado.advanced_retreats import AdvancedField, Withdraw
from pyrules.revolution.el_dorado.retreats import Overrule
from tests.revolution.el_dorado.table import Table


def fight_of(table):
    return next(iter(table.fighters.values())).fight


def due(table):
    return AdvancedField(fight_of(table)).retreat_due(table.adventure)


def downed(table, *names):
    return table.keep(*(table.fighters[name].health.but(plight=Plight.DEAD) for name in names))


def hurt(table, name, points, *faces):
    return table.play(Hurt(table.board, table.fighters[name].id, Damage(dice=str(points))), *faces)


def test_a_canoe_retreats_after_two_losses_of_its_own_and_the_others_fight_on():
    table = downed(Table().start("Canoe fight"), "Warrior 1", "Warrior 5")
    assert due(table) is None
    table.play(Withdraw(table.board, due(downed(table, "Warrior 7"))))
    assert [name for name, each in table.fighters.items() if each.now.withdrawn] == ["Warrior 6", "Warrior 8"]
    assert (due(table), fight_of(table).board.phase) == (None, Phase.INTENT)


def test_an_overruled_canoe_is_offered_again_only_after_another_loss():
    table = downed(Table().start("Canoe fight"), "Warrior 1", "Warrior 2")
    assert due(table.play(Overrule(table.board, due(table)))) is None
    assert due(downed(table, "Warrior 3")).reason == "Canoe 1 has lost 3"


def test_a_major_wound_to_morabe_ends_the_fight_and_a_minor_one_does_not():
    table = Table().start("Canoe fight")
    assert due(hurt(table, "Morabe", 5)) is None
    table.play(Withdraw(table.board, due(hurt(table, "Morabe", 6, 1))))
    assert fight_of(table).board.phase is Phase.HEALING


def test_the_canoes_leave_once_two_of_the_party_are_poisoned():
    table, offers = Table().start("Canoe fight"), []
    for name in ("Manoel", "Angelica"):
        table.play(Envenom(table.board, table.fighters[name].id, Poison(), name), 12, 99, 1)
        offers.append(due(table))
    assert [each and len(each.fighters) for each in offers] == [None, 9]


def test_the_malozongo_leaves_when_wounded_at_range_but_not_in_close_combat():
    assert due(hurt(Table().start("Plateau fight: Malozongo, at range"), "Malozongo", 3)).action == "Malozongo flees"
    assert due(hurt(Table().start("Plateau fight: Malozongo, in close"), "Malozongo", 3)) is None


def test_a_badly_wounded_count_flees_on_his_turn_and_comes_back_regenerated():
    table = hurt(Table().start("Fight on the way back: The Count"), "The Count", 11)
    assert due(table) is None
    others = [each for name, each in table.play(BeginRound(table.board)).fighters.items() if name != "The Count"]
    assert (
        due(table.keep(*(each.now.but(turn=each.turn.but(passed=True)) for each in others))).action == "The Count flees"
    )
    # 11 against Toughness 9 takes 3 points to heal, from the 20 that he starts on.
    count = table.start("Fight on the way back: The Count").fighters["The Count"]
    assert (count.life, count.health.injuries) == (17, ())
