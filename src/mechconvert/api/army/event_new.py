"""Writing down a tournament's rules."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from attrs import field, frozen

from mechconvert.api.blocks import Block, Line
from mechconvert.api.choices import each_of, one_of
from mechconvert.api.results import Result
from mechconvert.api.sources import Source, finder_for, name_of
from mechconvert.army.checking.unit_lookup import is_inside
from mechconvert.army.checksums import catalog_fingerprint, unit_fingerprint
from mechconvert.army.event_rules import Approval, Event
from mechconvert.army.events.event_file import event_text, with_full_names
from mechconvert.army.limits import MOST_CAP, MOST_MODELS
from mechconvert.army.scenarios import Scenario
from mechconvert.conversion.finder import UnitFinder, names_a_file
from mechconvert.core.checks import between
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.messages import ENGLISH
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.inputs import upload_of
from mechconvert.core.text import one_line
from mechconvert.units import Rank

_FLAGS = {"banned": "--ban", "prices": "--price", "copies": "--copies"}


@frozen
class CustomUnit:
    """A unit to approve, by its file or its MegaMek name; without a price, at its own."""

    unit: Source
    price: int | None = None


@frozen(kw_only=True)
class NewEventRequest:
    """An event's rules, as in `Event`, with units named as loosely as in a list.

    `players_file` has a name on each line. An approved unit's file that lies beside
    `file_name`, or below it, is recorded there.
    """

    cap: int = field(validator=between(1, MOST_CAP))
    name: str = ""
    edition: Edition = field(default=DEFAULT_EDITION, validator=one_of(Edition))
    scenarios: tuple[Scenario, ...] = field(default=(), validator=each_of(Scenario))
    both_sides: bool = True
    players: tuple[str, ...] = ()
    players_file: Source | None = None
    highest_rank: Rank = field(default=Rank.CAPTAIN, validator=one_of(Rank))
    max_copies: int | None = field(default=None, validator=between(1, MOST_MODELS))
    max_infantry_bases: int | None = field(default=None, validator=between(0, MOST_MODELS))
    banned: tuple[str, ...] = ()
    prices: Mapping[str, int] = field(factory=dict, hash=False)
    copies: Mapping[str, int] = field(factory=dict, hash=False)
    approve: tuple[CustomUnit, ...] = ()
    file_name: str = "event.toml"


@frozen
class NewEvent(Result):
    """An event, and the name to save it under."""

    event: Event
    file_name: str

    def file_text(self, lang: str = ENGLISH) -> str:
        """The event as a file that explains itself."""
        return event_text(self.event, lang)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {"file": self.file_name, "text": self.file_text(lang)}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        return map(Line, self.file_text(lang).splitlines())


def create_event(request: NewEventRequest, finder: UnitFinder | None = None) -> NewEvent:
    """An event whose units all have their full names. A misspelt one is an error."""
    finder = finder_for(finder, (each.unit for each in request.approve))
    typed = list(request.players)
    if request.players_file:
        typed += upload_of(request.players_file, finder.files).text().splitlines()
    folder = Path(request.file_name).parent
    event = Event(
        name=one_line(request.name),
        cap=request.cap,
        edition=request.edition,
        scenarios=tuple(dict.fromkeys(map(Scenario, request.scenarios))),
        both_sides=request.both_sides,
        players=tuple(name for name in map(one_line, typed) if name and not name.startswith("#")),
        highest_rank=Rank(request.highest_rank),
        max_copies=request.max_copies,
        max_infantry_bases=request.max_infantry_bases,
        banned=request.banned,
        catalog=catalog_fingerprint(finder.catalog),
        prices=request.prices,
        copies=request.copies,
        approved=tuple(
            approval_of(each, finder, folder, Place("--approve")) for each in request.approve
        ),
    )
    event = with_full_names(event, finder.catalog, lambda keys: Place(_FLAGS[str(keys[0])]))
    return NewEvent(event, request.file_name)


def approval_of(
    custom: CustomUnit, finder: UnitFinder, folder: Path, place: Place | None = None
) -> Approval:
    """A unit's approval, for an event file in `folder`. `place` is where it was asked for."""
    name = name_of(custom.unit)
    found = finder.find(name)
    unit, file = found.unit, None
    if found.official:
        raise InputError(problem("event.needs-no-approval", place, name=unit.name))
    if names_a_file(name) and is_inside(Path(name), folder, finder.files):
        file = Path(os.path.relpath(name, folder)).as_posix()
    price = unit.cost if custom.price is None else custom.price
    return Approval(unit.name, price, unit_fingerprint(unit), file)
