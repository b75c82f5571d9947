"""Seeded games on several cores, and the confidence interval of a win rate."""

import os
import signal
import subprocess
import sys
from collections import Counter
from operator import methodcaller

import pytest

from mechconvert.core.problems import InputError
from mechconvert.core.simulation import MOST_GAMES, game_random, play_games
from mechconvert.core.tally import wilson_interval

ROLL = methodcaller("randint", 1, 6)

GAME = """
import os, time

def game(random):
    time.sleep(0.002)
    return os.getpid(), random.randint(1, 6)
"""
# It has no `__main__` guard, and must still run only once.
SCRIPT = """
import multiprocessing, sys
from game import game
from mechconvert.core.simulation import play_games

def announce(games):
    if games > 1:
        print("sharing", flush=True)

multiprocessing.set_start_method("spawn")
try:
    tally = play_games(game, int(sys.argv[1]), 7, workers=2, progress=announce)
except KeyboardInterrupt:
    sys.exit(130)
print(len({pid for pid, _ in tally}) > 1, sum(die * n for (_, die), n in tally.items()))
"""


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "games.py"
    path.write_text(SCRIPT)
    (tmp_path / "game.py").write_text(GAME)
    return [sys.executable, str(path)]


@pytest.mark.parametrize("workers", [None, 1, 2, 3])
def test_the_counts_depend_on_the_seed_alone(workers):
    one_by_one = Counter(ROLL(game_random(5, number)) for number in range(600))
    steps = []
    tally = play_games(ROLL, 600, 5, workers=workers, progress=steps.append)
    assert list(tally.items()) == list(one_by_one.items())
    assert sum(steps) == 600


def test_another_seed_plays_other_games():
    assert play_games(ROLL, 200, 1) != play_games(ROLL, 200, -1)


@pytest.mark.parametrize("games", [0, -3, MOST_GAMES + 1])
def test_the_number_of_games_is_limited(games):
    with pytest.raises(InputError, match="1000000"):
        play_games(ROLL, games, 1)


def test_the_workers_of_a_script_with_no_guard_play_the_same_games(script):
    done = subprocess.run([*script, "60"], capture_output=True, text=True, check=True)
    total = sum(ROLL(game_random(7, number)) for number in range(60))
    assert (done.stdout.replace("sharing\n", ""), done.stderr) == (f"True {total}\n", "")


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process group")
def test_ctrl_c_stops_every_worker_quietly(script):
    with subprocess.Popen(
        [*script, "100000"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        run.stdout.readline()
        os.killpg(run.pid, signal.SIGINT)
        _, errors = run.communicate(timeout=60)
    assert (run.returncode, errors) == (130, "")


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    # Expected values solve (rate - p)² = 1.96² p (1 - p) / games for p.
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ],
)
def test_wilson_intervals_are_the_roots_of_the_score_test(wins, games, low, high):
    assert wilson_interval(wins, games) == pytest.approx((low, high), abs=5e-5)
