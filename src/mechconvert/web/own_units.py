"""The units that a player has made or brought in, which their lists can name."""

from attrs import frozen

from mechconvert.core.reading.inputs import Upload
from mechconvert.web.store import Drawer, Store


@frozen(kw_only=True)
class OwnUnit:
    """A unit file, as the command line saves it. A list names it by its `file` name."""

    title: str
    file: str
    text: str

    @property
    def upload(self) -> Upload:
        """The file itself."""
        return Upload(self.file, f"{self.text}\n".encode())


OWN_UNITS = Drawer("workshop", OwnUnit)


def own_unit_files(store: Store) -> list[Upload]:
    """The files of every unit in the workshop."""
    return [unit.upload for unit in store.all(OWN_UNITS).values()]
