"""The Paper 'Mech load-outs that a player has built or brought in."""

from functools import lru_cache

from attrs import frozen

from mechconvert.api.paper.check import CheckedLoadout, check_paper_loadout
from mechconvert.api.paper.loadouts import LoadoutRequest, Refit
from mechconvert.core.reading.inputs import Upload, text_file
from mechconvert.paper.catalog import Catalog
from mechconvert.paper.loadout_file import loadout_title
from mechconvert.web.paper_catalog import catalog_of
from mechconvert.web.store import Drawer
from mechconvert.web.visit import Visit

_AS_IT_IS = Refit()


@frozen(kw_only=True)
class OwnLoadout:
    """A load-out file, as the command line saves it, and the bot's `wins` in its `games` so far.

    `rated_with` is the checksum of the player's catalog for those games; 0 for ours alone.
    """

    title: str
    text: str
    games: int = 0
    wins: int = 0
    rated_with: int = 0

    @property
    def upload(self) -> Upload:
        """The file itself."""
        return loadout_file(self.text)

    def checked(self, visit: Visit) -> CheckedLoadout:
        """The load-out and the verdict on it."""
        return _checked(self.text, paper_catalog(visit))


OWN_LOADOUTS = Drawer("loadout", OwnLoadout)


def paper_catalog(visit: Visit) -> Catalog:
    """The weapons and enemies of this host."""
    return catalog_of(visit.host.paper_files)


def own_loadout(
    visit: Visit, source: Upload | None = None, changes: Refit = _AS_IT_IS
) -> OwnLoadout:
    """A file's load-out or the standard one, with any changes, ready to store."""
    request = LoadoutRequest(source=source, changes=changes, catalog=paper_catalog(visit))
    checked, lang = check_paper_loadout(request), visit.lang
    return OwnLoadout(title=loadout_title(checked.loadout).text(lang), text=checked.as_toml(lang))


def loadout_file(text: str) -> Upload:
    """A stored load-out as a file."""
    return text_file("loadout.toml", text)


@lru_cache(maxsize=128)
def _checked(text: str, catalog: Catalog) -> CheckedLoadout:
    return check_paper_loadout(LoadoutRequest(source=loadout_file(text), catalog=catalog))
