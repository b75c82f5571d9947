"""Starting a game, the games so far with the best scores, and a game as a file."""

from datetime import date

from attrs import evolve

from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.problems import InputError, MechconvertError, Place, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.simulation import fresh_seed
from mechconvert.core.text import excerpt
from mechconvert.web.forms import beside
from mechconvert.web.own_loadouts import OWN_LOADOUTS, OwnLoadout, own_loadout, paper_catalog
from mechconvert.web.replies import Download, Go, Screen, screen
from mechconvert.web.solo.record import GAMES, SoloGame, best_games
from mechconvert.web.versioned import damaged, opened, packed, record_in
from mechconvert.web.visit import Visit

_BEST_SHOWN, _LARGEST_SEED = 10, 10**15 - 1


def lobby(visit: Visit) -> Screen:
    """A new game first, unless one is under way."""
    games = visit.store.all(GAMES)
    best = best_games(games)[:_BEST_SHOWN]
    return screen(
        "solo/lobby",
        games=games,
        going=[key for key, game in games.items() if not game.ending],
        best=best,
        others=[key for key, game in games.items() if game.ending and key not in best],
        loadouts=visit.store.all(OWN_LOADOUTS),
        standard=own_loadout(visit).checked(visit).loadout,
        waves=len(paper_catalog(visit).waves),
        faults=visit.store.faults(GAMES),
    )


def new(visit: Visit) -> Go:
    """A game with a saved `loadout`, that of an earlier game (`again`), or the standard one."""
    form, store, catalog = visit.form, visit.store, visit.host.paper_files
    if form.text("again"):
        earlier = store.get(GAMES, form.text("again"))
        own, catalog = OwnLoadout(title=earlier.title, text=earlier.loadout), earlier.catalog
    elif form.text("loadout"):
        own = store.get(OWN_LOADOUTS, form.text("loadout"))
    else:
        own = own_loadout(visit)
    seed = form.whole("seed", 0, _LARGEST_SEED)
    game = SoloGame(
        title=own.title,
        loadout=own.text,
        seed=fresh_seed() if seed is None else seed,
        started=date.today().isoformat(),
        catalog=catalog,
    )
    with beside("loadout"):
        return Go(f"/solo/{store.add(GAMES, game.after(()))}")


def download(visit: Visit, key: str) -> Download:
    """A game as a file, which `open_file` reads on any device."""
    game = visit.store.get(GAMES, key)
    return Download(f"paper-mech-{game.started}-{game.seed}.json", packed(game))


def open_file(visit: Visit) -> Go:
    """Store a game's file as a new game. Its score is what its answers earn."""
    with beside("game"):
        game = _game_in(visit.form.uploads("game")[0])
    return Go(f"/solo/{visit.store.add(GAMES, game)}")


def _game_in(upload: Upload) -> SoloGame:
    place, text = Place(upload.name), upload.text()
    not_a_game = InputError(problem("web-solo.not-a-game", place))
    try:
        document = opened(text, "stored", place)
    except InputError as error:
        raise (
            not_a_game if error.problems == damaged("stored", place).problems else error
        ) from None
    try:
        game = record_in(document, SoloGame, "stored")
        tidy = evolve(game, title=excerpt(game.title, NAME_LENGTH), started=excerpt(game.started))
        return tidy.after(game.answers)
    except MechconvertError:
        raise not_a_game from None
