import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.dice import Random, faces
from pyrules.errors import BadInput
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.creatures.catalogue import listings, stock
from pyrules.revolution.creatures.individuals import changed, possessed, resized, rolled
from pyrules.revolution.creatures.innate import Power
from pyrules.revolution.creatures.models import MAX_SIZE

BODIES = [name for name in listings() if name not in ("ghost", "great-race")]


def figures(creature):
    return (
        (creature.size, creature.might, creature.toughness, creature.strike_rank, creature.life_points),
        [location.toughness for location in creature.locations],
        {attack.name: (attack.strike_rank, attack.might) for attack in creature.attacks},
        creature.score(Skill.CLOSE_COMBAT),
    )


def with_strength(creature, strength):
    return changed(creature, characteristics=creature.characteristics.but(strength=strength))


def test_a_rolled_orc_has_the_figures_of_its_dice():
    orc = rolled(stock("orc"), faces(6, 6, 3, 3, *[5] * 3, *[4] * 3, *[2] * 3, *[3] * 3, 1, 1))
    assert list(orc.characteristics.model_dump().values()) == [18, 15, 12, 6, 9, 2]
    assert (orc.might, orc.toughness, orc.strike_rank, orc.life_points) == (2, 9, 15, 24)
    scimitar, _, bow = orc.attacks
    assert (scimitar.strike_rank, scimitar.might, scimitar.parry) == (20, 2, 4)
    assert (bow.strike_rank, bow.might) == (32, 1)
    assert (orc.score(Skill.CLOSE_COMBAT), orc.score(Skill.PERCEPTION)) == (30, 15)


def test_a_rolled_spirit_takes_its_body_from_its_mind():
    djinn = rolled(stock("djinn"), faces(4, 4, 4, 6, 6, 3, 3, 1, 1, 1))
    assert list(djinn.characteristics.model_dump().values()) == [18, 18, 12, 12, 18, 3]
    assert (djinn.might, djinn.toughness, djinn.strike_rank, djinn.life_points) == (2, 10, 15, 18)


def test_a_rolled_zombie_still_has_no_con_or_life_points():
    zombie = rolled(stock("zombie"), faces(*[6] * 8))
    assert (zombie.characteristics.constitution, zombie.life_points, zombie.toughness) == (0, 0, 9)


@pytest.mark.parametrize(("strength", "parry"), [(3, 2), (10, 2), (18, 4), (24, 4)])
def test_parry_follows_might_up_to_twice_its_base(strength, parry):
    assert with_strength(stock("orc"), strength).attacks[0].parry == parry


@pytest.mark.parametrize(
    ("variant", "base", "size", "strength"),
    [
        ("large-bear", "bear", 4, 14),
        ("polar-bear", "bear", 5, 10),
        ("alligator", "crocodile", 3, 17),
        ("salt-water-crocodile", "crocodile", 5, 17),
        ("pony", "horse", 5, 14),
        ("lioness", "lion", 4, 10),
        ("tiger", "lion", 4, 14),
        ("leopard", "lion", 3, 14),
        ("puma", "lion", 3, 10),
        ("cheetah", "lion", 3, 10),
        ("large-dog", "wolf", 3, 10),
        ("tyrannosaurus", "allosaurus", 8, 14),
        ("elephant", "mammoth", 6, 10),
    ],
)
def test_a_variant_is_its_base_at_another_size_or_strength(variant, base, size, strength):
    assert figures(resized(with_strength(stock(base), strength), size)) == figures(stock(variant))


@pytest.mark.parametrize(
    ("name", "size", "might", "toughness", "armour"),
    [
        ("bear", 5, 4, 10, "3/0+"),
        ("crocodile", 3, 1, 9, "1/1+"),
        ("allosaurus", 8, 11, 17, "6/0+"),
        ("giant", 7, 9, 15, "4/0+"),
        ("werewolf", 2, 0, 5, ""),
        ("orc", 4, 3, 9, "1/0+, 5/6+, 8/9+"),
        ("skeleton", 5, 4, 5, "5/3+, 8/9+"),
    ],
)
def test_the_size_template_changes_might_toughness_and_natural_armour(name, size, might, toughness, armour):
    creature = resized(stock(name), size)
    assert (creature.might, creature.toughness, creature.armour) == (might, toughness, armour)


def test_resizing_needs_a_body_and_a_size_in_range():
    with pytest.raises(BadInput, match="Ghost has no body"):
        resized(stock("ghost"), 4)
    with pytest.raises(BadInput, match="0 to 15"):
        resized(stock("giant"), 16)


def test_a_zombie_made_skeletal_loses_half_the_toughness_of_its_size():
    zombie = stock("zombie")
    assert changed(zombie, powers=(*zombie.powers, Power(name="Skeletal"))).toughness == 4


def test_the_great_race_adds_its_mind_to_a_hosts_body():
    host = possessed(stock("orc"), stock("great-race"))
    assert (host.life_points, host.toughness, host.characteristics.intelligence) == (17 + 10, 7, 17)
    assert host.skill_roll(Skill.KNOWLEDGE, "Weird Science").score == 64
    assert host.attacks == stock("orc").attacks


@pytest.mark.parametrize("name", listings())
def test_changing_nothing_keeps_every_printed_figure(name):
    assert changed(stock(name)) == stock(name)


@settings(max_examples=60, derandomize=True)
@given(st.sampled_from(BODIES), st.integers(0, MAX_SIZE), st.integers(0, 10_000))
def test_any_creature_can_be_rolled_at_any_size_and_keeps_its_reach(name, size, seed):
    average = stock(name)
    creature = rolled(resized(average, size), Random(random.Random(seed).randrange))
    for old, new in zip(average.attacks, creature.attacks, strict=True):
        if old.metres is None:
            assert new.strike_rank - creature.strike_rank == old.strike_rank - average.strike_rank
            assert new.might - creature.might == old.might - average.might
