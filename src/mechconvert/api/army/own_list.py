"""A list that a player keeps. Browsers and links hold these records, so their fields must last."""

from collections.abc import Iterable
from typing import Self

from attrs import evolve, field, frozen

from mechconvert.api.army.list_row import Row
from mechconvert.army.limits import MOST_CAP, MOST_MODELS
from mechconvert.army.lists import ArmyList
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.checks import between, sized
from mechconvert.core.reading.inputs import Upload, Uploads, text_file

USUAL_CAP = 150


@frozen(kw_only=True)
class EventRules:
    """An event's file, as the command line saves it, and a `note`: where to send lists."""

    text: str
    note: str = ""

    @property
    def upload(self) -> Upload:
        """The file itself."""
        return text_file("event.toml", self.text)


@frozen(kw_only=True)
class UnitFile:
    """A unit that travels with a list."""

    title: str
    file: str
    text: str

    @property
    def upload(self) -> Upload:
        """The file itself."""
        return text_file(self.file, self.text)


@frozen(kw_only=True)
class OwnList:
    """A list. `earlier` are its rows before the last few changes, the latest last.

    A row names one of `units` by its file, and one of `copies` by its title: those are of
    MegaMek's units, so that the list outlasts the zip that they came from.
    """

    title: str = ""
    player: str = ""
    cap: int = field(default=USUAL_CAP, validator=between(1, MOST_CAP))
    scenario: Scenario | None = None
    side: Side | None = None
    event: EventRules | None = None
    rows: tuple[Row, ...] = field(default=(), validator=sized(0, MOST_MODELS))
    units: tuple[UnitFile, ...] = ()
    copies: tuple[UnitFile, ...] = ()
    earlier: tuple[tuple[Row, ...], ...] = ()

    @property
    def army_list(self) -> ArmyList:
        """The list as a referee knows it."""
        files = {it.title: it.file for it in self.copies}
        return ArmyList(
            entries=tuple(evolve(it.entry, name=files.get(it.unit, it.unit)) for it in self.rows),
            player=self.player,
            title=self.title,
            scenario=self.scenario,
            side=self.side,
            cap=None if self.event else self.cap,
        )

    def finder(self, usual: UnitFinder) -> UnitFinder:
        """A finder that also knows the list's own units."""
        return usual.with_files(Uploads(self.uploads, usual.files))

    @property
    def uploads(self) -> list[Upload]:
        """The unit files that it carries."""
        return [it.upload for it in (*self.units, *self.copies)]

    def row_name(self, name: str) -> str:
        """What a row calls the unit that an entry of `army_list` names."""
        return next((it.title for it in self.copies if it.file == name), name)

    def row(self, row_id: str) -> Row | None:
        """A row, unless it has gone."""
        return next((it for it in self.rows if it.id == row_id), None)

    def with_rows(self, rows: Iterable[Row]) -> Self:
        """The list with other rows, in a way that can be undone."""
        return evolve(self, rows=tuple(rows), earlier=(*self.earlier[-4:], self.rows))

    def with_row(self, row_id: str, *instead: Row) -> Self:
        """The list with some rows, or none, in the place of one."""
        return self.with_rows(
            new for old in self.rows for new in (instead if old.id == row_id else (old,))
        )

    def with_units(self, units: Iterable[UnitFile]) -> Self:
        """The list with any of these files that it lacks."""
        return evolve(self, units=tuple(dict.fromkeys((*self.units, *units))))

    def undone(self) -> Self:
        """The list before the last change to its rows, of which there must be one."""
        return evolve(self, rows=self.earlier[-1], earlier=self.earlier[:-1])

    def afresh(self) -> Self:
        """A copy with no past, whose rows have short ids that all differ."""
        rows = (evolve(row, id=str(at)) for at, row in enumerate(self.rows))
        return evolve(self, rows=tuple(rows), earlier=())
