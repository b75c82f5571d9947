"""Approving a custom or converted unit for a tournament."""

import os
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve, field, frozen

from mechconvert.api.army.event_new import CustomUnit, approval_of
from mechconvert.api.blocks import Block, Line
from mechconvert.api.results import Result
from mechconvert.api.sources import Source, finder_for
from mechconvert.army.checksums import same_code
from mechconvert.army.event_rules import Approval
from mechconvert.army.events.event_edits import with_approval
from mechconvert.army.events.event_file import read_event
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.checks import between
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.reading.inputs import Upload, upload_of
from mechconvert.units.unit import MOST_COST


@frozen(kw_only=True)
class ApproveRequest:
    """A unit, by its file or by either of its names; without a price, at its own."""

    event: Source
    unit: Source
    price: int | None = field(default=None, validator=between(1, MOST_COST))


@frozen(kw_only=True)
class ApprovedUnit(Result):
    """An approval, the price that it had before if any, and the event file's new text."""

    approval: Approval
    price_before: int | None
    event_text: str

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        approval = self.approval
        return {"name": approval.name, "price": approval.price, "fingerprint": approval.fingerprint}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        name, price = self.approval.name, self.approval.price
        key = "event.approved" if self.price_before in (None, price) else "event.approved-again"
        yield Line(message(key, name=name, price=price, before=self.price_before))


def approve_unit(request: ApproveRequest, finder: UnitFinder | None = None) -> ApprovedUnit:
    """Approve a unit, or change its price. The rest of the event file stays as it is."""
    finder = finder_for(finder, (request.unit,))
    file = upload_of(request.event, finder.files)
    event, folder = read_event(file, finder.catalog, finder.files), Path(file.name).parent
    unit = request.unit
    if isinstance(unit, str) and not finder.catalog.exactly(unit):
        unit = next((each.file for each in event.approvals(unit) if each.file), unit)
    new = approval_of(CustomUnit(unit, request.price), finder, folder)

    def is_same(old: Approval) -> bool:
        """Whether it is this unit, or an earlier draft of it in the same file."""
        if old.fingerprint is None or same_code(old.fingerprint, new.fingerprint or ""):
            return True
        paths = (os.path.abspath(it) for it in (old.file or "", folder / (new.file or "")))  # noqa: PTH100
        return bool(old.file and new.file) and len(set(paths)) == 1

    old = next(filter(is_same, event.approvals(new.name)), None)
    if old is not None:
        # Bans and limits go by the name as it stands, and a loose approval stays loose.
        new = evolve(new, name=old.name, fingerprint=old.fingerprint and new.fingerprint)
    text = with_approval(file.text(), new, event.approved.index(old) if old else None)
    read_event(Upload(file.name, text.encode()), finder.catalog, finder.files)  # Within its limits.
    return ApprovedUnit(approval=new, price_before=old.price if old else None, event_text=text)
