"""The scenario that every request takes."""

from attrs import frozen

from mechconvert.city.checking import refuse_errors
from mechconvert.city.new_city import with_new_city
from mechconvert.city.scenario import Scenario
from mechconvert.city.scenario_file import DEFAULT_SCENARIO, find_scenario, parse_scenario
from mechconvert.core.reading.inputs import Files, Upload
from mechconvert.core.text import excerpt


@frozen(kw_only=True)
class ScenarioRequest:
    """A scenario: an upload, the name of one of ours, or a path among the files."""

    source: Upload | str = DEFAULT_SCENARIO


def playable_scenario(source: Upload | str, files: Files, city_seed: int | None = None) -> Scenario:
    """A playable scenario, in a new city if there is a seed for one."""
    scenario, problems = parse_scenario(find_scenario(source, files))
    refuse_errors(problems)
    return scenario if city_seed is None else with_new_city(scenario, city_seed)


def shown_name(scenario: Scenario, name: str, lang: str) -> str:
    """One of a scenario's names, in a language."""
    return excerpt(scenario.translated(name, lang))
