"""`mechconvert city sheet`."""

from pathlib import Path
from typing import Any

from mechconvert.api.city.sheet import CitySheetRequest, make_city_sheets
from mechconvert.cli.city.options import city_seed_option, players_option, scenario_argument
from mechconvert.cli.commands import command, option
from mechconvert.cli.options import paper_option, templates_option
from mechconvert.cli.printing import print_options
from mechconvert.cli.showing import show_result
from mechconvert.core.messages import message
from mechconvert.core.reading.inputs import DISK
from mechconvert.sheets.document import save_document


@command("sheet", "city-commands.help.sheet")
@scenario_argument
@players_option
@city_seed_option
@option("--rules/--no-rules", default=True, help="city-commands.option.rules")
@option("-o", "--output", required=True, metavar="FILE", help="cli.print-to")
@paper_option
@templates_option
def sheet(output: str, paper: str, templates: Path | None, **asked: Any) -> None:
    request = CitySheetRequest(options=print_options(paper, templates), **asked)
    result = make_city_sheets(request, DISK)
    save_document(result.document, output)
    show_result(result, message("city-commands.saved.sheet", path=output))
