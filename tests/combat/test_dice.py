from fractions import Fraction

import icepool
import pytest

from mechconvert.core.dice import Distribution, pool, successes, total
from tests.combat.table import chances, every_roll

# From the rulebook's table (§1.3), with the faces under each mean.
DICE = {
    "artillery": ((3, 2, 2, 0, 0, 0), {0}),
    "missile": ((3, 2, 2, 1, 1, 1), {1}),
    "laser": ((3, 2, 1, 1, 1, 0), {0, 1}),
    "particle": ((5, 4, 3, 3, 0, 0), {0}),
    "heat": ((1, 1, 1, 0, 0, 0), {0}),
    "melee": ((4, 3, 3, 2, 2, 1), {1, 2}),
}


def fractions(die):
    return {
        outcome: die.probability(outcome) for outcome in die.outcomes() if die.quantity(outcome)
    }


@pytest.mark.parametrize("name", DICE)
@pytest.mark.parametrize(("dice", "rerolls"), [(1, 0), (1, 2), (2, 1), (3, 2), (4, 0), (4, 1)])
def test_small_pools_equal_brute_force(name, dice, rerolls):
    faces, low = DICE[name]

    def play(chance):
        first = sorted(chance.choice(faces) for _ in range(dice))
        return sorted(
            chance.choice(faces) if at < rerolls and face in low else face
            for at, face in enumerate(first)
        )

    results = every_roll(play)
    for drop in range(dice + 2):
        expected = chances(results, lambda final, drop=drop: sum(final[drop:]))
        assert pool(faces, dice, rerolls=rerolls, drop=drop).chances() == expected


@pytest.mark.parametrize("name", DICE)
@pytest.mark.parametrize(("dice", "rerolls", "drop"), [(12, 0, 5), (7, 4, 0), (7, 3, 2)])
def test_large_pools_equal_icepool(name, dice, rerolls, drop):
    faces, low = DICE[name]
    rolled = icepool.Die(faces).reroll_to_pool(dice, low, max_rerolls=rerolls, mode="low")
    expected = fractions(rolled.highest(dice - drop).sum())
    assert pool(faces, dice, rerolls=rerolls, drop=drop).chances() == expected


@pytest.mark.parametrize("name", DICE)
@pytest.mark.parametrize(("dice", "rerolls"), [(2, 0), (9, 0), (6, 3)])
def test_dropping_a_rolled_number_of_dice_equals_icepool(name, dice, rerolls):
    (faces, low), cover = DICE[name], (3, 2, 1, 0, 0, 0)
    rolled = icepool.Die(faces).reroll_to_pool(dice, low, max_rerolls=rerolls, mode="low")
    kept = (3 @ icepool.Die(cover)).map(
        lambda drop: rolled.highest(dice - drop).sum() if drop < dice else 0
    )
    assert pool(faces, dice, rerolls=rerolls, drop=pool(cover, 3)).chances() == fractions(kept)


@pytest.mark.parametrize("times", [(1, 2, 1), (30, 1, 0), (7, 12, 5)])
def test_many_like_results_add_up_as_in_icepool(times):
    # A die with gaps, one with no blank, and a certain result.
    dice = list(zip([DICE["particle"][0], DICE["melee"][0], (2,)], times, strict=True))
    expected = sum(count @ icepool.Die(faces) for faces, count in dice)
    found = total({pool(faces, 1): count for faces, count in dice})
    assert found.chances() == fractions(expected)


def test_sums_and_differences_equal_icepool():
    laser, defence = DICE["laser"][0], (2, 1, 1, 0, 0, 0)
    ours = pool(laser, 5) + pool(laser, 2) - pool(defence, 9)
    theirs = (7 @ icepool.Die(laser) - 9 @ icepool.Die(defence)).clip(0, None)
    assert ours.chances() == fractions(theirs)
    assert ours.mean == theirs.mean()
    assert ours.at_least(3) == theirs.probability(">=", 3)


def test_successes_are_binomial():
    assert successes(Fraction(1, 3), 2).chances() == {
        0: Fraction(4, 9),
        1: Fraction(4, 9),
        2: Fraction(1, 9),
    }
    assert successes(Fraction(0), 5).chances() == {0: 1}


def test_equal_chances_are_equal_distributions():
    assert Distribution([2, 0, 4, 0]) == Distribution([1, 0, 2])
