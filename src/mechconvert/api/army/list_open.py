"""Lists that a player pastes or opens, among any unit files, and turning one into their own."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from mechconvert.api.army.list_check import quieted
from mechconvert.api.army.list_members import list_of
from mechconvert.api.army.list_row import Row, new_row_id
from mechconvert.api.army.own_list import OwnList
from mechconvert.api.army.validating import ValidateRequest, validating
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.reading import is_list_file
from mechconvert.army.limits import LINE_LENGTH
from mechconvert.army.parts import Fate
from mechconvert.conversion.finder import UnitFinder, names_a_file
from mechconvert.core.problems import Problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.steps import Steps


@frozen
class OpenedLists:
    """The lists in some files, why a file gave none, and the unit files that no list names."""

    verdicts: tuple[Verdict, ...] = ()
    faults: tuple[Problem, ...] = ()
    unused: tuple[str, ...] = ()


def opening(files: Sequence[Upload], finder: UnitFinder) -> Steps[OpenedLists]:
    """Check every list in some files. A cap can be set later, so none is asked for."""
    units = [it for it in files if names_a_file(it.name) and not is_list_file(it)]
    lists = [it for it in files if it not in units] or files
    request = ValidateRequest(lists=tuple(lists), uploads=tuple(units))
    result = yield from validating(request, finder)
    named = {_base(member.source) for it in result.verdicts for member in it.members}
    return OpenedLists(
        tuple(
            evolve(verdict, problems=tuple(it for it in verdict.problems if it.code != "no-cap"))
            for verdict in map(quieted, result.verdicts)
        ),
        tuple(it for file in result.files if not file.readable for it in file.verdicts[0].problems),
        tuple(it.name for it in units if it not in lists and _base(it.name) not in named),
    )


def adopted(verdict: Verdict, finder: UnitFinder) -> OwnList:
    """An opened list as one to keep. A line that was not understood stays, to be mended."""
    own = list_of(verdict, finder)
    return evolve(own, rows=(*own.rows, *_unread(verdict)))


def _unread(verdict: Verdict) -> Iterator[Row]:
    known = [member.entry for member in verdict.members]
    failed = [it for it in verdict.army_list.entries if it not in known]
    lines = {it.place: it.text for it in verdict.parts if it.fate is Fate.UNREAD}
    for place, text in lines.items():
        entries = [it for it in failed if it.place == place]
        # A number beside a name may be the very thing that was unclear, and a row has no price.
        if entries and not any(it.prices for it in entries):
            yield from map(Row.of, entries)
        else:
            yield Row(id=new_row_id(), unit=text[:LINE_LENGTH])


def _base(path: str) -> str:
    return path.rpartition("/")[2]
