"""The search for a better load-out. Its state is in the address, so a reload goes on with it."""

from typing import Any

from attrs import field, frozen

from mechconvert.api.paper.best import (
    HEAVIEST,
    MOST_EFFORT,
    MOST_TOP,
    PaperBestRequest,
    find_best_loadouts,
)
from mechconvert.api.paper.loadouts import LoadoutRequest, Refit, fitted, loadout_of
from mechconvert.api.paper.rating import GAMES, Rating, differences, parts_of, worth_rating
from mechconvert.core.checks import sized
from mechconvert.core.reading.inputs import NO_FILES
from mechconvert.core.simulation import fresh_seed
from mechconvert.paper.chassis import Location, chassis
from mechconvert.web.forms import beside
from mechconvert.web.games.bench import stored_loadout
from mechconvert.web.games.rating import rated_awhile
from mechconvert.web.links import from_link, link_code
from mechconvert.web.own_loadouts import OWN_LOADOUTS, paper_catalog
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.visit import Visit

_QUICK_EFFORT, _TOP, _AT_ONCE, _LARGEST_SEED = 10, 3, 30, 10**15 - 1


@frozen
class Shortlist:
    """What a search found, as an address carries it."""

    loadouts: tuple[Refit, ...] = field(validator=sized(0, MOST_TOP))


def search(visit: Visit, key: str) -> Screen | Go:
    """The next piece of the search. After the last, on to what it found."""
    form, own = visit.form, visit.store.get(OWN_LOADOUTS, key)
    # The first form ticks each part; the next pieces send them all in one value.
    kept = [part for part in Location if part in " ".join(form.texts("keep")).split()]
    parts = own.checked(visit).loadout.as_json()
    fixed: dict[str, Any] = {part.key: parts[part.key] for part in kept}
    request = PaperBestRequest(
        source=own.upload,
        changes=Refit(**fixed),
        catalog=paper_catalog(visit),
        max_weight=form.whole("weight", 1, HEAVIEST) or chassis().rated_weight,
        effort=form.whole("effort", 1, MOST_EFFORT) or _QUICK_EFFORT,
        seed=form.whole("seed", 1, _LARGEST_SEED) or fresh_seed() + 1,
        top=_TOP,
        games_at_once=_AT_ONCE if form.text("state") else 1,  # So that its screen comes at once.
        state=form.text("state") or None,
    )
    with beside("weight"):
        found = find_best_loadouts(request)
    if not found.finished:
        return screen("games/search", key=key, own=own, found=found, kept=kept)
    shortlist = Shortlist(tuple(dict.fromkeys(map(parts_of, worth_rating(found)))))
    return Go(f"/loadout/{key}/found/{link_code(shortlist)}", replace=True)


def compare(visit: Visit, key: str, code: str) -> Screen:
    """Those that win more than the player's own, by the rating that each has once it is saved."""
    own, catalog = stored_loadout(visit, key), paper_catalog(visit)
    mine = own.checked(visit).loadout
    requests = (
        LoadoutRequest(changes=it, catalog=catalog) for it in from_link(code, Shortlist).loadouts
    )
    others = [it for it in (loadout_of(it, NO_FILES) for it in requests) if differences(it, mine)]
    entries = [(mine, Rating(own.games, own.wins)), *((it, Rating()) for it in others)]
    ratings = rated_awhile(visit, entries)
    better = (it for it in zip(others, ratings[1:], strict=True) if it[1].wins > ratings[0].wins)
    return screen(
        "games/better",
        key=key,
        code=code,
        own=own,
        mine=mine,
        rating=ratings[0],
        done=sum(min(it.games, GAMES) for it in ratings),
        total=GAMES * len(ratings),
        better=sorted(better, key=lambda it: -it[1].wins),
        locations=Location,
        fitted=fitted,
        differences=differences,
    )
