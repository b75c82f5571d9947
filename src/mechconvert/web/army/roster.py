"""The army screen."""

from mechconvert.api.army.list_build import match_of
from mechconvert.api.army.list_edit import squads_for
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.web.army.checking import checked, deleted_units
from mechconvert.web.army.miniatures import models_owned
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Screen, screen
from mechconvert.web.visit import Visit


def roster(visit: Visit, key: str) -> Screen:
    """A list's rows, of which one may be open, its total and problems, and what to do with it."""
    own = visit.store.get(LISTS, key)
    army = checked(own, visit)
    event, opened = army.event, own.row(visit.form.text("row"))
    rival = visit.form.text("rival")
    other = checked(visit.store.get(LISTS, rival), visit) if visit.store.has(LISTS, rival) else None
    return screen(
        "army/roster",
        key=key,
        army=army,
        event=event,
        opened=opened,
        squads=opened and squads_for(own, opened),
        deleted={} if army.verdict.complete else deleted_units(visit),
        scenarios=[(it, it.label) for it in (event.scenarios if event else Scenario)],
        sides=list(Side),
        miniatures=models_owned(visit),
        rival=other and rival,
        match=other and match_of(army.verdict, other.verdict),
    )
