"""`mechconvert event new`."""

from pathlib import Path
from typing import Any

import click

from mechconvert.api.army.event_new import CustomUnit, NewEventRequest, create_event
from mechconvert.army.limits import MOST_MODELS
from mechconvert.cli.commands import argument, command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language, words
from mechconvert.cli.options import catalog_option, chosen_edition, edition_option, force_option
from mechconvert.cli.refereeing import CAP, SCENARIO
from mechconvert.cli.showing import remark
from mechconvert.cli.values import Term, Whole
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.text import excerpt
from mechconvert.core.writing import write_file
from mechconvert.units import Rank


@command("new", "army_help.new")
@argument("file", required=False, metavar="[FILE]")
@option("--cap", type=CAP, required=True, metavar="N", help="army_help.cap")
@option("--name", default="", metavar="TEXT", help="army_help.name")
@edition_option
@option("--scenario", "scenarios", type=SCENARIO, multiple=True, help="army_help.scenarios")
@option("--one-side", is_flag=True, help="army_help.one-side")
@option("--player", "players", multiple=True, metavar="NAME", help="army_help.player")
@option("--players", "players_file", metavar="FILE", help="army_help.players")
@option("--price", "prices", multiple=True, metavar="UNIT=N", help="army_help.price")
@option("--ban", "banned", multiple=True, metavar="UNIT", help="army_help.ban")
@option("--max-copies", type=Whole(1, MOST_MODELS), metavar="N", help="army_help.max-copies")
@option("--copies", multiple=True, metavar="UNIT=N", help="army_help.copies")
@option(
    "--max-infantry-bases",
    type=Whole(0, MOST_MODELS),
    metavar="N",
    help="army_help.max-bases",
)
@option("--highest-rank", type=Term(Rank), default="captain", help="army_help.highest-rank")
@option("--approve", multiple=True, metavar="UNIT=N", help="army_help.approve")
@option("-o", "--output", metavar="FILE", help="army_help.write-event")
@force_option
@from_option
@catalog_option
def new(
    file: str | None,
    output: str | None,
    force: bool,
    megamek: str | None,
    catalog_folder: Path | None,
    **given: Any,
) -> None:
    if file and output:
        raise click.UsageError(words("army_help.two-outputs"))
    given |= {
        "edition": chosen_edition(given["edition"]),
        "both_sides": not given.pop("one_side"),
        "prices": dict(_numbered(text, "--price") for text in given["prices"]),
        "copies": dict(_numbered(text, "--copies") for text in given["copies"]),
        "approve": tuple(
            CustomUnit(*_numbered(text, "--approve")) if "=" in text else CustomUnit(text)
            for text in given["approve"]
        ),
    }
    request = NewEventRequest(file_name=file or output or "event.toml", **given)
    made = create_event(request, unit_finder(catalog_folder, megamek))
    write_file(made.file_name, made.file_text(language()), replace=force)
    remark(message("event.written", path=made.file_name))


def _numbered(text: str, flag: str) -> tuple[str, int]:
    name, _, number = (part.strip() for part in text.rpartition("="))
    if not name or not number.isdecimal() or len(number) > 9:
        raise InputError(problem("event.needs-number", Place(flag), text=excerpt(text), flag=flag))
    return name, int(number)
