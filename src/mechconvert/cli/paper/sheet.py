"""`mechconvert paper sheet`."""

from pathlib import Path

import click

from mechconvert.cli.commands import command, option
from mechconvert.cli.options import paper_option, templates_option
from mechconvert.cli.paper.loadouts import Workshop, loadout_argument, loadout_options
from mechconvert.cli.printing import print_options, save
from mechconvert.cli.terminal import report
from mechconvert.paper.check import check_loadout


@command("sheet", "paper-cli.sheet")
@loadout_argument
@loadout_options
@option("-o", "--output", type=click.Path(), required=True, metavar="FILE", help="cli.print-to")
@paper_option
@option("--rules", is_flag=True, help="paper-cli.option.rules")
@option("--cards", is_flag=True, help="paper-cli.option.cards")
@option("--blank", is_flag=True, help="paper-cli.option.blank")
@templates_option
def sheet(
    source: str | None,
    workshop: Workshop,
    output: str,
    paper: str,
    rules: bool,
    cards: bool,
    blank: bool,
    templates: Path | None,
) -> None:
    from mechconvert.sheets.paper import play_sheet

    loadout = workshop.loadout(source) if workshop.asked_for(source) or not blank else None
    options, catalog = print_options(paper, templates), workshop.catalog
    document = play_sheet(loadout, options, rules=rules, cards=cards, blank=blank, catalog=catalog)
    if loadout:
        report(check_loadout(loadout, catalog).problems)
    save(document, output)
