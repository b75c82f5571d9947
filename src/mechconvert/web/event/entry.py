"""One file among the entries: mending, replacing and removing it, and putting it back."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePosixPath

from attrs import evolve

from mechconvert.api.army.event_decide import (
    after_mending,
    decided,
    decision_of,
    lists_in,
    owners,
    rivals_of,
)
from mechconvert.api.army.event_designs import design_in
from mechconvert.api.army.event_entries import in_place_of, name_for, typed_entry
from mechconvert.api.army.event_versions import is_later
from mechconvert.api.folders import unused_name
from mechconvert.conversion.finder import names_a_file
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, MechconvertError, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.event.checking import whole_report
from mechconvert.web.event.deciding import candidates, named_list, roles_of
from mechconvert.web.event.intake import taken_in, with_entries
from mechconvert.web.event.saved_event import Desk, SavedEvent, mark_of, version_of
from mechconvert.web.forms import beside
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.replies import Download, Go, Screen
from mechconvert.web.visit import Visit

_TYPED_ENDINGS = (".txt", ".text", ".md", ".list", ".csv", ".tsv", ".toml")


def is_typed(file: KeptFile) -> bool:
    """Whether a file's text can be mended here."""
    return file.name.lower().endswith(_TYPED_ENDINGS)


def entry(visit: Visit, key: str) -> Screen:
    """A file, with its text if it can be typed in, its unit, and whose lists it holds."""
    desk = Desk(visit, key)
    file = _named(visit, desk.saved.entries)
    upload, text, unit, approval = visit.files.uploads([file])[0], None, None, None
    # The check says what is wrong with a file that gives neither.
    with suppress(MechconvertError):
        text = upload.text() if is_typed(file) else None
        if names_a_file(file.name):
            unit, approval = design_in(upload, desk.event, desk.finder)
    report = whole_report(desk)
    lists, whose = lists_in(file.name, report), owners(report)
    code = next(iter(lists)) if len(lists) == 1 else visit.form.text("list")
    others = dict.fromkeys(whose[it.army_list.place] for at, it in lists.items() if at != code)
    return desk.screen(
        "entry",
        file=file,
        text=text,
        unit=unit,
        approval=approval,
        code=code if code in lists else None,
        is_aside=code in lists and decision_of(lists[code], report).set_aside,
        verdict=lists.get(code),
        roles=roles_of(desk.event),
        others=list(others),
        candidates=candidates(report),
        sheet_of=desk.sheet_of,
    )


def _named(visit: Visit, files: tuple[KeptFile, ...]) -> KeptFile:
    """The file that a form means. With its hash, only as it was when the form was drawn."""
    name, sha256 = visit.form.text("file"), visit.form.text("sha256")
    for file in files:
        if file.name == name and sha256 in ("", file.sha256):
            return file
    raise InputError(problem("web-event.stale"))


def _without(saved: SavedEvent, file: KeptFile) -> SavedEvent:
    entries = tuple(each for each in saved.entries if each != file)
    return evolve(saved, entries=entries, removed=tuple(dict.fromkeys((file, *saved.removed))))


def edit(visit: Visit, key: str) -> Go:
    """Store a file's text as it was mended."""
    desk = Desk(visit, key)
    with beside("text"):
        _mend(desk, lambda _: visit.form.text("text"))
    return Go(desk.back, message("web-event.entries.replaced", count=1), replace=True)


def respell(visit: Visit, key: str) -> Go:
    """Put a unit's `right` name in place of a `wrong` one, in one line of a file."""
    wrong, right = visit.form.text("wrong"), visit.form.name("right")

    def respelt(text: str) -> str:
        lines = text.split("\n")
        at = visit.form.needed_whole("line", 1, len(lines)) - 1
        if not wrong or wrong not in lines[at]:
            raise InputError(problem("web-event.entry.mend-by-hand"))
        lines[at] = right.join(lines[at].rsplit(wrong, 1))
        return "\n".join(lines)

    _mend(Desk(visit, key), respelt)
    return Go(notice=message("web-event.entries.replaced", count=1))


def _mend(desk: Desk, how: Callable[[str], str]) -> None:
    visit, file = desk.visit, _named(desk.visit, desk.saved.entries)
    old, was = visit.files.uploads([file])[0], mark_of(file)
    new = typed_entry(old.name, how(old.text()))
    decisions = after_mending(old, new, desk.folder(), desk.event, visit.lang)
    saved = evolve(taken_in(desk, [new])[0], decisions=decisions)
    if (kept := visit.files.keep(new)) == file:
        return
    if was in saved.pasted:
        saved = evolve(saved, pasted={**saved.pasted, mark_of(kept): saved.pasted[was]})
    if saved.is_mended(file):  # Only what the player sent is worth putting back.
        saved = evolve(saved, removed=tuple(it for it in saved.removed if it != file))
    if version_of(kept) != saved.first_of(file):
        saved = evolve(saved, mended=(*saved.mended, version_of(kept)))
    desk.save(_following(saved, file, kept))


def _following(saved: SavedEvent, old: KeptFile, new: KeptFile) -> SavedEvent:
    """The tournament, knowing that one file is a later version of another."""
    removed = tuple(each for each in saved.removed if each != new)
    firsts = {**saved.firsts, version_of(new): saved.first_of(old)}
    return evolve(saved, removed=removed, firsts=firsts)


def replace(visit: Visit, key: str) -> Go:
    """Put another file in the place of one `list`, or of a whole file."""
    desk = Desk(visit, key)
    old, new = _named(visit, desk.saved.entries), visit.form.uploads("files")[0]
    name, is_whole = old.name, True
    if visit.form.text("list"):
        verdict, report = named_list(desk)
        is_whole = len(lists_in(old.name, report)) == 1
        if player := owners(report)[verdict.army_list.place]:
            name = name_for(player, verdict, visit.lang)
        aside = [*rivals_of(verdict, report), *(() if is_whole else [verdict])]
        desk.saved = evolve(desk.saved, decisions=decided(report, visit.lang, set_aside=aside))
    if is_whole:
        desk.saved = _without(desk.saved, old)
    new = in_place_of(name, new, [it.name for it in desk.saved.entries])
    saved = taken_in(desk, [new])[0]
    desk.save(_following(saved, old, visit.files.keep(new)) if is_whole else saved)
    said = "web-event.entries.replaced" if is_whole else "web-event.decide.used"
    return Go(desk.back, message(said, count=1), replace=True)


def remove(visit: Visit, key: str) -> Go:
    """Take a file out of the entries."""
    desk = Desk(visit, key)
    desk.save(_without(desk.saved, _named(visit, desk.saved.entries)))
    return Go(desk.back, message("web-event.entries.removed"), replace=True)


def restore(visit: Visit, key: str) -> Go:
    """Put a removed file back: in place of another version of it, and beside anyone else's."""
    desk = Desk(visit, key)
    file = _named(visit, desk.saved.removed)
    upload = visit.files.uploads([file])[0]
    saved = evolve(desk.saved, removed=tuple(it for it in desk.saved.removed if it != file))
    if present := next((it for it in saved.entries if _is_version(it, file, desk)), None):
        saved = _without(saved, present)
        if present.name == file.name:
            old = visit.files.uploads([present])[0]
            moved = after_mending(old, upload, desk.folder(), desk.event, visit.lang)
            saved = evolve(saved, decisions=moved)
    name = unused_name(file.name, (each.name for each in saved.entries))
    desk.save(with_entries(saved, [Upload(name, upload.data)], visit)[0])
    return Go(notice=message("web-event.entries.swapped" if present else "web.saved.restored"))


def _is_version(present: KeptFile, removed: KeptFile, desk: Desk) -> bool:
    if desk.saved.first_of(present) == desk.saved.first_of(removed):
        return True
    if present.name != removed.name:
        return False
    one, other = desk.visit.files.uploads([present, removed])
    return is_later(one, other, desk.event) or is_later(other, one, desk.event)


def download(visit: Visit, key: str) -> Download:
    """A file as it was sent."""
    upload = visit.files.uploads([_named(visit, Desk(visit, key).saved.entries)])[0]
    return Download(PurePosixPath(upload.name).name, upload.data)
