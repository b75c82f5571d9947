"""Running through a batch of units: progress, failures and the exit status."""

from collections.abc import Callable

import click

from mechconvert.cli.terminal import EXIT_FAILED, EXIT_UNREADABLE, progress, report
from mechconvert.conversion.batch import Batch, Failure
from mechconvert.conversion.finder import Found
from mechconvert.core.messages import Message
from mechconvert.core.problems import OutputError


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
