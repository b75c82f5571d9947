"""The weapons and equipment on a classic unit's paper sheet."""

from attrs import evolve

from mechconvert.api.units.editing_items import common_items, find_items
from mechconvert.api.units.editing_statistics import entry_label
from mechconvert.classic.design import Part
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, problem
from mechconvert.web.addresses import address
from mechconvert.web.forms import FieldError
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.visit import Visit
from mechconvert.web.workshop.work import work_on

_MOST_PIECES = 99


def items(visit: Visit, key: str) -> Screen:
    """The common items, or those that fit a search, and the places that one can go."""
    work, typed = work_on(visit, key), visit.form.name("q")
    groups = {"found": find_items(typed)} if typed else common_items()
    return screen(
        "workshop/items", work=work, editor=work.paper, groups=groups, entry_label=entry_label
    )


def add(visit: Visit, key: str) -> Go:
    """Add an item by its classic name."""
    work, form = work_on(visit, key), visit.form
    if not (name := form.name("item")):
        raise FieldError("item", problem("web-workshop.needs-item"))
    count = form.whole("count", 1, _MOST_PIECES) or 1
    part = form.choice("part", Part) or work.paper.mounts[0]
    try:
        work.store(work.paper.equipped(part, name, count, rear=form.ticked("rear")))
    except InputError as error:  # A line of a file that the player has not seen would only puzzle.
        raise FieldError("item", *(evolve(it, place=None) for it in error.problems)) from None
    # A sheet has several weapons, so the same screen stays for the next.
    at = message(f"web-workshop.part.{part}")
    notice = message("web-workshop.fitted", weapon=entry_label(name), at=at)
    return Go(address(f"/workshop/{key}/items", part=part), notice, replace=True)


def remove(visit: Visit, key: str) -> Go:
    """Take an entry away."""
    work, entry = work_on(visit, key), visit.form.text("entry")
    text = work.paper.without(visit.form.choice("part", Part) or work.paper.mounts[0], entry)
    return work.store_with_undo(text, message("web-workshop.removed", name=entry_label(entry)))
