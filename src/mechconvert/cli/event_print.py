"""`mechconvert event print`."""

import sys
from pathlib import Path

from mechconvert.api.army.event_print import EventPacksRequest, make_event_packs
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language
from mechconvert.cli.options import catalog_option, paper_option, templates_option
from mechconvert.cli.printing import parts_option, print_options, style_option
from mechconvert.cli.refereeing import entries_argument, event_argument
from mechconvert.cli.showing import progress_bar, remark, report, show_blocks
from mechconvert.core.messages import message
from mechconvert.core.reading.files import is_folder
from mechconvert.sheets.document import ENDINGS, save_document
from mechconvert.sheets.pack.event_packs import save_packs
from mechconvert.sheets.page import Style
from mechconvert.sheets.parts import Part


@command("print", "army_help.print")
@event_argument
@entries_argument
@option("-o", "--output", default="packs", type=Path, metavar="FOLDER|FILE", help="army_help.packs")
@option("--player", "players", multiple=True, metavar="NAME", help="army_help.only-player")
@style_option
@parts_option
@paper_option
@templates_option
@from_option
@catalog_option
def print_packs(
    event_file: str,
    entries: str,
    output: Path,
    players: tuple[str, ...],
    style: Style,
    parts: tuple[Part, ...],
    paper: str,
    templates: Path | None,
    megamek: str | None,
    catalog_folder: Path | None,
) -> None:
    options, name = print_options(paper, templates, style=style), str(output)
    request = EventPacksRequest(
        event=event_file,
        entries=entries,
        output=name,
        players=players,
        options=options,
        parts=parts,
    )
    packs = make_event_packs(request, unit_finder(catalog_folder, megamek))
    show_blocks(packs.notices(language()), err=True)
    in_one_file, documents = output.suffix.lower() in ENDINGS, packs.documents
    if in_one_file and documents:
        save_document(packs.in_one_file(name), output)
        remark(message("cli.printed", path=output))
    elif not in_one_file and (documents or is_folder(output)):
        with progress_bar(message("event.printing")) as progress:
            notes = save_packs(packs.check, documents, output, progress)
        report(notes)
        if documents:
            remark(message("event.printed", count=len(documents), folder=output))
    show_blocks(packs.remarks(language()), err=True)
    sys.exit(int(packs.ending))
