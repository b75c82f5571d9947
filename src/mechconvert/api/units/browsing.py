"""Choosing among many units: the catalog's, the starter shelf's or a MegaMek folder's."""

from collections.abc import Iterable, Iterator
from typing import Self

from attrs import evolve, field, frozen

from mechconvert.api.blocks import Block, Line, Problems
from mechconvert.api.choices import RequestError, each_of, one_of
from mechconvert.api.long_work import WHOLE, Piece, Progress, counted
from mechconvert.api.results import Result
from mechconvert.api.sources import finder_for
from mechconvert.api.units.describing import unit_table
from mechconvert.conversion.batch import Batch, Failure
from mechconvert.conversion.finder import Found, UnitFinder
from mechconvert.conversion.megamek import located
from mechconvert.core.checks import between
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.units.search import ORDERS, Search
from mechconvert.units.terms import Kind, Trait, WeightClass
from mechconvert.units.unit import MOST_COST, MOST_TONS

PLACES = ("catalog", "shelf", "megamek")


@frozen(kw_only=True)
class UnitsRequest:
    """Units of any of the kinds and classes given, with all of the traits.

    They `sort` by name, cost, tons, move or boxes. They are looked for `among` the catalog, the
    shelf and the finder's MegaMek folder, which is long work. `clan_name` keeps the classic units
    that have a second, Clan name.
    """

    name: str = ""
    kinds: tuple[Kind, ...] = field(default=(), validator=each_of(Kind))
    weight_classes: tuple[WeightClass, ...] = field(default=(), validator=each_of(WeightClass))
    traits: tuple[Trait, ...] = field(default=(), validator=each_of(Trait))
    min_cost: int | None = field(default=None, validator=between(0, MOST_COST))
    max_cost: int | None = field(default=None, validator=between(0, MOST_COST))
    min_tons: int | None = field(default=None, validator=between(0, MOST_TONS))
    max_tons: int | None = field(default=None, validator=between(0, MOST_TONS))
    jumps: bool = False
    clan_name: bool = False
    sort: str = field(default="name", validator=one_of(ORDERS))
    reverse: bool = False
    among: tuple[str, ...] = field(default=("catalog",), validator=each_of(PLACES))
    piece: Piece = WHOLE


@frozen
class UnitList(Result):
    """The units that fit. `failures` are the MegaMek files that gave no unit."""

    units: tuple[Found, ...]
    failures: tuple[Failure, ...] = ()
    request: UnitsRequest = field(factory=UnitsRequest, eq=False)

    @classmethod
    def joined(cls, pieces: Iterable[Self]) -> Self:
        """The whole result, from those of its pieces."""
        in_order = sorted(pieces, key=lambda each: each.request.piece.number)
        request = evolve(in_order[0].request, piece=WHOLE)
        units = _in_order((found for piece in in_order for found in piece.units), request)
        return cls(units, tuple(each for piece in in_order for each in piece.failures), request)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {
            "units": [found.as_json(lang) for found in self.units],
            "errors": [failure.as_json(lang) for failure in self.failures],
        }

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        return (Problems(found.warnings) for found in self.units if found.warnings)

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if self.units:
            # Variants of one classic unit differ in little but their weapons.
            is_classic = any(found.conversion for found in self.units)
            yield unit_table((found.unit for found in self.units), weapons=is_classic)

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        key = "catalog.unit-count" if self.units else "catalog.no-units"
        yield Line(message(key, count=len(self.units)))
        if self.failures:
            yield Line(message("catalog.passed-over", count=len(self.failures)))
        if set(self.request.among) == {"catalog"}:
            yield Line(message("catalog.see-more"))


def list_units(
    request: UnitsRequest, finder: UnitFinder | None = None, progress: Progress | None = None
) -> UnitList:
    """Choose among the units of the catalog, the shelf or a MegaMek folder."""
    return choose_units(request, candidates(request, finder_for(finder, ()), progress))


def choose_units(request: UnitsRequest, among: Iterable[Found | Failure]) -> UnitList:
    """Choose among units that are at hand, wherever the request says to look."""
    search = Search(
        name=request.name,
        kinds=request.kinds,
        weight_classes=request.weight_classes,
        traits=request.traits,
        min_cost=request.min_cost,
        max_cost=request.max_cost,
        min_tons=request.min_tons,
        max_tons=request.max_tons,
        jumps=request.jumps,
    )
    chosen, failures = [], []
    for each in among:
        if isinstance(each, Failure):
            failures.append(each)
        elif search.fits(each.unit) and (not request.clan_name or _has_clan_name(each)):
            chosen.append(each)
    return UnitList(_in_order(chosen, request), tuple(failures), request)


def candidates(
    request: UnitsRequest, finder: UnitFinder, progress: Progress | None
) -> Iterator[Found | Failure]:
    """Every unit in the places that a request names, each made when it is asked for."""
    catalog, is_first = finder.catalog, request.piece.number == 1
    if "catalog" in request.among and is_first:
        yield from (Found(it, catalog.source(it), catalog.is_official(it)) for it in catalog.units)
    if "shelf" in request.among and is_first:
        yield from finder.shelf()
    if "megamek" in request.among:
        yield from _in_megamek(request.piece, finder, progress)


def _in_megamek(
    piece: Piece, finder: UnitFinder, progress: Progress | None
) -> Iterator[Found | Failure]:
    if (megamek := finder.megamek) is None:
        raise RequestError(problem("convert.no-folder"))
    # The folder is the front end's own choice, so it is read whatever files a request may see.
    name, files = located(megamek)
    if not (files.is_file(name) or files.is_folder(name)):
        raise InputError(problem("classic.no-units", Place(name)))
    with Batch([name], finder.with_files(files)) as batch:
        for result in batch.part(counted(piece.steps(len(batch)), progress)):
            if not isinstance(result, Failure):
                yield from result
            elif len(batch) == 1:
                raise InputError(*result.problems)
            else:
                yield result


def _has_clan_name(found: Found) -> bool:
    title = found.conversion and found.conversion.title
    # Older files, and the author's units, have the second name in brackets.
    name = title.chassis if title else found.unit.classic or ""
    in_brackets = "(" in name.replace("(Standard)", "")
    return found.unit.has_heat and (in_brackets or bool(title and title.clan_name))


def _in_order(units: Iterable[Found], request: UnitsRequest) -> tuple[Found, ...]:
    key = ORDERS[request.sort]
    by_name = sorted(units, key=lambda found: (ORDERS["name"](found.unit), found.source))
    return tuple(
        sorted(by_name, key=lambda found: key(found.unit))[:: -1 if request.reverse else 1]
    )
