"""Plain data into frozen records and back, with no silent coercion and every fault reported.

cattrs alone would turn 2.9 into 2, "false" into True and "ecm" into three letters.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar, get_origin

import attrs
from cattrs import Converter
from cattrs.errors import AttributeValidationNote, IterableValidationNote
from cattrs.gen import make_dict_structure_fn

from mechconvert.core.checks import InvalidValueError, KeyPath
from mechconvert.core.messages import Message, message
from mechconvert.core.names import hint, is_called, slug
from mechconvert.core.text import excerpt, plain, printable

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
Fault = tuple[KeyPath, Message]


class RecordError(Exception):
    """Everything wrong with some data, each fault with its path."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults


def structure(data: object, record: type[T]) -> T:
    """Build a record from data.

    Fields may be int, float, bool, str, StrEnums, tuples, mappings, other records, or None.
    Keys and enum values are matched ignoring case, and `-` for `_`.
    """
    try:
        return _converter().structure(data, record)
    except (ExceptionGroup, InvalidValueError) as error:
        raise RecordError(list(_faults(error, ()))) from None


def unstructure(value: object, *, defaults: bool = False) -> Any:
    """Records as tables and enums as their values, at any depth, ready to be written.

    A field that holds its default is left out, unless `defaults` is set.
    """
    return _writer(defaults).unstructure(value)


def field_name(key: str) -> str:
    """A key as someone typed it, as the name of a field."""
    return slug(key).replace("-", "_")


def _faults(error: BaseException, path: KeyPath) -> Iterator[Fault]:
    for note in getattr(error, "__notes__", ()):
        if isinstance(note, IterableValidationNote):
            path = (*path, note.index)
        elif isinstance(note, AttributeValidationNote):
            path = (*path, note.name)
    if isinstance(error, ExceptionGroup):
        for each in error.exceptions:
            yield from _faults(each, path)
    elif isinstance(error, InvalidValueError):
        yield (*path, *error.path), error.problems[0].message
    else:
        raise error


def _wrong_type(value: object, expected: str) -> InvalidValueError:
    found: object = f'"{excerpt(value)}"' if isinstance(value, str) else excerpt(value)
    if isinstance(value, bool):
        found = str(value).lower()
    elif isinstance(value, list | dict):
        found = message("core.a-list" if isinstance(value, list) else "core.a-table")
    wanted = message(f"core.expected.{expected}")
    return InvalidValueError.at((), "core.wrong-type", found=found, expected=wanted)


def _whole_number(value: object, _: object) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or abs(value) >= 2**63:
        raise _wrong_type(value, "whole-number")
    return value


def _number(value: object, kind: object) -> float:
    if isinstance(value, float) and math.isfinite(value):
        return value
    if type(value) is not int:
        raise _wrong_type(value, "number")
    return _whole_number(value, kind)


def _yes_or_no(value: object, _: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong_type(value, "yes-or-no")
    return value


def _text(value: object, _: object) -> str:
    if not isinstance(value, str):
        raise _wrong_type(value, "text")
    return printable(plain(value)).strip()


def _choice(value: object, choices: type[StrEnum]) -> StrEnum:
    # A choice that is a number, such as an edition's year, needs no quotes.
    is_number = type(value) is int and all(choice.isdecimal() for choice in choices)
    typed = str(_whole_number(value, int)) if is_number else _text(value, str)
    if (choice := _by_slug(choices).get(slug(typed))) is not None:
        return choice
    # A player may copy a word from a sheet, in either language.
    for choice in choices:
        if isinstance(label := getattr(choice, "label", None), Message) and is_called(label, typed):
            return choice
    advice = hint(typed, [choice.value for choice in choices])
    raise InvalidValueError.at((), "core.unknown-value", value=excerpt(typed), hint=advice)


@cache
def _by_slug(choices: type[StrEnum]) -> Mapping[str, StrEnum]:
    return {slug(choice.value): choice for choice in choices}


def _tuple_hook(kind: Any) -> Hook:
    first, *rest = kind.__args__

    def hook(value: object, _: object) -> tuple[object, ...]:
        if not isinstance(value, list | tuple):
            raise _wrong_type(value, "list")
        kinds = [first] * len(value) if rest == [...] else [first, *rest]
        if len(kinds) != len(value):
            raise InvalidValueError.at((), "core.wrong-length", found=len(value), count=len(kinds))
        return tuple(_each(zip(range(len(value)), value, kinds, strict=True)))

    return hook


def _mapping_hook(kind: Any) -> Hook:
    key_kind, value_kind = kind.__args__

    def hook(value: object, _: object) -> dict[object, object]:
        if not isinstance(value, dict):
            raise _wrong_type(value, "table")
        keys = _each((key, _key_as(key, key_kind), key_kind) for key in value)
        _refuse_repeats(list(value), keys)
        values = _each(((key, item, value_kind) for key, item in value.items()))
        return dict(zip(keys, values, strict=True))

    return hook


def _key_as(key: object, kind: object) -> object:
    """TOML's keys are always text, even in a table that is looked up by number."""
    numbered = kind is int and isinstance(key, str) and key.isdecimal() and len(key) < 10
    return int(str(key)) if numbered else key


def _each(items: Iterator[tuple[Any, object, Any]]) -> list[Any]:
    results, errors = [], []
    for index, item, kind in items:
        try:
            results.append(_converter().structure(item, kind))
        except (ExceptionGroup, InvalidValueError) as error:
            error.add_note(IterableValidationNote("", index, kind))
            errors.append(error)
    if errors:
        raise ExceptionGroup("entries", errors)
    return results


def _refuse_repeats(typed: list[str], meant: list[Any]) -> None:
    seen = set()
    for key, name in zip(typed, meant, strict=True):
        if name in seen:
            raise InvalidValueError.at((key,), "core.repeated-key")
        seen.add(name)


def _record_hook(record: Any) -> Hook:
    """cattrs builds the record; this takes keys as people type them, and advises on wrong ones."""
    if any(isinstance(field.type, str) for field in attrs.fields(record)):
        attrs.resolve_types(record)
    build = make_dict_structure_fn(record, _converter(), _cattrs_use_linecache=False)
    fields = {field.name: field for field in attrs.fields(record) if field.init}
    required = [name for name, field in fields.items() if field.default is attrs.NOTHING]

    def hook(value: object, _: object) -> object:
        if not isinstance(value, dict):
            raise _wrong_type(value, "table")
        names = [key if key in fields else field_name(key) for key in value]
        _refuse_repeats(list(value), names)
        data = dict(zip(names, value.values(), strict=True))
        errors: list[Exception] = [
            InvalidValueError.at((key,), "core.unknown-key", hint=hint(key, fields))
            for key, name in zip(value, names, strict=True)
            if name not in fields
        ]
        missing = [name for name in required if name not in data]
        errors += [InvalidValueError.at((), "core.missing-key", key=name) for name in missing]
        if not missing:
            try:
                built = build(data, record)
            except ExceptionGroup as error:
                errors.append(error)
        if errors:
            raise ExceptionGroup("keys", errors)
        return built

    return hook


@cache
def _converter() -> Converter:
    converter = Converter()
    for kind, hook in ((int, _whole_number), (float, _number), (bool, _yes_or_no), (str, _text)):
        converter.register_structure_hook(kind, hook)
    # An enum of strings is also a str, and the most specific class wins.
    converter.register_structure_hook(StrEnum, _choice)
    converter.register_structure_hook_factory(attrs.has, _record_hook)
    converter.register_structure_hook_factory(_is_a(tuple), _tuple_hook)
    converter.register_structure_hook_factory(_is_a(dict, Mapping), _mapping_hook)
    return converter


@cache
def _writer(defaults: bool) -> Converter:
    return Converter(omit_if_default=not defaults)


def _is_a(*containers: object) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) in containers
