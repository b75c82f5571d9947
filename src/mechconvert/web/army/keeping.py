"""The lists that a player keeps, and making another."""

from contextlib import suppress
from itertools import count

from attrs import evolve

from mechconvert.api.army.list_check import CheckedList, check_list
from mechconvert.api.army.own_list import OwnList
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.messages import message, say
from mechconvert.core.problems import MechconvertError, Problem
from mechconvert.web.addresses import address
from mechconvert.web.army.miniatures import models_owned
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.store import Label
from mechconvert.web.visit import Visit

_LISTS_A_PAGE = 12


def lists(visit: Visit) -> Screen:
    """A card for each list, the latest first, and the ways to start one."""
    labels = [it for it in visit.store.labels(LISTS.kind) if not _is_untouched(it, visit)]
    first = visit.form.whole("from", 0, 10**6) or 0
    end = first + _LISTS_A_PAGE
    cards: list[tuple[Label, CheckedList | None, tuple[Problem, ...]]] = []
    for label in labels[first:end]:
        try:
            own = visit.store.get(LISTS, label.key.partition("/")[2])
            cards.append((label, check_list(own, visit.finder), ()))
        except MechconvertError as error:
            cards.append((label, None, error.problems))
    return screen(
        "army/lists",
        cards=cards,
        older=address("/lists", **{"from": end}) if labels[end:] else None,
        miniatures=models_owned(visit),
    )


def new(visit: Visit) -> Go:
    """Start an empty list."""
    return Go(f"/list/{start(visit)}")


def start(visit: Visit) -> str:
    """The id of an empty list: one that was started and left as it was, or else a new one."""
    left = (it for it in visit.store.labels(LISTS.kind) if _is_untouched(it, visit))
    return next((it.key.partition("/")[2] for it in left), None) or keep(visit, OwnList())


def _is_untouched(label: Label, visit: Visit) -> bool:
    if label.title.rstrip("0123456789 ") != say("web-army.my-list", visit.lang):
        return False
    with suppress(MechconvertError):  # Its card says so.
        return visit.store.get(LISTS, label.key.partition("/")[2]) == OwnList(title=label.title)
    return False


def copy(visit: Visit, key: str) -> Go:
    """Keep a second copy of a list, and open it."""
    own = visit.store.get(LISTS, key).afresh()
    return Go(f"/list/{keep(visit, own)}", message("web-army.copied"))


def keep(visit: Visit, own: OwnList) -> str:
    """Store a new list under a title that no other has, and give its id."""
    taken = {label.title for label in visit.store.labels(LISTS.kind)}
    wanted = (own.title or own.player or say("web-army.my-list", visit.lang))[: NAME_LENGTH - 6]
    titles = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    title = next(it for it in titles if it not in taken)
    return visit.store.add(LISTS, evolve(own, title=title))
