"""The search for a better load-out. Its state is in the address, so a reload goes on with it."""

from typing import Any

from mechconvert.api.paper.best import (
    HEAVIEST,
    MOST_EFFORT,
    PaperBestRequest,
    find_best_loadouts,
    rate_text,
)
from mechconvert.api.paper.loadouts import Refit, fitted
from mechconvert.core.messages import all_of
from mechconvert.core.simulation import fresh_seed
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.words import penalty_text
from mechconvert.web.forms import beside
from mechconvert.web.own_loadouts import OWN_LOADOUTS, paper_catalog
from mechconvert.web.replies import Screen, screen
from mechconvert.web.visit import Visit

_QUICK_EFFORT, _AT_ONCE, _LARGEST_SEED = 10, 30, 10**15 - 1


def search(visit: Visit, key: str) -> Screen:
    """The next piece of the search, or what it found."""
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
        games_at_once=_AT_ONCE,
        state=form.text("state") or None,
    )
    with beside("weight"):
        found = find_best_loadouts(request)
    return screen(
        "games/better",
        key=key,
        own=own,
        found=found,
        kept=kept,
        parts=Location,
        fitted=fitted,
        all_of=all_of,
        rate_text=rate_text,
        penalty_text=penalty_text,
    )
