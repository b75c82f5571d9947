"""Printing to the terminal: results on stdout, remarks and progress on stderr."""

import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

from mechconvert.cli.language import language, words
from mechconvert.core.messages import Message
from mechconvert.core.problems import Problem, Severity
from mechconvert.core.text import printable

EXIT_FAILED = 1
EXIT_UNREADABLE = 2
EXIT_INTERRUPTED = 130

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}


def text_of(what: object) -> str:
    """Anything as text in the language of this run, safe to send to a terminal."""
    return printable(what.text(language()) if isinstance(what, Message | Problem) else str(what))


def show(what: object = "", *, bold: bool = False, colour: str | None = None) -> None:
    """Print part of the result."""
    text = text_of(what)
    click.echo(click.style(text, bold=bold, fg=colour) if bold or colour else text)


def show_wrapped(what: object, indent: str = "") -> None:
    """Print a paragraph, folded to the terminal's width; in a pipe it stays one line."""
    if not sys.stdout.isatty():
        show(indent + text_of(what))
        return
    width = min(shutil.get_terminal_size().columns, 110)
    show(
        textwrap.fill(text_of(what), width, initial_indent=indent, subsequent_indent=indent + "  ")
    )


def remark(what: object) -> None:
    """Print something that is not part of the result."""
    click.echo(text_of(what), err=True)


def report(problems: Iterable[Problem], *, err: bool = True, indent: str = "") -> None:
    """Print problems, each after its severity."""
    for each in problems:
        label = words(f"cli.severity.{each.severity}")
        styled = click.style(f"{label}:", fg=_COLOURS[each.severity], bold=True)
        click.echo(f"{indent}{styled} {text_of(each)}", err=err)


def show_json(document: object) -> None:
    """Print the one JSON document of a `--json` run. ASCII survives any console."""
    # Indenting is for eyes only: it takes the encoder off its fast path.
    click.echo(json.dumps(document, indent=2 if sys.stdout.isatty() else None))


def show_table(
    header: Sequence[object] | None,
    rows: Iterable[Sequence[object]],
    *,
    right: Collection[int] = (),
    indent: str = "",
) -> None:
    """Print aligned columns; `right` lists the columns of numbers."""
    lines = [[text_of(cell) for cell in row] for row in ([header, *rows] if header else rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for number, line in enumerate(lines):
        cells = (
            cell.rjust(widths[at]) if at in right else cell.ljust(widths[at])
            for at, cell in enumerate(line)
        )
        show(indent + "  ".join(cells).rstrip(), bold=bool(header) and number == 0)


@contextmanager
def progress(total: int, label: Message) -> Iterator[Callable[[int], None]]:
    """Show a bar on a terminal while a long job runs. Yields a function to count steps done."""
    if total < 2 or not sys.stderr.isatty():
        yield lambda _steps: None
        return
    with click.progressbar(
        length=total,
        label=text_of(label),
        file=sys.stderr,
        show_pos=True,
        update_min_steps=max(1, total // 200),
    ) as bar:
        yield bar.update
