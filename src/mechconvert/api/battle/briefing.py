"""How a battle's table is set up and how it is won, in the words of the printed pack."""

from attrs import frozen

from mechconvert.army.forces import Verdict
from mechconvert.army.lists import ArmyList
from mechconvert.battle import Setup
from mechconvert.core.messages import Message, message
from mechconvert.sheets.pack.briefing import briefing
from mechconvert.sheets.rules.first_game import first_game_numbers, first_mechs


@frozen
class BattleBriefing:
    """The steps of setting up, and the ways to win."""

    set_up: tuple[Message, ...]
    victory: tuple[Message, ...]


def brief_battle(setup: Setup) -> BattleBriefing:
    """What to tell the table before the first move. Who starts is settled by then."""
    printed = briefing(Verdict(army_list=ArmyList(), scenario=setup.scenario), setup.edition)
    set_up = [each for each in printed.set_up if each.key != "pack.initiative"]
    mechs = [unit.name for unit in first_mechs()]
    if not setup.scenario and [piece.unit.name for piece in setup.pieces] == mechs:
        key = "rules.first.set-up" if setup.first_game else "web-battle.brief.first"
        set_up = [message(key, cm=first_game_numbers().apart_cm)]
    if len(setup.players) > 2:
        set_up.append(message("house.marked", text=message("web-battle.brief.teams")))
    victory = list(printed.victory)
    if setup.rounds and setup.first_game:
        victory = [message("house.marked", text=message("rules.first.end", rounds=setup.rounds))]
    elif setup.rounds:
        on_points = message("web-battle.brief.on-points", rounds=setup.rounds)
        victory.append(message("house.marked", text=on_points))
    return BattleBriefing(tuple(set_up), tuple(victory))
