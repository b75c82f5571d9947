"""A step of a conversion, made by the code that does the arithmetic so the two cannot drift."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from mechconvert.core.messages import ENGLISH, Message, message
from mechconvert.units.terms import Location
from mechconvert.units.unit import Unit

RULING = "ruling"


class Step(NamedTuple):
    """What was worked out, how, the result, and the rulebook section that says so.

    `figure` is the result's key in a unit file: "move_cm", "defence.walk", "armour".
    """

    figure: str
    calculation: Message
    result: int
    section: str = "1.2"
    location: Location | None = None

    @property
    def what(self) -> Message:
        """The figure's name."""
        name = message(f"conversion.what.{self.figure.replace('.', '_')}")
        if self.location is None:
            return name
        return message("conversion.what.located", location=self.location.label, figure=name)

    def value_in(self, unit: Unit) -> int | None:
        """The same figure on another unit, such as the author's own."""
        holder: object = unit if self.location is None else unit.locations.get(self.location)
        for name in self.figure.split("."):
            holder = getattr(holder, name, None)
        return holder if isinstance(holder, int) else None

    def as_json(self, author: Unit | None = None, lang: str = ENGLISH) -> dict[str, object]:
        """The step as `--explain --json` prints it, with the figure on the author's own sheet."""
        return {
            "figure": self.figure,
            "location": self.location,
            "what": self.what.text(lang),
            "calculation": self.calculation.text(lang),
            "result": self.result,
            "section": self.section,
            "author": self.value_in(author) if author else None,
        }


def nearest(value: Fraction) -> int:
    """Rounded with halves going up. Python's `round` would send 12.5 to 12."""
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


@cache
def exactly(number: float) -> Fraction:
    """A number of the rulebook's formulas, exactly: as a float, 0.15 is a little less."""
    return Fraction(str(number))


def scaled(value: int | Fraction, by: float) -> tuple[Fraction, Message]:
    """A value times one of the rulebook's numbers, and that sum in words."""
    exact = value * exactly(by)
    return exact, message("conversion.times", value=value, by=exactly(by), exact=exact)


def divided(value: int | Fraction, by: float) -> tuple[Fraction, Message]:
    """A value divided by one of the rulebook's numbers, and that sum in words."""
    exact = value / exactly(by)
    shown = Fraction(nearest(exact * 100), 100)
    return exact, message("conversion.divided", value=value, by=exactly(by), exact=shown)


def plus(step: Step, extra: int, why: str) -> Step:
    """A step with a trait's bonus (§5.5) on top."""
    words = message("conversion.plus", before=step.calculation, extra=extra, why=message(why))
    return step._replace(calculation=words, result=step.result + extra, section="1.2, 5.5")
