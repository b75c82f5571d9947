"""Letting the bot play, for as long as one request may take."""

from collections.abc import Iterable
from time import monotonic

from mechconvert.api.paper.rating import Rating, rated_further
from mechconvert.paper.loadout import Loadout
from mechconvert.web.own_loadouts import paper_catalog
from mechconvert.web.visit import Visit

# Short, since a tap on the 'mech waits for it.
_SECONDS = 0.1


def rated_awhile(visit: Visit, entries: Iterable[tuple[Loadout, Rating]]) -> list[Rating]:
    """The ratings, further on. Games that were played lately are remembered, and take no time."""
    catalog, until, ratings = paper_catalog(visit), monotonic() + _SECONDS, []
    has_time = True
    for loadout, so_far in entries:
        rating = so_far
        while has_time and not rating.is_complete:
            rating = rated_further(loadout, catalog, rating)
            has_time = monotonic() < until
        ratings.append(rating)
    return ratings
