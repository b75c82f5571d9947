"""`mechconvert paper odds`."""

from collections.abc import Sequence

from mechconvert.cli.commands import command, option
from mechconvert.cli.language import language
from mechconvert.cli.options import json_option
from mechconvert.cli.paper.loadouts import Workshop, loadout_argument, loadout_options
from mechconvert.cli.terminal import show, show_json, show_table, show_wrapped, text_of
from mechconvert.core.messages import Message, message, number
from mechconvert.paper.odds import ActionOdds, loadout_odds
from mechconvert.paper.weapons import Keyword
from mechconvert.paper.words import term

_TABLES = {"damage": ".2f", "damage_per_time": ".2f", "destroy_chance": ".0%"}


@command("odds", "paper-cli.odds")
@loadout_argument
@loadout_options
@option("--haste", type=int, default=0, metavar="N", help="paper-cli.option.haste")
@option("--all", "every_weapon", is_flag=True, help="paper-cli.option.all")
@json_option
def odds(
    source: str | None, workshop: Workshop, haste: int, every_weapon: bool, as_json: bool
) -> None:
    loadout = workshop.loadout(source)
    actions = loadout_odds(
        loadout, haste=haste, every_weapon=every_weapon, catalog=workshop.catalog
    )
    if as_json:
        listed = [action.as_json() for action in actions]
        show_json({"haste": haste, "time_penalty": loadout.time_penalty, "actions": listed})
        return
    if haste:
        show_wrapped(message("paper-cli.odds.hasted", haste=haste))
    if not actions:
        show(message("paper-cli.odds.nothing"))
        return
    for figure, spec in _TABLES.items():
        _show_figure(actions, figure, spec)
    for enemy in workshop.catalog.enemies:
        values = {"letter": enemy.letter, "armour": enemy.armour, "circles": enemy.hit_points}
        show(message("paper-cli.odds.enemy", name=enemy.label, **values))
    show()
    for weapon in dict.fromkeys(action.weapon for action in actions):
        if rules := weapon.rules():
            show_wrapped(" ".join(map(text_of, [weapon.label, "·", *rules])))


def _show_figure(actions: Sequence[ActionOdds], figure: str, spec: str) -> None:
    header = [message(f"paper-cli.odds.{figure}"), "", ""]
    letters = [each.enemy.letter for each in actions[0].against]
    rows = [
        [
            _label(action),
            f"P{action.dice}",
            f"T{action.time}",
            *(number(getattr(each, figure), language(), spec) for each in action.against),
        ]
        for action in actions
    ]
    show_table([*header, *letters], rows, right=range(1, len(header) + len(letters)))
    show()


def _label(odds: ActionOdds) -> Message:
    label = message("paper-cli.odds.action", weapon=odds.weapon.label, action=odds.action.label)
    if odds.range:
        return message("paper-cli.odds.case", action=label, case=term("range", odds.range))
    if odds.combo:
        return message("paper-cli.odds.case", action=label, case=term("keyword", Keyword.COMBO))
    return label
