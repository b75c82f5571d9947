"""`mechconvert paper best`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from attrs import evolve

from mechconvert.api.paper.best import (
    HEAVIEST,
    MOST_EFFORT,
    MOST_TOP,
    USUAL_TOP,
    PaperBestRequest,
    find_best_loadouts,
)
from mechconvert.cli.commands import F, command, option
from mechconvert.cli.language import language
from mechconvert.cli.options import force_option, json_option, paper_option, templates_option
from mechconvert.cli.paper.loadouts import loadout_argument, loadout_options, weapon_ids
from mechconvert.cli.printing import print_options
from mechconvert.cli.showing import progress_bar, remark, show_result
from mechconvert.cli.simulating import seed_or_fresh
from mechconvert.cli.values import INTEGER
from mechconvert.core.checks import range_faults
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, OutputError, Place, Problem, problem
from mechconvert.core.reading.inputs import DISK
from mechconvert.paper.chassis import chassis
from mechconvert.paper.loadout_file import save_loadout
from mechconvert.paper.search.race import USUAL_EFFORT
from mechconvert.sheets.document import ENDINGS, save_document
from mechconvert.sheets.paper import play_sheet


def _number(flag: str, default: int, metavar: str = "N") -> Callable[[F], F]:
    help_key = f"paper-best.option.{flag}"
    return option(f"--{flag}", type=INTEGER, default=default, metavar=metavar, help=help_key)


@command("best", "paper-best.command")
@loadout_argument
@_number("max-weight", chassis().rated_weight, "W")
@option(
    "--without",
    multiple=True,
    metavar="ID",
    shell_complete=weapon_ids,
    help="paper-best.option.without",
)
@loadout_options
@_number("top", USUAL_TOP)
@_number("effort", USUAL_EFFORT)
@seed_or_fresh
@option("--save", type=click.Path(), metavar="FILE", help="paper-best.option.save")
@option("-o", "--output", type=click.Path(), metavar="FILE", help="paper-best.option.output")
@_number("pick", 1)
@paper_option
@templates_option
@force_option
@json_option
def best(
    *,
    save: str | None,
    output: str | None,
    pick: int,
    paper: str,
    templates: Path | None,
    force: bool,
    as_json: bool,
    **asked: Any,
) -> None:
    # Whatever can be refused is refused before the long wait.
    _require_within("max-weight", asked["max_weight"], 0, HEAVIEST)
    _require_within("top", asked["top"], 1, MOST_TOP)
    _require_within("effort", asked["effort"], 1, MOST_EFFORT)
    _require_within("pick", pick, 1, asked["top"])
    if save is not None and Path(save).suffix.lower() != ".toml":
        raise OutputError(problem("paper.not-toml", Place(save)))
    if save is not None and not force and DISK.is_file(save):
        raise OutputError(problem("core.exists", Place(save)))
    if output is not None and Path(output).suffix.lower() not in ENDINGS:
        raise OutputError(problem("printing.unknown-ending", Place(output)))
    request = PaperBestRequest(**asked)
    with progress_bar(message("paper-best.racing")) as progress:
        result = find_best_loadouts(request, DISK, progress)
    # Shown first, so that a file that cannot be written does not lose the search.
    show_result(result, as_json=as_json)
    if save is None and output is None:
        if not as_json:
            remark(message("paper-best.next", seed=request.seed))
        return
    _require_within("pick", pick, 1, len(result.builds))
    loadout = evolve(result.builds[pick - 1].loadout, name=request.changes.name)
    if save is not None:
        save_loadout(loadout, save, lang=language(), replace=force)
        remark(message("cli.saved", path=save))
    if output is not None:
        options = print_options(paper, templates)
        save_document(play_sheet(loadout, options, catalog=request.catalog), output)
        remark(message("cli.printed", path=output))


def _require_within(flag: str, value: int, low: int, high: int) -> None:
    for fault in range_faults((), value, low, high):
        raise InputError(Problem(fault.message, Place(f"--{flag}")))
