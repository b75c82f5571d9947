"""Unit files: the catalog's own format, which players edit."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from attrs import evolve, field, fields_dict, frozen

from mechconvert.core.checks import InvalidValueError, sized
from mechconvert.core.messages import ENGLISH, message, say
from mechconvert.core.names import hint
from mechconvert.core.problems import InputError, Problem, problem
from mechconvert.core.reading.records import field_name, unstructure
from mechconvert.core.reading.toml import TomlFile, toml_comment, toml_value
from mechconvert.core.text import excerpt
from mechconvert.units.house_cards import house_card, house_name, house_names, nearest_ids
from mechconvert.units.rulebook import rulebook
from mechconvert.units.terms import Keyword, Location
from mechconvert.units.unit import MOST_ROWS, TRAIT_FIGURES, Unit
from mechconvert.units.weapon import Weapon, WeaponRow
from mechconvert.units.weapon_file import BandRows, as_bands, standard_cards

FORMAT = 1


@frozen
class _Row:
    id: str
    house: str | None = None
    mounts: Mapping[Location, int] = field(factory=lambda: {Location.UNLOCATED: 1})
    adds: tuple[Keyword, ...] = ()
    lacks: tuple[Keyword, ...] = ()
    heat: int | None = None
    bands: BandRows | None = None


@frozen
class _Rows:
    weapons: tuple[_Row, ...] = field(default=(), validator=sized(0, MOST_ROWS))


def parse_unit(
    file: TomlFile, card: Callable[[str], Weapon], cards: Mapping[str, Weapon] | None = None
) -> Unit:
    """The unit in a file. `card` finds a card by its id or name; house cards follow `cards`."""
    # The file names its cards where a unit holds them, so the rows are read on their own.
    armed = {key: value for key, value in file.data.items() if field_name(key) == "weapons"}
    rest = {key: value for key, value in file.data.items() if key not in armed}
    unit = evolve(file, data=rest).structure(Unit, FORMAT)
    silhouettes = rulebook().silhouettes
    if unit.silhouette is not None and unit.silhouette not in silhouettes:
        typed, place = excerpt(unit.silhouette), file.place("silhouette")
        raise InputError(
            problem("core.unknown-value", place, value=typed, hint=hint(typed, silhouettes))
        )
    rows = []
    problems: list[Problem] = []
    for at, row in enumerate(evolve(file, data=armed).structure(_Rows).weapons):
        try:
            bands = None if row.bands is None else as_bands(row.bands)
            weapon = card(row.id)
            if row.house is not None:
                weapon = _house_card(row.house, weapon, cards or standard_cards())
            rows.append(WeaponRow(weapon, row.mounts, row.adds, row.lacks, row.heat, bands))
        except InvalidValueError as error:
            problems += file.placed(error, "weapons", at).problems
        except InputError as error:
            problems.append(evolve(error.problems[0], place=file.place("weapons", at, "id")))
    if problems:
        raise InputError(*problems)
    try:
        return evolve(unit, weapons=tuple(rows))
    except InvalidValueError as error:
        raise file.placed(error) from None


def _house_card(typed: str, nearest: Weapon, cards: Mapping[str, Weapon]) -> Weapon:
    if (name := house_name(typed)) is None:
        advice = hint(typed, house_names().values(), message("units.see-house-cards"))
        raise InvalidValueError.at(
            ("house",), "core.unknown-value", value=excerpt(typed), hint=advice
        )
    if nearest.id not in (ids := nearest_ids(name)):
        raise InvalidValueError.at(("house",), "units.other-house-card", name=name, id=ids[0])
    return house_card(name, nearest.nearest or nearest, cards)


def unit_text(unit: Unit, remarks: Iterable[str] = (), lang: str = ENGLISH) -> str:
    """A unit as a file. The remarks stand at its top, as comments."""
    top = toml_comment("\n".join([say("units.file.top", lang), *remarks]))
    lines = [top, f"format = {FORMAT}", ""]
    lines += (f"{name} = {toml_value(value)}" for name, value in _figures(unit))
    if unit.locations:
        lines += ["", toml_comment(say("units.file.locations", lang)), "[locations]"]
        locations = unstructure(dict(unit.locations), defaults=True)
        lines += (f"{at} = {toml_value(boxes)}" for at, boxes in locations.items())
    for number, row in enumerate(unit.weapons):
        lines += ["", toml_comment(say("units.file.weapons", lang))] if not number else [""]
        lines += ["[[weapons]]", f"id = {toml_value(row.card.id)}"]
        lines += [f"house = {toml_value(row.card.classic)}"] if row.card.is_house else []
        given = {"mounts": row.mounts, "adds": row.adds, "lacks": row.lacks, "bands": row.bands}
        lines += (f"{key} = {toml_value(value)}" for key, value in given.items() if value)
        lines += [] if row.heat is None else [f"heat = {row.heat}"]
    return "\n".join(lines) + "\n"


def _figures(unit: Unit) -> Iterator[tuple[str, object]]:
    """What differs from the rulebook's own figure, and what a player may want to change."""
    changed = unstructure(unit)
    for name in fields_dict(Unit):
        value = getattr(unit, name)
        if name in ("locations", "weapons") or value is None:
            continue
        if name in changed:
            yield name, changed[name]
        elif name == "traits" or (value and name in TRAIT_FIGURES):
            yield name, unstructure(value)
