"""Record sheets, army lists, odds and rules for MechGame, Paper 'Mech and City Defence."""

from typing import TYPE_CHECKING

from mechconvert.core.exports import on_demand

__version__ = "1.0.0"

if TYPE_CHECKING:
    from mechconvert.core.messages import Message
    from mechconvert.core.problems import (
        AmbiguousNameError,
        InputError,
        MechconvertError,
        OutputError,
        Place,
        Problem,
        Severity,
        UnknownNameError,
        UnsupportedError,
    )

__all__ = [
    "AmbiguousNameError",
    "InputError",
    "MechconvertError",
    "Message",
    "OutputError",
    "Place",
    "Problem",
    "Severity",
    "UnknownNameError",
    "UnsupportedError",
]

if not TYPE_CHECKING:
    __getattr__ = on_demand(__name__, {"core.problems": __all__, "core.messages": ["Message"]})
