"""`mechconvert build`."""

from pathlib import Path
from typing import Any

from attrs import evolve, fields_dict

from mechconvert.api.army.battle import Battle
from mechconvert.api.army.building import MOST_PROPOSALS, BuildRequest, build_forces, family_player
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import from_option, unit_finder
from mechconvert.cli.language import language
from mechconvert.cli.options import catalog_option, force_option, json_option, seed_option
from mechconvert.cli.refereeing import battle_options
from mechconvert.cli.showing import show_result
from mechconvert.cli.values import Whole
from mechconvert.core.writing import write_file


@command("build", "army_help.build")
@battle_options
@option("--include", multiple=True, metavar="UNIT", help="army_help.include")
@option("--owned", metavar="LIST", help="army_help.owned")
@option("--opponent", is_flag=True, help="army_help.opponent")
@option("--fill", metavar="LIST", help="building.help.fill")
@option("--against", metavar="LIST", help="building.help.against")
@option("--player", "players", multiple=True, metavar="NAME[=N]", help="building.help.player")
@option("--simple", is_flag=True, help="building.help.simple")
@option("--shelf", is_flag=True, help="building.help.shelf")
@option("--count", type=Whole(1, MOST_PROPOSALS), default=1, metavar="N", help="army_help.count")
@seed_option
@option("-o", "--output", metavar="FILE", help="army_help.write-list")
@force_option
@from_option
@catalog_option
@json_option
def build(
    output: str | None,
    force: bool,
    megamek: str | None,
    catalog_folder: Path | None,
    as_json: bool,
    **given: Any,
) -> None:
    battle = Battle(**{key: given.pop(key) for key in fields_dict(Battle)})
    given["players"] = tuple(map(family_player, given["players"]))
    built = build_forces(BuildRequest(battle=battle, **given), unit_finder(catalog_folder, megamek))
    if output is not None and built.proposals:
        write_file(output, built.file_text(output, language()), replace=force)
        built = evolve(built, saved_as=output)
    show_result(built, as_json=as_json)
