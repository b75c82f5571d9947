"""A unit on the bench, and storing each change to it."""

from collections.abc import Mapping

from attrs import evolve, frozen

from mechconvert.api.units.editing_statistics import StatisticsEditor
from mechconvert.api.units.editing_units import UnitEditor
from mechconvert.conversion.finder import Found
from mechconvert.core.messages import Message
from mechconvert.core.problems import InputError, problem
from mechconvert.web.own_units import OWN_UNITS, OwnUnit
from mechconvert.web.replies import Go
from mechconvert.web.units.naming import read_own
from mechconvert.web.visit import Visit


@frozen
class Work:
    """A stored unit, what its file gives, and the editor for that kind of file."""

    visit: Visit
    key: str
    own: OwnUnit
    found: Found
    editor: StatisticsEditor | UnitEditor

    @property
    def cards(self) -> UnitEditor:
        """Its editor, where only a MechGame unit will do."""
        if not isinstance(self.editor, UnitEditor):
            raise InputError(problem("web.no-screen"))
        return self.editor

    @property
    def paper(self) -> StatisticsEditor:
        """Its editor, where only classic statistics will do."""
        if not isinstance(self.editor, StatisticsEditor):
            raise InputError(problem("web.no-screen"))
        return self.editor

    def store(self, text: str, waiting: Mapping[str, str] | None = None) -> None:
        """Keep the changed file."""
        own = evolve(self.own, waiting=self.own.waiting if waiting is None else waiting)
        if text != own.text:
            own = evolve(own, text=text, classic=None)
            own = evolve(own, title=read_own(own, self.editor.catalog).unit.name)
        self.visit.store.put(OWN_UNITS, self.key, own)

    def store_with_undo(self, text: str, notice: Message) -> Go:
        """Keep a file that has lost something. The earlier one goes among the deleted."""
        earlier = self.visit.store.delete(f"{OWN_UNITS.kind}/{self.key}")
        self.store(text)
        return Go(notice=notice, deleted=earlier)


def work_on(visit: Visit, key: str) -> Work:
    """The unit with this id."""
    own, catalog = visit.store.get(OWN_UNITS, key), visit.finder.catalog
    found = read_own(own, catalog)
    editor = StatisticsEditor.of(own.text, catalog) or UnitEditor(found.unit, catalog, visit.lang)
    return Work(visit, key, own, found, editor)
