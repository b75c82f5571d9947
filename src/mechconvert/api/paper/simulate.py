"""How often the bot wins with each of some load-outs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Self

from attrs import evolve, field, frozen

from mechconvert.api.blocks import Block, Line, in_words
from mechconvert.api.long_work import Progress
from mechconvert.api.paper.loadouts import (
    LoadoutRequest,
    LoadoutSource,
    Refit,
    loadout_of,
)
from mechconvert.api.results import Result
from mechconvert.api.simulating import Run, mean, percent, play_run, report, run_json, whole_run
from mechconvert.core.messages import ENGLISH, Message, message
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.inputs import NO_FILES, Files, Upload
from mechconvert.paper import engine
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.check import IllegalLoadoutError, require_legal
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import loadout_title
from mechconvert.paper.simulation import Simulation, seeded_game, sum_up

MOST_LOADOUTS = 50


@frozen(kw_only=True)
class PaperSimulationRequest(Run):
    """The load-outs to compare, each with the same changes. With none, the standard one."""

    sources: tuple[LoadoutSource, ...] = ()
    changes: Refit = field(factory=Refit)
    catalog: Catalog = field(factory=load_catalog, repr=False)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if len(self.sources) > MOST_LOADOUTS:
            raise InputError(problem("paper.too-many-loadouts", most=MOST_LOADOUTS))


@frozen
class Contender:
    """A load-out in a run, and how often each result came up."""

    name: Message
    source: str | None
    loadout: Loadout
    results: Counter[engine.Result] = field(factory=Counter)


@frozen
class PaperSimulation(Result):
    """A run of games, or a piece of one, with each load-out."""

    request: PaperSimulationRequest
    contenders: tuple[Contender, ...]

    @classmethod
    def joined(cls, pieces: Sequence[Self]) -> Self:
        """The whole run, from all its pieces in any order."""
        request = whole_run([each.request for each in pieces])
        contenders = (
            evolve(parts[0], results=sum((each.results for each in parts), Counter()))
            for parts in zip(*(each.contenders for each in pieces), strict=True)
        )
        return cls(request, tuple(contenders))

    @property
    def tallies(self) -> list[Simulation]:
        """The figures of each contender."""
        return [sum_up(each.results, len(self.request.catalog.waves)) for each in self.contenders]

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        tallies = self.tallies
        listed = [
            {
                "name": in_words(each.name, lang),
                "source": each.source,
                "loadout": each.loadout.as_json(),
                **tally.as_json(),
            }
            for each, tally in zip(self.contenders, tallies, strict=True)
        ]
        return {**tallies[0].as_json(), **run_json(self.request), "loadouts": listed}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        tallies, names = self.tallies, [each.name.text(lang) for each in self.contenders]
        yield from report(self.request, names, tallies, self._rows(tallies, lang))
        best = sorted(tallies, key=lambda tally: -tally.win_rate)
        if best[1:] and best[1].interval[1] > best[0].interval[0]:
            yield Line(message("paper-cli.simulate.too-close"), paragraph=True)

    def _rows(self, tallies: Sequence[Simulation], lang: str) -> Iterator[list[object]]:
        for wave in tallies[0].losses_by_wave:
            lost = (percent(each.losses_by_wave[wave], each.games) for each in tallies)
            yield [message("paper-cli.simulate.lost", wave=wave), *lost]
        scores = (mean(each.mean_score, lang) for each in tallies)
        yield [message("paper-cli.simulate.score"), *scores]
        weights = (f"{each.loadout.weight} W" for each in self.contenders)
        yield [message("paper-cli.simulate.weight"), *weights]


def simulate_paper(
    request: PaperSimulationRequest, files: Files = NO_FILES, progress: Progress | None = None
) -> PaperSimulation:
    """Play the same seeded games with each load-out. All are checked before any is played."""
    entered = [_contender(request, source, files) for source in request.sources or (None,)]
    games = [seeded_game(each.loadout, request.catalog, request.at_random) for each in entered]
    played = zip(entered, play_run(request, games, progress), strict=True)
    return PaperSimulation(request, tuple(evolve(each, results=found) for each, found in played))


def _contender(request: PaperSimulationRequest, source: LoadoutSource, files: Files) -> Contender:
    asked = LoadoutRequest(source=source, changes=request.changes, catalog=request.catalog)
    loadout = loadout_of(asked, files)
    typed = source.name if isinstance(source, Upload) else source
    try:
        require_legal(loadout)
    except IllegalLoadoutError as error:
        place = Place(typed) if typed else None
        raise IllegalLoadoutError(*(evolve(each, place=place) for each in error.problems)) from None
    if typed and not loadout.name and (isinstance(source, Upload) or files.is_file(typed)):
        return Contender(message("core.as-is", text=PurePath(typed).stem), typed, loadout)
    return Contender(loadout_title(loadout), typed, loadout)
