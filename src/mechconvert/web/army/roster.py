"""The army screen."""

from mechconvert.api.army.list_check import check_list
from mechconvert.api.army.list_edit import squads_for
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.units.pilots import Rank
from mechconvert.web.army.miniatures import models_owned
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Screen, screen
from mechconvert.web.visit import Visit


def roster(visit: Visit, key: str) -> Screen:
    """A list's rows, of which one may be open, its total and problems, and what to do with it."""
    own = visit.store.get(LISTS, key)
    army = check_list(own, visit.finder)
    event, opened = army.event, own.row(visit.form.text("row"))
    rival = visit.form.text("rival")
    return screen(
        "army/roster",
        key=key,
        army=army,
        event=event,
        opened=opened,
        squads=opened and squads_for(own, opened),
        ranks=list(Rank),
        scenarios=[(it, it.label) for it in (event.scenarios if event else Scenario)],
        sides=list(Side),
        miniatures=models_owned(visit),
        rival=rival if visit.store.has(LISTS, rival) else None,
    )
