"""Showing a result of `mechconvert.api` on a terminal, and its progress meanwhile."""

import json
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any

import click

from mechconvert.api.blocks import Block, Line, Problems, Table, Tone, in_words, severity_label
from mechconvert.api.long_work import Progress
from mechconvert.api.results import Result, failure_json
from mechconvert.cli.language import language
from mechconvert.core.messages import Message
from mechconvert.core.problems import Problem, Severity

_SEVERITY_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_TONE_COLOURS = {Tone.GOOD: "green", Tone.BAD: "red", None: None}
_WIDEST = 110
_BAR = "█"  # An old console has no such letter.
_printed = ContextVar("printed", default=False)


def show_result(result: Result, *saved: Message, as_json: bool = False) -> None:
    """Print a result on stdout, with the rest on stderr, and exit if it failed.

    `saved` says where its files were written.
    """
    show_blocks(result.notices(language()), err=True)
    if as_json:
        show_json(result.as_json(language()))
    else:
        show_blocks(result.blocks(language()))
    show_blocks((*result.remarks(language()), *map(Line, saved)), err=True)
    if result.ending:
        sys.exit(int(result.ending))


def show_blocks(blocks: Iterable[Block], *, err: bool = False) -> None:
    """Print lines, tables and problems."""
    bar = _BAR if "utf" in (sys.stdout.encoding or "").lower() else "#"
    for block in blocks:
        for line in _styled(block, language()):
            click.echo(line.replace(_BAR, bar), err=err)


def remark(what: object) -> None:
    """Print something that is not part of the result."""
    show_blocks([Line(what)], err=True)


def report(problems: Iterable[Problem]) -> None:
    """Print problems that are not part of the result."""
    show_blocks([Problems(tuple(problems))], err=True)


def show_json(document: object) -> None:
    """Print the one JSON document of a `--json` run. ASCII survives any console."""
    _printed.set(True)
    # Indenting is for eyes only: it takes the encoder off its fast path.
    click.echo(
        json.dumps(document, check_circular=False, indent=2 if sys.stdout.isatty() else None)
    )


@contextmanager
def one_document(as_json: bool) -> Iterator[Callable[[Iterable[Problem]], None]]:
    """Yields what to call on a failure, so that a `--json` run ends with just one document."""

    def failed(problems: Iterable[Problem]) -> None:
        if as_json and not _printed.get():
            with suppress(OSError):  # Then stderr has said it, and the status will.
                show_json(failure_json(problems, language()))

    token = _printed.set(False)
    try:
        yield failed
    finally:
        _printed.reset(token)


def _styled(block: Block, lang: str) -> Iterator[str]:
    if isinstance(block, Problems):
        for each in block.problems:
            colour = _SEVERITY_COLOURS[each.severity]
            label = click.style(severity_label(each, lang), fg=colour, bold=True)
            yield f"{block.indent}{label} {in_words(each, lang)}"
    elif isinstance(block, Table):
        for number, line in enumerate(block.lines(lang)):
            yield click.style(line, bold=True) if block.header and number == 0 else line
    else:
        # In a pipe a paragraph stays one line.
        width = min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else None
        style = partial(click.style, bold=block.bold, fg=_TONE_COLOURS[block.tone])
        for line in block.lines(lang, width):
            yield style(line) if block.bold or block.tone else line


@contextmanager
def progress_bar(label: Message) -> Iterator[Progress | None]:
    """A callback for long work, which draws a bar on a terminal."""
    with ExitStack() as stack:
        bar: Any = None
        drawn = 0

        def advance(done: int, total: int) -> None:
            nonlocal bar, drawn
            if total < 2:
                return
            bar = bar or stack.enter_context(
                click.progressbar(
                    length=total,
                    label=in_words(label, language()),
                    file=sys.stderr,
                    show_pos=True,
                    update_min_steps=max(1, total // 200),
                )
            )
            bar.update(done - drawn)
            drawn = done

        yield advance if sys.stderr.isatty() else None
