"""`mechconvert city sheet`."""

from pathlib import Path

from mechconvert.city.scenario_file import load_scenario
from mechconvert.cli.city.scenarios import city_seed_option, players_option, scenario_argument
from mechconvert.cli.commands import command, option
from mechconvert.cli.options import paper_option, templates_option
from mechconvert.cli.terminal import remark
from mechconvert.core.messages import message


@command("sheet", "city-commands.help.sheet")
@scenario_argument
@players_option
@city_seed_option
@option("--rules/--no-rules", default=True, help="city-commands.option.rules")
@option("-o", "--output", required=True, metavar="FILE", help="cli.print-to")
@paper_option
@templates_option
def sheet(
    source: str,
    players: int,
    seed: int | None,
    rules: bool,
    output: str,
    paper: str,
    templates: Path | None,
) -> None:
    from mechconvert.cli.printing import print_options
    from mechconvert.sheets.city import city_sheets
    from mechconvert.sheets.document import save_document

    options = print_options(paper, templates)
    document = city_sheets(load_scenario(source), options, players=players, seed=seed, rules=rules)
    save_document(document, output)
    remark(message("city-commands.saved.sheet", path=output))
