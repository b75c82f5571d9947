"""The page of rules: its sections in two columns, and a picture of drawing on the map."""

from attrs import frozen

from mechconvert.city.dice_figures import IN_A_ROW
from mechconvert.city.grid import squares_of
from mechconvert.city.terms import DICE_OF_A_COLOUR, DIFFERENCES, Figure
from mechconvert.core.messages import say
from mechconvert.sheets.city.drawings import Patch, patch
from mechconvert.sheets.city.pictures import Spot

STEPS = ("destiny", "mecha", "city", "skills", "attack", "score", "overheating")
_COLUMNS = (
    ("goal", "set-up", "destiny", "mecha", "city"),
    ("skills", "attack", "score", "overheating", "end"),
)
# The start, a filled shape, last turn's outline and this turn's.
_EXAMPLE = ("SAA.CC.", ".ABBBC.", "...B.CC")
_NUMBERS = {
    "most_dice": DICE_OF_A_COLOUR,
    # One more lies in the pilot's attack zone while the attack is rolled.
    "dice_needed": DICE_OF_A_COLOUR + 1,
    "first_row": DIFFERENCES[0],
    "last_row": DIFFERENCES[-1],
    "straight": IN_A_ROW[Figure.STRAIGHT],
}

# The words that lead it, in bold, and the rest.
Paragraph = tuple[str, str]


@frozen
class RulesView:
    """Each column's place and sections (id, heading, paragraphs), and the example's shapes."""

    columns: list[tuple[Spot, list[tuple[str, str, list[Paragraph]]]]]
    fine_points: list[Paragraph]
    leading: float
    step_numbers: dict[str, int]
    example: dict[str, Patch]


def rules_view(lang: str, height: float) -> RulesView:
    """The rules in a language. They name no number that a scenario can change."""
    columns = [
        [(key, say(f"city-rules.{key}.heading", lang), _paragraphs(key, lang)) for key in keys]
        for keys in _COLUMNS
    ]
    return RulesView(
        [((at * 100, 11, 94, height - 16), column) for at, column in enumerate(columns)],
        _paragraphs("fine-points", lang),
        round(height / 222, 2),
        {step: number for number, step in enumerate(STEPS, 1)},
        {letter: patch(squares_of(_EXAMPLE, letter)) for letter in "SABC"},
    )


def _paragraphs(section: str, lang: str) -> list[Paragraph]:
    lines = say(f"city-rules.{section}.text", lang, **_NUMBERS).strip().split("\n")
    return [(lead, rest) for lead, _, rest in (line.rpartition("|") for line in lines)]
