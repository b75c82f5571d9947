"""Finding a unit by its portrait or its kind, as a child who knows no names would ask for it."""

from collections.abc import Mapping, Sequence
from functools import cache

from attrs import evolve

from mechconvert.api.units.browsing import UnitList, UnitsRequest, choose_units
from mechconvert.conversion.batch import Failure
from mechconvert.conversion.finder import Found
from mechconvert.core.messages import languages, table
from mechconvert.core.names import fold
from mechconvert.sheets.portraits.looks import look_of, silhouette
from mechconvert.units.terms import Kind
from mechconvert.units.unit import Unit


def by_name_or_looks(request: UnitsRequest, among: Sequence[Found | Failure]) -> UnitList:
    """The units with the name that was typed; or, if there is none, those that it describes."""
    if (named := choose_units(request, among)).units or not request.name:
        return named
    alike = (it for it in among if isinstance(it, Failure) or looks_like(it.unit, request.name))
    return choose_units(evolve(request, name=""), alike)


def looks_like(unit: Unit, text: str) -> bool:
    """Whether a word such as "gato" or "tanks", in any of our languages, describes a unit."""
    word = fold(text)
    wanted = {
        look
        for form in (word, word.removesuffix("s"), word.removesuffix("es"))
        for look in _looks().get(form, ())
    }
    return bool(wanted and wanted & {unit.kind, silhouette(unit), *look_of(unit).chosen})


@cache
def _looks() -> Mapping[str, set[str]]:
    """What each word may mean."""
    meant: dict[str, set[str]] = {}
    for lang in languages():
        kinds = {kind.value: kind.label.text(lang) for kind in Kind}
        for look, words in (*table("looks", lang).items(), *kinds.items()):
            for word in fold(words).split():
                meant.setdefault(word, set()).add(look)
    return meant
