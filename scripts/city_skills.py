"""Measure whether City Defence's skills are worth pursuing: `city_skills.py GAMES SEED`."""

import sys
from collections.abc import Sequence
from random import Random
from statistics import fmean

from attrs import evolve, frozen

from mechconvert.city import Bot, Ending, Game, Scenario, load_scenario, play, scenario_ids
from mechconvert.city.choices import Choice, CrossBox, PlaceBlack
from mechconvert.city.skills import lines_through
from mechconvert.city.terms import Space, Zone


@frozen
class IgnoringSkills:
    """The bot, putting the black die on Skills only when it can go nowhere else."""

    bot: Bot

    def choose(self, game: Game, choices: Sequence[Choice]) -> Choice:
        """What the bot would choose if the Lab were shut."""
        others = [c for c in choices if not (isinstance(c, PlaceBlack) and c.space is Space.SKILLS)]
        return self.bot.choose(evolve(game, damaged=game.damaged | {Zone.LAB}), others)


def gained_from_the_grid(game: Game) -> bool:
    """Whether any pilot has completed a line."""
    return any(
        line <= pilot.crossed
        for pilot in game.pilots
        for box in pilot.crossed
        for line in lines_through(game.scenario.mecha.skills, CrossBox(*box)).values()
    )


def measure(scenario: Scenario, games: int, seed: int, bot: Bot) -> tuple[float, float, float]:
    """The share of games with a skill from the grid, and won when pursuing and ignoring skills."""
    pursuing, ignoring = (
        [play(scenario, player, Random(f"{seed}/{number}")) for number in range(games)]
        for player in (bot, IgnoringSkills(bot))
    )
    won = [fmean(game.ending is Ending.VICTORY for game in run) for run in (pursuing, ignoring)]
    return fmean(map(gained_from_the_grid, pursuing)), won[0], won[1]


if __name__ == "__main__":
    print("Scenario, a skill from the grid, won pursuing skills, won ignoring them")
    for name in scenario_ids():
        rates = measure(load_scenario(name), int(sys.argv[1]), int(sys.argv[2]), Bot())
        print(name, *(f"{rate:.1%}" for rate in rates))
