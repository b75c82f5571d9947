"""What a result says, in a form that a terminal or a page can lay out."""

import textwrap
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum

from attrs import frozen

from mechconvert.core.messages import Message, say
from mechconvert.core.problems import Problem
from mechconvert.core.text import printable


class Tone(StrEnum):
    """Whether a line brings good news or bad."""

    GOOD = "good"
    BAD = "bad"


@frozen
class Line:
    """One line; with no text, a gap. A `paragraph` may be folded to fit."""

    text: object = ""
    indent: str = ""
    bold: bool = False
    tone: Tone | None = None
    paragraph: bool = False

    def lines(self, lang: str, width: int | None = None) -> Iterator[str]:
        """The line in words."""
        text = in_words(self.text, lang)
        if self.paragraph and width:
            later = self.indent + "  "
            yield textwrap.fill(text, width, initial_indent=self.indent, subsequent_indent=later)
        else:
            yield self.indent + text


@frozen
class Table:
    """Rows under an optional header; `right` lists the columns of numbers."""

    header: Sequence[object] | None
    rows: Sequence[Sequence[object]]
    right: Collection[int] = ()
    indent: str = ""

    def lines(self, lang: str) -> Iterator[str]:
        """The rows in aligned columns."""
        rows = [self.header, *self.rows] if self.header else self.rows
        lines = [[in_words(cell, lang) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            cells = (
                cell.rjust(widths[at]) if at in self.right else cell.ljust(widths[at])
                for at, cell in enumerate(line)
            )
            yield self.indent + "  ".join(cells).rstrip()


@frozen
class Problems:
    """Problems, each after its severity."""

    problems: Sequence[Problem]
    indent: str = ""

    def lines(self, lang: str) -> Iterator[str]:
        """A line for each."""
        for each in self.problems:
            yield f"{self.indent}{severity_label(each, lang)} {in_words(each, lang)}"


Block = Line | Table | Problems


def in_words(what: object, lang: str) -> str:
    """Anything as text in a language, with no code that would steer a terminal."""
    return printable(what.text(lang) if isinstance(what, Message | Problem) else str(what))


def severity_label(problem: Problem, lang: str) -> str:
    """What stands before a problem: "warning:"."""
    return f"{say(f'cli.severity.{problem.severity}', lang)}:"
