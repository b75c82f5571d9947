"""Lists that are pasted or opened: what became of each line, and keeping them."""

from contextlib import suppress

from attrs import evolve, frozen

from mechconvert.api.army.list_edit import with_models_of
from mechconvert.api.army.list_event import rules_in
from mechconvert.api.army.list_open import OpenedLists, adopted, opening
from mechconvert.api.folders import unpacked
from mechconvert.army.forces import Verdict
from mechconvert.army.parts import Part
from mechconvert.core.messages import message, say
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.army import keeping
from mechconvert.web.army.miniatures import MINIATURES, owned
from mechconvert.web.army.rows import changed_elsewhere
from mechconvert.web.forms import FieldError, beside
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.links import link_code
from mechconvert.web.preferences import OWN
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.resuming import resumed
from mechconvert.web.store import Drawer
from mechconvert.web.visit import Visit

_TYPED = "pasted.txt"
_LISTS_A_PAGE = 10
_MOST_FILES = 100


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
    if len(uploads) == 1 and uploads[0].name.lower().endswith(".toml"):
        with suppress(InputError):  # It is then read as a list.
            return Go(f"/lists/rules/{link_code(rules_in(uploads[0], visit.finder.catalog))}")
    with beside("files"):
        unpacked(uploads)  # A damaged zip is refused here, and is not kept.
    files = tuple(map(visit.files.keep, uploads))
    title = say("web-army.open.pasted", visit.lang) if files[0].name == _TYPED else files[0].name
    visit.store.put(PASTED, OWN, Pasted(title=title, files=files))
    return Go(f"/pasted/{OWN}")


def account(visit: Visit, key: str) -> Screen:
    """What became of every line."""
    uploads = visit.files.uploads(visit.store.get(PASTED, key).files)
    opened = _read(uploads, visit)
    verdicts, faults = opened.verdicts, list(opened.faults)
    faults += (
        problem("web-army.open.not-named", Place(name), Severity.WARNING) for name in opened.unused
    )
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
    keys = [keeping.keep(visit, adopted(it, visit.finder)) for it in _chosen(visit, key)]
    then = f"/list/{keys[0]}" if len(keys) == 1 else "/lists"
    return Go(then, message("web-army.kept", count=len(keys)))


def keep_as_miniatures(visit: Visit, key: str) -> Go:
    """Add the lists' units to the miniatures."""
    verdicts = _chosen(visit, key)
    if not all(it.complete for it in verdicts):
        raise InputError(problem("web-army.open.mend-first"))
    theirs = (adopted(it, visit.finder) for it in verdicts)
    visit.store.put(MINIATURES, OWN, with_models_of(owned(visit), *theirs))
    return Go(f"/miniatures/{OWN}")


def _stamp(visit: Visit, key: str) -> str:
    return "".join(file.sha256[:8] for file in visit.store.get(PASTED, key).files)


def _chosen(visit: Visit, key: str) -> list[Verdict]:
    verdicts = _read(visit.files.uploads(visit.store.get(PASTED, key).files), visit).verdicts
    chosen = [it for at, it in enumerate(verdicts) if str(at) in visit.form.texts("list")]
    if not chosen or visit.form.text("stamp") != _stamp(visit, key):
        raise changed_elsewhere()
    return chosen


def _read(uploads: list[Upload], visit: Visit) -> OpenedLists:
    if len(files := unpacked(uploads)) > _MOST_FILES:
        return OpenedLists(faults=(problem("web-army.open.too-many", most=_MOST_FILES),))
    return resumed(visit, "web-army.working.reading", opening(files, visit.finder))


def _reading(number: int, verdict: Verdict) -> Reading:
    """A problem stands beside its line, and so needs no place."""
    account = verdict.account
    placed = {it for _, problems in account for it in problems}
    lines = [(part, [evolve(it, place=None) for it in problems]) for part, problems in account]
    others = [evolve(it, place=None) for it in verdict.problems if it not in placed]
    return Reading(number, verdict, lines, others)
