"""Running through a batch of units: progress, failures and the exit status."""

import os
from collections.abc import Callable, Sequence

import click

from mechconvert.cli.terminal import EXIT_FAILED, EXIT_UNREADABLE, progress, report
from mechconvert.conversion.batch import Batch, Failure
from mechconvert.conversion.finder import Found, UnitFinder, names_a_file
from mechconvert.core.messages import Message
from mechconvert.core.names import fold
from mechconvert.core.problems import OutputError

_MOST_WORDS = 7


def whole_names(arguments: Sequence[str], finder: UnitFinder) -> list[str]:
    """The arguments, with the words of a name that was typed without quotes joined again."""

    def is_one_name(words: Sequence[str]) -> bool:
        return (
            len(set(map(fold, words))) == len(words)
            and not any(" " in it or names_a_file(it) or os.path.lexists(it) for it in words)
            and not all(map(finder.catalog.exactly, words))
            and finder.knows(" ".join(words))
        )

    names, left = [], list(arguments)
    while left:
        runs = (left[:count] for count in range(min(len(left), _MOST_WORDS), 1, -1))
        words = next(filter(is_one_name, runs), left[:1])
        names.append(" ".join(words))
        del left[: len(words)]
    return names


def run_batch(batch: Batch, label: Message, each: Callable[[Found], None]) -> list[Failure]:
    """Do something with every unit. A bad file is reported at the end, and stops nothing."""
    failures = []
    with progress(len(batch), label) as advance:
        for result in batch:
            if isinstance(result, Failure):
                failures.append(result)
            for found in () if isinstance(result, Failure) else result:
                try:
                    each(found)
                except OutputError as error:
                    # A file that is in the way is its own problem; a full disk is everyone's.
                    if error.problems[0].code not in ("exists", "is-input"):
                        raise
                    failures.append(Failure(found.source, error.problems))
            advance(1)
    report(problem for failure in failures for problem in failure.problems)
    return failures


def finish(jobs: int, failures: list[Failure]) -> None:
    """Exit: a batch has partly failed, where a lone file or name is bad input."""
    if failures:
        click.get_current_context().exit(EXIT_FAILED if jobs > 1 else EXIT_UNREADABLE)
