"""Paper 'Mech: how long the bot's games take, and how well it plays."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Result, mechconvert, slowdown

_GAMES = ("paper", "simulate", "--games", "1000", "--seed", "1")


def measure(_folder: Path) -> Iterator[Result]:
    games, check = mechconvert(*_GAMES), mechconvert("paper", "check")
    yield slowdown("1,000 bot games against `paper check`", games, check, 60, runs=3)
    bot, at_random = _win_rate(), _win_rate("--random")
    detail = f"{bot:.1%} against {at_random:.1%}, standard load-out, 1,000 games each"
    what = "The bot's win rate above random play"
    yield Result(what, 100 * (bot - at_random), 50, detail, at_least=True, unit=" points")


def _win_rate(*flags: str) -> float:
    command = [sys.executable, "-m", "mechconvert", *_GAMES, *flags, "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["win_rate"]
