"""Lists that are pasted or opened: what became of each line, and keeping them."""

from collections.abc import Iterator
from math import ceil

from attrs import evolve, frozen

from mechconvert.api.army.validating import ValidateRequest, validate_lists
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.reading import is_list_file
from mechconvert.army.limits import LINE_LENGTH, MOST_CAP
from mechconvert.army.parts import Fate, Part
from mechconvert.conversion.finder import names_a_file
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.army import keeping
from mechconvert.web.army.miniatures import MINIATURES, owned
from mechconvert.web.army.picking import with_unit
from mechconvert.web.army.wording import for_screen
from mechconvert.web.event.folders import unpacked
from mechconvert.web.forms import FieldError, beside
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.own_lists import USUAL_CAP, OwnList, Row
from mechconvert.web.preferences import OWN
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.store import Drawer, new_id
from mechconvert.web.visit import Visit

_TYPED = "pasted.txt"
_LISTS_A_PAGE = 10
_MOST_FILES = 100
_CAP_STEP = 50


@frozen(kw_only=True)
class Pasted:
    """The files last opened, kept so that Back and reloading find them."""

    title: str
    files: tuple[KeptFile, ...]


PASTED = Drawer("pasted", Pasted)


@frozen
class Reading:
    """One list: each part of its input with that line's problems, and the `others`."""

    number: int
    verdict: Verdict
    lines: list[tuple[Part, list[Problem]]]
    others: list[Problem]


def ask(_: Visit) -> Screen:
    """A place to paste a list, and one to drop its file."""
    return screen("army/open", key=None, text="", readings=[], faults=[], count=0, more=None)


def receive(visit: Visit) -> Go:
    """Take some text, or some files."""
    if "text" not in visit.form:
        uploads = visit.form.uploads("files")
    elif (text := visit.form.text("text")).strip():
        uploads = [Upload(_TYPED, text.encode())]
    else:
        raise FieldError("text", problem("web-army.open.nothing"))
    with beside("files"):
        unpacked(uploads)  # A damaged zip is refused here, and is not kept.
    files = tuple(map(visit.files.keep, uploads))
    visit.store.put(PASTED, OWN, Pasted(title=files[0].name, files=files))
    return Go(f"/pasted/{OWN}")


def account(visit: Visit, key: str) -> Screen:
    """What became of every line."""
    uploads = visit.files.uploads(visit.store.get(PASTED, key).files)
    verdicts, faults = _read(uploads, visit)
    start = visit.form.whole("from", 0, 10**6) or 0
    end = start + _LISTS_A_PAGE
    return screen(
        "army/open",
        key=key,
        stamp=_stamp(visit, key),
        text=uploads[0].text() if uploads[:1] and uploads[0].name == _TYPED and not faults else "",
        readings=[_reading(*it) for it in [*enumerate(verdicts)][start:end]],
        faults=faults,
        count=len(verdicts),
        more=end if verdicts[end:] else None,
    )


def keep(visit: Visit, key: str) -> Go:
    """Keep some of the lists. A line that was not understood stays, to be mended."""
    keys = [keeping.keep(visit, _as_own(verdict, visit)) for verdict in _chosen(visit, key)]
    then = f"/list/{keys[0]}" if len(keys) == 1 else "/lists"
    return Go(then, message("web-army.kept", count=len(keys)))


def keep_as_miniatures(visit: Visit, key: str) -> Go:
    """Add the lists' units to the miniatures."""
    before = own = owned(visit)
    for verdict in _chosen(visit, key):
        if not verdict.complete:
            raise InputError(problem("web-army.open.mend-first"))
        theirs = OwnList().with_members(verdict.members, visit.finder)
        own = evolve(own, units=tuple(dict.fromkeys((*own.units, *theirs.units))))
        for row in theirs.rows:
            own = with_unit(own, row.unit, visit, row.count)
    visit.store.put(MINIATURES, OWN, evolve(before.with_rows(own.rows), units=own.units))
    return Go(f"/miniatures/{OWN}")


def _stamp(visit: Visit, key: str) -> str:
    return "".join(file.sha256[:8] for file in visit.store.get(PASTED, key).files)


def _chosen(visit: Visit, key: str) -> list[Verdict]:
    verdicts, _ = _read(visit.files.uploads(visit.store.get(PASTED, key).files), visit)
    chosen = [it for at, it in enumerate(verdicts) if str(at) in visit.form.texts("list")]
    if not chosen or visit.form.text("stamp") != _stamp(visit, key):
        raise InputError(problem("web-army.changed"))
    return chosen


def _read(uploads: list[Upload], visit: Visit) -> tuple[list[Verdict], list[Problem]]:
    """The lists in some files; and why a file gave none, or was not needed."""
    if len(uploads := unpacked(uploads)) > _MOST_FILES:
        return [], [problem("web-army.open.too-many", most=_MOST_FILES)]
    units = [it for it in uploads if names_a_file(it.name) and not is_list_file(it)]
    lists = [it for it in uploads if it not in units] or uploads
    request = ValidateRequest(lists=tuple(lists), uploads=tuple(units))
    result = validate_lists(request, visit.finder)
    faults = [it for file in result.files if not file.readable for it in file.verdicts[0].problems]
    named = {member.source.rpartition("/")[2] for it in result.verdicts for member in it.members}
    faults += (
        problem("web-army.open.not-named", Place(it.name), Severity.WARNING)
        for it in units
        if it not in lists and it.name.rpartition("/")[2] not in named
    )
    return list(result.verdicts), faults


def _reading(number: int, verdict: Verdict) -> Reading:
    """A cap can be set once the list is kept, so none is asked for here."""
    said = tuple(it for it in verdict.problems if it.code != "no-cap")
    account = evolve(verdict, problems=said).account
    placed = {it for _, problems in account for it in problems}
    lines = [(part, [*map(for_screen, problems)]) for part, problems in account]
    return Reading(number, verdict, lines, [for_screen(it) for it in said if it not in placed])


def _as_own(verdict: Verdict, visit: Visit) -> OwnList:
    listed = verdict.army_list
    roomy = min(max(USUAL_CAP, ceil(verdict.total / _CAP_STEP) * _CAP_STEP), MOST_CAP)
    own = OwnList(
        title=listed.title,
        player=listed.player or listed.sender,
        cap=verdict.agreed_cap or roomy,
        scenario=verdict.scenario,
        side=verdict.side,
    ).with_members(verdict.members, visit.finder)
    return evolve(own, rows=(*own.rows, *_unread(verdict)))


def _unread(verdict: Verdict) -> Iterator[Row]:
    known = [member.entry for member in verdict.members]
    failed = [it for it in verdict.army_list.entries if it not in known]
    for place, text in {
        it.place: it.text for it in verdict.parts if it.fate is Fate.UNREAD
    }.items():
        entries = [it for it in failed if it.place == place]
        # A number units a name may be the very thing that was unclear, and a row has no price.
        if entries and not any(it.prices for it in entries):
            yield from map(Row.of, entries)
        else:
            yield Row(id=new_id(), unit=text[:LINE_LENGTH])
