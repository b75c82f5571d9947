"""What comes of the check: replies, reports and the players' packs."""

from mechconvert.api.army.event_check import EventReport, results_as_zip
from mechconvert.api.army.event_entries import ENTRIES
from mechconvert.api.army.event_print import EventPacksRequest, packing_event
from mechconvert.core.messages import say
from mechconvert.core.problems import InputError, Severity, problem
from mechconvert.sheets.page import Style
from mechconvert.sheets.parts import Part
from mechconvert.web.event.checking import whole_report
from mechconvert.web.event.patience import bar_first
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.replies import Download, Print
from mechconvert.web.resuming import resumed
from mechconvert.web.visit import Visit

# A list is about eight pages, and a phone must lay them all out at once.
_LISTS_A_BATCH = 12
_QUICKLY_REPORTED = 200
_WRITING = "web-event.handouts.writing"


def pack_batches(report: EventReport) -> list[list[str]]:
    """The players who have a legal list, in groups that can be printed together."""
    names = [each.name for each in report.check.entrants if each.legal_lists]
    size = _LISTS_A_BATCH // len(report.check.event.slots)
    return [names[start : start + size] for start in range(0, len(names), size)]


def reply(visit: Visit, key: str) -> Download:
    """One player's reply."""
    report = whole_report(Desk(visit, key))
    name = report.check.entrant(visit.form.text("name")).name
    return Download(f"{name}.txt", report.reply(name, visit.lang))


def reports(visit: Visit, key: str) -> Download:
    """The organiser's spreadsheet; or every reply and report, as `event check` writes them."""
    desk, options = Desk(visit, key), visit.print_options
    report = whole_report(desk)
    if visit.form.text("what") == "csv":
        bar_first(visit, _WRITING, is_slow=_is_large(report))
        return Download(desk.download_name("report", "csv"), report.csv_text(visit.lang))
    data = resumed(visit, _WRITING, results_as_zip(report, options), is_slow=_is_large(report))
    return Download(desk.download_name("replies", "zip"), data)


def print_pages(visit: Visit, key: str) -> Print:
    """The public status, the private report, or the packs of the players that are named."""
    desk, what, options = Desk(visit, key), visit.form.text("what"), visit.print_options
    report = whole_report(desk)
    if page := {"status": report.status_page, "report": report.report_page}.get(what):
        bar_first(visit, _WRITING, is_slow=_is_large(report))
        return Print(page(options), say(f"event.page.{what}", visit.lang))
    players = tuple(filter(None, what.split("\n")[1:]))[:_LISTS_A_BATCH]
    if not any(report.check.entrant(name).legal_lists for name in players):
        raise InputError(problem("web-event.stale"))
    request = EventPacksRequest(
        event=desk.saved.event_file,
        entries=ENTRIES,
        checked=report.check,
        players=players,
        options=options,
        parts=() if visit.form.ticked("extras") else _own_parts(options.style),
    )
    packs = resumed(
        visit,
        "web-event.handouts.packing",
        packing_event(request),
        is_slow=visit.form.ticked("pdf"),
    )
    if errors := [each for each in packs.problems if each.severity is Severity.ERROR]:
        raise InputError(*errors)
    name = " - ".join(dict.fromkeys((players[0], players[-1])))
    return Print(packs.in_one_file(name), name)


def _own_parts(style: Style) -> tuple[Part, ...]:
    """A pack without the pages that are the same for everyone."""
    return Part.ROSTER, Part.SHEETS, *([Part.STANDEES] if style is Style.JUNIOR else [])


def _is_large(report: EventReport) -> bool:
    return len(report.check.entrants) > _QUICKLY_REPORTED
