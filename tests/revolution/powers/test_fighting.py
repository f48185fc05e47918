import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.combat.blows import warding
from pyrules.revolution.combat.health import Injury, Plight
from pyrules.revolution.combat.rounds import Declare
from pyrules.revolution.combat.state import Intent
from pyrules.revolution.conflict.edits import SetPool
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.powers.boosting import bearer
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.fight_stage import user_for
from pyrules.revolution.powers.fighting import CastInFight, EndInFight, KeepCasting, KeepUp
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.readying import first_order
from pyrules.revolution.powers.repertoire import Gadget, Known
from pyrules.revolution.powers.results import TakeResult
from pyrules.revolution.powers.science import Design
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.using import Cast
from tests.revolution.combat.arena import BOARD, Arena, duel
from tests.revolution.powers.circle import MAGICIAN, Bestow

WORKS, FAILS = 12, 100


class Duel(Arena):
    """Merlin acts first, on Strike Rank 30, with 26 Life Points. Bob has a broadsword."""

    def __init__(self, *powers, system=System.ARCANE, kind=""):
        super().__init__()
        self.add("Merlin", f"INT 30, {MAGICIAN}", "dagger").add("Bob", "Close Combat 30 [Sword]", "broadsword")
        for power in powers:
            known = Known(name=usable(power, system).named(kind), system=system, power=power, kind=kind)
            self.play(Keep("Merlin", known))
        self.play(Declare(BOARD, (self["Merlin"].id,), Intent(opening="power"))).begin()

    def casting(self, who, name, *on, **order):
        user = user_for(self[who])
        source = next(each for each in user.repertoire.assets if each.name == name)
        order = first_order(user, source, in_combat=True).but(**order)
        return Cast(
            f"cast-{self.fight.board.pages}", user.id, source.key, order, tuple(bearer(self[each]) for each in on)
        )

    def cast(self, name, *on, who="Merlin", answers=(WORKS,), override=False, **order):
        return self.do(CastInFight, who, self.casting(who, name, *on, **order), answers=answers, override=override)

    def keep_casting(self, *answers):
        return self.do(KeepCasting, "Merlin", answers=answers)

    def user(self, name):
        return user_for(self[name])

    def overcome(self, place=0, *answers):
        conflict = self.campaign.get(Conflict, self.fight.board.holds[place].conflict)
        return self.play(SetPool(conflict.id, conflict.pools[1].but(points=0))).play(TakeResult(conflict.id), *answers)

    def boosts(self, name):
        return [str(each) for each in self[name].now.boosts]


def test_protection_costs_a_life_point_and_an_action_and_is_the_boards_own_boost():
    duel = Duel("protection").cast("Protection", "Merlin", might=4)
    assert (duel["Merlin"].life, duel["Merlin"].strike_rank, duel.boosts("Merlin")) == (25, 25, ["✦ Protection +4"])


def test_protection_9_gives_5_on_a_coverage_roll_of_0():
    merlin = Duel("protection").cast("Protection", "Merlin", might=9)["Merlin"]
    assert [warding(merlin, roll) for roll in (0, 1)] == [5, 9]


def test_a_failed_activation_costs_one_life_point_whatever_the_spell():
    duel = Duel("protection").cast("Protection", "Bob", might=4, range=1, answers=())
    assert (duel.do(KeepCasting, "Merlin", answers=(FAILS,))["Merlin"].life, duel.boosts("Bob")) == (25, [])


def test_a_cantrip_goes_off_with_its_last_action():
    duel = Duel("shimmer", system=System.DIVINE).cast("Shimmer", "Merlin", might=4, answers=())
    duel.do(KeepCasting, "Merlin").do(KeepCasting, "Merlin")
    assert duel.boosts("Merlin") == []
    [shimmer] = duel.do(KeepCasting, "Merlin", answers=(WORKS,), override=True)["Merlin"].now.boosts
    assert (shimmer.per_round, duel["Merlin"].life) == (2, 22)


def test_lost_concentration_interrupts_a_casting():
    duel = Duel("shimmer", system=System.DIVINE).cast("Shimmer", "Merlin", might=4, answers=())
    assert duel.set("Merlin", concentration=0).next_round()["Merlin"].life == 25


def test_a_power_cast_before_the_fight_comes_into_it():
    duel = Duel("haste")
    duel.play(duel.casting("Merlin", "Haste", "Bob", might=3), WORKS)
    before = duel["Bob"].strike_rank
    assert duel.next_round()["Bob"].strike_rank == before + 3


def test_a_boost_that_is_used_up_ends_its_power_and_the_next_takes_over():
    arena = duel(ours=("short-bow", "bodkin-arrow"))
    for cast in ("first", "second"):
        arena.play(Bestow("Ann", "speedart", 1, cast=cast))
    ann = arena.attack("Ann", "Bob", FAILS, defence="No defence")["Ann"]
    assert ([each.cast for each in user_for(ann).aura.effects], str(ann.now.boosts[0])) == (["second"], "✦ Speedart +1")


def test_the_activation_roll_is_the_first_exchange_against_every_target():
    duel = Duel("palsy").spawn("goblin").cast("Palsy", "Bob", "Goblin", might=3, targets=2, answers=())
    duel.do(KeepCasting, "Merlin", answers=(45, 99, 1, 99, 1))
    assert [roll.outcome.faces[0] for roll in duel.story.rolls] == [45, 45, 45]
    assert duel.overcome()["Bob"].health.plight is Plight.OUT
    [palsy] = user_for(duel["Bob"]).aura.effects
    assert duel.play(EndInFight(BOARD, palsy.cast, "Bob"))["Bob"].health.plight is Plight.ABLE


def test_smother_takes_life_points_to_zero_and_then_a_die_an_action():
    duel = Duel("smother").cast("Smother", "Bob", might=5, answers=(45, 99, 1)).overcome()
    assert duel.do(KeepUp, "Merlin", answers=(4,))["Bob"].life == -6


def test_heal_2_then_heal_4_cures_two_more():
    duel = Duel("heal")
    duel.keep(duel["Bob"].health.but(injuries=(Injury(toughness=6, excess=5),), lost=23))
    duel.cast("Heal", "Bob", might=2).cast("Heal", "Bob", might=4)
    for _ in range(4):
        duel.do(KeepUp, "Merlin", override=True)
    assert (duel["Bob"].health.injuries[0].excess, duel["Bob"].life) == (1, 0)


def test_a_reaction_takes_a_penalty_and_only_one_action():
    duel = Duel("resist-power", "protection", kind="Magic").cast("Resist Magic", "Merlin", might=3, reaction=True)
    assert duel.story.rolls[0].request.penalties == 1
    with pytest.raises(IllegalMove, match="too many for a Reaction"):
        duel.cast("Protection", "Bob", might=2, range=1, reaction=True)


def test_a_dragon_breathes_four_dice_of_fire_for_four_life_points():
    duel = Duel().spawn("dragon")
    life = duel["Dragon"].life
    duel.cast("Breathe Flame", "Merlin", who="Dragon", answers=("No defence", WORKS, "none", 1, 1, 1, 2), override=True)
    assert (duel.blows()[0].weapon, duel["Merlin"].health.injuries[0].minor) == ("4d6", 1)
    assert duel["Dragon"].life == life - 4


def test_enhance_gives_a_creature_might_toughness_and_strike_rank():
    duel = Duel("enhance-characteristic", kind="STR").spawn("orc").cast("Enhance STR", "Orc", might=5)
    assert [(each.of, each.amount) for each in duel["Orc"].now.boosts][:2] == [("might", 1), ("toughness", 1)]


def flying():
    return Duel("fly").cast("Fly", "Merlin", might=4)


def is_dormant(duel):
    return user_for(duel["Merlin"]).aura.effects[0].dormant


def test_a_concentration_power_lies_dormant_after_a_round_without_its_action():
    duel = flying().next_round()
    assert not is_dormant(duel)
    assert not is_dormant(duel.do(KeepUp, "Merlin").next_round())
    assert is_dormant(duel.next_round())
    assert not is_dormant(duel.do(KeepUp, "Merlin"))


def test_smother_ends_when_concentration_is_broken():
    duel = Duel("smother").cast("Smother", "Bob", might=3, answers=(WORKS, 99, 1)).overcome()
    assert user_for(duel["Bob"]).aura.effects
    assert not user_for(duel.set("Merlin", concentration=0).next_round()["Bob"]).aura.effects


def test_a_poison_from_the_workbench_rolls_its_might_and_opens_its_conflict():
    duel = Duel().play(Keep("Merlin", Gadget(name="Vial", design=Design(id="poison-device", might=2))))
    duel.cast("Vial", "Bob", answers=(3, 4, 45, 99, 1), override=True)
    assert [each.poison.might for each in duel["Bob"].health.poisonings] == [7]
