"""All that a table needs on paper."""

from attrs import field, frozen

from mechconvert.api.city.scenarios import ScenarioRequest, playable_scenario
from mechconvert.api.game_sheet import GameSheet
from mechconvert.core.reading.inputs import NO_FILES, Files
from mechconvert.core.writing import safe_stem
from mechconvert.sheets.city import city_sheets
from mechconvert.sheets.page import PrintOptions


@frozen(kw_only=True)
class CitySheetRequest(ScenarioRequest):
    """The sheets for so many players, in a new city if there is a seed for one."""

    options: PrintOptions = field(factory=PrintOptions)
    players: int = 1
    city_seed: int | None = None
    rules: bool = True


def make_city_sheets(request: CitySheetRequest, files: Files = NO_FILES) -> GameSheet:
    """The enemy's sheet, one for each pilot, and the rules."""
    scenario = playable_scenario(request.source, files)
    document = city_sheets(
        scenario,
        request.options,
        players=request.players,
        seed=request.city_seed,
        rules=request.rules,
    )
    name = scenario.translated(scenario.name, request.options.lang)
    return GameSheet(document, f"{safe_stem(name)}.pdf")
