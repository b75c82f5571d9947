"""The Paper 'Mech load-outs that a player has built or brought in."""

from functools import lru_cache

from attrs import frozen

from mechconvert.api.paper.check import CheckedLoadout, check_paper_loadout
from mechconvert.api.paper.loadouts import LoadoutRequest
from mechconvert.core.reading.inputs import Upload
from mechconvert.paper.loadout_file import loadout_title
from mechconvert.web.store import Drawer


@frozen(kw_only=True)
class OwnLoadout:
    """A load-out file, as the command line saves it, and the bot's `wins` in its `games` so far."""

    title: str
    text: str
    games: int = 0
    wins: int = 0

    @property
    def upload(self) -> Upload:
        """The file itself."""
        return loadout_file(self.text)

    @property
    def checked(self) -> CheckedLoadout:
        """The load-out and the verdict on it."""
        return _checked(self.text)


OWN_LOADOUTS = Drawer("loadout", OwnLoadout)


def own_loadout(request: LoadoutRequest, lang: str) -> OwnLoadout:
    """The load-out that a request describes, ready to store."""
    checked = check_paper_loadout(request)
    return OwnLoadout(title=loadout_title(checked.loadout).text(lang), text=checked.as_toml(lang))


def loadout_file(text: str) -> Upload:
    """A stored load-out as a file."""
    return Upload("loadout.toml", f"{text}\n".encode())


@lru_cache(maxsize=128)
def _checked(text: str) -> CheckedLoadout:
    return check_paper_loadout(LoadoutRequest(source=loadout_file(text)))
