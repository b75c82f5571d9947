"""`mechconvert paper sheet`."""

from pathlib import Path
from typing import Any

import click

from mechconvert.api.paper.sheet import PaperSheetRequest, make_paper_sheet
from mechconvert.cli.commands import command, option
from mechconvert.cli.options import paper_option, templates_option
from mechconvert.cli.paper.loadouts import loadout_argument, loadout_options
from mechconvert.cli.printing import print_options
from mechconvert.cli.showing import show_result
from mechconvert.core.messages import message
from mechconvert.core.reading.inputs import DISK
from mechconvert.sheets.document import save_document


@command("sheet", "paper-cli.sheet")
@loadout_argument
@loadout_options
@option("-o", "--output", type=click.Path(), required=True, metavar="FILE", help="cli.print-to")
@paper_option
@option("--rules", is_flag=True, help="paper-cli.option.rules")
@option("--cards", is_flag=True, help="paper-cli.option.cards")
@option("--blank", is_flag=True, help="paper-cli.option.blank")
@templates_option
def sheet(output: str, paper: str, templates: Path | None, **asked: Any) -> None:
    request = PaperSheetRequest(options=print_options(paper, templates), **asked)
    result = make_paper_sheet(request, DISK)
    save_document(result.document, output)
    show_result(result, message("cli.printed", path=output))
