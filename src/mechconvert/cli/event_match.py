"""`mechconvert event match`."""

from pathlib import Path
from typing import Any

import click

from mechconvert.api.army.battle import Battle
from mechconvert.api.army.event_match import MatchRequest, check_match
from mechconvert.cli.commands import argument, command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import words
from mechconvert.cli.options import catalog_option, json_option
from mechconvert.cli.refereeing import cap_option, scenario_option
from mechconvert.cli.showing import show_result


@command("match", "army_help.match")
@argument(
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
    if len(names) != 2:
        raise click.UsageError(words("army_help.match-arguments"))
    battle = Battle(event=event, **terms)
    request = MatchRequest(first=names[0], second=names[1], battle=battle, entries=entries)
    show_result(check_match(request, unit_finder(catalog_folder, megamek)), as_json=as_json)
