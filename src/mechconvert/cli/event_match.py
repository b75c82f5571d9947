"""`mechconvert event match`."""

import sys
from pathlib import Path
from typing import Any

import click

from mechconvert.army.events.entrants import Entrant
from mechconvert.army.events.matches import match_lists
from mechconvert.army.formats.reading import read_lists
from mechconvert.army.lists import ArmyList
from mechconvert.cli.commands import command, option
from mechconvert.cli.event_entries import checked
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language, words
from mechconvert.cli.options import catalog_option, json_option
from mechconvert.cli.refereeing import (
    cap_option,
    referee_for,
    scenario_option,
    show_verdict,
)
from mechconvert.cli.terminal import EXIT_FAILED, EXIT_UNREADABLE, show, show_json
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.files import is_folder


@command("match", "army_help.match")
@click.argument(
    "names",
    nargs=-1,
    required=True,
    metavar="[EVENT] ATTACKER DEFENDER",
    type=click.Path(readable=False),
)
@scenario_option
@cap_option
@option("--event", metavar="FILE", help="army_help.event")
@option("--entries", metavar="FOLDER|FILE", help="army_help.entries")
@from_option
@catalog_option
@json_option
def match(
    names: tuple[str, ...],
    event: str | None,
    entries: str | None,
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
    **terms: Any,
) -> None:
    if len(names) == 3 and event is None:
        event, names = names[0], names[1:]
    if len(names) != 2 or (entries and event is None):
        raise click.UsageError(words("army_help.match-arguments"))
    referee = referee_for(unit_finder(catalog_folder, megamek), event=event, **terms)
    inside = None
    if entries and event:
        result = checked(event, entries, referee.finder)
        inside = Path(entries) if is_folder(entries) else Path(entries).parent
        first, second = (_lists_of(result.entrant(name)) for name in names)
    else:
        first, second = map(read_lists, names)
    game = match_lists(referee, first, second, inside)
    if as_json:
        show_json(game.as_json(language()))
    else:
        for force in (game.first, game.second):
            show_verdict(force, roster=False)
        show()
        show(game.initiative, bold=True)
    if not game.legal:
        sys.exit(EXIT_UNREADABLE if None in (game.first.cap, game.second.cap) else EXIT_FAILED)


def _lists_of(entrant: Entrant) -> list[ArmyList]:
    sent = [verdict for each in entrant.standings for verdict in each.verdicts if verdict.cap]
    if not sent:
        raise InputError(problem("event.sent-nothing", name=entrant.name))
    return [verdict.army_list for verdict in sent]
