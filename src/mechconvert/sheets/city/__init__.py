"""City Defence's printed pages: the enemy's sheet, the pilots' sheets and the rules."""

from mechconvert.city import Scenario, with_new_city
from mechconvert.city.checking import require_playable
from mechconvert.city.terms import DICE_OF_A_COLOUR
from mechconvert.sheets.city.enemy import enemy_pages
from mechconvert.sheets.city.example import example_view
from mechconvert.sheets.city.pilot import pilot_view
from mechconvert.sheets.city.rules import rules_view
from mechconvert.sheets.city.wording import Wording
from mechconvert.sheets.document import Document
from mechconvert.sheets.page import PrintOptions

__all__ = ["city_sheets"]


def city_sheets(
    scenario: Scenario,
    options: PrintOptions | None = None,
    *,
    players: int = 1,
    seed: int | None = None,
    rules: bool = True,
) -> Document:
    """All that a table needs on paper. With a `seed`, the city is newly drawn and numbered."""
    options = options or PrintOptions()
    require_playable(scenario, players)
    if seed is not None:
        scenario = with_new_city(scenario, seed)
    words = Wording(scenario, options.lang)
    context = {
        "name": words.name(scenario.name),
        "star": words.star,
        "has_house_values": bool(scenario.house_values),
        "players": players,
        "enemy_pages": enemy_pages(words, players, seed, options.height),
        "pilot": pilot_view(words, options.height),
        "rules": rules_view(options.lang, options.height) if rules else None,
        "example": example_view(words, players) if rules else None,
        "most_dice": DICE_OF_A_COLOUR,
    }
    return Document("city/sheets.html.j2", context, options)
