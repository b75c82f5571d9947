"""The units that a player has made or brought in, which their lists can name."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from mechconvert.core.reading.inputs import Upload, text_file
from mechconvert.web.store import Drawer, Store, new_id


@frozen
class ClassicFile:
    """The file that a unit was converted from, which can show the conversion's steps again."""

    name: str
    text: str


@frozen(kw_only=True)
class OwnUnit:
    """A sound unit or statistics file, as the command line saves it.

    A list names it by its `file` name, which never changes. `waiting` has what was typed in
    the workshop's fields and is not yet right. `classic` lasts until the unit is changed.
    """

    title: str
    file: str
    text: str
    waiting: Mapping[str, str] = field(factory=dict, hash=False)
    classic: ClassicFile | None = None

    @property
    def upload(self) -> Upload:
        """The file itself."""
        return text_file(self.file, self.text)


OWN_UNITS = Drawer("workshop", OwnUnit)


def own_unit_files(store: Store) -> list[Upload]:
    """The files of every unit in the workshop. The latest is last, and hides any namesake."""
    return [unit.upload for unit in reversed(store.all(OWN_UNITS).values())]


def keep_unit(store: Store, unit: OwnUnit) -> str:
    """Store a new unit, and give its id. It takes no file name that anything stored mentions.

    That may be a deleted unit's, which a list still names and its player may restore.
    """
    if any(unit.file in text for text in store.texts.values()):
        unit = evolve(unit, file=f"{unit.file.removesuffix('.toml')}-{new_id()[:4]}.toml")
    return store.add(OWN_UNITS, unit)
