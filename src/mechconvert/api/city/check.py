"""Whether a scenario can be played."""

from collections.abc import Iterator

from attrs import frozen

from mechconvert.api.blocks import Block, Line, Problems, Tone
from mechconvert.api.city.scenarios import ScenarioRequest, shown_name
from mechconvert.api.results import Ending, Result
from mechconvert.city.grid import board_of, tidy
from mechconvert.city.scenario import Scenario
from mechconvert.city.scenario_file import find_scenario, parse_scenario
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.problems import Problem, Severity
from mechconvert.core.reading.inputs import NO_FILES, Files


@frozen
class CheckedScenario(Result):
    """A scenario, the name of its file, and its errors and warnings."""

    scenario: Scenario
    source: str
    problems: tuple[Problem, ...]

    @property
    def legal(self) -> bool:
        """Whether it can be played."""
        return all(each.severity is not Severity.ERROR for each in self.problems)

    @property
    def ending(self) -> Ending:
        return Ending.DONE if self.legal else Ending.FAILED

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {
            "name": self.scenario.name,
            "legal": self.legal,
            "problems": [each.as_json(lang) for each in self.problems],
            "house_values": self.scenario.house_values,
        }

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        verdict, tone = ("playable", Tone.GOOD) if self.legal else ("unplayable", Tone.BAD)
        name = shown_name(self.scenario, self.scenario.name, lang) or self.source
        yield Line(message(f"city-commands.check.{verdict}", name=name), bold=True, tone=tone)
        yield Problems(self.problems, "  ")
        if self.legal:
            yield from _description(self.scenario, lang)


def check_city_scenario(request: ScenarioRequest, files: Files = NO_FILES) -> CheckedScenario:
    """List what is wrong with a scenario, each fault on its line."""
    file = find_scenario(request.source, files)
    scenario, problems = parse_scenario(file)
    return CheckedScenario(scenario, file.source, problems)


def _description(scenario: Scenario, lang: str) -> Iterator[Block]:
    enemy, board = scenario.enemy, board_of(scenario.city.map)
    named = [f"{shown_name(scenario, state.name, lang)} ({state.at})" for state in enemy.states]
    states = named or message("city-commands.check.no-states")
    summary = message("city-commands.check.enemy", hit_points=enemy.hit_points, states=states)
    yield Line(summary, paragraph=True)
    size = {"width": board.width, "height": board.height, "land": board.land.bit_count()}
    yield Line(message("city-commands.check.city", **size))
    yield from (Line(" ".join(row), "  ") for row in tidy(scenario.city.map))
    if scenario.house_values:
        yield Line(message("city-commands.check.house", keys=scenario.house_values), paragraph=True)
