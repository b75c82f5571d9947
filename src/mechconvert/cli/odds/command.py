"""The command and its options."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from mechconvert.api.odds.attack import work_out_odds
from mechconvert.api.odds.request import MOST_HEAT, OddsRequest
from mechconvert.cli.commands import F, argument, command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import words
from mechconvert.cli.odds.values import Distance, Word
from mechconvert.cli.options import (
    catalog_option,
    chosen_edition,
    edition_option,
    json_option,
    seed_option,
)
from mechconvert.cli.showing import show_result
from mechconvert.cli.values import Term, Whole
from mechconvert.combat import Cover, Facing
from mechconvert.combat.rules import (
    FARTHEST_CM,
    MOST_IN_A_GROUP,
    MOST_LENT_ACTIONS,
    MOST_SHOTS,
    MOST_TARGET_DICE,
)
from mechconvert.core.text import excerpt, printable
from mechconvert.units import Location, Pace, Rank

_DICE = Whole(0, MOST_TARGET_DICE)
_GROUP = Whole(1, MOST_IN_A_GROUP)
_SHOTS = Whole(1, MOST_SHOTS)
_ECMS = Whole(0, MOST_IN_A_GROUP)


def _value(flag: str, kind: Any, metavar: str, *other_names: str) -> Callable[[F], F]:
    return option(f"--{flag}", *other_names, type=kind, metavar=metavar, help=f"odds.flag.{flag}")


def _switch(flag: str) -> Callable[[F], F]:
    return option(f"--{flag}", is_flag=True, help=f"odds.flag.{flag}")


@command("odds", "odds.help")
@argument("names", nargs=-1, metavar="[ATTACKER] [TARGET]")
@_value("range", Distance(FARTHEST_CM), "CM")
@_value("weapon", str, "ID")
@_value("count", _SHOTS, "N")
@_value("shots", _SHOTS, "N")
@_switch("concentrate")
@_switch("separate")
@_switch("alpha-strike")
@_value("heat", Whole(0, MOST_HEAT), "N")
@_switch("ram")
@_switch("strike")
@_switch("explosion")
@_value("assault", Term(Location), "LOCATION")
@_switch("clinging")
@_value("pace", Word(Pace), "PACE")
@_value("squad", _GROUP, "N", "--bases")
@_value("bases-in-range", _GROUP, "N")
@_value("target-number", _GROUP, "N")
@_value("rank", Word(Rank), "RANK")
@_value("command", Whole(0, MOST_LENT_ACTIONS), "N")
@_value("bearing", Whole(-360, 360), "DEGREES")
@_switch("tag")
@_value("disrupt", _ECMS, "N")
@_switch("stealth")
@_value("target-pace", Word(Pace), "PACE")
@_value("defence", _DICE, "DICE", "--defense")
@_value("cover", Word(Cover, _DICE), "LEVEL|DICE")
@_value("facing", Word(Facing), "SIDE")
@_switch("unseen")
@option("--damage", multiple=True, metavar="LOCATION=N", help="odds.flag.damage")
@_value("target-bases", _GROUP, "N")
@_value("ams", _DICE, "DICE")
@_value("ecm", _ECMS, "N")
@_switch("no-target-stealth")
@_switch("roll")
@seed_option
@edition_option
@_switch("house-rules")
@from_option
@catalog_option
@json_option
def odds(
    names: tuple[str, ...],
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
    **given: Any,
) -> None:
    if len(names) > 2:
        too_many = words("odds.bad.too-many-names", names=excerpt(" ".join(names)))
        raise click.UsageError(printable(too_many))
    # Beside --weapon, a single unit is the target.
    is_lone_weapon = given["weapon"] is not None and len(names) < 2
    given.update(zip(["target"] if is_lone_weapon else ["attacker", "target"], names, strict=False))
    given |= {
        "edition": chosen_edition(given["edition"]),
        "damage": ",".join(given["damage"]) or None,
    }
    request = OddsRequest(**given)
    result = work_out_odds(request, unit_finder(catalog_folder, megamek))
    show_result(result, as_json=as_json)
