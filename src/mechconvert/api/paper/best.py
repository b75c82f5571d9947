"""The best load-outs up to a weight, and the one swap that most helps a player's own.

A front end that cannot wait sets `games_at_once`, and sends each result's `state` back with the
same request until the result is `finished`.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from attrs import astuple, evolve, field, frozen

from mechconvert.api.blocks import Block, Line, Table
from mechconvert.api.long_work import Progress
from mechconvert.api.paper.loadouts import LoadoutRequest, fitted, loadout_of
from mechconvert.api.results import Result
from mechconvert.core.checks import InvalidValueError, between, sized
from mechconvert.core.messages import ENGLISH, Message, all_of, message
from mechconvert.core.problems import Place, UnknownNameError
from mechconvert.core.reading.inputs import NO_FILES, Files
from mechconvert.core.simulation import MOST_GAMES, fresh_seed
from mechconvert.core.workers import Crew, cores
from mechconvert.paper.catalog import MOST_WEAPONS
from mechconvert.paper.chassis import BODY, MOUNTS, Location, chassis
from mechconvert.paper.check import require_legal
from mechconvert.paper.loadout_file import loadout_title
from mechconvert.paper.search.builds import Workshop, build_of, loadout_from
from mechconvert.paper.search.race import USUAL_EFFORT, Race, RaceState
from mechconvert.paper.search.standings import Finalist, finalist, standings
from mechconvert.paper.search.trials import Showing
from mechconvert.paper.weapons import MOST_WEIGHT, Weapon
from mechconvert.paper.words import penalty_text

USUAL_TOP = 5
MOST_TOP = 20
MOST_EFFORT = 2000
HEAVIEST = len(MOUNTS) * MOST_WEIGHT + 4

# With fewer games than this, starting the workers takes longer than they save.
_WORTH_SHARING = 600


@frozen(kw_only=True)
class PaperBestRequest(LoadoutRequest):
    """A search. `source` is the player's own load-out, and `changes` also fix those parts for all.

    `without` names weapons to leave out. `effort` is a percentage of the usual number of games.
    """

    max_weight: int = field(factory=lambda: chassis().rated_weight, validator=between(0, HEAVIEST))
    without: tuple[str, ...] = field(default=(), validator=sized(0, MOST_WEAPONS))
    top: int = field(default=USUAL_TOP, validator=between(1, MOST_TOP))
    effort: int = field(default=USUAL_EFFORT, validator=between(1, MOST_EFFORT))
    seed: int = field(factory=fresh_seed)
    games_at_once: int | None = field(default=None, validator=between(1, MOST_GAMES))
    state: str | None = field(default=None, repr=False)


@frozen
class Swap:
    """The player's own load-out with the part at one location changed."""

    location: Location
    result: Finalist


@frozen
class PaperBest(Result):
    """A search: `builds`, best first, once it is finished, and until then its `state` as JSON.

    `swap` is None if no single change did better than the player's `own` load-out.
    """

    request: PaperBestRequest
    done: int
    total: int
    tried: int
    state: str | None = field(default=None, repr=False)
    builds: tuple[Finalist, ...] = ()
    own: Finalist | None = None
    swap: Swap | None = None

    @property
    def finished(self) -> bool:
        """Whether the final has been played."""
        return self.state is None

    def continued(self) -> PaperBestRequest:
        """The request for the next piece of an unfinished search."""
        return evolve(self.request, state=self.state)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        swap = self.swap
        found = {
            "builds": [each.as_json(lang) for each in self.builds],
            "own": self.own.as_json(lang) if self.own else None,
            "swap": swap.result.as_json(lang) | {"location": swap.location.key} if swap else None,
            "max_weight": self.request.max_weight,
            "tried": self.tried,
            "seed": self.request.seed,
            "effort": self.request.effort,
            "player": "bot",
        }
        unfinished = {"state": self.state, "done": self.done, "total": self.total}
        return {**found, **({} if self.finished else unfinished)}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if not self.own:
            yield Line(message("paper-best.unfinished", done=self.done, total=self.total))
            return
        yield Line(message("paper-best.heading", weight=self.request.max_weight), bold=True)
        for place, build in enumerate(self.builds, 1):
            yield Line()
            yield from _listed(place, build)
        yield Line()
        yield from (Line(each, paragraph=True) for each in self.advice())
        yield Line()
        yield from (Line(each, paragraph=True) for each in self.caveats())

    def advice(self) -> Iterator[Message]:
        """How the player's own load-out did, and what to change first."""
        if not (own := self.own):
            return
        yield message("paper-best.own", name=loadout_title(own.loadout), rate=rate_text(own))
        if not self.swap:
            yield message("paper-best.no-swap")
            return
        at, swapped = self.swap.location, self.swap.result
        yield message(
            "paper-best.swap",
            change=message(
                "paper-best.armour" if at in BODY else "paper-best.weapon",
                old=own.loadout.armour[at] if at in BODY else fitted(own.loadout, at),
                new=swapped.loadout.armour[at] if at in BODY else fitted(swapped.loadout, at),
                location=at.label,
            ),
            rate=rate_text(swapped),
        )
        if swapped.interval[0] <= own.interval[1]:
            yield message("paper-best.swap-unsure")

    def caveats(self) -> Iterator[Message]:
        """How far to trust the list."""
        if self.builds[1:] and self.builds[1].interval[1] > self.builds[0].interval[0]:
            yield message("paper-best.too-close")
        if self.own:
            yield message("paper-best.method", count=self.tried, games=self.own.games)
            yield message("paper-best.bot", seed=self.request.seed)


def find_best_loadouts(
    request: PaperBestRequest, files: Files = NO_FILES, progress: Progress | None = None
) -> PaperBest:
    """Race load-outs, dropping the weak ones early, and measure the finalists on fresh games."""
    catalog, loadout = request.catalog, loadout_of(request, files)
    require_legal(loadout)
    own = build_of(loadout, catalog)
    parts = zip(Location, own, strict=True)
    fixed = {at: part for at, part in parts if getattr(request.changes, at.key) is not None}
    workshop = Workshop(catalog, request.max_weight, fixed, _ruled_out(request))
    race = Race(workshop, own, seed=request.seed, top=request.top, effort=request.effort)
    terms = repr((catalog, workshop.options, own, request.max_weight, request.seed, race.heats))
    if request.state is not None:
        race.resume(_read_state(request.state, terms))

    def advanced() -> None:
        if progress:
            progress(*race.progress)

    advanced()
    games = min(request.games_at_once or MOST_GAMES, race.progress[1])
    with Crew(cores() if games >= _WORTH_SHARING else 1) as crew:
        race.run(crew, request.games_at_once, advanced)
    result = PaperBest(request, *race.progress, tried=len(race.records))
    if not race.over:
        return evolve(result, state=_state_text(race.state, terms))
    final = list(zip(race.field, race.finals, strict=True))
    # The player's own load-out and its swap earn a place in the list like any other.
    listed = {workshop.usual_way_round(each[0]): each for each in final if workshop.allows(each[0])}
    best = [(loadout_from(build, catalog), showing) for build, showing in listed.values()]
    swapped = loadout_from(race.field[1], catalog), race.finals[1]
    mine, swap = finalist(loadout, race.finals[0]), None
    if swapped[1].wins > mine.wins:
        changes = zip(Location, own, race.field[1], strict=True)
        swap = Swap(next(at for at, old, new in changes if old != new), finalist(*swapped))
    return evolve(result, builds=tuple(standings(best, catalog, request.top)), own=mine, swap=swap)


def _ruled_out(request: PaperBestRequest) -> frozenset[Weapon]:
    names = [name for each in request.without for name in each.split(",") if name.strip()]
    try:
        return frozenset(filter(None, map(request.catalog.weapon, names)))
    except UnknownNameError as error:
        place = Place("--without")
        raise UnknownNameError(*(evolve(each, place=place) for each in error.problems)) from None


def _state_text(state: RaceState, terms: str) -> str:
    saved = (state.heat, state.played, state.field, state.records, list(map(astuple, state.finals)))
    return json.dumps({"check": _check(saved, terms), "race": saved}, separators=(",", ":"))


def _read_state(text: str, terms: str) -> RaceState:
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        document = json.loads(text)
        if document["check"] == _check(document["race"], terms):
            heat, played, entrants, records, finals = _tuples(document["race"])
            return RaceState(heat, played, entrants, records, tuple(Showing(*x) for x in finals))
    raise InvalidValueError.at(("state",), "paper-best.other-search")


def _check(saved: object, terms: str) -> str:
    """It changes with the state and with the search, so neither can be mixed up or damaged."""
    return hashlib.sha256(f"{terms}{json.dumps(saved)}".encode()).hexdigest()[:16]


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def rate_text(result: Finalist) -> Message:
    """A win rate with its interval."""
    low, high = result.interval
    return message("paper-best.rate", rate=100 * result.win_rate, low=100 * low, high=100 * high)


def _listed(place: int, build: Finalist) -> Iterator[Block]:
    loadout, indent = build.loadout, "   "
    values = {"weight": loadout.weight, "penalty": penalty_text(loadout.time_penalty)}
    yield Line(message("paper-best.place", place=place, rate=rate_text(build), **values), bold=True)
    cells = [
        message("paper-best.part", where=at.label, what=fitted(loadout, at)) for at in Location
    ]
    yield Table(None, list(zip(cells[::2], cells[1::2], strict=True)), indent=indent)
    if build.good_at:
        yield Line(
            message("paper-best.good-at", what=all_of(build.good_at)), indent, paragraph=True
        )
