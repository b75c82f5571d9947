"""Letting the app choose: the rest of a list, or an opponent for it."""

from attrs import evolve

from mechconvert.api.army.battle import Battle
from mechconvert.api.army.building import BuildRequest, build_forces
from mechconvert.army.forces import Verdict
from mechconvert.core.messages import message, say
from mechconvert.core.problems import InputError, problem
from mechconvert.web.addresses import address
from mechconvert.web.army.keeping import keep
from mechconvert.web.army.miniatures import beside_miniatures, models_owned, owned
from mechconvert.web.army.wording import reworded
from mechconvert.web.own_lists import LISTS, OwnList, row_id
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit


def fill(visit: Visit, key: str) -> Go:
    """Fill a list up to its cap, keeping all that it has."""
    own = visit.store.get(LISTS, key)
    (force,) = proposed(visit, own, BuildRequest(battle=_battle(own), fill=own.army_list))
    # The builder may have made one of the list's own vehicles the VIP.
    theirs = {row.id: row for row in own.rows}
    had = [it for it in force.members if row_id(it) in theirs]
    kept = own
    for vip in (it for it in had if it.vip and not theirs[row_id(it)].vip):
        row = theirs[row_id(vip)]
        first, *others = row.parted() if row.count > 1 else (row,)
        kept = kept.with_row(row.id, evolve(first, vip=True), *others)
    filled = kept.with_members((it for it in force.members if it not in had), own.finder(visit))
    if filled.rows == own.rows:
        return Go(notice=message("web-army.build.full"))
    visit.store.put(LISTS, key, evolve(own.with_rows(filled.rows), units=filled.units))
    return Go(notice=message("web-army.build.filled"))


def opponent(visit: Visit, key: str) -> Go:
    """Keep a new list that is an even match for this one."""
    own = visit.store.get(LISTS, key)
    if not own.rows:
        raise InputError(problem("web-army.said.empty-list"))
    (force,) = proposed(visit, own, BuildRequest(battle=_battle(own), against=own.army_list))
    title = say("web-army.build.opponent-of", visit.lang, title=own.title)
    other = OwnList(title=title, cap=own.cap, scenario=force.scenario, side=force.side)
    other = evolve(other, event=own.event).with_members(force.members, visit.finder)
    return Go(address(f"/list/{keep(visit, other)}", rival=key), message("web-army.build.made"))


def proposed(visit: Visit, own: OwnList, request: BuildRequest) -> tuple[Verdict, ...]:
    """The forces that a request gives, from the units that the form's boxes allow."""
    form = visit.form
    request = evolve(request, simple=form.ticked("simple"), shelf=form.ticked("shelf"))
    if form.ticked("owned") and models_owned(visit):
        collection = owned(visit).army_list
        # Without their places, its entries are never taken for rows of the list.
        entries = tuple(evolve(entry, place=None) for entry in collection.entries)
        request = evolve(request, owned=evolve(collection, entries=entries))
    with reworded():
        built = build_forces(request, beside_miniatures(own, visit).finder(visit))
        if built.refusal:
            raise InputError(*built.refusal)
    return built.proposals[0]


def _battle(own: OwnList) -> Battle:
    return Battle(event=own.event.upload if own.event else None)
