"""Approving custom and converted units, whose files are then kept with the event."""

from pathlib import PurePosixPath

from attrs import evolve

from mechconvert.api.army.event_approve import ApproveRequest, approve_unit
from mechconvert.api.sources import Source, finder_for
from mechconvert.army.checksums import unit_fingerprint
from mechconvert.army.event_rules import Event
from mechconvert.army.forces import Member
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.writing import safe_stem
from mechconvert.units.unit import MOST_COST
from mechconvert.web.event.checking import whole_report
from mechconvert.web.event.folders import tidy_path, unused_name
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.event.set_rules import changed, without_limits
from mechconvert.web.event.wording import for_the_screen
from mechconvert.web.forms import FieldError, beside
from mechconvert.web.own_units import OWN_UNITS
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit

# Below the event's folder, so that neither the announcement nor its link names what is in it.
_SENT_DESIGNS = "approved"


def approve(visit: Visit, key: str) -> Go:
    """Approve a unit of the workshop, or one by its name, for everyone."""
    desk = Desk(visit, key)
    if own := visit.form.text("own"):
        return _approve(desk, _beside_event(desk, visit.store.get(OWN_UNITS, own).upload), "own")
    if not (name := visit.form.name("custom")):
        raise FieldError("custom", problem("web-event.approve.needs-name"))
    return _approve(desk, name, "custom")


def approve_file(visit: Visit, key: str) -> Go:
    """Approve a dropped unit file for everyone, at its own price."""
    desk = Desk(visit, key)
    return _approve(desk, _beside_event(desk, visit.form.uploads("design")[0]), "design")


def approve_sent(visit: Visit, key: str) -> Go:
    """Approve a unit that came with the entries: by its `file`, or by its `fingerprint`."""
    desk, wanted = Desk(visit, key), visit.form.text("fingerprint")
    files = {each.name: each for each in desk.uploads()}
    if file := files.get(visit.form.text("file")):
        return _approve(desk, file, "price")
    for verdict in whole_report(desk).sent.verdicts:
        for member in verdict.members:
            if not member.official and unit_fingerprint(member.unit) == wanted:
                return _approve(desk, _source(member, files), "price")
    raise InputError(problem("web-event.stale"))


def _source(member: Member, files: dict[str, Upload]) -> Source:
    if member.entry and member.entry.design:
        name, data = member.entry.design
        path = f"{_SENT_DESIGNS}/{safe_stem(member.unit.name)}{PurePosixPath(name).suffix}"
        return Upload(unused_name(path, files), data)
    return files.get(tidy_path(member.source), member.unit.name)


def _beside_event(desk: Desk, upload: Upload) -> Upload:
    """A unit's file in the event's own folder. It takes the place only of an earlier draft."""
    file = Upload(PurePosixPath(tidy_path(upload.name)).name, upload.data)
    with beside("design"):
        name = finder_for(desk.finder, [file]).find(file.name).unit.name
    drafts = {each.file for each in desk.event.approvals(name)}
    taken = {desk.saved.file, *(each.name for each in desk.saved.units)} - drafts
    return Upload(unused_name(file.name, taken), file.data)


def _approve(desk: Desk, unit: Source, field: str) -> Go:
    visit, saved = desk.visit, desk.saved
    price = visit.form.whole("price", 1, MOST_COST)
    new = [unit] if isinstance(unit, Upload) else []
    others = [each for each in desk.uploads() if each.name not in (it.name for it in new)]
    request = ApproveRequest(event=saved.event_file, unit=unit, price=price)
    with beside(field), for_the_screen():
        done = approve_unit(request, finder_for(visit.finder, others))
    units = {each.name: each for each in (*saved.units, *map(visit.files.keep, new))}
    desk.save(evolve(saved, text=done.event_text, units=tuple(units.values())))
    approval = done.approval
    return Go(notice=message("web-event.approve.done", name=approval.name, price=approval.price))


def withdraw(visit: Visit, key: str) -> Go:
    """Take an approval back, with its ban or limit."""
    desk, name = Desk(visit, key), visit.form.name("name")
    gone = (name, visit.form.text("fingerprint") or None)
    approved = tuple(each for each in desk.event.approved if (each.name, each.fingerprint) != gone)

    def without(event: Event) -> Event:
        event = evolve(event, approved=approved)
        is_known = event.approvals(name) or desk.finder.catalog.exactly(name)
        return event if is_known else without_limits(event, name)

    named = {each.file.replace("\\", "/") for each in approved if each.file}
    units = tuple(each for each in desk.saved.units if each.name in named)
    saved = evolve(changed(desk, without), units=units)
    return desk.save_with_undo(saved, message("web-event.approve.withdrawn", name=name))
