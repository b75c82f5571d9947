"""From a classic design to a MechGame unit."""

from typing import TYPE_CHECKING

from mechconvert.core.exports import on_demand

if TYPE_CHECKING:
    from mechconvert.conversion.batch import Batch, Failure
    from mechconvert.conversion.converter import Conversion, convert
    from mechconvert.conversion.cost import estimate_cost
    from mechconvert.conversion.finder import Found, UnitFinder
    from mechconvert.conversion.notes import Note, Outcome
    from mechconvert.conversion.steps import Step
else:
    __getattr__ = on_demand(
        __name__,
        {
            "batch": ["Batch", "Failure"],
            "converter": ["Conversion", "convert"],
            "cost": ["estimate_cost"],
            "finder": ["Found", "UnitFinder"],
            "notes": ["Note", "Outcome"],
            "steps": ["Step"],
        },
    )

__all__ = [
    "Batch",
    "Conversion",
    "Failure",
    "Found",
    "Note",
    "Outcome",
    "Step",
    "UnitFinder",
    "convert",
    "estimate_cost",
]
