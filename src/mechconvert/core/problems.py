"""What is wrong, and where: one record behind English, Spanish and JSON."""

from enum import StrEnum

from attrs import evolve, frozen

from mechconvert.core.messages import ENGLISH, Message, say


class Severity(StrEnum):
    """An error stops the job or makes a list illegal; a warning or a note does not."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@frozen
class Place:
    """A file or a flag and, where known, the line and the key in it."""

    source: str
    line: int | None = None
    key: str | None = None

    def at(self, line: int | None) -> "Place":
        """The same source, at a line."""
        return evolve(self, line=line)

    def text(self, lang: str = ENGLISH) -> str:
        """The place in words: "thor.toml, line 4, tons"."""
        line = say("core.line", lang, line=self.line) if self.line else None
        return ", ".join(part for part in (self.source, line, self.key) if part)


@frozen
class Problem:
    """One thing wrong. Its message says what, and how to fix it."""

    message: Message
    place: Place | None = None
    severity: Severity = Severity.ERROR

    @property
    def code(self) -> str:
        """The stable English name that programs rely on: the message key's last part."""
        return self.message.key.rpartition(".")[2]

    def text(self, lang: str = ENGLISH) -> str:
        """The place, then the message."""
        place = self.place.text(lang) if self.place else ""
        return f"{place}: {self.message.text(lang)}" if place else self.message.text(lang)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        """The problem as `--json` prints it."""
        return {
            "code": self.code,
            "severity": self.severity.value,
            "message": self.message.text(lang),
            "source": self.place.source if self.place else None,
            "line": self.place.line if self.place else None,
        }


def problem(
    key: str, place: Place | None = None, /, severity: Severity = Severity.ERROR, **values: object
) -> Problem:
    """A problem from its message key, place and values."""
    return Problem(Message(key, values), place, severity)


class MechconvertError(Exception):
    """A mistake that the user can mend. Every error that we raise on purpose is one."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def text(self, lang: str = ENGLISH) -> str:
        """Every problem, one a line."""
        return "\n".join(each.text(lang) for each in self.problems)

    def __str__(self) -> str:
        return self.text()


class InputError(MechconvertError):
    """A file or a value cannot be read."""


class UnknownNameError(InputError):
    """Nothing has that name."""


class AmbiguousNameError(InputError):
    """Several things fit that name."""


class UnsupportedError(InputError):
    """The file is sound, but holds something that the game has no rule for."""


class OutputError(MechconvertError):
    """A result cannot be written."""
