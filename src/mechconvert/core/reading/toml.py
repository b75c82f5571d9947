"""TOML files: read strictly, with the line of every fault, and written for people to edit."""

import json
import os
import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from attrs import frozen

from mechconvert.core.checks import InvalidValueError, KeyPath, key_text
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.files import AnyPath, read_text
from mechconvert.core.reading.records import RecordError, field_name, structure
from mechconvert.core.reading.toml_source import key_lines, repaired, too_deep
from mechconvert.core.text import excerpt, printable

T = TypeVar("T")

FORMAT_KEY = "format"
_MOST_FAULTS = 20
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


@frozen
class TomlFile:
    """A parsed file that remembers its text, so that a fault can name its line."""

    source: str
    text: str
    data: Mapping[str, Any]

    def has(self, key: str) -> bool:
        """Whether the file has a top-level key, in any letter case."""
        return any(field_name(typed) == key for typed in self.data)

    def place(self, *path: str | int) -> Place:
        """Where a value is written: `place("weapons", 1, "id")`."""
        lines = key_lines(self.text)
        folded: KeyPath = tuple(field_name(p) if isinstance(p, str) else p for p in path)
        while folded and folded not in lines:
            folded = folded[:-1]
        return Place(self.source, lines.get(folded), key_text(path) or None)

    def placed(self, error: InvalidValueError, *path: str | int) -> InputError:
        """The error of a record that was built from the value at `path`, with its line."""
        return InputError(Problem(error.problems[0].message, self.place(*path, *error.path)))

    def structure(self, record: type[T], version: int = 1) -> T:
        """The file as a record. `version` is the newest `format` that the record can hold."""
        data = {key: value for key, value in self.data.items() if field_name(key) != FORMAT_KEY}
        for key in self.data.keys() - data.keys():
            check_format(self.data[key], version, lambda: self.place(FORMAT_KEY))
        try:
            return structure(data, record)
        except RecordError as error:
            faults = error.faults[:_MOST_FAULTS]
            problems = [Problem(what, self.place(*path)) for path, what in faults]
            if more := len(error.faults) - len(faults):
                problems.append(problem("core.more-faults", Place(self.source), count=more))
            raise InputError(*problems) from None


def check_format(found: object, newest: int, place: Callable[[], Place]) -> None:
    """Refuse a format version that is not a number, or is from a later release."""
    if type(found) is not int or found < 1:
        raise InputError(problem("core.bad-format", place(), newest=newest))
    if found > newest:
        raise InputError(problem("core.newer-format", place(), found=found, newest=newest))


def read_toml(path: AnyPath) -> TomlFile:
    """Read and parse a file."""
    return parse_toml(read_text(path), os.fspath(path))


def parse_toml(text: str, source: str) -> TomlFile:
    """Parse text, putting up with what word processors and phones do to it."""
    if line := too_deep(text):
        raise InputError(problem("core.too-deep", Place(source, line)))
    try:
        return TomlFile(source, text, tomllib.loads(text))
    except ValueError:
        text = repaired(text)
    try:
        return TomlFile(source, text, tomllib.loads(text))
    except ValueError as error:
        raise InputError(_syntax_problem(text, source, str(error))) from None


def _syntax_problem(text: str, source: str, reason: str) -> Problem:
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", reason)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1].strip()[:500]
    if "overwrite" in reason or "twice" in reason or "Duplicate" in reason:
        advice = "repeated"
    elif re.search(r"=\s*[-+]?\d+,\d", line):
        advice = "comma"
    elif "\\" in line:
        advice = "backslash"
    elif "Expected '='" in reason:
        advice = "general"
    elif not found or "Unclosed" in reason or line.count('"') % 2:
        advice = "unclosed"
    elif re.search(r"=\s*\[?\s*[^\W\d]", line):
        advice = "quotes"
    else:
        advice = "general"
    fix = message(f"core.syntax.{advice}")
    return problem("core.bad-toml", Place(source, number), text=excerpt(line), fix=fix)


def toml_key(key: str) -> str:
    """A key as TOML, quoted where it must be."""
    return key if _BARE_KEY.fullmatch(key) else toml_value(key)


def toml_value(value: object) -> str:
    """A value as TOML on one line. Whatever a text holds, it stays that text."""
    if isinstance(value, Mapping):
        pairs = (f"{toml_key(str(key))} = {toml_value(item)}" for key, item in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    # JSON's strings, numbers and booleans are TOML's, except for a raw DEL.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def toml_comment(text: str) -> str:
    """Text as comment lines. Whatever it holds, it stays a comment."""
    return "\n".join(f"# {printable(line)}".rstrip() for line in text.splitlines())
