"""One load-out: its mounts to tap, its weight, its odds and the bot's win rate."""

import zlib
from functools import lru_cache

from attrs import evolve

from mechconvert.api.blocks import Table
from mechconvert.api.paper.best import HEAVIEST
from mechconvert.api.paper.odds import FIGURES, PaperOddsRequest, weigh_paper_attacks
from mechconvert.api.paper.rating import GAMES, SEED, Rating
from mechconvert.core.reading.inputs import Upload
from mechconvert.paper.catalog import Catalog
from mechconvert.paper.chassis import BODY, Location, MountKind, chassis
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.weapons import Weapon
from mechconvert.web.games.hangar import changes
from mechconvert.web.games.rating import rated_awhile
from mechconvert.web.own_loadouts import OWN_LOADOUTS, OwnLoadout, own_loadout, paper_catalog
from mechconvert.web.radar import RADAR
from mechconvert.web.replies import Download, Go, Screen, screen
from mechconvert.web.visit import Visit


def bench(visit: Visit, key: str) -> Screen:
    """The 'mech and its figures; with `part`, what can be fitted there."""
    own, catalog = stored_loadout(visit, key), paper_catalog(visit)
    loadout, verdict = own.checked(visit).loadout, own.checked(visit).verdict
    part = visit.form.choice("part", Location)
    figure = next((it for it in FIGURES if it == visit.form.text("figure")), "damage")
    return screen(
        "games/bench",
        key=key,
        own=own,
        loadout=loadout,
        verdict=verdict,
        chassis=chassis(),
        part=part,
        fittings=_fittings(loadout, part, catalog) if part else (),
        radar=RADAR,
        figures=FIGURES,
        figure=figure,
        odds=_odds(own.upload, catalog, figure, visit.lang) if verdict.legal else None,
        enemies=catalog.enemies,
        rating=Rating(own.games, own.wins),
        games=GAMES,
        seed=SEED,
        heaviest=HEAVIEST,
    )


def stored_loadout(visit: Visit, key: str) -> OwnLoadout:
    """A saved load-out. Games that were played with another catalog do not count."""
    own, files = visit.store.get(OWN_LOADOUTS, key), visit.host.paper_files
    checksum = zlib.crc32("".join(file.text for file in files).encode())
    return own if own.rated_with == checksum else evolve(own, games=0, wins=0, rated_with=checksum)


def _fittings(
    loadout: Loadout, part: Location, catalog: Catalog
) -> list[tuple[Weapon | int | None, Loadout]]:
    """Each weapon or armour value that a part takes, and the load-out that it would make."""
    fits: list[Weapon | int | None]
    if part in BODY:
        fits = [*range(chassis().base_armour, chassis().most_armour + 1)]
    else:
        fits = [*(it for it in catalog.weapons if MountKind.of(part) in it.mounts), None]
    return [(fit, evolve(loadout, **{part.key: fit})) for fit in fits]  # type: ignore[arg-type]


@lru_cache(maxsize=16)
def _odds(source: Upload, catalog: Catalog, figure: str, lang: str) -> Table:
    return weigh_paper_attacks(PaperOddsRequest(source=source, catalog=catalog)).table(figure, lang)


def refit(visit: Visit, key: str) -> Go:
    """Change a part or the name. The win rate stands until a part changes."""
    old = visit.store.get(OWN_LOADOUTS, key)
    new = own_loadout(visit, old.upload, changes(visit.form))
    if new.checked(visit).loadout.as_json() == old.checked(visit).loadout.as_json():
        new = evolve(old, title=new.title, text=new.text)
    visit.store.put(OWN_LOADOUTS, key, new)
    return Go(f"/loadout/{key}", replace=True)


def rate(visit: Visit, key: str) -> Go:
    """Let the bot play the next few games."""
    own = stored_loadout(visit, key)
    (rating,) = rated_awhile(visit, [(own.checked(visit).loadout, Rating(own.games, own.wins))])
    visit.store.put(OWN_LOADOUTS, key, evolve(own, games=rating.games, wins=rating.wins))
    return Go()


def download(visit: Visit, key: str) -> Download:
    """The file that the command line reads."""
    checked = visit.store.get(OWN_LOADOUTS, key).checked(visit)
    return Download(checked.file_name, checked.as_toml(visit.lang))
