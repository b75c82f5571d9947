"""Checking the files that players sent, one by one. One bad file never stops the rest."""

from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from mechconvert.army.checking.referee import Referee
from mechconvert.army.checking.splitting import without_talk
from mechconvert.army.checking.unit_lookup import is_inside
from mechconvert.army.event_rules import Event
from mechconvert.army.events.decisions import Decision, decision_on
from mechconvert.army.events.entry_files import (
    files_in,
    has_player_sheets,
    is_unit_file,
    with_names,
)
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.reading import read_lists
from mechconvert.army.lists import ArmyList
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import Files
from mechconvert.core.steps import Steps


@frozen(kw_only=True)
class SentFiles:
    """Some or all of an event's entries, checked but not yet sorted by player.

    `unit_files` has each custom unit's path and its real path; `files_named`, the real paths
    that lists name. `problems` are those of the whole set.
    """

    event: Event
    source: str
    folder: str
    problems: tuple[Problem, ...]
    verdicts: tuple[Verdict, ...]
    unit_files: tuple[tuple[str, str], ...]
    files_named: frozenset[str]
    is_one_file: bool = False
    decisions: tuple[Decision, ...] = ()

    @property
    def lists(self) -> Sequence[Verdict]:
        """The verdicts without mere talk, which in one file only all of its pieces can tell."""
        return without_talk(self.verdicts) if self.is_one_file else self.verdicts

    @classmethod
    def joined(cls, parts: Sequence["SentFiles"]) -> "SentFiles":
        """The parts of one set of entries, in order, as one."""
        return evolve(
            parts[0],
            verdicts=tuple(each for part in parts for each in part.verdicts),
            unit_files=tuple(each for part in parts for each in part.unit_files),
            files_named=frozenset(each for part in parts for each in part.files_named),
        )


def check_sent_files(
    event: Event,
    entries: str,
    finder: UnitFinder | None,
    skip: Collection[AnyPath],
    chosen: Callable[[Sequence[Any]], Iterable[Any]] = iter,
    decisions: tuple[Decision, ...] = (),
) -> Steps[SentFiles]:
    """Check the `chosen` ones of a folder's files, or of one spreadsheet's lists.

    Reading a file is a step, and so is each list, however many a file has.
    """
    referee, path = Referee(event=event, finder=finder), Path(entries)
    files, problems = referee.finder.files, list(referee.catalog_problems)
    verdicts: list[Verdict] = []
    unit_files = []

    def checked(each: ArmyList) -> Verdict:
        if any(it.scenario or it.side for it in decisions):
            each = decision_on(each, str(folder), decisions).with_role(each)
        return referee.check(each, folder)

    if is_folder := files.is_folder(path):
        folder, sent = path, list(files_in(path, files, skip, problems))
        for at, file in enumerate(chosen(sent)):
            yield at / len(sent)
            if (lists := lists_sent(event, file, folder, files)) is None:
                unit_files.append((str(file), files.real_path(file)))
                continue
            if isinstance(lists, Verdict):
                verdicts.append(lists)
                continue
            own: list[Verdict] = []
            for each in lists:
                yield (at + len(own) / len(lists)) / len(sent)
                own.append(checked(each))
            verdicts += without_talk(own)
    else:
        folder, lists = path.parent, read_lists(path, files)
        for each in chosen(lists):
            yield len(verdicts) / len(lists)
            named = with_names(each, [each.place.key or ""], event, alone=False)
            verdicts.append(checked(named))
    return SentFiles(
        event=event,
        source=entries,
        folder=str(folder),
        problems=tuple(problems),
        verdicts=tuple(verdicts),
        unit_files=tuple(unit_files),
        files_named=frozenset(referee.lookup.files_named),
        is_one_file=not is_folder,
        decisions=decisions,
    )


def lists_sent(
    event: Event, path: Path, folder: Path, files: Files
) -> list[ArmyList] | Verdict | None:
    """A file's lists, each with its player; or why it cannot be read; or None for a unit's file."""
    place = Place(str(path))
    names = path.relative_to(folder).with_suffix("").parts
    try:
        if not files.is_file(path) or not is_inside(path, folder, files):
            raise InputError(problem("event.not-a-plain-file", place))
        if is_unit_file(path, files):
            return None
        lists = read_lists(path, files)
    except InputError as error:
        unread = with_names(ArmyList(place=place), names, event, alone=True)
        return Verdict.unreadable(unread, error)
    # Among others' answers, one without a name is not the list of whoever the file is named after.
    is_shared = any(it.player and it.sent for it in lists) or len({it.player for it in lists}) > 2
    by_sheet = has_player_sheets(path, lists, event)

    def names_of(each: ArmyList) -> Sequence[str]:
        if by_sheet:
            return [each.place.key or ""]
        return names if each.player or not is_shared else ()

    return [with_names(each, names_of(each), event, alone=len(lists) == 1) for each in lists]
