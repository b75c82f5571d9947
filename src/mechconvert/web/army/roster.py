"""The army screen."""

from itertools import chain, count
from string import ascii_uppercase

from mechconvert.army.scenarios import Scenario, Side, side_rules
from mechconvert.units.pilots import Rank
from mechconvert.web.army.findings import checked
from mechconvert.web.army.miniatures import models_owned
from mechconvert.web.own_lists import LISTS, OwnList, Row
from mechconvert.web.replies import Screen, screen
from mechconvert.web.visit import Visit


def roster(visit: Visit, key: str) -> Screen:
    """A list's rows, of which one may be open, its total and problems, and what to do with it."""
    own = visit.store.get(LISTS, key)
    army = checked(own, visit)
    event = army.referee.event
    opened = next((row for row in own.rows if row.id == visit.form.text("row")), None)
    rival = visit.form.text("rival")
    return screen(
        "army/roster",
        key=key,
        army=army,
        event=event,
        opened=opened,
        squads=opened and _squads_for(opened, own),
        ranks=list(Rank),
        takes_vip=bool(side_rules(army.verdict.scenario, army.verdict.side).vip_traits),
        scenarios=[(it, it.label) for it in (event.scenarios if event else Scenario)],
        sides=list(Side),
        miniatures=models_owned(visit),
        rival=rival if visit.store.has(LISTS, rival) else None,
    )


def _squads_for(row: Row, own: OwnList) -> list[str]:
    """The squads of a row's own model, and then a new one."""
    taken = {it.squad for it in own.rows}
    new = next(it for it in chain(ascii_uppercase, map(str, count(1))) if it not in taken)
    return [*sorted({it.squad for it in own.rows if it.squad and it.unit == row.unit}), new]
