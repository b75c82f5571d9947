"""`mechconvert validate`."""

import sys
from pathlib import Path
from typing import Any

import click

from mechconvert.api.army.battle import Battle
from mechconvert.api.army.validating import ValidateRequest, validate_lists
from mechconvert.api.sources import Source
from mechconvert.cli.commands import argument, command
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.options import catalog_option, json_option
from mechconvert.cli.refereeing import battle_options
from mechconvert.cli.showing import show_result
from mechconvert.core.limits import TEXT_FILE_BYTES
from mechconvert.core.reading.inputs import Upload


@command("validate", "army_help.validate")
@argument("lists", nargs=-1, required=True, metavar="LIST...", type=click.Path(readable=False))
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
    request = ValidateRequest(lists=tuple(map(_source, lists)), battle=Battle(**terms))
    show_result(validate_lists(request, unit_finder(catalog_folder, megamek)), as_json=as_json)


def _source(typed: str) -> Source:
    return Upload(typed, sys.stdin.buffer.read(TEXT_FILE_BYTES + 1)) if typed == "-" else typed
