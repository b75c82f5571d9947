"""The weapons and equipment on a classic unit's paper sheet."""

from attrs import evolve

from mechconvert.classic.design import Part
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, problem
from mechconvert.web.addresses import address
from mechconvert.web.forms import FieldError
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit
from mechconvert.web.workshop.work import work_on

_MOST_PIECES = 99


def add(visit: Visit, key: str) -> Go:
    """Add an item by its classic name."""
    work, form = work_on(visit, key), visit.form
    if not (name := form.name("item")):
        raise FieldError("item", problem("web-workshop.needs-item"))
    count = form.whole("count", 1, _MOST_PIECES) or 1
    entry = f"{f'{count}x ' * (count > 1)}{name}{' (R)' * form.ticked('rear')}"
    part = form.choice("part", Part) or work.paper.mounts[0]
    try:
        work.store(work.paper.equipped(part, entry))
    except InputError as error:  # A line of a file that the player has not seen would only puzzle.
        raise FieldError("item", *(evolve(it, place=None) for it in error.problems)) from None
    return Go(address(f"/workshop/{key}", part=part), replace=True)


def remove(visit: Visit, key: str) -> Go:
    """Take an entry away."""
    work, entry = work_on(visit, key), visit.form.text("entry")
    text = work.paper.without(visit.form.choice("part", Part) or work.paper.mounts[0], entry)
    return work.store_with_undo(text, message("web-workshop.removed", name=entry))
