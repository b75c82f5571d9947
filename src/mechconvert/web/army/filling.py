"""Letting the app choose: the rest of a list, or an opponent for it."""

from attrs import evolve

from mechconvert.api.army.list_build import Choice, filling, opposing
from mechconvert.core.messages import message, say
from mechconvert.web.addresses import address
from mechconvert.web.army.keeping import keep
from mechconvert.web.army.miniatures import collection
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Go
from mechconvert.web.resuming import resumed
from mechconvert.web.visit import Visit

CHOOSING = "web-army.working.choosing"


def fill(visit: Visit, key: str) -> Go:
    """Fill a list up to its cap, or to match a rival, keeping all that it has."""
    own = visit.store.get(LISTS, key)
    rival = visit.store.get(LISTS, it) if (it := visit.form.text("rival")) else None
    filled = resumed(visit, CHOOSING, filling(own, choice(visit), visit.finder, rival))
    if not rival:
        _remember_choice(visit)
    if filled == own:
        return Go(notice=message("web-army.build.full"))
    visit.store.put(LISTS, key, filled)
    return Go(notice=message("web-army.build.filled"))


def opponent(visit: Visit, key: str) -> Go:
    """Keep a new list that is an even match for this one."""
    own = visit.store.get(LISTS, key)
    other = resumed(visit, CHOOSING, opposing(own, choice(visit), visit.finder))
    _remember_choice(visit)
    other = evolve(other, title=say("web-army.build.opponent-of", visit.lang, title=own.title))
    return Go(address(f"/list/{keep(visit, other)}", rival=key), message("web-army.build.made"))


def _remember_choice(visit: Visit) -> None:
    ticked = {box: visit.form.ticked(box) for box in ("owned", "simple", "shelf")}
    ticked["owned"] |= not collection(visit).rows  # With no miniatures, there is no such box.
    if (boxes := tuple(filter(ticked.get, ticked))) != visit.preferences.choosing:
        visit.prefer(choosing=boxes)


def choice(visit: Visit, seed: int | None = None) -> Choice:
    """The units that the form's boxes allow."""
    form, owned = visit.form, collection(visit)
    return Choice(
        seed=seed,
        owned=owned if form.ticked("owned") and owned.rows else None,
        simple=form.ticked("simple"),
        shelf=form.ticked("shelf"),
    )
