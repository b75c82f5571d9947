"""`mechconvert event announce`."""

from pathlib import Path

from mechconvert.api.army.event_announce import AnnounceRequest, announce_event
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import unit_finder
from mechconvert.cli.options import catalog_option, json_option, paper_option, templates_option
from mechconvert.cli.printing import print_options
from mechconvert.cli.refereeing import event_argument
from mechconvert.cli.showing import remark, show_result
from mechconvert.core.messages import message
from mechconvert.sheets.document import save_document


@command("announce", "rounds_help.announce")
@event_argument
@option("--note", "notes", multiple=True, metavar="TEXT", help="rounds_help.note")
@option("-o", "--output", metavar="FILE", help="rounds_help.write-announcement")
@paper_option
@templates_option
@catalog_option
@json_option
def announce(
    event_file: str,
    notes: tuple[str, ...],
    output: str | None,
    paper: str,
    templates: Path | None,
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    request = AnnounceRequest(event=event_file, notes=notes)
    announced = announce_event(request, unit_finder(catalog_folder, None))
    if output is not None:
        save_document(announced.page(print_options(paper, templates)), output)
        remark(message("cli.saved", path=output))
    if output is None or as_json:
        show_result(announced, as_json=as_json)
