"""`mechconvert build`."""

import sys
from pathlib import Path
from random import Random
from typing import Any

import click
from attrs import evolve

from mechconvert.army.building.builder import NoForceError, build_force, build_opponents
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.lines import read_entries
from mechconvert.army.formats.reading import read_lists
from mechconvert.army.formats.writing import lists_text, save_lists
from mechconvert.army.lists import ArmyList
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language, words
from mechconvert.cli.options import catalog_option, force_option, json_option, seed_option
from mechconvert.cli.refereeing import battle_options, referee_for
from mechconvert.cli.terminal import EXIT_FAILED, remark, report, show, show_json
from mechconvert.cli.values import Whole
from mechconvert.core.messages import message
from mechconvert.core.problems import Place
from mechconvert.core.simulation import fresh_seed
from mechconvert.core.text import one_line

_MOST_PROPOSALS = 20


@command("build", "army_help.build")
@battle_options
@option("--include", multiple=True, metavar="UNIT", help="army_help.include")
@option("--owned", metavar="LIST", help="army_help.owned")
@option("--opponent", is_flag=True, help="army_help.opponent")
@option(
    "--count",
    type=Whole(1, _MOST_PROPOSALS),
    default=1,
    metavar="N",
    help="army_help.count",
)
@seed_option
@option("-o", "--output", metavar="FILE", help="army_help.write-list")
@force_option
@from_option
@catalog_option
@json_option
def build(
    include: tuple[str, ...],
    owned: str | None,
    opponent: bool,
    count: int,
    seed: int | None,
    output: str | None,
    force: bool,
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
    **terms: Any,
) -> None:
    referee = referee_for(unit_finder(catalog_folder, megamek), **terms)
    if terms["cap"] is None and terms["event"] is None:
        raise click.UsageError(words("army.built.needs-cap"))
    if terms["scenario"] and not terms["side"]:
        raise click.UsageError(words("army.built.needs-side"))
    flag = Place("--include")
    entries = tuple(entry for text in include for entry in read_entries(one_line(text), flag))
    wanted = ArmyList(entries=entries, place=flag if include else Place(""))
    collection = None if owned is None else _collection(owned)
    drawn = fresh_seed() if seed is None else seed
    rng, forces = Random(drawn), list[Verdict]()
    try:
        for number in range(1, count + 1):
            suffix = f" {number}" if count > 1 else ""
            if opponent:
                pair = build_opponents(referee, include=wanted, owned=collection, rng=rng)
                titles = (words("army.built.force"), words("army.built.opponent"))
                forces += map(_titled, pair, (title + suffix for title in titles))
            else:
                built = build_force(referee, include=wanted, owned=collection, rng=rng)
                forces.append(_titled(built, suffix and words("army.built.force") + suffix))
    except NoForceError as error:
        report(error.problems)
        if as_json:
            show_json(
                {"lists": [], "problems": [each.as_json(language()) for each in error.problems]}
            )
        sys.exit(EXIT_FAILED)
    report(dict.fromkeys(each for built in forces for each in built.problems))
    if output is not None:
        save_lists(forces, output, language(), replace=force)
    if as_json:
        show_json({"seed": drawn, "lists": [each.as_json(language()) for each in forces]})
    else:
        show(lists_text(forces, language()).rstrip())
    if output is not None:
        remark(message("cli.saved", path=output))
    if seed is None:
        remark(message("army.built.seed", seed=drawn))


def _collection(path: str) -> ArmyList:
    """All the lists of a file, as one."""
    first, *others = read_lists(path)
    for other in others:
        entries, problems = first.entries + other.entries, first.problems + other.problems
        first = evolve(first, entries=entries, problems=problems)
    return first


def _titled(force: Verdict, title: str) -> Verdict:
    return evolve(force, army_list=evolve(force.army_list, title=title, place=Place("")))
