"""`mechconvert paper simulate`."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click
from attrs import evolve

from mechconvert.cli.commands import command, option
from mechconvert.cli.language import language
from mechconvert.cli.options import json_option, seed_option
from mechconvert.cli.paper.loadouts import Workshop, loadout_options
from mechconvert.cli.terminal import progress, show, show_json, show_table, show_wrapped, text_of
from mechconvert.core.files import is_file
from mechconvert.core.messages import message, number
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.simulation import fresh_seed
from mechconvert.core.text import excerpt
from mechconvert.paper import simulation
from mechconvert.paper.check import IllegalLoadoutError, require_legal
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import loadout_title
from mechconvert.paper.simulation import Simulation

MOST_LOADOUTS = 50


@command("simulate", "paper-cli.simulate")
@click.argument("sources", metavar="[LOADOUT]...", nargs=-1, type=click.Path(readable=False))
@loadout_options
@option("--games", type=int, default=1000, metavar="N", help="paper-cli.option.games")
@seed_option
@option("--random", "at_random", is_flag=True, help="paper-cli.option.random")
@json_option
def simulate(
    sources: Sequence[str],
    workshop: Workshop,
    games: int,
    seed: int | None,
    at_random: bool,
    as_json: bool,
) -> None:
    if len(sources) > MOST_LOADOUTS:
        raise InputError(problem("paper.too-many-loadouts", most=MOST_LOADOUTS))
    given: Sequence[str | None] = sources or [None]
    loadouts = [_legal(workshop, source) for source in given]
    names = [_name(loadout, source) for loadout, source in zip(loadouts, given, strict=True)]
    seed = fresh_seed() if seed is None else seed
    with progress(games * len(loadouts), message("paper-cli.simulate.playing")) as count:
        runs = [
            simulation.simulate(
                each,
                games,
                seed=seed,
                at_random=at_random,
                catalog=workshop.catalog,
                progress=count,
            )
            for each in loadouts
        ]
    if as_json:
        listed = [
            {"name": name, "source": source, "loadout": loadout.as_json(), **run.as_json()}
            for name, source, loadout, run in zip(names, given, loadouts, runs, strict=True)
        ]
        player = "random" if at_random else "bot"
        show_json({**runs[0].as_json(), "seed": seed, "player": player, "loadouts": listed})
        return
    _show_runs(names, loadouts, runs)
    show()
    key = "paper-cli.simulate.at-random" if at_random else "paper-cli.simulate.by-bot"
    show_wrapped(message(key, seed=seed))
    best = sorted(runs, key=lambda run: -run.win_rate)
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


def _show_runs(names: list[str], loadouts: list[Loadout], runs: list[Simulation]) -> None:
    def percent(share: float) -> str:
        return number(share, language(), ".1%")

    def row(key: str, cell: Callable[[Simulation], object], **values: object) -> list[object]:
        return [message(f"paper-cli.simulate.{key}", **values), *map(cell, runs)]

    def lost_in(wave: int) -> list[object]:
        return row("lost", lambda run: percent(run.losses_by_wave[wave] / run.games), wave=wave)

    rows = [
        [message("paper-cli.simulate.weight"), *(f"{each.weight} W" for each in loadouts)],
        row("games", lambda run: run.games),
        row("win-rate", lambda run: percent(run.win_rate)),
        row("interval", lambda run: "–".join(map(percent, run.interval))),
        row(
            "score",
            lambda run: number(run.mean_score, language(), ".1f") if run.mean_score else "–",
        ),
        *map(lost_in, runs[0].losses_by_wave),
    ]
    show_table(["", *(excerpt(name, 30) for name in names)], rows, right=range(1, len(runs) + 1))
