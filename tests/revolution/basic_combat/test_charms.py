"""What each power that is already at work does to Basic Combat's numbers. Everyone rolls 50% and does 1d6."""

from dataclasses import dataclass

import pytest

from pyrules.revolution.basic_combat.fighters import Protection
from pyrules.revolution.basic_combat.moves import FightMove
from pyrules.revolution.basic_combat.state import Gap
from pyrules.revolution.basic_combat.wards import bearer
from pyrules.revolution.basic_combat.weapons import Weapon
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.powers.auras import aura_of
from pyrules.revolution.powers.charming import Showing, Shown
from pyrules.revolution.powers.landing import land
from pyrules.revolution.powers.skirmishing import EndInSkirmish, SkirmishStage
from pyrules.revolution.powers.spells import Spell
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.workings import Sending
from tests.revolution.basic_combat.arena import BOW, FIGHT, Arena, character, foe, hero
from tests.revolution.conflict.table import LOSES, WINS
from tests.revolution.powers.circle import Bestow

AXE, KNIFE = Weapon(name="Axe", trained=False, might=2), Weapon(name="Knife", trained=False)


@dataclass(frozen=True)
class Charm(FightMove):
    who: str
    spell: Spell
    thing: str = ""

    title = "Charm"

    def after(self, fight, draft, roller):
        stage, on = SkirmishStage(fight, draft, roller, self.who), bearer(fight, fight[self.who])
        land(stage, Sending(cast=f"{self.spell}", by=on, spell=self.spell, thing=self.thing), on)
        return stage.fight


def charm(arena, name, power, might, kind="", *answers, thing=""):
    return arena.play(Charm(FIGHT, arena[name].key, Spell.plain(power, might, System.DIVINE, kind), thing), *answers)


def duel(weapons=(AXE,), **orc):
    return Arena().open(hero(weapons=weapons), foe(**orc), gap=Gap.MELEE)


def at_work(arena, name):
    return [each.spell.name for each in aura_of(arena.campaign, bearer(arena.fight, arena[name])).effects]


@pytest.mark.parametrize(
    ("on", "power", "might", "kind", "dice", "loss"),
    [
        ("Ilse", "damage-boosting", 3, "", (4,), 4 + 2 + 3),
        ("Ilse", "element-blade", 4, "Fire", (4, 5), 4 + 5 + 2),
        ("Ilse", "enhance-characteristic", 5, "STR", (4,), 4 + 2 + 1),
        ("Ilse", "haste", 4, "", (4,), 4 + 2),
        ("Orc", "protection", 4, "", (4,), 4 + 2 - 1),
        ("Orc", "protection", 5, "", (4,), 4 + 2 - 2),
        ("Orc", "absorb-energy", 4, "Kinetic", (4,), 4),
        ("Orc", "absorb-energy", 4, "Fire", (4,), 4 + 2),
    ],
)
def test_a_power_changes_what_an_axe_of_might_2_does(on, power, might, kind, dice, loss):
    assert charm(duel(), on, power, might, kind).begin().attack("Ilse", *WINS, *dice).points["Orc"] == 12 - loss


def test_protection_adds_to_the_points_of_light_armour():
    assert charm(duel(armour="light", worn=3), "Orc", "protection", 2)["Orc"].protection is Protection.HEAVY


def test_a_new_shape_has_its_own_size_and_no_worn_armour():
    """A wolf is Small, and has no natural armour."""
    arena = charm(duel(armour="heavy"), "Orc", "shapechange-to-species", 3, "Wolf").begin()
    assert arena.attack("Ilse", *WINS, 4).points["Orc"] == 12 - (4 + 2 + 1)


def test_damage_boosting_lies_on_one_weapon():
    arena = charm(duel((AXE, KNIFE)), "Ilse", "damage-boosting", 3, thing="Knife")
    assert arena.begin().attack("Ilse", *WINS, 4).points["Orc"] == 12 - (4 + 2)


def test_only_the_mightiest_enhancement_of_a_weapon_counts():
    arena = charm(charm(duel(), "Ilse", "damage-boosting", 2), "Ilse", "element-blade", 4, "Fire")
    assert arena.begin().attack("Ilse", *WINS, 1, 1).points["Orc"] == 12 - (1 + 1 + 2)


def test_only_a_blades_fire_harms_someone_immune_to_weapons():
    arena = charm(duel(immune="mundane weapons"), "Ilse", "element-blade", 4, "Fire")
    assert arena.begin().attack("Ilse", *WINS, 5).points["Orc"] == 12 - 5


@pytest.mark.parametrize(("absorb", "dice", "left"), [(1, (4,), 12 - (4 + 2)), (3, (), 12)])
def test_absorb_comes_off_an_energy_attacks_might(absorb, dice, left):
    arena = charm(duel((AXE.but(energy="heat", might=3),)), "Orc", "absorb-energy", absorb, "Fire")
    assert arena.begin().attack("Ilse", *WINS, *dice).points["Orc"] == left


@pytest.mark.parametrize(
    ("on", "power", "might", "kind", "scores"),
    [
        ("Ilse", "fanaticism", 1, "", (80, 50)),
        ("Orc", "fanaticism", 1, "", (50, 20)),
        ("Ilse", "demoralize", 2, "", (20, 50)),
        ("Orc", "shimmer", 3, "", (20, 50)),
        ("Ilse", "grant-trait", 1, "Axe", (80, 50)),
        ("Ilse", "improve-trait", 2, "Axe", (80, 50)),
        ("Orc", "grant-trait", 1, "Dodge", (50, 80)),
    ],
)
def test_a_power_changes_the_scores(on, power, might, kind, scores):
    assert charm(duel(), on, power, might, kind).begin().attack("Ilse", *LOSES, 1).rolled_against == scores


@pytest.mark.parametrize(("power", "score"), [("improve-trait", 110), ("suppress-trait", 50)])
def test_a_trait_that_they_have_is_improved_or_suppressed(power, score):
    arena = charm(duel(traits=("Dodge",)), "Orc", power, 2, "Dodge").begin()
    assert arena.attack("Ilse", 100, 22, 1).rolled_against == (50, score)


@pytest.mark.parametrize(("saved", "scores"), [(False, [20, 50]), (True, [50, 20])])
def test_a_shimmer_with_no_spare_might_blurs_one_attack_a_round(saved, scores):
    arena = charm(Arena().open(hero(), hero("Bran", 13), foe()), "Orc", "shimmer", 3).begin()
    first = arena.attack("Ilse", 100, 11, 1, shimmer=not saved).rolled_against[0]
    assert [first, arena.attack("Bran", 100, 11, 1).rolled_against[0]] == scores


def test_a_speedart_helps_one_shot():
    arena = charm(Arena().open(hero(weapons=(BOW,)), foe(), gap=Gap.CLOSE), "Ilse", "speedart", 1).begin()
    arena.attack("Ilse", *WINS, 4, moving_target=False)
    assert (arena.rolled_against[0], arena.points["Orc"], at_work(arena, "Ilse")) == (80, 12 - 5, [])


def test_an_attack_ends_invisibility():
    assert at_work(charm(duel(), "Ilse", "invisibility", 4).begin().attack("Ilse", *WINS, 1), "Ilse") == []


def test_resist_stops_a_typed_power_of_its_might():
    arena = charm(duel((AXE.but(delivery="overcome"),)), "Orc", "resist-power", 2, "Magic")
    assert arena.begin().attack("Ilse", *WINS).points["Orc"] == 12


def test_a_web_comes_off_strike_rank_until_it_ends():
    arena = charm(duel(), "Ilse", "web", 3, "", 2, 3, 4)
    assert (arena.rank("Ilse"), arena.begin().due) == (14 - 9, ["Orc"])
    assert arena.play(EndInSkirmish(FIGHT, "Web 3", f"{FIGHT}/fighter-1")).rank("Ilse") == 14


def test_a_palsy_takes_a_fighter_out_until_it_ends():
    arena = charm(Arena().open(hero(), foe(), foe("Goblin")), "Orc", "palsy", 3)
    assert not arena["Orc"].standing
    assert arena.play(EndInSkirmish(FIGHT, "Palsy 3", f"{FIGHT}/fighter-2"))["Orc"].standing


def test_enhanced_dexterity_breaks_a_tie_and_adds_no_points():
    arena = charm(Arena().open(hero(points=12), foe()), "Orc", "enhance-characteristic", 4, "DEX").begin()
    assert (arena.due, arena.points["Orc"]) == (["Orc"], 12)


def test_an_enhancement_from_before_the_fight_counts_once_and_adds_to_the_pool():
    arena = Arena(character()).play(Bestow("wren", "enhance-characteristic", 6, "DEX"))
    wren = arena.open(foe(), recruits=[Recruit(source="wren", camp="player")])["Wren"]
    assert (wren.points, wren.quickness) == (13, 16)


def test_a_second_heal_gives_only_its_excess():
    arena = charm(duel().change("Ilse", points=5), "Ilse", "heal", 2)
    assert [arena.points["Ilse"], charm(arena, "Ilse", "heal", 5).points["Ilse"]] == [7, 10]


def test_a_saved_fight_with_powers_in_its_figures_gets_its_own_back():
    ledger = Showing(id=f"{FIGHT}/powers", fighters={"fighter-1": Shown(armour="none", points=5, damage=2)})
    arena = duel().change("Ilse", armour="heavy")
    arena.campaign = arena.campaign.keeping([ledger]).campaign
    ilse = arena.begin()["Ilse"]
    assert (ilse.armour, ilse.weapons[0].might) == ("none", 0)
