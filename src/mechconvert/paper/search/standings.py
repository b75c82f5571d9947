"""What the final showed: each load-out's figures, and what it is good at."""

from collections.abc import Sequence
from statistics import fmean, pstdev

from attrs import evolve, frozen

from mechconvert.core.messages import Message, all_of, message
from mechconvert.core.tally import wilson_interval
from mechconvert.paper.catalog import Catalog
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.search.trials import Showing

_MOST_STRENGTHS = 2


@frozen
class Finalist:
    """A load-out and its fresh games. The means are those of the games won, if any were."""

    loadout: Loadout
    games: int
    wins: int
    mean_score: float | None
    mean_time: float | None
    good_at: tuple[Message, ...] = ()

    @property
    def win_rate(self) -> float:
        """The share of games won, from 0 to 1."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the win rate."""
        return wilson_interval(self.wins, self.games)

    def as_json(self, lang: str) -> dict[str, object]:
        """The figures as `--json` prints them."""
        return {
            "weight": self.loadout.weight,
            "win_rate": self.win_rate,
            "loadout": self.loadout.as_json(),
            "time_penalty": self.loadout.time_penalty,
            "games": self.games,
            "wins": self.wins,
            "confidence_interval": list(self.interval),
            "mean_score": self.mean_score,
            "mean_time": self.mean_time,
            "good_at": [each.text(lang) for each in self.good_at],
        }


def finalist(loadout: Loadout, showing: Showing) -> Finalist:
    """A load-out's figures."""
    wins = showing.wins
    score, time = (showing.score / wins, showing.time_to_win / wins) if wins else (None, None)
    return Finalist(loadout, showing.games, wins, score, time)


def standings(
    entries: Sequence[tuple[Loadout, Showing]], catalog: Catalog, top: int
) -> list[Finalist]:
    """The `top` finalists, best first, each with the measures on which it stands out most."""
    entries = sorted(entries, key=lambda each: (-each[1].wins, -each[1].score))[:top]
    measures = [_measures(showing, catalog) for _, showing in entries]
    found = []
    for (loadout, showing), own in zip(entries, measures, strict=True):
        leads = {
            key: _lead(value, [each[key][0] for each in measures if key in each])
            for key, (value, _) in own.items()
        }
        ranked = sorted(leads, key=leads.__getitem__, reverse=True)
        # One enemy group is enough to name.
        groups = [key for key in ranked if isinstance(key, tuple)]
        best = [key for key in ranked if key not in groups[1:]][:_MOST_STRENGTHS]
        good_at = tuple(own[key][1] for key in best if key == best[0] or leads[key] > 0)
        found.append(evolve(finalist(loadout, showing), good_at=good_at))
    return found


def _lead(value: float, everyone: list[float]) -> float:
    return round((value - fmean(everyone)) / (pstdev(everyone) or 1), 6)


def _measures(showing: Showing, catalog: Catalog) -> dict[object, tuple[float, Message]]:
    """Each is a number of which more is better, and that number in words."""
    if not showing.wins:
        return {}
    score, time = showing.score / showing.wins, showing.time_to_win / showing.wins
    found: dict[object, tuple[float, Message]] = {
        "score": (score, message("paper-best.good.score", score=score)),
        "time": (-time, message("paper-best.good.time", time=time)),
    }
    for group, met, beaten in zip(catalog.waves[-1], showing.met, showing.beaten, strict=True):
        if beaten:
            enemies, rate = all_of(enemy.label for enemy in group), 100 * beaten / met
            found[group] = rate, message("paper-best.good.against", enemies=enemies, rate=rate)
    return found
