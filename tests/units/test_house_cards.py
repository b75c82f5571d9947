from itertools import permutations
from statistics import mean

import pytest

from mechconvert.army.checksums import unit_fingerprint
from mechconvert.conversion.equipment import counterparts, weapon_for
from mechconvert.core.problems import InputError
from mechconvert.core.reading.toml import parse_toml
from mechconvert.units import Catalog, faces, unit_text
from mechconvert.units.house_cards import house_names, house_rule, nearest_ids
from tests.designs import found, mtf, notes

CATALOG = Catalog()
FAMILIES = house_rule().families
MIXED = mtf(left_arm=["ISHeavyPPC"] * 4 + ["PPC"] * 3, right_arm=["PPC"] * 3)


def card(name):
    return weapon_for(name, CATALOG.weapons)


def strength(name):
    """The average damage of its best band."""
    weapon = card(name)
    return max(band.dice for band in weapon.bands) * mean(faces(weapon.die)) + weapon.modifier


def read(text):
    return CATALOG.parse_unit(parse_toml(text, "unit.toml"))


@pytest.mark.parametrize("family", FAMILIES)
def test_more_classic_damage_never_gives_a_weaker_card(family):
    damage = {name: it.damage for name, it in FAMILIES[family].items() if it.damage is not None}
    pairs = [(a, b) for a, b in permutations(damage, 2) if damage[a] > damage[b]]
    assert [(a, b) for a, b in pairs if strength(a) < strength(b)] == []
    assert all(card(name).is_house != it.author for name, it in FAMILIES[family].items())


@pytest.mark.parametrize(
    "names",
    [
        ("Light PPC", "PPC", "Heavy PPC"),
        ("Light Gauss Rifle", "Gauss Rifle", "Heavy Gauss Rifle"),
        ("HAG/20", "HAG/30", "HAG/40"),
        [f"Thunderbolt {size}" for size in (5, 10, 15, 20)],
        [f"ATM {size}" for size in (3, 6, 9, 12)],
        [f"MML {size}" for size in (3, 5, 7, 9)],
        [f"Mortar {size}" for size in (1, 2, 4, 8)],
        [f"{size} X-Pulse Laser" for size in ("Small", "Medium", "Large")],
        [f"{size} VSP Laser" for size in ("Small", "Medium", "Large")],
        ("Light Machine Gun", "Machine Gun", "Heavy Machine Gun"),
    ],
)
def test_each_size_is_stronger_than_the_last(names):
    strengths = list(map(strength, names))
    assert strengths == sorted(set(strengths))


def test_every_approximated_weapon_has_a_house_card_on_its_nearest_card():
    approximated = {name: to for name, to in counterparts().items() if to.nearest and to.card}
    assert set(house_names().values()) == set(approximated)
    for name, to in approximated.items():
        assert nearest_ids(name)[0] == to.card
        assert (to.guided or to.card) in nearest_ids(name)


@pytest.mark.parametrize(
    ("name", "heat", "bands", "modifier"),
    [
        # 5 × √1.5 = 6.1; heat 6 + 1.8 × (√15 − √10) = 7.3.
        ("Heavy PPC", 7, ((1, 15, 0), (15, 40, 2), (40, 70, 2)), 1),
        # 5 × √0.5 = 3.5; heat 6 + 1.8 × (√5 − √10) = 4.3.
        ("Light PPC", 4, ((1, 15, 0), (15, 40, 1), (40, 70, 1)), 1),
        # Three more hexes: 35 + 9 = 44 cm, and 15 × 44 ÷ 35 = 19; heat 4 + 0.8.
        ("Medium X-Pulse Laser", 5, ((1, 20, 3), (20, 45, 2)), 0),
    ],
)
def test_worked_examples(name, heat, bands, modifier):
    assert (card(name).heat, card(name).bands, card(name).modifier) == (heat, bands, modifier)


def test_a_conversion_names_the_card_and_says_that_it_is_ours():
    result = found(MIXED)
    rows = {row.card.label.text(): (row.count, row.card.is_house) for row in result.unit.weapons}
    assert rows == {"Particle cannon": (2, False), "Heavy PPC": (1, True)}
    assert notes(result) == {("approximated", "Heavy PPC")}
    assert "house card of ours" in result.notes[0].message.text()


def test_the_fingerprint_is_that_of_the_unit_with_the_authors_cards():
    plain = found(mtf(left_arm=["PPC"] * 6, right_arm=["PPC"] * 3)).unit
    assert unit_fingerprint(found(MIXED).unit) == unit_fingerprint(plain)


def test_a_file_keeps_its_house_card_and_an_edit_to_it_changes_the_fingerprint():
    unit = found(MIXED).unit
    assert read(unit_text(unit)) == unit
    assert unit_fingerprint(read(unit_text(unit) + "heat = 1\n")) != unit_fingerprint(unit)


@pytest.mark.parametrize(
    ("typed", "says"), [("HAG/40", 'id = "gauss-rifle"'), ("Hevy PPC", "Did you mean Heavy PPC")]
)
def test_a_file_cannot_give_a_card_any_other_house_card(typed, says):
    with pytest.raises(InputError, match=f"line .*{says}"):
        read(unit_text(found(MIXED).unit).replace("Heavy PPC", typed))


def test_a_house_card_follows_a_players_own_version_of_its_family(tmp_path):
    cards = '[gauss-rifle]\ndie = "artillery"\nheat = 1\nbands = [[1, 50, 8]]\n'
    (tmp_path / "weapons.toml").write_text(cards)
    # 8 × √(30 ÷ 15) = 11.3 dice, and 50 + 6 cm.
    assert Catalog(tmp_path).weapon("HAG/30").bands == ((1, 55, 11),)


def test_they_are_listed_apart_from_the_authors_92(run):
    assert len(run("weapons", "--json").json["weapons"]) == 92
    listed = run("weapons", "hag", "--house", "--json").json["weapons"]
    assert [each["house"] for each in listed] == ["HAG/20", "HAG/30", "HAG/40"]
