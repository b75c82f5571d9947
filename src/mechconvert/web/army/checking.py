"""Checking a stored list, some of whose units may be among the deleted."""

from contextlib import suppress

from attrs import evolve

from mechconvert.api.army.list_check import CheckedList, check_list
from mechconvert.api.army.own_list import OwnList
from mechconvert.core.problems import InputError
from mechconvert.web.own_units import OWN_UNITS, OwnUnit
from mechconvert.web.store import DELETED, Label
from mechconvert.web.versioned import opened, record_in
from mechconvert.web.visit import Visit


def checked(own: OwnList, visit: Visit) -> CheckedList:
    """A list's verdict, which calls a deleted unit by its name."""
    army = check_list(own, visit.finder)
    if army.verdict.complete:
        return army
    return evolve(army, deleted={file: it.title for file, it in deleted_units(visit).items()})


def deleted_units(visit: Visit) -> dict[str, Label]:
    """The latest of each deleted workshop unit, by the file that a row names."""
    found = {}
    for label in sorted(visit.store.labels(DELETED), key=lambda it: it.key):
        if label.kind == OWN_UNITS.kind:
            with suppress(InputError):  # The Saved screen tells of it.
                document = opened(visit.store.texts[label.key], "stored")
                found[record_in(document, OwnUnit, "stored").file] = label
    return found
