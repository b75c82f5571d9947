"""The page of rules: its sections in two columns, and a picture of drawing on the map."""

from attrs import frozen

from mechconvert.city.grid import squares_of
from mechconvert.core.messages import table
from mechconvert.sheets.city.drawings import Patch, patch
from mechconvert.sheets.city.pictures import Spot

STEPS = ("destiny", "mecha", "city", "skills", "attack", "score", "overheating")
_COLUMNS = (
    ("goal", "set-up", "destiny", "mecha", "city"),
    ("skills", "attack", "score", "overheating", "end"),
)
# The start, a filled shape, last turn's outline and this turn's.
_EXAMPLE = ("SAA.CC.", ".ABBBC.", "...B.CC")


@frozen
class RulesView:
    """Each column's place and sections (id, heading, paragraphs), and the example's shapes."""

    columns: list[tuple[Spot, list[tuple[str, str, list[str]]]]]
    leading: float
    step_numbers: dict[str, int]
    example: dict[str, Patch]


def rules_view(lang: str, height: float) -> RulesView:
    """The rules in a language. They name no number that a scenario can change."""
    sections = table("city-rules", lang)
    columns = [
        [(key, sections[key]["heading"], sections[key]["text"].strip().split("\n")) for key in keys]
        for keys in _COLUMNS
    ]
    return RulesView(
        [((at * 100, 11, 94, height - 16), column) for at, column in enumerate(columns)],
        round(height / 219, 2),
        {step: number for number, step in enumerate(STEPS, 1)},
        {letter: patch(squares_of(_EXAMPLE, letter)) for letter in "SABC"},
    )
