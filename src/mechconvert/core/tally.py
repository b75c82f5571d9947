"""How a run of games ended, and how far its win rate can be trusted."""

import math
from collections.abc import Mapping
from enum import StrEnum
from typing import Generic, TypeVar

from attrs import frozen

Ending = TypeVar("Ending", bound=StrEnum)

_Z_95 = 1.959963984540054


@frozen
class Tally(Generic[Ending]):
    """How many games ended in each way. In every game, the winning one is "victory"."""

    endings: Mapping[Ending, int]

    @property
    def games(self) -> int:
        """How many games were played."""
        return sum(self.endings.values())

    @property
    def wins(self) -> int:
        """How many were won."""
        return sum(count for ending, count in self.endings.items() if ending == "victory")

    @property
    def win_rate(self) -> float:
        """The share of games won, from 0 to 1."""
        return self.wins / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the win rate."""
        return wilson_interval(self.wins, self.games)

    def as_json(self) -> dict[str, object]:
        """The figures as `--json` prints them."""
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.win_rate,
            "confidence_interval": list(self.interval),
            "endings": dict(self.endings),
        }


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate. It stays honest near 0 and 1."""
    if not games:
        return 0.0, 1.0
    rate = wins / games
    spread = _Z_95**2 / games
    centre = (rate + spread / 2) / (1 + spread)
    margin = math.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
    return (centre - margin if wins else 0.0, centre + margin if wins < games else 1.0)
