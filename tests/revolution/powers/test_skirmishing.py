from pyrules.revolution.basic_combat.actions import Intent
from pyrules.revolution.basic_combat.start import Start
from pyrules.revolution.basic_combat.state import Deployment, Fight
from pyrules.revolution.basic_combat.turns import BeginRound, Declare
from pyrules.revolution.combat.health import health_of
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.plan import Entrant, Plan
from pyrules.revolution.creatures.catalogue import listings, stock
from pyrules.revolution.creatures.innate import Power
from pyrules.revolution.powered import any_to_use
from pyrules.revolution.powers.blessings import Granted
from pyrules.revolution.powers.catalogue import powers_of
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.praying import Pray
from pyrules.revolution.powers.repertoire import Faith, Gadget
from pyrules.revolution.powers.science import Design
from pyrules.revolution.powers.skirmishing import CastInSkirmish, EndInSkirmish, SupportInSkirmish, user_for
from pyrules.revolution.powers.supporting import SupportWith
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.users import innate, is_always_on
from tests.revolution.powers.circle import Bestow, Circle

FIGHT, MERLIN, FOE = "fight", "fighter-1", "fighter-2"


def skirmish(circle, foe="Arthur", action="power use", who=MERLIN):
    sides = Recruit(source="Merlin", camp="player"), Recruit(source=foe)
    circle.play(Start(FIGHT, "Fight", Deployment(), sides)).play(Declare(FIGHT, who, Intent(actions=(action,))))
    return circle.play(BeginRound(FIGHT))


def fighter(circle, key):
    return circle.campaign.get(Fight, FIGHT)[key]


def cast(circle, name, on, *answers, who=MERLIN, **order):
    user = user_for(circle.campaign, circle.campaign.get(Fight, FIGHT), fighter(circle, who))
    return circle.play(
        CastInSkirmish(FIGHT, who, circle.casting(user, name, on, in_combat=True, **order)), *answers, override=True
    )


def blessed():
    circle = Circle().play(Keep("Merlin", Faith(name="Sun", allegiance=40)))
    return circle.play(Pray("Merlin", 1, Granted(id="detect-lie", allegiance=0)))


def test_protection_5_is_heavy_armour_until_it_ends():
    circle = cast(skirmish(Circle().teach("Merlin", "protection")), "Protection", "Merlin", 12, might=5)
    assert fighter(circle, MERLIN).protection == "heavy"
    assert fighter(circle.play(EndInSkirmish(FIGHT, "cast-1", "Merlin")), MERLIN).protection == "none"


def test_an_overcome_power_takes_resolution_points_and_a_failure_costs_one():
    won = cast(skirmish(Circle().teach("Merlin", "hinder")), "Hinder", "Arthur", 45, 99, 4)
    lost = cast(skirmish(Circle().teach("Merlin", "hinder")), "Hinder", "Arthur", 100, 12)
    assert (fighter(won, FOE).points, fighter(lost, MERLIN).points) == (6, 9)


def test_a_dragons_breath_is_one_die_plus_its_might():
    circle = skirmish(Circle(), stock("dragon"), who=FOE)
    assert fighter(cast(circle, "Breathe Flame", "Merlin", 12, 99, 3, who=FOE), MERLIN).points == 3


def test_a_blessing_is_spent_as_support_in_basic_combat():
    circle = skirmish(blessed(), action="support").play(SupportInSkirmish(FIGHT, MERLIN, 2), override=True)
    assert (circle.asset("Merlin", "Detect Lie").count, circle.campaign.get(Fight, FIGHT).bank.used) == (
        0,
        ("Detect Lie",),
    )


def test_a_blessing_is_spent_as_support_in_a_conflict():
    circle = blessed().start(Plan(players=(Entrant(character="Arthur"), Entrant(character="Merlin"))))
    circle.play(SupportWith(circle.board, "player-2", 2))
    assert (circle.asset("Merlin", "Detect Lie").count, circle.banked) == (0, ["Detect Lie"])


def test_a_grenade_needs_no_roll_to_hurt():
    grenade = Gadget(name="Grenade", design=Design(id="grenade-device", might=2, kind="Fire"))
    assert fighter(cast(skirmish(Circle().play(Keep("Merlin", grenade))), "Grenade", "Arthur", 3), FOE).points == 5


def test_a_renamed_dragon_still_breathes_flame():
    circle = skirmish(Circle(), stock("dragon"), who=FOE)
    smaug = user_for(circle.campaign, circle.campaign.get(Fight, FIGHT), fighter(circle, FOE).but(name="Smaug"))
    assert "Breathe Flame" in [each.name for each in smaug.repertoire.known]


def test_protection_cast_beforehand_is_armour_from_the_start():
    assert fighter(skirmish(Circle().play(Bestow("Merlin", "protection", 2))), MERLIN).protection == "light"


def test_the_boards_know_every_innate_power_that_takes_an_action():
    born_with = {power for key in listings() for power in stock(key).powers}
    for power in born_with | {Power(name=name) for name in powers_of(System.INNATE).values()}:
        known = innate(power.name)
        assert any_to_use([power]) == bool(known and not is_always_on(known)), power.name


def test_an_overcome_power_takes_hold_of_someone_that_it_leaves_with_no_points():
    circle = cast(skirmish(Circle().teach("Merlin", "palsy")), "Palsy", "Arthur", 54, 99, 6, 6, might=3)
    assert (fighter(circle, FOE).points, circle.story.lines.count("Arthur is out of the fight")) == (0, 1)
    assert any("Arthur has Palsy 3" in line for line in circle.story.lines)


def test_a_projection_takes_a_penalty_at_short_range():
    circle = Circle().teach("Merlin", "project-energy", kind="Fire")
    sides = Recruit(source="Merlin", camp="player"), Recruit(source="Arthur")
    circle.play(Start(FIGHT, "Fight", Deployment(gap="short"), sides))
    for who, actions in ((MERLIN, ("power use",)), (FOE, ())):
        circle.play(Declare(FIGHT, who, Intent(actions=actions)))
    cast(circle.play(BeginRound(FIGHT)), "Project Fire", "Arthur", 100, 11)
    assert (circle.story.rolls[0].request.attacker.score, fighter(circle, MERLIN).points) == (90 + 30 - 30, 9)


def test_a_poison_from_the_workbench_rolls_its_might_and_sets_to_work():
    vial = Gadget(name="Vial", design=Design(id="poison-device", might=2))
    circle = cast(skirmish(Circle().play(Keep("Merlin", vial))), "Vial", "Arthur", 3, 4, 100, 11, 1)
    assert [each.poison.might for each in health_of(circle.campaign, "Arthur").poisonings] == [7]
