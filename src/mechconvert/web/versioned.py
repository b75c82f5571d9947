"""Records as JSON with a format number, for the browser's storage and for links."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.records import RecordError, structure, unstructure

T = TypeVar("T")

FORMAT = 1


def packed(value: object, **about: object) -> str:
    """A record, and what is known `about` it, as text."""
    document = {"format": FORMAT, **about, "data": unstructure(value)}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def opened(text: str | bytes, what: str, place: Place | None = None) -> Mapping[str, Any]:
    """The document in some text. `what` it is, "stored" or "link", chooses the words of a fault."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise damaged(what, place) from None
    found = document.get("format") if isinstance(document, dict) else None
    if type(found) is not int or found < 1:
        raise damaged(what, place)
    if found > FORMAT:
        raise InputError(problem(f"web.{what}.newer", place))
    return dict(document)


def record_in(
    document: Mapping[str, Any], record: type[T], what: str, place: Place | None = None
) -> T:
    """The record that a document holds."""
    try:
        return structure(document.get("data"), record)
    except RecordError:
        raise damaged(what, place) from None


def damaged(what: str, place: Place | None = None) -> InputError:
    """The error for a document that cannot be read."""
    return InputError(problem(f"web.{what}.damaged", place))
