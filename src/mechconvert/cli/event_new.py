"""`mechconvert event new`."""

import os
from pathlib import Path
from typing import Any

import click

from mechconvert.army.checksums import catalog_fingerprint, unit_fingerprint
from mechconvert.army.event_rules import Approval, Event
from mechconvert.army.events.event_file import event_text, with_full_names
from mechconvert.army.limits import MOST_MODELS
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language, words
from mechconvert.cli.options import catalog_option, force_option
from mechconvert.cli.refereeing import CAP, SCENARIO
from mechconvert.cli.terminal import remark
from mechconvert.cli.values import Term, Whole
from mechconvert.conversion.finder import UnitFinder, names_a_file
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.files import read_text
from mechconvert.core.text import excerpt, one_line
from mechconvert.core.writing import write_file
from mechconvert.units import Rank

_FLAGS = {"banned": "--ban", "prices": "--price", "copies": "--copies"}


@command("new", "army_help.new")
@click.argument("file", required=False, metavar="[FILE]")
@option("--cap", type=CAP, required=True, metavar="N", help="army_help.cap")
@option("--name", default="", metavar="TEXT", help="army_help.name")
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
    path = file or output or "event.toml"
    finder = unit_finder(catalog_folder, megamek)
    listed = read_text(given["players_file"]).splitlines() if given["players_file"] else []
    players = (one_line(name) for name in (*given["players"], *listed))
    event = Event(
        name=one_line(given["name"]),
        cap=given["cap"],
        scenarios=tuple(dict.fromkeys(given["scenarios"])),
        both_sides=not given["one_side"],
        players=tuple(name for name in players if name and not name.startswith("#")),
        highest_rank=given["highest_rank"],
        max_copies=given["max_copies"],
        max_infantry_bases=given["max_infantry_bases"],
        banned=given["banned"],
        catalog=catalog_fingerprint(finder.catalog),
        prices=dict(_numbered(text, "--price") for text in given["prices"]),
        copies=dict(_numbered(text, "--copies") for text in given["copies"]),
        approved=tuple(_approval(text, finder, Path(path).parent) for text in given["approve"]),
    )
    event = with_full_names(event, finder.catalog, lambda keys: Place(_FLAGS[str(keys[0])]))
    write_file(path, event_text(event, language()), replace=force)
    remark(message("event.written", path=path))


def _numbered(text: str, flag: str) -> tuple[str, int]:
    name, _, number = (part.strip() for part in text.rpartition("="))
    if not name or not number.isdecimal() or len(number) > 9:
        raise InputError(problem("event.needs-number", Place(flag), text=excerpt(text), flag=flag))
    return name, int(number)


def _approval(text: str, finder: UnitFinder, folder: Path) -> Approval:
    name, price = _numbered(text, "--approve") if "=" in text else (text, None)
    found = finder.find(name)
    if found.official:
        raise InputError(
            problem("event.needs-no-approval", Place("--approve"), name=found.unit.name)
        )
    file = None
    if names_a_file(name) and Path(name).resolve().is_relative_to(folder.resolve()):
        file = Path(os.path.relpath(name, folder)).as_posix()
    unit = found.unit
    return Approval(unit.name, unit.cost if price is None else price, unit_fingerprint(unit), file)
