"""An event's entries, sorted by player: what is in, missing or sent twice."""

import os
from collections.abc import Collection, Sequence

from attrs import evolve

from mechconvert.army.event_rules import Event, Slot
from mechconvert.army.events.decisions import decision_on
from mechconvert.army.events.entrants import Entrant, EventCheck, Standing
from mechconvert.army.events.entry_files import without_units
from mechconvert.army.events.owners import sorted_out
from mechconvert.army.events.sent_files import SentFiles, check_sent_files
from mechconvert.army.forces import Verdict
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import Message, all_of, message
from mechconvert.core.names import fold, hint
from mechconvert.core.problems import Place, Problem, Severity, problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.steps import finish

_MOST_NAMED = 5


def check_entries(
    event: Event,
    entries: AnyPath,
    finder: UnitFinder | None = None,
    *,
    skip: Collection[AnyPath] = (),
) -> EventCheck:
    """Check a folder of entries, or one spreadsheet of them. `skip` names what is no entry."""
    return by_player(finish(check_sent_files(event, os.fspath(entries), finder, skip)))


def by_player(sent: SentFiles) -> EventCheck:
    """Checked lists, each set against the list that its player owes."""
    problems = list(sent.problems)
    problems += (
        problem("event.unused-unit-file", Place(path), Severity.WARNING)
        for path, real in sent.unit_files
        if real not in sent.files_named
    )
    players, named, settled = sent.event.players, [], []
    for each in sent.lists:
        decision = sent.decisions and decision_on(each.army_list, sent.folder, sent.decisions)
        if decision and decision.set_aside:
            problems.append(problem("event.list-set-aside", each.army_list.place, Severity.NOTE))
        elif decision and decision.player:
            named.append(_owned(each, decision.player))
            settled.append(named[-1])
        else:
            named.append(each if players else without_units(each))
    verdicts, private = sorted_out(named, players, sent.folder, settled)
    problems += private
    entrants = _entrants(sent.event, verdicts, problems, sent.folder)
    if not sent.verdicts:
        problems.append(problem("event.no-entries", Place(sent.source)))
    return EventCheck(sent.event, sent.source, entrants, tuple(problems), folder=sent.folder)


def _owned(verdict: Verdict, player: str) -> Verdict:
    if verdict.army_list.player == player:
        return verdict
    return evolve(verdict, army_list=evolve(verdict.army_list, player=player))


def _is_unread(verdict: Verdict) -> bool:
    """Whether it stands for a file that could not be read. Any other has the event's cap."""
    return verdict.cap is None


def _holds_no_list(verdict: Verdict) -> bool:
    """Whether it is an unread file, or names no unit, as does "Thanks, see you there"."""
    return _is_unread(verdict) or not verdict.members


def _key(player: str) -> str:
    return fold(player) or player


def _entrants(
    event: Event, verdicts: Sequence[Verdict], problems: list[Problem], folder: str
) -> tuple[Entrant, ...]:
    names = {_key(name): name for name in event.players}
    for verdict in verdicts:
        # A stray "rules.pdf" or "notes.txt" makes no new player.
        if (
            verdict.army_list.player
            and (verdict.members or verdict.scenario)
            and not _is_unread(verdict)
        ):
            name = verdict.army_list.player
            known = names.setdefault(_key(name), name)
            # "Jose" is a hasty "José", whichever file is read first.
            if known.isascii() and not name.isascii() and known not in event.players:
                names[_key(name)] = name
    sent: dict[str, list[Verdict]] = {key: [] for key in names}
    for verdict in verdicts:
        if (key := _key(verdict.army_list.player)) in sent:
            sent[key].append(_owned(verdict, names[key]))
        elif _is_unread(verdict):
            problems += verdict.errors
        else:
            problems.append(problem("event.no-player", verdict.army_list.place))
            problems += verdict.errors[:3]
    registered = set(map(_key, event.players)) or names.keys()
    entrants = (
        _entrant(event, names[key], sent[key], folder)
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


def _as_stray(verdict: Verdict) -> Verdict:
    """A message that names no unit is not blamed for all that a list would lack."""
    if verdict.members or _is_unread(verdict):
        return verdict
    place = verdict.army_list.place
    own = (it for it in verdict.problems if it.code not in ("no-side", "no-scenario", "empty-list"))
    return evolve(verdict, problems=(problem("event.not-a-list", place), *own))


def _entrant(event: Event, name: str, sent: Sequence[Verdict], folder: str) -> Entrant:
    owed: dict[Slot, list[Verdict]] = {slot: [] for slot in event.slots}
    strays = []
    for verdict in sorted(sent, key=_holds_no_list):
        by_side = event.both_sides and event.scenarios
        slot = (verdict.scenario if event.scenarios else None, verdict.side if by_side else None)
        # A file that cannot be read does not contest one that can.
        if slot not in owed or (owed[slot] and _holds_no_list(verdict)):
            strays.append(_as_stray(verdict))
        else:
            owed[slot].append(verdict)
    standings = (
        Standing(*slot, _one_of_each(_latest(found, folder))) for slot, found in owed.items()
    )
    return Entrant(name, tuple(standings), tuple(strays))


def _is_later(verdict: Verdict, other: Verdict) -> bool:
    ours, theirs = verdict.army_list, other.army_list
    same_file = ours.place.source == theirs.place.source
    return bool(ours.sent and theirs.sent and ours.sent.is_after(theirs.sent, same_file=same_file))


def _latest(verdicts: Sequence[Verdict], folder: str) -> list[Verdict]:
    """The lists that no other is known to be later than, each saying which it replaces."""
    dated = [each for each in verdicts if each.army_list.sent]
    dated.sort(key=lambda each: each.army_list.sent.readings if each.army_list.sent else ())
    kept = []
    for verdict in verdicts:
        if any(_is_later(other, verdict) for other in reversed(dated)):
            continue
        places = [each.army_list.place for each in dated if _is_later(verdict, each)]
        if places:
            shown = [_short(place, folder) for place in places[-_MOST_NAMED:]]
            said = problem(
                "entries.superseded",
                verdict.army_list.place,
                Severity.WARNING,
                count=len(places),
                places=all_of(shown),
            )
            verdict = _with(verdict, said)
        kept.append(verdict)
    return kept


def _short(place: Place, folder: str) -> Message:
    line = place.line and message("core.line", line=place.line)
    return message(
        "core.as-is", text=tuple(filter(None, (os.path.relpath(place.source, folder), line)))
    )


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
        for said in (again, *(it for it in verdict.problems if it.code == "superseded")):
            kept[key] = _with(kept[key], said)
    if len(kept) == 1:
        return tuple(kept.values())
    return tuple(
        _with(each, problem("event.duplicate", each.army_list.place, found=len(kept)))
        for each in kept.values()
    )
