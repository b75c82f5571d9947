"""Paper 'Mech: how long the bot's games and the search take, and how well they do."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.timing import Result, mechconvert, slowdown

_GAMES = ("paper", "simulate", "--games", "1000", "--seed", "1")
# No search draws its dice as `paper simulate` does, so it has seen none of these games.
_UNSEEN = ("paper", "simulate", "--games", "2000", "--seed", "77")


def measure(_folder: Path) -> Iterator[Result]:
    games, check = mechconvert(*_GAMES), mechconvert("paper", "check")
    yield slowdown("1,000 bot games against `paper check`", games, check, 15, runs=3)
    bot, at_random = _timed(*_GAMES)[0]["win_rate"], _timed(*_GAMES, "--random")[0]["win_rate"]
    detail = f"{bot:.1%} against {at_random:.1%}, standard load-out, 1,000 games each"
    what = "The bot's win rate above random play"
    yield Result(what, 100 * (bot - at_random), 50, detail, at_least=True, unit=" points")
    yield from _search()


def _search() -> Iterator[Result]:
    """These are long, so each is run once."""
    found, searching = _timed("paper", "best", "--max-weight", "12", "--seed", "1")
    standard, playing = _timed("paper", "simulate", "--games", "25000", "--seed", "77")
    detail = f"{searching:.3g} s against {playing:.3g} s"
    yield Result("`paper best` against 25,000 bot games", searching / playing, 1, detail)
    winner = found["builds"][0]
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in winner["loadout"].items()]
    stated, again = winner["win_rate"], _timed(*_UNSEEN, *flags)[0]["win_rate"]
    detail = f"{again:.1%} against {standard['win_rate']:.1%}, on an unseen seed"
    what, lead = "Its winner's rate above the standard load-out's", again - standard["win_rate"]
    yield Result(what, 100 * lead, 1, detail, at_least=True, unit=" points")
    detail = f"{stated:.1%} stated, {again:.1%} in 2,000 games on an unseen seed"
    what = "The error of its winner's stated rate"
    yield Result(what, 100 * abs(stated - again), 3, detail, unit=" points")


def _timed(*arguments: str) -> tuple[Any, float]:
    """A command's JSON, and the seconds that it took."""
    command, start = (
        [sys.executable, "-m", "mechconvert", *arguments, "--json"],
        time.perf_counter(),
    )
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    return json.loads(printed), time.perf_counter() - start
