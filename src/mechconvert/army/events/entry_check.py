"""Checking all of an event's entries. One bad file never stops the rest."""

import os
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from attrs import evolve

from mechconvert.army.checking.referee import Referee
from mechconvert.army.checking.unit_lookup import is_inside
from mechconvert.army.event_rules import Event, Slot
from mechconvert.army.events.entrants import Entrant, EventCheck, Standing
from mechconvert.army.events.entry_files import files_in, is_unit_file, with_names
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.reading import read_lists
from mechconvert.army.lists import ArmyList
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import message
from mechconvert.core.names import fold, hint
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.core.reading.files import AnyPath, is_file, is_folder


def check_entries(
    event: Event,
    entries: AnyPath,
    finder: UnitFinder | None = None,
    *,
    skip: Collection[AnyPath] = (),
) -> EventCheck:
    """Check a folder of entries, or one spreadsheet of them. `skip` names what is no entry."""
    referee, path = Referee(event=event, finder=finder), Path(entries)
    problems = list(referee.catalog_problems)
    if is_folder(path):
        verdicts = list(_in_folder(referee, path, [Path(each) for each in skip], event, problems))
    else:
        verdicts = []
        for each in read_lists(path):
            named = with_names(each, [each.place.key or ""], event, alone=False)
            verdicts.append(referee.check(named, path.parent))
    entrants = _entrants(event, verdicts, problems)
    if not verdicts:
        problems.append(problem("event.no-entries", Place(os.fspath(entries))))
    return EventCheck(event, os.fspath(entries), entrants, tuple(problems))


def _in_folder(
    referee: Referee, folder: Path, skip: list[Path], event: Event, problems: list[Problem]
) -> Iterator[Verdict]:
    unit_files = []
    for path in files_in(folder, skip, problems):
        place = Place(str(path))
        names = path.relative_to(folder).with_suffix("").parts
        try:
            if not is_file(path) or not is_inside(path, folder, referee.finder.files):
                raise InputError(problem("event.not-a-plain-file", place))
            if is_unit_file(path):
                unit_files.append(path)
                continue
            lists = read_lists(path)
        except InputError as error:
            unread = with_names(ArmyList(place=place), names, event, alone=True)
            yield Verdict.unreadable(unread, error)
            continue
        for each in lists:
            named = with_names(each, names, event, alone=len(lists) == 1)
            yield referee.check(named, folder)
    problems += (
        problem("event.unused-unit-file", Place(str(path)), Severity.WARNING)
        for path in unit_files
        if os.path.realpath(path) not in referee.lookup.files_named
    )


def _is_unread(verdict: Verdict) -> bool:
    """Whether it stands for a file that could not be read. Any other has the event's cap."""
    return verdict.cap is None


def _key(player: str) -> str:
    return fold(player) or player


def _entrants(
    event: Event, verdicts: Sequence[Verdict], problems: list[Problem]
) -> tuple[Entrant, ...]:
    names = {_key(name): name for name in event.players}
    for verdict in verdicts:
        # A stray "rules.pdf" or "notes.txt" makes no new player.
        if (
            verdict.army_list.player
            and (verdict.members or verdict.scenario)
            and not _is_unread(verdict)
        ):
            names.setdefault(_key(verdict.army_list.player), verdict.army_list.player)
    sent: dict[str, list[Verdict]] = {key: [] for key in names}
    for verdict in verdicts:
        if (key := _key(verdict.army_list.player)) in sent:
            sent[key].append(verdict)
        elif _is_unread(verdict):
            problems += verdict.errors
        else:
            problems.append(problem("event.no-player", verdict.army_list.place))
            problems += verdict.errors[:3]
    registered = set(map(_key, event.players)) or names.keys()
    entrants = (
        _entrant(event, names[key], sent[key])
        if key in registered
        else _stranger(event, names[key], sent[key])
        for key in sorted(names)
    )
    return tuple(entrants)


def _with(verdict: Verdict, more: Problem) -> Verdict:
    is_error = more.severity is Severity.ERROR
    return evolve(
        verdict, problems=(more, *verdict.problems) if is_error else (*verdict.problems, more)
    )


def _stranger(event: Event, name: str, sent: Sequence[Verdict]) -> Entrant:
    advice = hint(name, event.players, message("event.ask-to-register"))
    strays = (
        _with(each, problem("event.unknown-player", each.army_list.place, name=name, hint=advice))
        for each in sent
    )
    return Entrant(name, (), tuple(strays), registered=False)


def _entrant(event: Event, name: str, sent: Sequence[Verdict]) -> Entrant:
    owed: dict[Slot, list[Verdict]] = {slot: [] for slot in event.slots}
    strays = []
    for verdict in sorted(sent, key=_is_unread):
        by_side = event.both_sides and event.scenarios
        slot = (verdict.scenario if event.scenarios else None, verdict.side if by_side else None)
        # A file that cannot be read does not contest one that can.
        if slot not in owed or (owed[slot] and _is_unread(verdict)):
            strays.append(verdict)
        else:
            owed[slot].append(verdict)
    standings = (Standing(*slot, _one_of_each(found)) for slot, found in owed.items())
    return Entrant(name, tuple(standings), tuple(strays))


def _one_of_each(verdicts: Sequence[Verdict]) -> tuple[Verdict, ...]:
    """The same list sent twice counts once. Different ones are each marked as a duplicate."""
    if len(verdicts) < 2:
        return tuple(verdicts)
    kept: dict[object, Verdict] = {}
    for at, verdict in enumerate(verdicts):
        key = (verdict.checksum, verdict.legal) if verdict.complete else at
        if key not in kept:
            kept[key] = verdict
            continue
        again = problem("event.sent-twice", verdict.army_list.place, Severity.WARNING)
        kept[key] = _with(kept[key], again)
    if len(kept) == 1:
        return tuple(kept.values())
    return tuple(
        _with(each, problem("event.duplicate", each.army_list.place, found=len(kept)))
        for each in kept.values()
    )
