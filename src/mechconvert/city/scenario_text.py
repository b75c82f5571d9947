"""Writing a scenario as a file for a player to edit, with a comment on every table."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from mechconvert.city.grid import tidy
from mechconvert.city.scenario import Scenario
from mechconvert.city.scenario_file import FORMAT
from mechconvert.core.messages import ENGLISH, say
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.records import unstructure
from mechconvert.core.reading.toml import toml_comment, toml_key, toml_value
from mechconvert.core.writing import write_file


def save_scenario(
    scenario: Scenario, path: AnyPath, lang: str = ENGLISH, *, replace: bool = False
) -> None:
    """Write a scenario, with comments in a language. An existing file stays unless `replace`."""
    write_file(path, scenario_text(scenario, lang), replace=replace)


def scenario_text(scenario: Scenario, lang: str = ENGLISH) -> str:
    """A scenario as the text of its file."""
    return "\n".join(_Writer(scenario, lang).lines()) + "\n"


class _Writer:
    def __init__(self, scenario: Scenario, lang: str) -> None:
        self._scenario = scenario
        self._lang = lang

    def lines(self) -> Iterator[str]:
        scenario = self._scenario
        enemy, mecha = scenario.enemy, scenario.mecha
        yield self._comment("top")
        yield f"format = {FORMAT}"
        yield self._line("name", scenario.name)
        yield from ("", self._comment("house_values"))
        yield from self._list("house_values", scenario.house_values)
        yield from self._heading("enemy")
        yield self._line("enemy.hit_points", enemy.hit_points)
        yield self._line("enemy.hit_points", enemy.extra_hit_points, "extra_hit_points")
        yield self._line("enemy.picture", enemy.picture)
        yield from ("", self._comment("enemy-states"))
        for number, state in enumerate(enemy.states):
            yield from ["", "[[enemy.states]]"][not number :]
            yield from self._entries("enemy.states", unstructure(state))
        yield from self._table("enemy.attacks", enemy.attacks)
        yield from self._table("enemy.shapes", enemy.shapes)
        yield from self._heading("city")
        yield self._line("city.reactor_turns", scenario.city.reactor_turns)
        yield from self._list("city.map", (" ".join(row) for row in tidy(scenario.city.map)))
        yield from self._heading("mecha")
        yield from self._list("mecha.rerolls", mecha.rerolls)
        yield self._line("mecha.black_die", unstructure(mecha.black_die, defaults=True))
        yield from self._table("mecha.parts", mecha.parts)
        yield from self._heading("mecha.skills")
        for key, entries in unstructure(mecha.skills).items():
            yield from self._list(f"mecha.skills.{key}", entries)
        yield from self._table("mecha.dice", mecha.dice)
        yield from self._table("mecha.figures", mecha.figures)
        yield from self._table("overheating.heads", scenario.overheating.heads)
        yield from self._table("overheating.tails", scenario.overheating.tails)
        for lang, names in scenario.translations.items():
            yield from ("", self._comment("translations"), f"[translations.{toml_key(lang)}]")
            yield from (f"{toml_key(name)} = {toml_value(text)}" for name, text in names.items())

    def _comment(self, key: str) -> str:
        return toml_comment(say(f"city-file.{key}", self._lang).strip())

    def _heading(self, key: str) -> tuple[str, ...]:
        return "", self._comment(key.replace(".", "-")), f"[{key}]"

    def _table(self, key: str, table: Mapping[Any, object]) -> Iterator[str]:
        yield from self._heading(key)
        yield from self._entries(key, table)

    def _entries(self, key: str, table: Mapping[Any, object]) -> Iterator[str]:
        return (self._line(f"{key}.{name}", value) for name, value in table.items())

    def _line(self, key: str, value: object, name: str | None = None) -> str:
        return (
            f"{name or key.rpartition('.')[2]} = {toml_value(unstructure(value))}{self._mark(key)}"
        )

    def _list(self, key: str, entries: Iterable[object]) -> Iterator[str]:
        yield f"{key.rpartition('.')[2]} = [{self._mark(key)}"
        yield from (f"    {toml_value(unstructure(entry))}," for entry in entries)
        yield "]"

    def _mark(self, key: str) -> str:
        return f"  {self._comment('house-value')}" if self._scenario.is_house_value(key) else ""
