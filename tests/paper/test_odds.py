"""Exact odds, against sums done by hand, against icepool, and against the engine itself."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from mechconvert.paper import build_loadout, loadout_odds
from tests.paper.table import RIGHT_ARM, fire, foe, table


def odds(action, letter, *, haste=0, case=None, **parts):
    rows = loadout_odds(build_loadout(**parts), haste=haste, every_weapon=True)
    [row] = [r for r in rows if r.action.name == action and (r.range or r.combo or None) == case]
    return next(each for each in row.against if each.enemy.letter == letter)


@pytest.mark.parametrize(
    ("action", "letter", "given", "damage", "time"),
    [
        ("Full Salvo", "T", {}, Fraction(6 * 2, 6), 4),
        ("Full Salvo", "T", {"legs": 5}, Fraction(6 * 2, 6), 5),
        ("Full Salvo", "T", {"haste": 1}, Fraction(6 * 1, 6), 3),
        ("Precision Aim", "T", {}, Fraction(4 * 3, 6), 5),
        ("Full Charge", "T", {}, 4 * (1 - Fraction(4, 6) ** 2), 4),
        ("Full Charge", "F", {"haste": 2}, 4 * (1 - Fraction(5, 6) ** 2), 2),
        ("Full Auto", "B", {}, Fraction(8 * 2, 6), 3),
        ("Full Auto", "M", {}, Fraction(8, 6), 3),
        ("Fire Lance", "F", {"case": "medium"}, Fraction(3, 2), 3),
        ("Uppercut", "F", {"case": True}, 3, 3),
        ("Crush", "F", {}, Fraction(4 + 4 + 1, 6), 3),  # 5 and 6 destroy it; a 4 wounds it.
    ],
)
def test_expected_damage(action, letter, given, damage, time):
    found = odds(action, letter, **given)
    assert (found.damage, found.damage_per_time) == (damage, Fraction(damage) / time)


def test_the_whole_distribution_matches_icepool():
    expected = 4 @ (icepool.d6.reroll([1, 2, 3], depth=1) > 3)
    found = odds("Full Charge", "A")
    assert list(found.chances) == [expected.probability(points) for points in range(5)]
    assert found.circles_filled == expected.clip(0, 2).mean()
    assert found.destroy_chance == (expected >= 2).mean()


def test_a_crush_with_combo_matches_every_roll_of_the_engine():
    damage = Counter()
    for dice in product(range(1, 7), repeat=2):
        helo = foe("H", attack=1)
        game = table(helo, dice=dice)
        game.last_attack = (RIGHT_ARM, helo)
        fire(game, RIGHT_ARM, 2, helo)
        damage[4 - helo.hit_points] += Fraction(1, 36)
    assert list(odds("Crush", "H", case=True).chances) == [damage[points] for points in range(5)]


def test_an_action_too_quick_for_the_haste_is_left_out():
    rows = loadout_odds(build_loadout(), haste=3)
    assert [row.action.name for row in rows] == ["Full Salvo", "Full Charge"]
