"""`mechconvert event pair`, `result` and `standings`."""

from pathlib import Path
from typing import Any

from mechconvert.api.army.event_pair import PairRequest, pair_round
from mechconvert.api.army.event_result import ResultRequest, record_results
from mechconvert.api.army.event_standings import event_standings
from mechconvert.api.army.tournament import RoundsRequest
from mechconvert.army.events.rounds import MOST_ROUNDS
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language
from mechconvert.cli.options import (
    catalog_option,
    json_option,
    paper_option,
    seed_option,
    templates_option,
)
from mechconvert.cli.printing import print_options
from mechconvert.cli.refereeing import event_argument, rewrite
from mechconvert.cli.showing import show_result
from mechconvert.cli.values import Whole
from mechconvert.core.messages import message
from mechconvert.core.problems import OutputError, Place, problem
from mechconvert.core.writing import write_file
from mechconvert.sheets.document import ENDINGS, save_document

_ROUND = Whole(1, MOST_ROUNDS)


@command("pair", "rounds_help.pair")
@event_argument
@option("--entries", metavar="FOLDER|FILE", help="rounds_help.entries")
@option("--redo", is_flag=True, help="rounds_help.redo")
@option("--round", type=_ROUND, metavar="N", help="rounds_help.show-round")
@seed_option
@option("-o", "--output", metavar="FILE", help="rounds_help.write-round")
@paper_option
@templates_option
@from_option
@catalog_option
@json_option
def pair(
    event_file: str,
    output: str | None,
    paper: str,
    templates: Path | None,
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
    **given: Any,
) -> None:
    request = PairRequest(event=event_file, **given)
    paired, saved = pair_round(request, unit_finder(catalog_folder, megamek)), []
    if output is not None:
        save_document(paired.page(print_options(paper, templates)), output)
        saved.append(message("cli.saved", path=output))
    if paired.is_new:
        rewrite(paired.tournament.rounds_name, paired.tournament.rounds_text(language()))
        saved.append(message("cli.saved", path=paired.tournament.rounds_name))
    show_result(paired, *saved, as_json=as_json)


@command("result", "rounds_help.result")
@event_argument
@option("--winner", "winners", multiple=True, metavar="NAME", help="rounds_help.winner")
@option("--draw", "draws", multiple=True, metavar="NAME", help="rounds_help.draw")
@option("--clear", multiple=True, metavar="NAME", help="rounds_help.clear")
@option("--round", type=_ROUND, metavar="N", help="rounds_help.correct-round")
@option("--drop", multiple=True, metavar="NAME", help="rounds_help.drop")
@option("--join", multiple=True, metavar="NAME", help="rounds_help.join")
@catalog_option
@json_option
def result(event_file: str, catalog_folder: Path | None, as_json: bool, **given: Any) -> None:
    request = ResultRequest(event=event_file, **given)
    recorded = record_results(request, unit_finder(catalog_folder, None))
    if recorded.event_text is not None:
        rewrite(event_file, recorded.event_text)
    rewrite(recorded.tournament.rounds_name, recorded.tournament.rounds_text(language()))
    show_result(recorded, as_json=as_json)


@command("standings", "rounds_help.standings")
@event_argument
@option("-o", "--output", metavar="FILE", help="rounds_help.write-standings")
@paper_option
@templates_option
@catalog_option
@json_option
def standings(
    event_file: str,
    output: str | None,
    paper: str,
    templates: Path | None,
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    table = event_standings(RoundsRequest(event=event_file), unit_finder(catalog_folder, None))
    if output is None:
        show_result(table, as_json=as_json)
        return
    ending = Path(output).suffix.lower()
    if ending in ENDINGS:
        save_document(table.page(print_options(paper, templates)), output)
    elif ending == ".csv":
        write_file(output, table.csv_text(language()))
    else:
        raise OutputError(problem("rounds.standings-ending", Place(output)))
    show_result(table, message("cli.saved", path=output), as_json=as_json)
