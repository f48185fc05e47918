"""The players' copy of a line lacks the figures of someone whose figures are hidden."""

from pyrules.revolution.combat import healing
from pyrules.revolution.combat.health import Injury
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.powers.blessings import Granted
from tests.revolution.combat.arena import duel
from tests.revolution.powers.test_on_both_boards import bob_under


def hiding_bob(arena, **health):
    return arena.keep(arena["Bob"].health.but(hidden=True, **health))


def for_players(story):
    return [each.for_players().words(Happened) for each in story.events if "event" not in each.secret]


def test_a_damaged_weapon_keeps_its_toughness():
    arena = hiding_bob(duel(("longsword",), ("heater-shield",), a="STR 23"))
    arena.attack("Ann", "Bob", 25, 15, "damage-weapon", 8, 2, 1, 1)
    [worn] = [line for line in for_players(arena.story) if " damage: " in line]
    assert worn.endswith(" of ?")


def test_a_wound_that_is_partly_healed_keeps_its_damage_past_toughness():
    bob = hiding_bob(duel(), injuries=[Injury(toughness=6, excess=4)])["Bob"]
    healing.heal(bob, 1)
    assert "Bob is healed of 1: Major Wound +3" in bob.draft.story.lines
    assert "Bob is healed of 1: ?" in for_players(bob.draft.story)


def test_an_infallible_trait_goes_unsaid():
    bob = hiding_bob(bob_under(Granted(id="infallible-trait", allegiance=21, kind="Endurance").spell()))["Bob"]
    assert bob.endures()
    assert "Infallible" in bob.draft.story.lines[-1]
    assert for_players(bob.draft.story) == []
