"""A file's verdicts side by side: lists that may be one, and messages that are no list."""

from collections.abc import Sequence

from attrs import evolve

from mechconvert.army.checking.accounting import for_organiser
from mechconvert.army.forces import Verdict
from mechconvert.army.lists import ArmyList
from mechconvert.core.names import fold
from mechconvert.core.problems import Severity, problem


def with_doubtful_splits(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """The verdicts on a file's lists, with a warning where only their parting keeps them legal."""
    told, total = list(verdicts), 0
    for at, verdict in enumerate(verdicts):
        is_apart = not at or _are_told_apart(verdicts[at - 1].army_list, verdict.army_list)
        total = verdict.total + (0 if is_apart else total)
        is_told = any(each.code == "new-list" for each in verdict.problems)
        if not is_apart and not is_told and verdict.cap is not None and total > verdict.cap:
            place, cap = verdict.army_list.place, verdict.cap
            doubt = problem("entries.maybe-one-list", place, Severity.WARNING, total=total, cap=cap)
            told[at] = evolve(verdict, problems=(*verdict.problems, doubt))
    return told


def _are_told_apart(first: ArmyList, second: ArmyList) -> bool:
    """Whether both say whose they are, or what for, and differ in it."""
    keys = ("player", "title", "scenario", "side")
    pairs = ((getattr(first, key), getattr(second, key)) for key in keys)
    return any(one and other and fold(one) != fold(other) for one, other in pairs)


def without_talk(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """A file's lists, less the messages and the titles that turned out to name no unit.

    Their warnings stay with their sender's list, or else are for the organiser.
    """
    lists = [each for each in verdicts if not _is_talk(each)]
    if not lists:
        return list(verdicts)
    own = {each.army_list.sender: at for at, each in enumerate(lists)}
    is_one_players = len({each.army_list.player for each in lists}) == 1
    for talk in filter(_is_talk, verdicts):
        sender = talk.army_list.sender
        at = own.get(sender) if sender or is_one_players else None
        parts, warnings = talk.parts, talk.warnings
        if at is None:
            parts = tuple(evolve(part, loose=True) for part in parts)
            warnings = tuple(map(for_organiser, warnings))
        host = lists[at or 0]
        lists[at or 0] = evolve(
            host, parts=(*host.parts, *parts), problems=(*host.problems, *warnings)
        )
    return lists


def _is_talk(verdict: Verdict) -> bool:
    entries = verdict.army_list.entries
    return bool(entries) and verdict.complete and not verdict.members
