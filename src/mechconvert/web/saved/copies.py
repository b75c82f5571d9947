"""A copy of everything stored, as one zip: to keep, or to take to another device."""

import io
import json
import zipfile
from collections.abc import Mapping
from datetime import date
from pathlib import PurePosixPath

from attrs import evolve, frozen

from mechconvert.army.checksums import short_code
from mechconvert.core.messages import message
from mechconvert.core.problems import Place
from mechconvert.core.reading.archive import checked_zip, read_entry
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.forms import beside
from mechconvert.web.limits import REQUEST_BYTES
from mechconvert.web.misplaced import COPY_INDEX
from mechconvert.web.own_units import OWN_UNITS
from mechconvert.web.preferences import PREFERENCES
from mechconvert.web.replies import Download, Go
from mechconvert.web.store import Store
from mechconvert.web.versioned import damaged, opened, packed
from mechconvert.web.visit import Visit

_FILES = "files/"
_NAMING_UNITS = ("workshop/", "list/", "miniatures/")


@frozen
class _Copy:
    texts: Mapping[str, str]


def export(visit: Visit) -> Download:
    """Every stored text as it is, readable or not, and every kept file."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(COPY_INDEX, packed(_Copy(visit.store.texts)))
        for sha256, data in visit.files.everything().items():
            archive.writestr(f"{_FILES}{sha256}", data)
    return Download(f"mechconvert-{date.today()}.zip", file.getvalue())


def take_in(visit: Visit) -> Go:
    """Add what a copy holds. Nothing that is stored already is replaced."""
    with beside("copy"):
        upload = visit.form.uploads("copy")[0]
        texts, files = _contents(upload)
    for file in files:
        visit.files.keep(file)
    count = 0
    for key, text in _with_units_apart(texts, visit.store).items():
        if key.startswith(f"{PREFERENCES.kind}/"):
            _adopt_settings(visit, key, text)
        else:
            count += visit.store.take_in(key, text)
    return Go(
        notice=message("web.saved.imported" if count else "web.saved.nothing-new", count=count)
    )


def _contents(copy: Upload) -> tuple[Mapping[str, str], list[Upload]]:
    """Safari unpacks a zip as it saves it, so its folder may have been zipped again."""
    place = Place(copy.name)
    if not zipfile.is_zipfile(io.BytesIO(copy.data)):
        raise damaged("copy-file", place)
    archive = checked_zip(io.BytesIO(copy.data), copy.name, REQUEST_BYTES)
    files = {
        PurePosixPath(entry.filename): read_entry(archive, entry, copy.name, REQUEST_BYTES)
        for entry in archive.infolist()
    }
    indexes = [path for path in files if path.name == COPY_INDEX]
    if len(indexes) != 1:
        raise damaged("copy-file", place)
    kept = (path for path in files if path.parent == indexes[0].parent / _FILES)
    return _texts(files[indexes[0]], place), [Upload(path.name, files[path]) for path in kept]


def _with_units_apart(copied: Mapping[str, str], store: Store) -> dict[str, str]:
    """A list names a workshop unit by its file, so no unit of a copy may take the name of one here.

    If they are alike, one will do. If not, it gets another name, which the copy's lists then use.
    """
    held, texts = {it.file: it for it in store.all(OWN_UNITS).values()}, dict(copied)
    here = set(store.texts.values())
    new = [key for key, text in texts.items() if key.startswith(_NAMING_UNITS) and text not in here]
    for unit_id, was in Store(copied).all(OWN_UNITS).items():
        unit, code = was, short_code(was.text, 1).lower()
        while held.get(unit.file, unit) != unit:
            unit = evolve(unit, file=f"{unit.file.removesuffix('.toml')}-{code}.toml")
        if unit.file in held:
            del texts[f"{OWN_UNITS.kind}/{unit_id}"]
        before, after = (json.dumps(it.file, ensure_ascii=False) for it in (was, unit))
        texts |= {key: texts[key].replace(before, after) for key in new if key in texts}
    return texts


def _adopt_settings(visit: Visit, key: str, text: str) -> None:
    """This device's own settings stay. The copy's wait among the deleted, to be restored."""
    own = visit.store.texts.get(key)
    if own != text:
        visit.store.write(key, text)
    if own not in (None, text):
        visit.store.delete(key)
        visit.store.write(key, own)


def _texts(index: bytes, place: Place) -> Mapping[str, str]:
    data = opened(index, "copy-file", place).get("data")
    texts = data.get("texts") if isinstance(data, dict) else None
    if not isinstance(texts, dict) or not all(isinstance(it, str) for it in texts.values()):
        raise damaged("copy-file", place)
    return texts
