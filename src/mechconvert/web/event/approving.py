"""Approving custom and converted units, whose files are then kept with the event."""

from attrs import evolve

from mechconvert.api.army.event_approve import ApproveRequest, approve_unit
from mechconvert.api.army.event_change import without_approval
from mechconvert.api.army.event_designs import named_design, public_design, sent_design
from mechconvert.api.sources import Source, finder_for
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.units.unit import MOST_COST
from mechconvert.web.event.checking import whole_report
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.event.set_rules import changed
from mechconvert.web.forms import FieldError, beside
from mechconvert.web.own_units import OWN_UNITS
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit


def approve(visit: Visit, key: str) -> Go:
    """Approve a unit of the workshop, or one by its name, for everyone."""
    desk = Desk(visit, key)
    if own := visit.form.text("own"):
        return _approve(desk, _public(desk, visit.store.get(OWN_UNITS, own).upload), "own")
    if not (name := visit.form.name("custom")):
        raise FieldError("custom", problem("web-event.approve.needs-name"))
    with beside("custom"):
        unit = named_design(name, desk.folder(), visit.finder)
    return _approve(desk, unit, "custom")


def approve_file(visit: Visit, key: str) -> Go:
    """Approve a dropped unit file for everyone, at its own price."""
    desk = Desk(visit, key)
    return _approve(desk, _public(desk, visit.form.uploads("design")[0]), "design")


def approve_sent(visit: Visit, key: str) -> Go:
    """Approve a unit that came with the entries: by its `file`, or by its `fingerprint`."""
    desk, form = Desk(visit, key), visit.form
    folder = desk.folder()
    file = next((each for each in folder.uploads if each.name == form.text("file")), None)
    if not (unit := file or sent_design(form.text("fingerprint"), whole_report(desk), folder)):
        raise InputError(problem("web-event.stale"))
    return _approve(desk, unit, "price")


def _public(desk: Desk, upload: Upload) -> Upload:
    with beside("design"):
        return public_design(upload, desk.folder(), desk.finder)


def _approve(desk: Desk, unit: Source, field: str) -> Go:
    visit, saved = desk.visit, desk.saved
    price = visit.form.whole("price", 1, MOST_COST)
    new = [unit] if isinstance(unit, Upload) else []
    others = [each for each in desk.folder().uploads if each.name not in (it.name for it in new)]
    request = ApproveRequest(event=saved.event_file, unit=unit, price=price)
    with beside(field):
        done = approve_unit(request, finder_for(visit.finder, others))
    units = {each.name: each for each in (*saved.units, *map(visit.files.keep, new))}
    desk.save(evolve(saved, text=done.event_text, units=tuple(units.values())))
    approval = done.approval
    return Go(notice=message("web-event.approve.done", name=approval.name, price=approval.price))


def withdraw(visit: Visit, key: str) -> Go:
    """Take an approval back, with its ban or limit."""
    desk, name = Desk(visit, key), visit.form.name("name")
    fingerprint = visit.form.text("fingerprint") or None
    event = without_approval(desk.event, name, fingerprint, desk.finder.catalog)
    named = {each.file.replace("\\", "/") for each in event.approved if each.file}
    units = tuple(each for each in desk.saved.units if each.name in named)
    saved = evolve(changed(desk, lambda _: event), units=units)
    return desk.save_with_undo(saved, message("web-event.approve.withdrawn", name=name))
