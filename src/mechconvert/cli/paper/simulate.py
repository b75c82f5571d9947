"""`mechconvert paper simulate`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
from attrs import evolve

from mechconvert.cli.commands import command
from mechconvert.cli.options import json_option
from mechconvert.cli.paper.loadouts import Workshop, loadout_options
from mechconvert.cli.simulating import Run, mean, percent, run_options, show_report
from mechconvert.cli.terminal import show_json, show_wrapped, text_of
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.files import is_file
from mechconvert.paper import simulation
from mechconvert.paper.check import IllegalLoadoutError, require_legal
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import loadout_title
from mechconvert.paper.simulation import Simulation

MOST_LOADOUTS = 50


@command("simulate", "paper-cli.simulate")
@click.argument("sources", metavar="[LOADOUT]...", nargs=-1, type=click.Path(readable=False))
@loadout_options
@run_options
@json_option
def simulate(sources: Sequence[str], workshop: Workshop, run: Run, as_json: bool) -> None:
    if len(sources) > MOST_LOADOUTS:
        raise InputError(problem("paper.too-many-loadouts", most=MOST_LOADOUTS))
    given: Sequence[str | None] = sources or [None]
    loadouts = [_legal(workshop, source) for source in given]
    names = [_name(loadout, source) for loadout, source in zip(loadouts, given, strict=True)]
    with run.playing(len(loadouts)) as count:
        tallies = [
            simulation.simulate(
                each,
                run.games,
                seed=run.seed,
                at_random=run.at_random,
                catalog=workshop.catalog,
                progress=count,
            )
            for each in loadouts
        ]
    if as_json:
        listed = [
            {"name": name, "source": source, "loadout": loadout.as_json(), **tally.as_json()}
            for name, source, loadout, tally in zip(names, given, loadouts, tallies, strict=True)
        ]
        show_json({**tallies[0].as_json(), **run.as_json(), "loadouts": listed})
        return
    show_report(run, names, tallies, _rows(loadouts, tallies))
    best = sorted(tallies, key=lambda tally: -tally.win_rate)
    if best[1:] and best[1].interval[1] > best[0].interval[0]:
        show_wrapped(message("paper-cli.simulate.too-close"))


def _legal(workshop: Workshop, source: str | None) -> Loadout:
    """Every load-out is checked before any is played, and a fault names its file."""
    loadout = workshop.loadout(source)
    try:
        require_legal(loadout)
    except IllegalLoadoutError as error:
        place = Place(source) if source else None
        raise IllegalLoadoutError(*(evolve(each, place=place) for each in error.problems)) from None
    return loadout


def _name(loadout: Loadout, source: str | None) -> str:
    if not loadout.name and source and is_file(source):
        return Path(source).stem
    return text_of(loadout_title(loadout))


def _rows(loadouts: list[Loadout], tallies: list[Simulation]) -> Iterator[list[object]]:
    for wave in tallies[0].losses_by_wave:
        lost = (percent(each.losses_by_wave[wave] / each.games) for each in tallies)
        yield [message("paper-cli.simulate.lost", wave=wave), *lost]
    yield [message("paper-cli.simulate.score"), *(mean(each.mean_score) for each in tallies)]
    yield [message("paper-cli.simulate.weight"), *(f"{each.weight} W" for each in loadouts)]
