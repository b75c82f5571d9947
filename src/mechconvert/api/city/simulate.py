"""How often the bot saves the city."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from attrs import frozen

from mechconvert.api.blocks import Block
from mechconvert.api.city.scenarios import playable_scenario, shown_name
from mechconvert.api.long_work import Progress
from mechconvert.api.results import Result
from mechconvert.api.simulating import Run, mean, percent, play_run, report, run_json, whole_run
from mechconvert.city import terms
from mechconvert.city.scenario import Scenario
from mechconvert.city.scenario_file import DEFAULT_SCENARIO
from mechconvert.city.simulation import Outcome, Simulation, seeded_game, sum_up
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.reading.inputs import NO_FILES, Files, Upload


@frozen(kw_only=True)
class CitySimulationRequest(Run):
    """A scenario for so many players, in a new city if there is a seed for one."""

    source: Upload | str = DEFAULT_SCENARIO
    players: int = 1
    city_seed: int | None = None


@frozen
class CitySimulation(Result):
    """A run of games, or a piece of one: how often each ending came in each turn."""

    request: CitySimulationRequest
    scenario: Scenario
    outcomes: Counter[Outcome]

    @classmethod
    def joined(cls, pieces: Sequence[Self]) -> Self:
        """The whole run, from all its pieces in any order."""
        request = whole_run([each.request for each in pieces])
        return cls(request, pieces[0].scenario, sum((each.outcomes for each in pieces), Counter()))

    @property
    def tally(self) -> Simulation:
        """The figures."""
        return sum_up(self.outcomes)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {
            **self.tally.as_json(),
            **run_json(self.request),
            "scenario": self.scenario.name,
            "players": self.request.players,
            "city_seed": self.request.city_seed,
        }

    def blocks(self, lang: str = ENGLISH) -> Iterable[Block]:
        tally = self.tally
        rows: list[list[object]] = [
            [message(f"city-commands.lost.{ending}"), percent(count, tally.games)]
            for ending, count in tally.endings.items()
            if ending is not terms.Ending.VICTORY
        ]
        rows.append([message("city-commands.simulate.turns"), mean(tally.mean_turns, lang)])
        rows.append([message("city-commands.simulate.pilots"), self.request.players])
        name = shown_name(self.scenario, self.scenario.name, lang)
        return report(self.request, [name], [tally], rows)


def simulate_city(
    request: CitySimulationRequest, files: Files = NO_FILES, progress: Progress | None = None
) -> CitySimulation:
    """Let the bot, or else a random player, play seeded games."""
    scenario = playable_scenario(request.source, files, request.city_seed)
    game = seeded_game(scenario, request.players, request.at_random)
    return CitySimulation(request, scenario, play_run(request, [game], progress)[0])
