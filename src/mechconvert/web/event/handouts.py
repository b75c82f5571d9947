"""What comes of the check: replies, reports and the players' packs."""

from pathlib import PurePosixPath

from mechconvert.api.army.event_print import EventPacksRequest, make_event_packs
from mechconvert.army.events.entrants import EventCheck
from mechconvert.army.events.reports import reply_text, report_csv
from mechconvert.core.messages import say
from mechconvert.core.problems import InputError, Severity, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.event.checking import whole_report
from mechconvert.web.event.folders import zipped
from mechconvert.web.event.saved_event import ENTRIES, Desk
from mechconvert.web.replies import Download, Print
from mechconvert.web.visit import Visit

# A list is about eight pages, and a phone must lay them all out at once.
_LISTS_A_BATCH = 12


def pack_batches(check: EventCheck) -> list[list[str]]:
    """The players who have a legal list, in groups that can be printed together."""
    names = [each.name for each in check.entrants if each.legal_lists]
    size = _LISTS_A_BATCH // len(check.event.slots)
    return [names[start : start + size] for start in range(0, len(names), size)]


def reply(visit: Visit, key: str) -> Download:
    """One player's reply."""
    check = whole_report(Desk(visit, key)).check
    player = check.entrant(visit.form.text("name"))
    return Download(f"{player.name}.txt", reply_text(check, player, visit.lang))


def reports(visit: Visit, key: str) -> Download:
    """The organiser's spreadsheet; or every reply and report, as `event check` writes them."""
    desk = Desk(visit, key)
    report, stem = whole_report(desk), PurePosixPath(desk.saved.file).stem
    if visit.form.text("what") == "csv":
        return Download(f"{stem}-report.csv", report_csv(report.check, visit.lang))
    files = report.files(visit.print_options).items()
    return Download(f"{stem}-results.zip", zipped(Upload(it, text.encode()) for it, text in files))


def print_pages(visit: Visit, key: str) -> Print:
    """The public status, the private report, or the packs of the players that are named."""
    from mechconvert.sheets.pack.results import report_page, status_page

    desk, what = Desk(visit, key), visit.form.text("what")
    check = whole_report(desk).check
    if page := {"status": status_page, "report": report_page}.get(what):
        return Print(page(check, visit.print_options), say(f"event.page.{what}", visit.lang))
    players = tuple(filter(None, what.split("\n")[1:]))[:_LISTS_A_BATCH]
    if not any(check.entrant(name).legal_lists for name in players):
        raise InputError(problem("web-event.stale"))
    request = EventPacksRequest(
        event=desk.saved.event_file,
        entries=ENTRIES,
        checked=check,
        players=players,
        options=visit.print_options,
    )
    packs, name = make_event_packs(request), " - ".join(dict.fromkeys((players[0], players[-1])))
    if errors := [each for each in packs.problems if each.severity is Severity.ERROR]:
        raise InputError(*errors)
    return Print(packs.in_one_file(name), name)
