"""The foot of a page: a bar to check its scale by, and the credit."""

from mechconvert.core.messages import say
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.record.marks import Mark, text

FOOT = 5.0


def foot(options: PrintOptions) -> list[Mark]:
    """The marks in the last `FOOT` millimetres of a page."""
    y = options.height - FOOT
    return [
        Mark("ruler", 0, y + 2.2, 50, 1.4),
        text(say("printing.true-size", options.lang), 52, y + 2.9, 6.5, "quiet"),
        text(say("record.credit", options.lang), WIDTH, y + 2.9, 6.5, "quiet ending"),
    ]
