"""The race, which can stop after any game and go on from a `RaceState`.

Every game's dice follow from the seed, its heat and its place there, and results are whole numbers.
So neither the number of cores nor where the race was stopped changes the answer.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from math import isqrt
from random import Random
from typing import NamedTuple

from attrs import frozen

from mechconvert.core.workers import Crew
from mechconvert.paper.chassis import MOUNTS
from mechconvert.paper.search.builds import Build, Workshop, one_of
from mechconvert.paper.search.form import Form, Record
from mechconvert.paper.search.trials import Showing, Trial, play_trials

USUAL_EFFORT = 100

_GAMES_IN_A_BATCH = 40
_PARENTS = 20
# How many builds are thought of for each one that gets to play.
_IDEAS = 8


class Entry(Enum):
    """Who plays in a heat."""

    DRAWN = auto()
    BRED = auto()
    SWAPS = auto()
    LEADERS = auto()
    FINALISTS = auto()


class Heat(NamedTuple):
    """So many builds, which play so many games each."""

    entry: Entry
    builds: int
    games: int


_HEATS = (
    Heat(Entry.DRAWN, 300, 3),
    Heat(Entry.BRED, 120, 8),
    Heat(Entry.SWAPS, 40, 12),
    Heat(Entry.SWAPS, 12, 40),
    Heat(Entry.SWAPS, 4, 120),
    Heat(Entry.BRED, 60, 20),
    Heat(Entry.BRED, 24, 30),
    Heat(Entry.LEADERS, 24, 60),
    Heat(Entry.LEADERS, 10, 180),
)
_FINAL_GAMES = 800


@frozen
class RaceState:
    """A race so far. Each row of `records` is a build, then its games and its merit."""

    heat: int = 0
    played: int = 0  # of this heat's games
    field: tuple[Build, ...] = ()
    records: tuple[tuple[int, ...], ...] = ()
    finals: tuple[Showing, ...] = ()


class Race:
    """A search for the `top` builds, and for the best swap on the player's `own`.

    The final's field is their own, then its best swap (or their own again), then the finalists.
    """

    def __init__(self, workshop: Workshop, own: Build, *, seed: int, top: int, effort: int) -> None:
        self._workshop, self._own, self._seed, self._top = workshop, own, seed, top
        self._lightest = workshop.lightest()
        # Effort is shared between more builds and more games for each.
        root = isqrt(effort * USUAL_EFFORT)
        self.heats = [
            Heat(
                entry,
                max(-(-builds * root // USUAL_EFFORT), 0 if entry is Entry.SWAPS else top),
                -(-games * root // USUAL_EFFORT),
            )
            for entry, builds, games in _HEATS
        ]
        self.heats.append(Heat(Entry.FINALISTS, top + 2, _FINAL_GAMES * effort // USUAL_EFFORT))
        self._heat = self._played = 0
        self.field: Sequence[Build] = ()
        self.records: dict[Build, Record] = {}
        self.finals: list[Showing] = []

    @property
    def state(self) -> RaceState:
        """All that another `Race` with the same terms needs, to go on."""
        rows = tuple((*build, *record) for build, record in self.records.items())
        return RaceState(self._heat, self._played, tuple(self.field), rows, tuple(self.finals))

    def resume(self, state: RaceState) -> None:
        """Go on from where a race with the same terms stopped."""
        self._heat, self._played, self.field = state.heat, state.played, state.field
        self.records = {row[:-2]: (row[-2], row[-1]) for row in state.records}
        self.finals = list(state.finals)

    @property
    def over(self) -> bool:
        """Whether the final has been played."""
        return self._heat == len(self.heats)

    @property
    def progress(self) -> tuple[int, int]:
        """The games behind it, and the most that it can take. A small field skips some."""
        sizes = [heat.builds * heat.games for heat in self.heats]
        return sum(sizes[: self._heat]) + self._played, sum(sizes)

    def run(self, crew: Crew, games: int | None, advanced: Callable[[], None]) -> None:
        """Play so many more games, or else all, calling `advanced` after each batch."""
        left = self.progress[1] if games is None else games
        while left and not self.over:
            heat = self.heats[self._heat]
            if not self._played:
                self.field = self._entrants(heat)
            size = len(self.field) * heat.games
            stop = min(size, self._played + left)
            left -= stop - self._played
            starts = range(self._played, stop, _GAMES_IN_A_BATCH)
            batches = [list(self._trials(at, min(stop, at + _GAMES_IN_A_BATCH))) for at in starts]
            work = partial(play_trials, self._workshop.catalog)
            for showings in crew.each(work, batches):
                for showing in showings:
                    self._count(showing)
                advanced()
            if self._played == size:
                self._heat, self._played = self._heat + 1, 0
        advanced()

    def _trials(self, start: int, stop: int) -> Iterator[Trial]:
        heat = self.heats[self._heat]
        for at in range(start // heat.games, (stop - 1) // heat.games + 1):
            first = at * heat.games
            numbers = range(max(start - first, 0), min(stop - first, heat.games))
            # The finalists all get the same dice, which no heat has used.
            dice = "final" if heat.entry is Entry.FINALISTS else f"heat {self._heat}/{at}"
            yield Trial(self.field[at], f"{self._seed}/{dice}", numbers)

    def _count(self, showing: Showing) -> None:
        heat = self.heats[self._heat]
        at = self._played // heat.games
        self._played += showing.games
        if heat.entry is Entry.FINALISTS:
            self.finals += [Showing()] * (at + 1 - len(self.finals))
            self.finals[at] += showing
        else:
            build = self._workshop.usual_way_round(self.field[at])
            games, merit = self.records.get(build, (0, 0))
            self.records[build] = games + showing.games, merit + showing.merit

    def _entrants(self, heat: Heat) -> list[Build]:
        shop, random = self._workshop, Random(f"{self._seed}/entrants {self._heat}")
        if heat.entry is Entry.DRAWN:
            drawn = dict.fromkeys(
                filter(None, (shop.drawn(random) for _ in range(2 * heat.builds)))
            )
            return list(drawn)[: heat.builds] or [shop.usual_way_round(self._lightest)]
        form = Form(self.records, shop)
        if heat.entry is Entry.SWAPS:
            return self._swaps(form)[: heat.builds]
        leaders = sorted(filter(shop.allows, self.records), key=form, reverse=True)
        if heat.entry is Entry.BRED:
            parents = leaders[:_PARENTS]
            ideas = (
                shop.varied(one_of(parents, random), random) for _ in range(_IDEAS * heat.builds)
            )
            new = dict.fromkeys(each for each in ideas if each and each not in self.records)
            return sorted(new, key=form, reverse=True)[: heat.builds]
        if heat.entry is Entry.LEADERS:
            return _unlike_first(leaders)[: heat.builds]
        # Only those that got through the last heat, whose form is more than a forecast.
        finalists = _unlike_first([each for each in leaders if each in self.field])[: self._top]
        return [self._own, (self._swaps(form) or [self._own])[0], *finalists]

    def _swaps(self, form: Form) -> list[Build]:
        shop = self._workshop
        swaps = {shop.usual_way_round(each): each for each in shop.swaps(self._own)}
        return [swaps[each] for each in sorted(swaps, key=form, reverse=True)]


def _unlike_first(builds: Sequence[Build]) -> list[Build]:
    """The same weapons on other mounts make a dull list, so they go to the back."""
    first: dict[tuple[int, ...], Build] = {}
    for build in builds:
        first.setdefault(tuple(sorted(build[: len(MOUNTS)])), build)
    return list(dict.fromkeys([*first.values(), *builds]))
