"""What a player has saved. It lives in their browser, which sends it with every request.

The browser holds a text for each key, such as "list/3fa2c1". A request's changes go back in its
reply, so a request that fails changes nothing.
"""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Generic, Protocol, TypeVar

from attrs import frozen

from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.text import excerpt
from mechconvert.web.limits import DELETED_THINGS
from mechconvert.web.versioned import opened, packed, record_in

DELETED = "deleted"


class Titled(Protocol):
    """A record that can be stored."""

    @property
    def title(self) -> str:
        """What it is called among the saved things."""


T = TypeVar("T", bound=Titled)


@frozen
class Drawer(Generic[T]):
    """One kind of saved thing. Each opens at the address /KIND/ID."""

    kind: str
    record: type[T]


@frozen
class Label:
    """What is known of a stored text without reading its record."""

    key: str
    title: str = ""
    saved: str = ""
    problems: tuple[Problem, ...] = ()

    @property
    def kind(self) -> str:
        """Its drawer, or the one that it was deleted from."""
        return self.key.split("/")[-2:][0]


class Store:
    """The saved things of one request, and the `changes` that it makes to them."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.as_sent, self.texts = texts, dict(texts)
        self.changes: dict[str, str | None] = {}

    def has(self, drawer: Drawer[T], key: str) -> bool:
        """Whether anything is stored there, readable or not."""
        return f"{drawer.kind}/{key}" in self.texts

    def get(self, drawer: Drawer[T], key: str) -> T:
        """A saved thing. One that is missing, damaged or from a later release is an error."""
        text = self.texts.get(f"{drawer.kind}/{key}")
        if text is None:
            raise InputError(problem("web.stored.missing"))
        document = opened(text, "stored")
        return record_in(document, drawer.record, "stored", Place(_text(document, "title")))

    def all(self, drawer: Drawer[T]) -> dict[str, T]:
        """Each readable thing in a drawer by its id, the latest first."""
        found = {}
        for key in self._ids(drawer):
            with suppress(InputError):  # `faults` tells of it.
                found[key] = self.get(drawer, key)
        return found

    def faults(self, drawer: Drawer[T]) -> list[Problem]:
        """Why `all` leaves some things out."""
        problems: list[Problem] = []
        for key in self._ids(drawer):
            try:
                self.get(drawer, key)
            except InputError as error:
                problems += error.problems
        return problems

    def put(self, drawer: Drawer[T], key: str, value: T) -> None:
        """Save a thing. What cannot be read is never written over."""
        if self.has(drawer, key):
            self.get(drawer, key)
        self.write(f"{drawer.kind}/{key}", packed(value, title=value.title, saved=_now()))

    def add(self, drawer: Drawer[T], value: T) -> str:
        """Save a new thing, and give its id."""
        key = new_id()
        self.put(drawer, key, value)
        return key

    def delete(self, key: str) -> str:
        """Move a stored text among the deleted, and give the key by which to `restore` it."""
        if key not in self.texts:
            raise InputError(problem("web.stored.missing"))
        deleted = f"{DELETED}/{_now()}/{key}"
        self.write(deleted, self.texts[key])
        self.write(key, None)
        for old in sorted(it.key for it in self.labels(DELETED))[:-DELETED_THINGS]:
            self.write(old, None)
        return deleted

    def restore(self, deleted: str) -> str | None:
        """Bring back what was deleted. If a later version makes way, give its key."""
        if deleted not in self.texts or not deleted.startswith(f"{DELETED}/"):
            raise InputError(problem("web.stored.missing"))
        key, text = deleted.split("/", 2)[-1], self.texts[deleted]
        self.write(deleted, None)
        later = self.delete(key) if key in self.texts else None
        self.write(key, text)
        return later

    def is_earlier_version(self, deleted: str) -> bool:
        """Whether something else now stands in the place of what was deleted."""
        return deleted.split("/", 2)[-1] in self.texts

    def take_in(self, key: str, text: str) -> bool:
        """Store a text that is not here yet; if its key is taken, under a new one."""
        if text in (self.texts[it.key] for it in self.labels(key.partition("/")[0])):
            return False
        self.write(f"{key.rpartition('/')[0]}/{new_id()}" if key in self.texts else key, text)
        return True

    def labels(self, kind: str) -> list[Label]:
        """The labels of one kind's texts, the latest first."""
        labels = (self._label(key) for key in self.texts if key.startswith(f"{kind}/"))
        return sorted(labels, key=lambda label: (label.saved, label.key), reverse=True)

    def write(self, key: str, text: str | None) -> None:
        """Store a text as it is; None removes it for good."""
        self.changes[key] = text
        if text is None:
            del self.texts[key]
        else:
            self.texts[key] = text

    def _ids(self, drawer: Drawer[T]) -> list[str]:
        return [label.key.partition("/")[2] for label in self.labels(drawer.kind)]

    def _label(self, key: str) -> Label:
        try:
            document = opened(self.texts[key], "stored")
        except InputError as error:
            return Label(key, problems=error.problems)
        return Label(key, _text(document, "title"), _text(document, "saved"))


def new_id() -> str:
    """An id that no other tab or device will choose."""
    return secrets.token_hex(5)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def _text(document: Mapping[str, object], key: str) -> str:
    return excerpt(document.get(key, ""), 120)
