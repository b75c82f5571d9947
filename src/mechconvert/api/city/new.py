"""A scenario's file, for a player to edit."""

from collections.abc import Iterable

from attrs import frozen

from mechconvert.api.blocks import Block, Line
from mechconvert.api.city.scenarios import ScenarioRequest, playable_scenario
from mechconvert.api.results import Result
from mechconvert.city.scenario import Scenario
from mechconvert.city.scenario_text import scenario_text
from mechconvert.core.messages import ENGLISH
from mechconvert.core.reading.inputs import NO_FILES, Files
from mechconvert.core.writing import safe_stem


@frozen(kw_only=True)
class NewScenarioRequest(ScenarioRequest):
    """The scenario to start from, in a new city if there is a seed for one."""

    city_seed: int | None = None


@frozen
class NewScenario(Result):
    """A scenario to save and edit."""

    scenario: Scenario

    @property
    def file_name(self) -> str:
        """A safe name for the file of `as_toml`."""
        return f"{safe_stem(self.scenario.name)}.toml"

    def as_toml(self, lang: str = ENGLISH) -> str:
        """The file, with a comment on every table."""
        return scenario_text(self.scenario, lang)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {"name": self.scenario.name, "file": self.file_name, "text": self.as_toml(lang)}

    def blocks(self, lang: str = ENGLISH) -> Iterable[Block]:
        return [Line(self.as_toml(lang).rstrip())]


def start_city_scenario(request: NewScenarioRequest, files: Files = NO_FILES) -> NewScenario:
    """A copy of a playable scenario."""
    return NewScenario(playable_scenario(request.source, files, request.city_seed))
