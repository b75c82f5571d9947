"""A `UnitState` as versioned JSON. It holds the whole unit, so it needs no catalog to be read."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from attrs import asdict, field, fields_dict, frozen

from mechconvert.combat.state import UnitState
from mechconvert.core.checks import Faults, InvalidValueError, key_text, range_faults
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.records import RecordError, structure, unstructure
from mechconvert.core.reading.toml import check_format
from mechconvert.units import Location, Pace, Unit

FORMAT = 1
_MOST = 99_999
_WEAPON_SETS = ("spent", "resting", "stalled")


@frozen(kw_only=True)
class _Saved:
    """The file's fields, which stay as they are when `UnitState` changes."""

    unit: Unit
    bases: int = 1
    armour_lost: Mapping[Location, int] = field(factory=dict)
    structure_lost: Mapping[Location, int] = field(factory=dict)
    shield_lost: int = 0
    heat: int = 0
    spent: tuple[int, ...] = ()
    resting: tuple[int, ...] = ()
    stalled: tuple[int, ...] = ()
    aimed_slowly: bool = False
    masc_used: bool = False
    shut_down: bool = False
    downed: bool = False
    wrecked: bool = False
    pace: Pace | None = None
    actions_spent: int = 0
    shot_at: tuple[str, ...] = ()


def state_json(state: UnitState) -> dict[str, Any]:
    """A state as plain data, ready for `json.dumps`."""
    values = {name: getattr(state, name) for name in fields_dict(_Saved)}
    values |= {name: tuple(sorted(values[name])) for name in _WEAPON_SETS}
    data = json.loads(json.dumps(unstructure(_Saved(**values), defaults=True)))
    return {"format": FORMAT, **data}


def state_from_json(saved: Mapping[str, Any] | str | bytes, source: str = "") -> UnitState:
    """The state in `state_json`'s data, or in its text. `source` names it in an error."""
    try:
        data = dict(json.loads(saved) if isinstance(saved, str | bytes) else saved)
        check_format(data.pop("format", None), FORMAT, lambda: Place(source, key="format"))
        values = asdict(structure(data, _Saved), recurse=False)
        values.update({name: frozenset(values[name]) for name in _WEAPON_SETS})
        state = UnitState(**values)
    except RecordError as error:
        faults = error.faults
    except InvalidValueError as error:
        faults = [(error.path, error.problems[0].message)]
    except InputError:
        raise
    except (ValueError, TypeError, RecursionError):
        raise InputError(problem("combat.not-a-state", Place(source))) from None
    else:
        faults = [(fault.path, fault.message) for each in _faults(state) for fault in each]
    if faults:
        places = (Place(source, key=key_text(path) or None) for path, _ in faults)
        raise InputError(*map(Problem, (what for _, what in faults), places))
    return state


def _faults(state: UnitState) -> Iterator[Faults]:
    """Cubes where the sheet has no box for them."""
    unit = state.unit
    for at, lost in state.armour_lost.items():
        most = unit.locations[at].armour if at in unit.locations else 0
        yield range_faults(("armour_lost", at), lost, 0, most)
    for at, lost in state.structure_lost.items():
        most = unit.locations[at].structure if at in unit.locations else 0
        most = state.boxes_per_base - 1 if unit.is_infantry else most
        yield range_faults(("structure_lost", at), lost, int(at not in unit.locations), most)
    yield range_faults(("shield_lost",), state.shield_lost, 0, unit.shield_boxes)
    yield range_faults(("heat",), state.heat, 0, _MOST * unit.has_heat)
    yield range_faults(("actions_spent",), state.actions_spent, 0, _MOST)
    for name in _WEAPON_SETS:
        for index in getattr(state, name):
            yield range_faults((name,), index, 0, len(state.weapons) - 1)
