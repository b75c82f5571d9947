"""Finding, reading and checking scenario files: ours by name, a player's by path."""

import os
from pathlib import Path

from mechconvert.city.checking import refuse_errors, scenario_faults
from mechconvert.city.scenario import Scenario
from mechconvert.core.data import CATALOG
from mechconvert.core.messages import either, message
from mechconvert.core.names import fold, hint
from mechconvert.core.problems import Problem, UnknownNameError, problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import DISK, Files, Upload
from mechconvert.core.reading.toml import TomlFile, parse_toml, read_toml
from mechconvert.core.text import excerpt

FORMAT = 1
DEFAULT_SCENARIO = "saurian"
_SHIPPED = CATALOG / "city"


def scenario_ids() -> tuple[str, ...]:
    """The ids of the scenarios that we ship, the default one first."""
    ids = sorted(path.stem for path in _SHIPPED.glob("*.toml"))
    return tuple(sorted(ids, key=lambda each: each != DEFAULT_SCENARIO))


def load_scenario(source: AnyPath = DEFAULT_SCENARIO) -> Scenario:
    """A playable scenario, from a file or by the name of one of ours.

    Raises an `InputError` that lists what is wrong with it.
    """
    scenario, problems = read_scenario(source)
    refuse_errors(problems)
    return scenario


def read_scenario(source: AnyPath = DEFAULT_SCENARIO) -> tuple[Scenario, tuple[Problem, ...]]:
    """A scenario, playable or not, with its errors and warnings, each on its line.

    Raises an `InputError` only for a file that cannot be read as a scenario at all.
    """
    return parse_scenario(find_scenario(source, DISK))


def parse_scenario(file: TomlFile) -> tuple[Scenario, tuple[Problem, ...]]:
    """The scenario in a parsed file, and its problems."""
    scenario = file.structure(Scenario, FORMAT)
    return scenario, tuple(
        Problem(fault.message, file.place(*fault.path), fault.severity)
        for fault in scenario_faults(scenario)
    )


def find_scenario(source: Upload | AnyPath, files: Files) -> TomlFile:
    """The file of a scenario: an upload, one of ours by name, or a path among `files`."""
    if not isinstance(source, Upload):
        ours = _shipped_path(os.fspath(source), files)
        source = Upload.of(ours) if ours else files.upload(source)
    return parse_toml(source.text(), source.name)


def _shipped_path(typed: str, files: Files) -> Path | None:
    if fold(typed) in scenario_ids() and typed.isalpha():
        return _SHIPPED / f"{fold(typed)}.toml"
    if files.is_file(typed) or any(mark in typed for mark in "./\\"):
        return None
    names = _shipped_names()
    if fold(typed) in names:
        return names[fold(typed)]
    ours = message("city-scenario.our-scenarios", names=either(scenario_ids()))
    single_words = [name for name in names if " " not in name]
    advice = hint(typed, single_words, ours)
    raise UnknownNameError(
        problem("city-scenario.unknown-scenario", name=excerpt(typed), hint=advice)
    )


def _shipped_names() -> dict[str, Path]:
    """Each of our scenarios under its name in every language, with and without the article."""
    names = {}
    for each in scenario_ids():
        path = _SHIPPED / f"{each}.toml"
        scenario = read_toml(path).structure(Scenario, FORMAT)
        for lang in ("", *scenario.translations):
            name = fold(scenario.translated(scenario.name, lang))
            names[name] = names[name.split()[-1]] = path
    return names
