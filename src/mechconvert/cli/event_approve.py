"""`mechconvert event approve`."""

from pathlib import Path

from mechconvert.api.army.event_approve import ApproveRequest, approve_unit
from mechconvert.cli.commands import argument, command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.options import catalog_option, json_option
from mechconvert.cli.refereeing import event_argument, rewrite
from mechconvert.cli.showing import show_result
from mechconvert.cli.values import Whole
from mechconvert.core.messages import message
from mechconvert.units.unit import MOST_COST


@command("approve", "rounds_help.approve")
@event_argument
@argument("unit", nargs=-1, required=True, metavar="UNIT")
@option("--price", type=Whole(1, MOST_COST), metavar="N", help="rounds_help.price")
@from_option
@catalog_option
@json_option
def approve(
    event_file: str,
    unit: tuple[str, ...],
    price: int | None,
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
) -> None:
    request = ApproveRequest(event=event_file, unit=" ".join(unit), price=price)
    approved = approve_unit(request, unit_finder(catalog_folder, megamek))
    rewrite(event_file, approved.event_text)
    show_result(approved, message("cli.saved", path=event_file), as_json=as_json)
