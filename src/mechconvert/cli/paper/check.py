"""`mechconvert paper check`."""

import click

from mechconvert.cli.commands import command, option
from mechconvert.cli.language import language
from mechconvert.cli.options import force_option, json_option
from mechconvert.cli.paper.loadouts import Workshop, loadout_argument, loadout_options
from mechconvert.cli.terminal import (
    EXIT_FAILED,
    remark,
    report,
    show,
    show_json,
    show_table,
    show_wrapped,
    text_of,
)
from mechconvert.core.messages import Message, message
from mechconvert.paper.chassis import BODY, Location, chassis
from mechconvert.paper.check import LoadoutCheck, check_loadout
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import loadout_title, save_loadout
from mechconvert.paper.words import penalty_text, term


@command("check", "paper-cli.check")
@loadout_argument
@loadout_options
@option("-o", "--save", type=click.Path(), metavar="FILE", help="paper-cli.option.save")
@force_option
@json_option
def check(
    source: str | None, workshop: Workshop, save: str | None, force: bool, as_json: bool
) -> None:
    loadout = workshop.loadout(source)
    verdict = check_loadout(loadout, workshop.catalog)
    if save is not None and verdict.legal:
        save_loadout(loadout, save, lang=language(), replace=force)
    if as_json:
        show_json(verdict.as_json(language()) | {"loadout": loadout.as_json()})
    else:
        _show_verdict(loadout, verdict)
    if save is not None:
        remark(message("cli.saved" if verdict.legal else "paper-cli.check.not-saved", path=save))
    if not verdict.legal:
        click.get_current_context().exit(EXIT_FAILED)


def _show_verdict(loadout: Loadout, verdict: LoadoutCheck) -> None:
    show(loadout_title(loadout), bold=True)
    rows = [
        (term("location", at), _fitted(loadout, at), f"{loadout.weight_at(at)} W")
        for at in Location
    ]
    show_table(None, rows, right={2}, indent="  ")
    rated, penalty = chassis().rated_weight, penalty_text(verdict.time_penalty)
    show(message("paper-cli.check.weight", weight=verdict.weight, rated=rated, penalty=penalty))
    report(verdict.problems, err=False)
    if verdict.ways_to_lighten:
        show(message("paper-cli.check.lighten", rated=rated))
    for way in verdict.ways_to_lighten:
        show_wrapped(f"- {text_of(way)}", "  ")
    if verdict.legal:
        show(message("paper-cli.check.legal"), bold=True, colour="green")
    else:
        show(message("paper-cli.check.illegal"), bold=True, colour="red")


def _fitted(loadout: Loadout, location: Location) -> Message:
    if location in BODY:
        return message("paper-cli.check.armour", armour=loadout.armour[location])
    weapon = loadout.weapons.get(location)
    return weapon.label if weapon else message("paper.empty-mount")
