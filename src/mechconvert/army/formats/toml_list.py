"""Lists as TOML: one list, or several under [[lists]]."""

from typing import Any

from attrs import evolve, field, frozen

from mechconvert.army.formats.columns import read_rank
from mechconvert.army.formats.drafts import FORMAT, Draft, finished
from mechconvert.army.limits import MOST_CAP, MOST_LISTS, MOST_MODELS
from mechconvert.army.lists import ArmyList, Entry
from mechconvert.core.checks import a_name, between, sized
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.records import field_name
from mechconvert.core.reading.toml import TomlFile
from mechconvert.core.text import excerpt, one_line


@frozen
class _Unit:
    name: str = ""
    # A unit given as a text stands here, to be read like a line of a text list.
    line: str = ""
    count: int = field(default=1, validator=between(1, MOST_MODELS))
    price: int | None = None
    vip: bool = False
    squad: str | None = None
    leader: bool = False
    pilot: str | None = field(default=None, validator=a_name)
    rank: str = ""
    battles: int | None = field(default=None, validator=between(0, 9999))


@frozen
class _List:
    player: str = ""
    title: str = ""
    scenario: str = ""
    side: str = ""
    cap: int | None = field(default=None, validator=between(1, MOST_CAP))
    total: int | None = None
    units: tuple[_Unit, ...] = field(default=(), validator=sized(0, MOST_MODELS))


@frozen
class _File(_List):
    lists: tuple[_List, ...] = field(default=(), validator=sized(0, MOST_LISTS))


def holds_lists(file: TomlFile) -> bool:
    """Whether a TOML file is a list, and not a unit, a design, weapon cards or an event."""
    if file.has("kind") or file.has("walk_mp"):
        return False
    return any(map(file.has, ("units", "unit", "lists", "player")))


def read_toml_lists(file: TomlFile) -> list[ArmyList]:
    """The lists in a file. Keys at its top hold for every list."""
    if any(map(file.has, ("kind", "walk_mp", "scenarios"))):
        raise InputError(problem("army.not-a-list", Place(file.source)))
    top = evolve(file, data=_plain_list(file.data)).structure(_File, FORMAT)
    drafts = [_draft(file, top, top)] if top.units or not top.lists else []
    drafts += [_draft(file, top, each, "lists", at) for at, each in enumerate(top.lists)]
    if file.has("format"):
        drafts[0].header(f"format = {FORMAT}", evolve(file.place("format"), key=None))
    return finished(drafts)


def _plain_list(data: Any) -> Any:
    """The short forms that a player may write, in the one form that the records hold."""
    if not isinstance(data, dict):
        return data
    plain = _renamed(data, {"name": "title", "unit": "units"})
    for key, value in plain.items():
        if isinstance(value, list) and (each := _PARTS.get(field_name(key))):
            plain[key] = list(map(each, value))
    return plain


def _plain_unit(data: Any) -> Any:
    if not isinstance(data, dict):
        return {"line": data}
    plain = _renamed(data, {"unit": "name", "cost": "price"})
    for key, value in plain.items():
        if field_name(key) == "squad" and isinstance(value, int):
            plain[key] = "" if value is True else None if value is False else str(value)
    return plain


_PARTS = {"units": _plain_unit, "lists": _plain_list}


def _renamed(data: dict[str, Any], names: dict[str, str]) -> dict[str, Any]:
    free = {old: new for old, new in names.items() if new not in map(field_name, data)}
    return {free.get(field_name(key), key): value for key, value in data.items()}


def _draft(file: TomlFile, top: _List, own: _List, *path: str | int) -> Draft:
    def place(*keys: str | int) -> Place:
        return evolve(file.place(*keys), key=None)

    draft = Draft(place(*path))
    for key in ("player", "title", "scenario", "side", "cap", "total"):
        holder, at = (own, path) if getattr(own, key) else (top, ())
        if value := getattr(holder, key):
            draft.set(key, one_line(str(value)), place(*at, key))
            draft.header(f"{key} = {excerpt(value)}", place(*at, key))
    for number, unit in enumerate(own.units):
        where = place(*path, "units", number)
        if unit.line:
            if text := draft.stripped(one_line(unit.line), where):
                draft.add(text, where)
            continue
        try:
            draft.entries.append(_entry(unit, where))
        except InputError as error:
            draft.problems += error.problems
    return draft


def _entry(unit: _Unit, place: Place) -> Entry:
    if not unit.name:
        raise InputError(problem("core.missing-key", place, key="name"))
    return Entry(
        one_line(unit.name),
        unit.count,
        prices=() if unit.price is None else (unit.price,),
        vip=unit.vip,
        squad=unit.squad and excerpt(unit.squad),
        leader=unit.leader,
        pilot=one_line(unit.pilot or ""),
        rank=read_rank(unit.rank, place) if unit.rank else None,
        battles=unit.battles,
        place=place,
    )
