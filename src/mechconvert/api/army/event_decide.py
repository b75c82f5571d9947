"""Settling whose a list is, what it is for, and which of a player's lists counts."""

from collections.abc import Iterable
from pathlib import Path

from attrs import evolve

from mechconvert.api.army.event_check import EventReport
from mechconvert.api.army.event_entries import ENTRIES
from mechconvert.api.army.event_folder import EventFolder
from mechconvert.army.event_rules import Event
from mechconvert.army.events.decisions import Decision, decision_on, decisions_text, parse_decisions
from mechconvert.army.events.sent_files import lists_sent
from mechconvert.army.forces import Verdict
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.core.names import fold
from mechconvert.core.problems import Place
from mechconvert.core.reading.inputs import Upload, Uploads


def decision_of(verdict: Verdict, report: EventReport) -> Decision:
    """What is settled about a list. Its `file` and `code` name it."""
    return decision_on(verdict.army_list, report.sent.folder, report.sent.decisions)


def lists_in(file: str, report: EventReport) -> dict[str, Verdict]:
    """The lists in a file, which is named as a place's source is, by their codes."""
    own = (it for it in report.sent.lists if f"{it.army_list.place.source}/".startswith(f"{file}/"))
    return {decision_of(each, report).code: each for each in own}


def owners(report: EventReport) -> dict[Place, str]:
    """Whose each list is, by its place: as it was counted, or else as it is said to be."""
    said = {
        each.army_list.place: decision_of(each, report).player or each.army_list.player
        for each in report.sent.lists
    }
    rows = ((each.name, row.verdict) for each in report.check.entrants for row in each.rows)
    return said | {verdict.army_list.place: name for name, verdict in rows if verdict}


def _lists_of(player: str, report: EventReport) -> list[Verdict]:
    whose = owners(report)
    return [it for it in report.sent.lists if fold(whose[it.army_list.place]) == fold(player)]


def set_aside_of(player: str, report: EventReport) -> list[Verdict]:
    """A player's lists that the organiser has left out."""
    own = _lists_of(player, report) if report.sent.decisions else []
    return [each for each in own if decision_of(each, report).set_aside]


def rivals_of(verdict: Verdict, report: EventReport) -> list[Verdict]:
    """The other lists that its player sent for the same game, even those that were superseded."""
    event, player = report.check.event, owners(report)[verdict.army_list.place]

    def game(each: Verdict) -> tuple[object, ...]:
        return (each.scenario, event.both_sides and each.side) if event.scenarios else ()

    own = _lists_of(player, report) if player else []
    return [each for each in own if each is not verdict and game(each) == game(verdict)]


def sent_together(verdict: Verdict, report: EventReport) -> list[Verdict]:
    """A list that is no player's, with those for other games that the same person sent with it."""
    whose = owners(report)

    def origin(each: Verdict) -> tuple[object, ...]:
        sent = each.army_list
        return sent.place.source, whose[sent.place], sent.sender, sent.sent

    owner = whose[verdict.army_list.place]
    alike = [each for each in report.sent.lists if origin(each) == origin(verdict)]
    is_owned = any(it.registered and it.is_called(owner) for it in report.check.entrants)
    # Two lists for one game may well be two people's.
    if is_owned or len({(each.scenario, each.side) for each in alike}) < len(alike):
        return [verdict]
    return [it for it in alike if it is verdict or not decision_of(it, report).set_aside]


def decided(
    report: EventReport,
    lang: str,
    *,
    counting: Iterable[Verdict] = (),
    set_aside: Iterable[Verdict] = (),
    player: str = "",
) -> str:
    """The new text of the file of decisions. With a `player`, those `counting` are theirs."""
    new = [evolve(decision_of(each, report), set_aside=True) for each in set_aside]
    for old in (decision_of(each, report) for each in counting):
        new.append(evolve(old, set_aside=False, player=player or old.player))
    return _with_new(new, report, lang)


def role_decided(
    verdict: Verdict, scenario: Scenario, side: Side, report: EventReport, lang: str
) -> str:
    """The new text of the file of decisions, once a list is for that scenario and side."""
    new = evolve(decision_of(verdict, report), scenario=scenario, side=side)
    return _with_new([new], report, lang)


def _with_new(new: Iterable[Decision], report: EventReport, lang: str) -> str:
    latest = {(each.file, each.code): each for each in (*report.sent.decisions, *new)}
    return decisions_text((it for it in latest.values() if not it.is_blank), lang)


def after_mending(old: Upload, new: Upload, folder: EventFolder, event: Event, lang: str) -> str:
    """The text of the decisions once an entry's words have changed: they follow its lists."""
    decisions = parse_decisions(folder.decisions)

    def named(file: Upload) -> list[tuple[str, str]]:
        lists = lists_sent(event, Path(file.name), Path(ENTRIES), Uploads([file]))
        found = (decision_on(it, ENTRIES, ()) for it in lists) if isinstance(lists, list) else ()
        return [(each.file, each.code) for each in found]

    if not decisions or len(before := named(old)) != len(after := named(new)):
        return folder.decisions
    codes = {was: code for was, (_, code) in zip(before, after, strict=True)}
    moved = (evolve(it, code=codes.get((it.file, it.code), it.code)) for it in decisions)
    return decisions_text(moved, lang)
