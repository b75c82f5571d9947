"""MegaMek's units, converted a few at a time and kept, to be searched again and again."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice

from attrs import evolve

from mechconvert.api.units.browsing import UnitsRequest, candidates
from mechconvert.classic.sources import classic_files
from mechconvert.conversion.batch import Failure
from mechconvert.conversion.finder import Found, UnitFinder
from mechconvert.core.problems import InputError, MechconvertError, Place, problem
from mechconvert.core.reading.inputs import Upload, Uploads


class MegaMekReading:
    """The units of a finder's MegaMek folder or zip, so far: `done` files of `total`."""

    _left: Iterator[Found | Failure]

    def __init__(self, finder: UnitFinder) -> None:
        self._finder = finder
        self._lock = threading.Lock()
        self._start()

    def read_more(self, count: int) -> None:
        """Convert some more units, if any are left."""
        with self._lock:
            try:
                more = tuple(map(_without_steps, islice(self._left, count)))
            except MechconvertError:
                self._start()  # The next try must fail too, and not pass for an empty folder.
                raise
            self.outcomes += more
            self.is_finished = len(more) < count

    def _start(self) -> None:
        self.outcomes: tuple[Found | Failure, ...] = ()
        self.is_finished = False
        self._tell(0, 1)
        self._left = candidates(UnitsRequest(among=("megamek",)), self._finder, self._tell)

    def _tell(self, done: int, total: int) -> None:
        self.done, self.total = done, total


def check_zip_of_units(upload: Upload) -> None:
    """Refuse a zip that gives no unit, which among others would pass unnoticed."""
    with ExitStack() as open_zips:
        if not classic_files(upload.name, open_zips, Uploads([upload])):
            raise InputError(problem("classic.no-units", Place(upload.name)))


def _without_steps(outcome: Found | Failure) -> Found | Failure:
    """They take most of the memory, which a phone is short of."""
    if isinstance(outcome, Failure) or outcome.conversion is None:
        return outcome
    return evolve(outcome, conversion=evolve(outcome.conversion, steps=(), equipment=()))
