"""Record sheets, army lists, odds and rules for MechGame, Paper 'Mech and City Defence."""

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

__version__ = "1.0.0"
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
