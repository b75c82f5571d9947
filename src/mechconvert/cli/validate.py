"""`mechconvert validate`."""

import sys
from pathlib import Path
from typing import Any

import click

from mechconvert.army.checking.referee import Referee
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.reading import parse_lists
from mechconvert.army.lists import ArmyList
from mechconvert.cli.commands import command
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language
from mechconvert.cli.options import catalog_option, json_option
from mechconvert.cli.refereeing import battle_options, lacks_terms, referee_for, show_verdict
from mechconvert.cli.terminal import EXIT_FAILED, EXIT_UNREADABLE, report, show, show_json
from mechconvert.core.limits import TEXT_FILE_BYTES
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.files import too_large

# With more lists than this, the units of each would bury the verdicts.
_MOST_ROSTERS = 6


@command("validate", "army_help.validate")
@click.argument(
    "lists", nargs=-1, required=True, metavar="LIST...", type=click.Path(readable=False)
)
@battle_options
@from_option
@catalog_option
@json_option
def validate(
    lists: tuple[str, ...],
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
    **terms: Any,
) -> None:
    referee = referee_for(unit_finder(catalog_folder, megamek), **terms)
    verdicts: list[Verdict] = []
    unread: list[Verdict] = []
    for source in lists:
        try:
            verdicts += _checked(referee, source)
        except InputError as error:
            report(error.problems)
            unread.append(Verdict.unreadable(ArmyList(place=Place(source)), error))
            verdicts += unread[-1:] if as_json else ()
    if as_json:
        show_json({"lists": [each.as_json(language()) for each in verdicts]})
        verdicts = [each for each in verdicts if not any(each is it for it in unread)]
    else:
        _show(verdicts)
    # In an event, a list that does not say what it is for is the player's mistake.
    if all(lacks_terms(each) and referee.event is None for each in verdicts):
        sys.exit(EXIT_UNREADABLE)
    if unread or not all(each.legal for each in verdicts):
        sys.exit(EXIT_FAILED)


def _checked(referee: Referee, source: str) -> list[Verdict]:
    if source != "-":
        return referee.check_file(source)
    data = sys.stdin.buffer.read(TEXT_FILE_BYTES + 1)
    if len(data) > TEXT_FILE_BYTES:
        raise too_large(source, TEXT_FILE_BYTES)
    return [referee.check(each) for each in parse_lists(decode(data, source), source)]


def _show(verdicts: list[Verdict]) -> None:
    for verdict in verdicts:
        show_verdict(verdict, roster=len(verdicts) <= _MOST_ROSTERS)
        if len(verdicts) > 1:
            show()
    if len(verdicts) > 1:
        legal = sum(each.legal for each in verdicts)
        show(message("army.verdict.count", legal=legal, lists=len(verdicts)), bold=True)
