"""The command and its options."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import click

from mechconvert.cli.commands import F, command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.odds import distances, documents, report, rolls
from mechconvert.cli.odds.answer import Answer
from mechconvert.cli.odds.question import Flags, ask
from mechconvert.cli.odds.values import Distance, Word
from mechconvert.cli.options import catalog_option, json_option, seed_option
from mechconvert.cli.terminal import show_json
from mechconvert.cli.values import Whole
from mechconvert.combat import Cover, Facing, roll
from mechconvert.combat.rules import (
    FARTHEST_CM,
    MOST_ACTIONS,
    MOST_IN_A_GROUP,
    MOST_SHOTS,
    MOST_TARGET_DICE,
)
from mechconvert.units import Pace, Rank

_DICE = Whole(0, MOST_TARGET_DICE)
_GROUP = Whole(1, MOST_IN_A_GROUP)
_SHOTS = Whole(1, MOST_SHOTS)
_ECMS = Whole(0, MOST_IN_A_GROUP)


def _value(flag: str, kind: Any, metavar: str, *other_names: str) -> Callable[[F], F]:
    return option(f"--{flag}", *other_names, type=kind, metavar=metavar, help=f"odds.flag.{flag}")


def _switch(flag: str) -> Callable[[F], F]:
    return option(f"--{flag}", is_flag=True, help=f"odds.flag.{flag}")


@command("odds", "odds.help")
@click.argument("names", nargs=-1, metavar="[ATTACKER] [TARGET]")
@_value("range", Distance(FARTHEST_CM), "CM")
@_value("weapon", str, "ID")
@_value("count", _SHOTS, "N")
@_value("shots", _SHOTS, "N")
@_switch("concentrate")
@_switch("separate")
@_switch("alpha-strike")
@_value("heat", Whole(0, 999), "N")
@_switch("ram")
@_switch("strike")
@_switch("explosion")
@_value("pace", Word(Pace), "PACE")
@_value("squad", _GROUP, "N", "--bases")
@_value("rank", Word(Rank), "RANK")
@_value("command", Whole(0, MOST_ACTIONS), "N")
@_value("bearing", Whole(-360, 360), "DEGREES")
@_switch("tag")
@_value("disrupt", _ECMS, "N")
@_switch("stealth")
@_value("target-pace", Word(Pace), "PACE")
@_value("defence", _DICE, "DICE", "--defense")
@_value("cover", Word(Cover, _DICE), "LEVEL|DICE")
@_value("facing", Word(Facing), "SIDE")
@_value("target-bases", _GROUP, "N")
@_value("ams", _DICE, "DICE")
@_value("ecm", _ECMS, "N")
@_switch("no-target-stealth")
@_switch("roll")
@seed_option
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
    flags = Flags(**given)
    question = ask(flags, names, unit_finder(catalog_folder, megamek))
    if question.cm is None:
        if as_json:
            return show_json(documents.of_distances(question))
        return distances.show_distances(question)
    answer = Answer(question)
    if not flags.roll:
        return show_json(documents.of_answer(answer)) if as_json else report.show_answer(answer)
    outcome = roll(answer.odds.salvo, Random(flags.seed))
    if as_json:
        return show_json(documents.of_roll(answer, outcome))
    return rolls.show_roll(answer, outcome)
