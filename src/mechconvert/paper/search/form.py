"""How good each build looks, from its own games and from those of builds that share its parts.

There are tens of thousands of builds, too many to play each even once. So a sum of terms, one for
each part and each pair of weapons, is fitted to all the games so far and says which to try next.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations

from mechconvert.core.floats import added
from mechconvert.paper.chassis import MOUNTS, chassis
from mechconvert.paper.search.builds import Build, Workshop

# How many games a build has played, and the merit that it earned in them.
Record = tuple[int, int]
_Term = tuple[object, ...]

# A build's own games count as much as the forecast once it has played this many.
_FORECAST_GAMES = 16
# Each term starts as if so many games had shown it to be nothing.
_DOUBT = 24
_SWEEPS = 8


class Form:
    """The expected merit of a game with any build."""

    def __init__(self, records: Mapping[Build, Record], workshop: Workshop) -> None:
        self._records, self._workshop = records, workshop
        weights = [n * _FORECAST_GAMES / (n + _FORECAST_GAMES) for n, _ in records.values()]
        means = [merit / games for games, merit in records.values()]
        self._mean = added(w * mean for w, mean in zip(weights, means, strict=True)) / added(
            weights
        )
        errors = [mean - self._mean for mean in means]
        users: dict[_Term, list[int]] = defaultdict(list)
        for at, build in enumerate(records):
            for term in self._terms(build):
                users[term].append(at)
        # Ridge regression, a term at a time.
        self._worth = dict.fromkeys(users, 0.0)
        totals = {term: _DOUBT + added(weights[at] for at in who) for term, who in users.items()}
        for _ in range(_SWEEPS):
            for term, who in users.items():
                pull = added([weights[at] * errors[at] for at in who])
                step = (pull - _DOUBT * self._worth[term]) / totals[term]
                self._worth[term] += step
                for at in who:
                    errors[at] -= step

    def __call__(self, build: Build) -> float:
        """The forecast for a build, corrected by its own games."""
        forecast = self._mean + added([self._worth.get(each, 0.0) for each in self._terms(build)])
        games, merit = self._records.get(build, (0, 0))
        return (merit + _FORECAST_GAMES * forecast) / (games + _FORECAST_GAMES)

    def _terms(self, build: Build) -> list[_Term]:
        weapons, (torso, legs) = build[: len(MOUNTS)], build[len(MOUNTS) :]
        terms: list[_Term] = [
            ("torso", torso),
            ("legs", legs),
            ("penalty", chassis().time_penalty(self._workshop.weight(build))),
            *(("weapon", each, weapons[:at].count(each)) for at, each in enumerate(weapons)),
            *(("on a shoulder", each) for each in weapons[:2]),
            *(("pair", *pair) for pair in combinations(sorted(weapons), 2)),
        ]
        return list(dict.fromkeys(terms))
