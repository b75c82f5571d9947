"""The quick algorithms, against slow and obvious ones."""

from itertools import combinations, combinations_with_replacement, product
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mechconvert.city import grid
from mechconvert.city.bot.odds import Odds
from mechconvert.city.choices import Keep, RollDice
from mechconvert.city.dice_figures import scores
from mechconvert.city.terms import Colour, Colours, Figure
from tests.city.scripted import GOLEM, SAURIAN

FACES = range(1, 7)
SHAPES = [*SAURIAN.enemy.shapes.values(), *GOLEM.enemy.shapes.values()]
PENTOMINOES = [".XX XX. .X.", "XXXXX", "XXXX X...", "XXX. ..XX", "XXX XX.", "XXX .X. .X."]
PENTOMINOES += ["X.X XXX", "X.. X.. XXX", "X.. XX. .XX", ".X. XXX .X.", "XXXX .X..", "XX. .X. .XX"]


def test_the_twelve_pentominoes_lie_in_sixty_three_ways():
    shapes = [grid.squares_of(tuple(drawing.split())) for drawing in PENTOMINOES]
    assert sum(len(grid.orientations(shape)) for shape in shapes) == 63


@settings(max_examples=40)
@given(
    shape=st.sampled_from(SHAPES),
    rows=st.lists(st.text("......~AB", min_size=5, max_size=5), min_size=4, max_size=4),
)
def test_placements_are_all_the_free_spots_beside_the_last_shape(shape, rows):
    # A is the last shape, and B the older ones.
    last, older = grid.squares_of(tuple(rows), "A"), grid.squares_of(tuple(rows), "B")
    free = grid.squares_of(tuple(rows), ".")
    expected = set()
    for swap, down, across, top, left in product((0, 1), (1, -1), (1, -1), *[range(-4, 9)] * 2):
        turned = ((x, y) if swap else (y, x) for y, x in grid.squares_of(shape))
        laid = frozenset((top + down * y, left + across * x) for y, x in turned)
        if laid <= free and any(abs(y - v) + abs(x - u) == 1 for y, x in laid for v, u in last):
            expected.add(laid)
    board = grid.board_of(tuple(row.replace("A", ".").replace("B", ".") for row in rows))
    found = list(board.placements(shape, grid.bits_of(last, 5), grid.bits_of(last | older, 5)))
    assert len(found) == len(expected)
    assert {board.squares(bits) for bits in found} == expected


def test_five_dice_show_each_figure_as_often_as_in_yahtzee():
    hands = [scores(tuple(sorted(d[:3])), tuple(sorted(d[3:]))) for d in product(FACES, repeat=5)]
    counts = {f: sum(any(score.figure is f for score in hand) for hand in hands) for f in Figure}
    # Of 7776 rolls, 720 are all different, 1656 hold three alike and 240 are a large straight.
    assert list(counts.values()) == [7776 - 720, 1656, 156, 240, 6, 0, 0]


def test_a_figure_is_of_one_colour_when_one_colour_holds_it_alone():
    for red, white in product(combinations_with_replacement(range(1, 4), 4), repeat=2):
        same = {score.figure for score in scores(red, white) if score.same_colour}
        assert same == {score.figure for score in scores(red, ()) + scores((), white)}


def worth(score):
    return (
        0 if score.figure is None else 1 + 2 * list(Figure).index(score.figure) + score.same_colour
    )


def after_keeping(red, white, more_red, more_white):
    return fmean(
        max(map(worth, scores(red + new[:more_red], white + new[more_red:])))
        for new in product(FACES, repeat=more_red + more_white)
    )


@pytest.mark.parametrize("allowed", Colours)
def test_the_bots_odds_are_exact(allowed):
    def keeps(faces, colour):
        sizes = range(len(faces) + 1) if allowed.allows(colour) else [len(faces)]
        return [kept for size in sizes for kept in combinations(faces, size)]

    expected = fmean(
        max(
            after_keeping(red, white, 2 - len(red), 1 - len(white))
            for red in keeps(roll[:2], Colour.RED)
            for white in keeps(roll[2:], Colour.WHITE)
        )
        for roll in product(FACES, repeat=3)
    )
    assert Odds(worth).before_rolling(RollDice(2, 1), allowed) == pytest.approx(expected)


def test_the_bots_odds_of_filling_a_straight():
    keeping = Odds(worth).keeping(3, 3)
    assert keeping(Keep((2, 3), (4, 5))) == pytest.approx(after_keeping((2, 3), (4, 5), 1, 1))
