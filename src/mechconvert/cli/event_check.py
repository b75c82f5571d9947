"""`mechconvert event check`."""

from pathlib import Path

from mechconvert.api.army.event_check import EventCheckRequest, check_event
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.options import catalog_option, json_option, paper_option, templates_option
from mechconvert.cli.printing import print_options
from mechconvert.cli.refereeing import entries_argument, event_argument
from mechconvert.cli.showing import remark, report, show_result
from mechconvert.core.messages import message
from mechconvert.sheets.pack import save_results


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
    request = EventCheckRequest(event=event_file, entries=entries, output=str(output))
    result = check_event(request, unit_finder(catalog_folder, megamek))
    notes = save_results(result.check, output, print_options(paper, templates))
    try:
        show_result(result, as_json=as_json)
    finally:  # It exits if a list is illegal, and the results are saved all the same.
        report(notes)
        remark(message("event.results", folder=output))
