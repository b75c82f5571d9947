"""Files that a player drops in: units of any kind, and MegaMek's zip."""

from pathlib import PurePosixPath

from mechconvert.api.units.converting import ConvertRequest, convert_units
from mechconvert.api.units.reading_megamek import check_zip_of_units
from mechconvert.conversion.finder import Found
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.writing import safe_stem
from mechconvert.web.addresses import address
from mechconvert.web.forms import beside
from mechconvert.web.kept_files import KeptFile
from mechconvert.web.own_units import OWN_UNITS, ClassicFile, OwnUnit, keep_unit
from mechconvert.web.preferences import OWN, PREFERENCES
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit

# Each is stored as text, which the browser sends with every request.
_MOST_FILES = 50
_MOST_ZIPS = 8


def open_files(visit: Visit) -> Go:
    """Remember a zip, or put some units in the workshop: all of them, or none and why."""
    with beside("files"):
        uploads = visit.form.uploads("files")
        zips = [each for each in uploads if each.name.lower().endswith(".zip")]
        if len(uploads) > (1 if zips else _MOST_FILES):
            raise InputError(problem("web-units.too-many", most=_MOST_FILES))
        if zips:
            return _remember(visit, zips[0])
        converted = convert_units(ConvertRequest(sources=uploads), visit.finder)
        if converted.failures:
            raise InputError(*(it for each in converted.failures for it in each.problems))
    by_name = {upload.name: upload for upload in uploads}
    keys = [_keep(visit, found, by_name[found.source]) for found in converted.units]
    notice = message("web-units.opened", count=len(keys))
    if visit.form.ticked("workshop"):
        return Go(f"/workshop/{keys[0]}" if len(keys) == 1 else "/workshop", notice)
    if len(keys) > 1:
        return Go(address("/units", among="own"), notice)
    return Go(address("/unit", name=visit.store.get(OWN_UNITS, keys[0]).file), notice)


def forget_megamek(visit: Visit) -> Go:
    """Forget a zip, in a way that can be undone."""
    zips, deleted = visit.preferences.zips, _set_aside(visit)
    _use(visit, [it for it in zips if it.sha256 != visit.form.text("zip")])
    return Go("/units", message("web-units.forgotten"), deleted, replace=True)


def _remember(visit: Visit, upload: Upload) -> Go:
    """It is added to the others, but for one of the same name or contents, which it replaces."""
    check_zip_of_units(upload)
    new, zips = visit.files.keep(upload), visit.preferences.zips
    others = [it for it in zips if it.name != new.name and it.sha256 != new.sha256]
    if len(others) >= _MOST_ZIPS:
        raise InputError(problem("web-units.too-many-zips", most=_MOST_ZIPS))
    replaced = _set_aside(visit) if len(others) < len(zips) else None
    _use(visit, [*others, new])
    visit.finder.classic_chassis()  # Now, while the player expects to wait.
    return Go(address("/units", among="megamek"), message("web-units.remembered"), replaced)


def _use(visit: Visit, zips: list[KeptFile]) -> None:
    visit.prefer(megamek=zips[0] if zips else None, more_zips=tuple(zips[1:]))


def _set_aside(visit: Visit) -> str | None:
    """The settings that hold the present zips go among the deleted."""
    return visit.store.delete(f"{PREFERENCES.kind}/{OWN}") if visit.preferences.megamek else None


def _keep(visit: Visit, found: Found, upload: Upload) -> str:
    name, text = PurePosixPath(upload.name).name, upload.text()
    if name.lower().removesuffix(".txt").endswith(".toml"):
        stem, classic = name[: name.lower().rindex(".toml")], None
    else:
        stem, classic, text = found.unit.name, ClassicFile(name, text), found.as_toml(visit.lang)
    for key, own in visit.store.all(OWN_UNITS).items():
        if own.text == text.strip():
            return key
    unit = OwnUnit(
        title=found.unit.name, file=f"{safe_stem(stem)}.toml", text=text, classic=classic
    )
    return keep_unit(visit.store, unit)
