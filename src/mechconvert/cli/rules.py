"""`mechconvert rules`."""

from pathlib import Path

from mechconvert.api.rules import FirstGameRequest, RulesRequest, make_first_game, make_rules
from mechconvert.cli.commands import command, option
from mechconvert.cli.options import chosen_edition, edition_option, paper_option, templates_option
from mechconvert.cli.printing import print_options, save, style_option
from mechconvert.cli.showing import remark
from mechconvert.core.edition import Edition
from mechconvert.core.messages import message
from mechconvert.sheets.page import Style


@command("rules", "rules.command")
@option("-o", "--output", required=True, metavar="FILE", help="rules.output")
@option("--first-game", is_flag=True, help="rules.first.option")
@paper_option
@edition_option
@style_option
@templates_option
def rules(
    output: str,
    first_game: bool,
    paper: str,
    edition: Edition | None,
    style: Style,
    templates: Path | None,
) -> None:
    options = print_options(paper, templates, chosen_edition(edition), style)
    if first_game:
        save(make_first_game(FirstGameRequest(options=options)).document, output)
    else:
        save(make_rules(RulesRequest(options=options)).document, output)
        remark(message("rules.first.hint"))
