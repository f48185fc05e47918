import pytest

from pyrules.errors import BadInput
from pyrules.reference.library import library
from pyrules.reference.markup import spans
from pyrules.reference.shelf import entry
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.powers.catalogue import common_cantrips, listed, names, powers_of
from pyrules.revolution.powers.models import Ability, Blessing, Cult, Device, Domain, Enchantment, Power
from pyrules.revolution.powers.notation import Score, amount_of
from pyrules.revolution.powers.terms import Quantity, System


def every(kind):
    return [listed(kind, thing_id) for thing_id in names(kind)]


@pytest.mark.parametrize(
    ("kind", "count"),
    [(Power, 49), (Enchantment, 4), (Blessing, 36), (Ability, 20), (Device, 12), (Cult, 6), (Domain, 11)],
)
def test_everything_in_the_book_is_listed_and_parses(kind, count):
    assert len({thing.name for thing in every(kind)}) == count


@pytest.mark.parametrize("system", System)
def test_every_power_parses_under_each_of_its_systems(system):
    assert all(system in listed(Power, power_id, system).systems for power_id in powers_of(system))


def test_the_arcane_spell_list_agrees_with_each_powers_own_entry():
    linked = {span.target for span in spans(entry("revolution", "arcane_magic", "arcane-spells").text)} - {""}
    assert linked == powers_of(System.ARCANE).keys() | names(Enchantment).keys()
    assert len(linked) == 35 + 4


def test_the_twenty_common_cantrips_are_divine_powers():
    assert len(common_cantrips().keys() & powers_of(System.DIVINE).keys()) == 20


def test_the_abilities_cover_every_psionic_power_but_detect_substances():
    assert {each.power for each in every(Ability)} == powers_of(System.PSI).keys() - {"detect-substances"}


def test_each_family_has_one_ability_that_is_not_a_stunt():
    heads = [each.name for each in every(Ability) if each.family and not each.is_stunt]
    assert heads == ["Heal", "Sensitivity", "Telepathy", "Telekinesis"]


def test_cults_and_domains_link_to_things_of_the_right_kind():
    for faith in every(Cult) + every(Domain):
        assert {each.ids[0] for each in faith.blessings} <= names(Blessing).keys()
        assert {each.ids[0] for each in faith.cantrips} <= powers_of(System.DIVINE).keys() | {"cantrip-list"}
    undefined = {each.name for cult in every(Cult) for each in cult.domains if not each.ids}
    assert undefined == {"Thunder", "Wolf", "Spirit"}


def test_every_quantity_is_changed_by_something():
    assert {each for kind in (Power, Blessing, Device) for thing in every(kind) for each in thing.amounts} == {
        *Quantity
    }


def test_three_powers_overcome_constitution():
    assert [each.name for each in every(Power) if each.overcome is Characteristic.CON] == ["Hinder", "Palsy", "Smother"]


def test_a_system_can_have_its_own_figures():
    assert listed(Power, "confusion", System.DIVINE).might == Score(2, 2)
    assert listed(Power, "confusion", System.ARCANE).might_for(size=5) == 5
    assert listed(Power, "confusion", System.PSI).might_for(size=5) == 0
    assert listed(Power, "fly", System.INNATE).uses == ()


def test_a_qualifier_is_filled_in_as_plain_text():
    absorb = listed(Power, "absorb-energy")
    assert (absorb.blanks, absorb.named(r"\1"), absorb.named("")) == (["Energy"], r"Absorb \1", "Absorb [Energy]")


def test_a_rule_is_not_mistaken_for_a_thing():
    with pytest.raises(BadInput, match="device: the book has none with the id “device-flaws”"):
        listed(Device, "device-flaws")


def test_a_misspelt_formula_is_refused():
    with pytest.raises(ValueError, match="not an amount"):
        amount_of("1d8 + Mihgt")


@pytest.mark.parametrize(
    ("query", "wanted"),
    [("haste", "haste"), ("bladesharp", "damage-boosting"), ("dispel", "neutralise-power"), ("piety", "allegiance")],
)
def test_search_finds_a_power_first(query, wanted):
    assert library().search(query, "revolution").ids[0] == f"revolution/{wanted}"
