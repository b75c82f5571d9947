"""Whole games: random legal play always ends, and the bot's games are as hard as we say."""

from functools import partial
from random import Random

import pytest
from attrs import evolve
from city_skills import measure
from hypothesis import given, settings
from hypothesis import strategies as st

from mechconvert.city import Bot, Ending, RandomPlayer, play, simulate, with_new_city
from mechconvert.city.checking import scenario_faults
from mechconvert.city.game import new_game
from mechconvert.city.grid import pieces, squares_of, tidy
from mechconvert.city.scenario import Blow
from mechconvert.city.table import Table
from mechconvert.city.terms import Part
from mechconvert.city.turn import play_turn
from mechconvert.core.problems import InputError
from tests.city.scripted import GOLEM, SAURIAN

BOT = Bot()
# Only the city can end a game against an enemy that never hurts a mecha.
HARMLESS = evolve(GOLEM, enemy=evolve(GOLEM.enemy, attacks=dict.fromkeys(range(6), Blow())))


@settings(max_examples=200)
@given(
    scenario=st.sampled_from([SAURIAN, GOLEM, HARMLESS]),
    city=st.none() | st.integers(0, 20),
    players=st.integers(1, 8),
    seed=st.integers(),
)
def test_random_legal_play_always_ends(scenario, city, players, seed):
    game = new_game(scenario if city is None else with_new_city(scenario, city), players)
    random = Random(seed)
    table = Table(RandomPlayer(random), partial(random.randint, 1, 6))
    # A turn either draws on the map or follows a figure's bonus.
    for _ in range(game.board.land.bit_count() + game.hit_points):
        before, game = game, play_turn(game, table)
        assert 0 <= game.hit_points <= before.hit_points
        assert game.drawn & before.drawn == before.drawn
        assert game.drawn & ~game.board.land == game.board.start
        assert len(pieces(game.board.squares(game.drawn))) == 1
        assert max(len(game.turn.red), len(game.turn.white)) <= 4
        if game.ending:
            break
        assert game.pilot.has(Part.TORSO)
    assert game.ending is not None
    assert (game.ending is Ending.VICTORY) == (game.hit_points == 0)
    alive = any(pilot.has(Part.TORSO) for pilot in game.pilots)
    assert (game.ending is Ending.PILOTS_ELIMINATED) == (not alive)


@pytest.mark.parametrize("scenario", [SAURIAN, GOLEM], ids=["saurian", "golem"])
def test_the_bot_wins_about_half_its_games_and_loses_in_every_way(scenario):
    alone, together = (simulate(scenario, 200, seed=1, players=players) for players in (1, 2))
    assert 0.35 <= alone.win_rate <= 0.65
    assert 0.35 <= together.win_rate <= 0.65
    assert all(alone.endings[ending] + together.endings[ending] for ending in Ending)


def test_random_play_hardly_ever_wins():
    games = [play(SAURIAN, RandomPlayer(Random(seed)), Random(-seed)) for seed in range(1, 101)]
    assert sum(game.ending is Ending.VICTORY for game in games) <= 5


def test_a_bot_plays_the_same_whatever_it_has_played_before():
    feeble = evolve(SAURIAN, mecha=evolve(SAURIAN.mecha, rerolls=SAURIAN.mecha.rerolls[:1]))
    play(feeble, BOT, Random(1))
    assert play(SAURIAN, BOT, Random(2)) == play(SAURIAN, Bot(), Random(2))


def test_a_game_that_cannot_be_played_is_refused():
    with pytest.raises(InputError, match="1 to 8"):
        play(SAURIAN, BOT, Random(1), players=0)
    with pytest.raises(InputError, match=r"city\.map: the map has no start"):
        simulate(evolve(SAURIAN, city=evolve(SAURIAN.city, map=("LPR",))))


@settings(max_examples=40)
@given(scenario=st.sampled_from([SAURIAN, GOLEM]), seed=st.integers())
def test_a_new_city_is_sound_and_made_of_the_same_things(scenario, seed):
    new = with_new_city(scenario, seed)
    assert new == with_new_city(scenario, seed)
    assert scenario_faults(new) == []
    assert new.city.map != tidy(scenario.city.map)
    assert sorted("".join(new.city.map)) == sorted("".join(tidy(scenario.city.map)))
    streets = frozenset().union(*(squares_of(new.city.map, letter) for letter in ".SLPR"))
    assert len(pieces(streets)) == 1
    assert all(len(pieces(squares_of(new.city.map, letter))) == 1 for letter in "SLPR")


def test_a_new_city_is_a_house_value():
    assert with_new_city(evolve(SAURIAN, house_values=()), 1).house_values == ("city.map",)


def test_a_map_too_crowded_to_draw_again_says_so():
    interlocked = ("SLLLLLLL", "RRRRRRRL", "RPPPPPRL", "RPPPPPPL", "RRRRRRRL", "LLLLLLLL")
    with pytest.raises(InputError, match="too crowded"):
        with_new_city(evolve(SAURIAN, city=evolve(SAURIAN.city, map=interlocked)), 1)


@pytest.mark.parametrize("scenario", [SAURIAN, GOLEM], ids=["saurian", "golem"])
def test_skills_are_worth_pursuing(scenario):
    from_the_grid, pursuing, ignoring = measure(scenario, 80, 1, BOT)
    assert from_the_grid > 0.5
    assert abs(pursuing - ignoring) <= 0.15
