import pytest

from pyrules.errors import IllegalMove
from pyrules.revolution.gear.terms import Wealth
from pyrules.revolution.powers import rituals, science
from pyrules.revolution.powers.catalogue import listed, names
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.flaws import FlawTable, minus_signs
from pyrules.revolution.powers.models import Device
from pyrules.revolution.powers.science import Design, Task
from pyrules.revolution.powers.stacking import changes_of


def figures(plan):
    [opposition] = plan.opposition
    return opposition.pool, opposition.rating, plan.scale


def test_merlin_enchants_a_sword_against_12():
    assert figures(rituals.ritual(2 + 1, Lifetime.PERMANENT)) == (12, 50, "downtime")


def test_sacred_ground_eases_a_ritual():
    assert figures(rituals.ritual(7, Lifetime.NARRATIVE, sacred_ground=True)) == (21, 20, "narrative")


def test_a_summoning_faces_the_entity_itself():
    assert figures(rituals.summoning("Djinn", willpower=14, skill=70)) == (14, 70, "narrative")


def test_a_device_above_its_makers_wealth_is_harder_to_build():
    rich = Design(id="goggles-device", wealth="rich")
    shifts = [rich.plan(Task.BUILD, Wealth(maker)).opposition[0] for maker in ("average", "rich", "beyond")]
    assert [(each.bonuses, each.penalties) for each in shifts] == [(2, 0), (0, 0), (0, 1)]


def test_a_focus_is_attuned_against_its_plain_might():
    assert figures(rituals.focus(5, temporary=True)) == (5, 50, "narrative")


def test_undoing_a_ritual_faces_the_higher_value():
    assert [rituals.dissipating(value, 3, Lifetime.PERMANENT).opposition[0].pool for value in (5, 14)] == [12, 14]


def test_the_professors_spider():
    spider = Design(id="clockwork-spider", might=3, combine=2)
    assert figures(spider.plan(Task.BLUEPRINT)) == (20, 80, "downtime")
    assert (science.spider_dex_dice(3, size=1), minus_signs(12)) == (3, 2)
    with pytest.raises(IllegalMove, match="Might 3 cannot pay for Size Class 4"):
        science.spider_dex_dice(3, size=4)


def test_the_professors_saw():
    saw = Design(id="enhanced-blade", might=3, extras=1)
    assert (saw.value, science.limb_damage(3), minus_signs(8)) == (16, "1d6", 1)


def test_the_professors_discharger():
    discharger = Design.plain("energy-projector").but(might=2, one_use=True)
    assert (discharger.basic_value, discharger.value, minus_signs(0)) == (4, 12, 0)


def test_a_batch_adds_one_a_round_after_the_multiplier():
    assert Design(id="enhanced-projectile", might=2, combine=1, batch=10).value == 3 * 3 + 9


def test_a_coil_is_worth_three_times_its_might_and_wears_down():
    assert Design(id="protective-coil", might=5).value == 15
    assert [science.coil_after(5, incoming) for incoming in (-1, 2, 7)] == [5, 3, 0]


def test_a_repair_is_quicker_and_easier_but_counts_damage():
    goggles = Design(id="goggles-device", might=3)
    assert figures(goggles.plan(Task.REPAIR, damage=2)) == (14, 20, "narrative")
    assert figures(goggles.plan(Task.BUILD_WITHOUT_BLUEPRINT)) == (12, 80, "downtime")
    assert figures(goggles.but(one_use=True).plan(Task.BUILD)) == (9, 50, "narrative")


def test_the_simplest_design_of_every_device_can_be_built():
    assert [breach for device in names(Device) for breach in Design.plain(device).breaches()] == []


@pytest.mark.parametrize(
    ("design", "reason"),
    [
        (Design(id="clockwork-spider"), "Clockwork Spider needs Combine 1 at least"),
        (Design(id="goggles-device", range=1), "Goggles has Range 0 at most"),
        (Design(id="enhanced-blade", might=2, combine=1), "Enhanced Blade needs Might 3 to Combine"),
        (Design(id="goggles-device", batch=2), "Only ammunition is made in batches"),
    ],
)
def test_an_impossible_design_says_why(design, reason):
    assert [breach.reason for breach in design.breaches()] == [reason]


def test_poison_and_paralysis_go_by_might():
    [poison], [paralysis] = (changes_of(listed(Device, each), 5) for each in ("poison-device", "paralyser"))
    assert (str(poison.amount), paralysis.amount.points) == ("+5d6", 3)


def test_a_new_scientist_has_a_blueprint_for_each_knowledge_slot():
    assert science.starting_blueprints(knowledge=41, craft=59) == (5, 5)


def test_a_seven_buzzes_and_a_potion_has_its_own_flaws():
    assert Design.plain("goggles-device").flaw_table.for_roll(7).name == "Buzzing"
    assert Design.plain("healing-potion").flaw_table.for_roll(10).name == "Paranoia"


def test_a_flaw_grows_with_its_minus_signs():
    assert "WIL 4d6 and a Motivation at 50%" in FlawTable.ENCHANTMENT.for_roll(10, signs=2).effect
    unstable = FlawTable.DEVICE.for_roll(10, signs=3).effect
    assert "against 110%." in unstable
    assert unstable.endswith("Might 3")


@pytest.mark.parametrize("table", FlawTable)
def test_every_flaw_has_its_figures_worked_out(table):
    assert ["(+" in flaw.effect for flaw in table.flaws()] == [False] * 4
