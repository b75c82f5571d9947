"""What a player has chosen once, for every screen."""

from attrs import frozen

from mechconvert.core.edition import Edition
from mechconvert.sheets.page import Paper
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.store import Drawer


@frozen(kw_only=True)
class Preferences:
    """None leaves the choice to the browser's language, or to the game's default."""

    lang: str | None = None
    paper: Paper | None = None
    edition: Edition | None = None
    megamek: KeptFile | None = None
    more_zips: tuple[KeptFile, ...] = ()
    # The boxes that were last ticked for the app to choose a list's units.
    choosing: tuple[str, ...] = ("owned",)

    @property
    def zips(self) -> tuple[KeptFile, ...]:
        """The zips of classic units."""
        return (self.megamek, *self.more_zips) if self.megamek else ()

    @property
    def title(self) -> str:
        """They have no name of their own."""
        return ""


PREFERENCES = Drawer("preferences", Preferences)
OWN = "own"
