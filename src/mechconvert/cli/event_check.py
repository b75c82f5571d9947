"""`mechconvert event check`."""

import sys
from pathlib import Path

from mechconvert.army.events.entrants import EventCheck
from mechconvert.cli.commands import command, option
from mechconvert.cli.event_entries import checked, entries_argument, event_argument
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language, words
from mechconvert.cli.options import catalog_option, json_option, paper_option, templates_option
from mechconvert.cli.printing import print_options
from mechconvert.cli.terminal import (
    EXIT_FAILED,
    remark,
    report,
    show,
    show_json,
    show_table,
)
from mechconvert.core.messages import message


@command("check", "army_help.check")
@event_argument
@entries_argument
@option("-o", "--output", default="results", type=Path, metavar="FOLDER", help="army_help.results")
@paper_option
@templates_option
@from_option
@catalog_option
@json_option
def check(
    event_file: str,
    entries: str,
    output: Path,
    paper: str,
    templates: Path | None,
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    from mechconvert.sheets.pack import save_results

    result = checked(event_file, entries, unit_finder(catalog_folder, megamek), output)
    notes = save_results(result, output, print_options(paper, templates))
    if as_json:
        show_json(result.as_json(language()))
    else:
        _show(result)
    report(notes)
    remark(message("event.results", folder=output))
    if not result.passed:
        sys.exit(EXIT_FAILED)


def _show(result: EventCheck) -> None:
    rows = [(entrant.name, row) for entrant in result.entrants for row in entrant.rows]
    header = [words(f"army.label.{key}") for key in ("player", "title", "status", "total")]
    show_table(
        header,
        (
            (
                name,
                row.role,
                row.status.label,
                f"{row.verdict.total}/{row.verdict.cap}" if row.verdict and row.verdict.cap else "",
            )
            for name, row in rows
        ),
        right=(3,),
    )
    verdicts = [row.verdict for _, row in rows if row.verdict]
    # A warning may mean that a legal list was not read as its player meant it.
    warnings = [each for it in verdicts for each in it.warnings if each not in result.problems]
    problems = [*(each for it in verdicts for each in it.errors), *warnings, *result.problems]
    if problems:
        show()
        report(problems, err=False)
    show()
    show(result.summary, bold=True)
