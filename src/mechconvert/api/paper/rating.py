"""One measure for every load-out: the bot's wins in the same games, so that any two compare.

A search's own figures are no such measure. Its final is short, and whichever load-out wins it has
usually been lucky.
"""

from functools import lru_cache

from attrs import frozen

from mechconvert.api.long_work import Piece
from mechconvert.api.paper.best import PaperBest
from mechconvert.api.paper.loadouts import Refit
from mechconvert.api.paper.simulate import PaperSimulationRequest, simulate_paper
from mechconvert.core.tally import wilson_interval
from mechconvert.paper.catalog import Catalog
from mechconvert.paper.chassis import Location
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import build_loadout

SEED, GAMES, _AT_ONCE = 1, 200, 10


@frozen
class Rating:
    """The bot's `wins` in the first so many `games`."""

    games: int = 0
    wins: int = 0

    @property
    def is_complete(self) -> bool:
        """Whether every game has been played."""
        return self.games >= GAMES

    @property
    def in_ten(self) -> int:
        """The wins in every ten games, to the nearest: so few games can tell no more."""
        return (20 * self.wins + self.games) // (2 * self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the win rate."""
        return wilson_interval(self.wins, self.games)

    def clearly_beats(self, other: "Rating") -> bool:
        """Whether it leads by more than luck explains."""
        return self.interval[0] > other.interval[1]


def rated_further(loadout: Loadout, catalog: Catalog, so_far: Rating) -> Rating:
    """An incomplete rating, after a few more games; or as far as it was taken lately."""
    parts = parts_of(loadout)
    furthest = _furthest(parts, catalog)
    if (known := furthest[0]).games > so_far.games:
        return known
    piece = Piece(so_far.games // _AT_ONCE + 1, GAMES // _AT_ONCE)
    request = PaperSimulationRequest(
        changes=parts, games=GAMES, seed=SEED, piece=piece, catalog=catalog
    )
    tally = simulate_paper(request).tallies[0]
    rating = Rating(so_far.games + tally.games, so_far.wins + tally.wins)
    if so_far == known:  # Only what was counted here is remembered.
        furthest[0] = rating
    return rating


@lru_cache(maxsize=128)
def _furthest(parts: Refit, catalog: Catalog) -> list[Rating]:
    return [Rating()]


def parts_of(loadout: Loadout) -> Refit:
    """A load-out's weapons and armour, without its name."""
    return Refit(**loadout.as_json())  # type: ignore[arg-type]


def worth_rating(found: PaperBest) -> list[Loadout]:
    """What a search found; and the standard load-out, which a quick one may miss, if it fits."""
    request = found.request
    loadouts = [each.loadout for each in found.builds]
    loadouts += [found.swap.result.loadout] if found.swap else []
    standard = build_loadout(catalog=request.catalog)
    fixed = ((getattr(request.changes, at.key), standard.as_json()[at.key]) for at in Location)
    if standard.weight <= request.max_weight and all(it in (None, usual) for it, usual in fixed):
        loadouts.append(standard)
    return loadouts


def differences(one: Loadout, other: Loadout) -> list[Location]:
    """The parts in which two load-outs differ."""
    return [at for at in Location if one.as_json()[at.key] != other.as_json()[at.key]]
