"""What a choice would do. The odds are worked out by hand from the rulebook."""

from fractions import Fraction

from mechconvert.api.paper.play import PaperPlayRequest, play_paper
from mechconvert.api.paper.prospects import prospect
from mechconvert.paper.choices import Attack, Fire, Move, Space, Step
from tests.paper.table import (
    CLOSE,
    LEFT_ARM,
    LEFT_SHOULDER,
    LONG,
    MEDIUM,
    RIGHT_ARM,
    RIGHT_SHOULDER,
    foe,
    table,
)


def test_an_attack_shows_its_arc_and_its_odds_against_what_is_left_of_each_enemy():
    bike, tank = foe("B", LONG, 6), foe("T", LONG, 1, hit_points=1)
    seen = prospect(table(bike, tank), Attack(RIGHT_SHOULDER, 0))
    assert seen.reach == {Space(ring, sector) for ring in range(4) for sector in (3, 4, 5, 6)}
    assert [(it.in_reach, it.dice, it.needs) for it in seen.chances] == [
        (True, 2, 3),
        (False, 2, 5),
    ]
    assert [(it.hits, it.destroys, it.damage) for it in seen.chances] == [
        (Fraction(8, 9), Fraction(4, 9), Fraction(4, 3)),
        (Fraction(5, 9), Fraction(5, 9), Fraction(5, 9)),
    ]


def test_haste_and_combo_count():
    helo = foe("H", CLOSE, 4)
    game = table(helo)
    game.action, game.time, game.last_attack = Attack(RIGHT_ARM, 0), 1, (RIGHT_ARM, helo)
    (chance,) = prospect(game, Fire((helo,))).chances
    assert (chance.dice, chance.needs, chance.hits) == (3, 4, Fraction(7, 8))


def test_only_enemies_that_move_before_an_attack_are_shifted():
    bike, tank = foe("B", LONG, 3), foe("T", LONG, 4, time=3)
    game = table(bike, tank, foe("A", LONG, 2, time=1))
    assert prospect(game, Attack(LEFT_ARM, 0)).shifts == ((bike, Space(MEDIUM, 3)),)


def test_a_shield_covers_its_arc_and_a_move_shifts_the_enemies():
    bike = foe("B", LONG, 3)
    game = table(bike)
    shield = prospect(game, Attack(LEFT_SHOULDER, 0))
    assert ({space.sector for space in shield.reach}, shield.chances) == ({1, 2, 3, 4}, ())
    assert prospect(game, Move.WALK_FORWARDS).shifts == ((bike, Space(MEDIUM, 3)),)
    assert prospect(game, Step.LEFT).shifts == ((bike, Space(LONG, 4)),)


def test_each_event_of_the_story_has_the_table_as_it_left_it():
    # The bike enters at long range, is out of range on its turn, and comes one ring closer.
    played = play_paper(PaperPlayRequest(seed=1, answers=(8,)))
    assert [event.key.rpartition(".")[2] for event in played.story] == ["out-of-range", "moves"]
    assert [each.foes[0].space.ring for each in played.moments] == [LONG, MEDIUM]
