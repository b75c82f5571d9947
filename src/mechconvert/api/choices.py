"""Validators for a request's fields that take one of a few words."""

from collections.abc import Iterable
from typing import Any

from attrs import Attribute
from attrs.validators import deep_iterable

from mechconvert.core.checks import InvalidValueError, Validator
from mechconvert.core.names import hint
from mechconvert.core.problems import InputError
from mechconvert.core.text import excerpt


class RequestError(InputError):
    """A request lacks a value that another calls for, or has two that clash."""


def one_of(choices: Iterable[str]) -> Validator:
    """The word, if there is one, is among the choices."""
    known = [*map(str, choices)]

    def check(_: object, attribute: "Attribute[Any]", value: str | None) -> None:
        if value is not None and value not in known:
            typed = excerpt(value)
            raise InvalidValueError.at(
                (attribute.name,), "core.unknown-value", value=typed, hint=hint(typed, known)
            )

    return check


def each_of(choices: Iterable[str]) -> Validator:
    """Every word is among the choices."""
    return deep_iterable(one_of(choices))
