"""City Defence: an enemy, the players and a city, to print. The choices are in the address."""

from contextlib import suppress
from functools import lru_cache

from mechconvert.api.city.scenarios import playable_scenario
from mechconvert.api.city.sheet import CitySheetRequest, make_city_sheets
from mechconvert.api.game_sheet import GameSheet
from mechconvert.city import Scenario, limits, scenario_ids, with_new_city
from mechconvert.core.problems import InputError
from mechconvert.core.reading.inputs import NO_FILES, Upload
from mechconvert.core.simulation import fresh_seed
from mechconvert.sheets.city.drawings import MapView, map_view
from mechconvert.web.addresses import address
from mechconvert.web.forms import beside
from mechconvert.web.games.enemies import OWN_ENEMIES, source_of
from mechconvert.web.replies import Go, Print, Screen, screen
from mechconvert.web.visit import Visit

_USUAL_PLAYERS, _SHORT_NUMBERS, _LARGEST_NUMBER = 2, 9999, 10**15 - 1


def choose(visit: Visit) -> Screen | Go:
    """The choices, the city and the enemy's sheet. `draw` asks for a new city, or the usual one."""
    enemy, players, city = _chosen(visit)
    if draw := visit.form.text("draw"):
        city = fresh_seed() % _SHORT_NUMBERS + 1 if draw == "new" else None
        return Go(address("/city", enemy=enemy, players=players, city=city))
    return screen(
        "games/city",
        scenarios=_scenarios(visit),
        is_own=enemy not in scenario_ids(),
        faults=visit.store.faults(OWN_ENEMIES),
        enemy=enemy,
        players=players,
        most_players=limits.PLAYERS,
        city=city,
        map=_map(source_of(visit, enemy), city),
        sheet=_sheets(visit, rules=False).document,
    )


def print_sheets(visit: Visit) -> Print:
    """The enemy's sheet, one for each pilot, and the rules if they are ticked."""
    sheets = _sheets(visit, rules=visit.form.ticked("rules"))
    return Print(sheets.document, sheets.file_name.removesuffix(".pdf"))


def _scenarios(visit: Visit) -> dict[str, Scenario]:
    """Ours, then the player's own."""
    found = {each: _scenario(each) for each in scenario_ids()}
    for key, own in visit.store.all(OWN_ENEMIES).items():
        with suppress(InputError):  # Opening it under Saved says what is wrong.
            found[key] = _scenario(own.upload)
    return found


def _chosen(visit: Visit) -> tuple[str, int, int | None]:
    form = visit.form
    enemy = form.name("enemy") or scenario_ids()[0]
    with beside("enemy"):
        scenario = _scenario(source_of(visit, enemy))
    if not visit.store.has(OWN_ENEMIES, enemy):
        enemy = next(each for each in scenario_ids() if _scenario(each) == scenario)
    players = form.whole("players", 1, limits.PLAYERS) or _USUAL_PLAYERS
    return enemy, players, form.whole("city", 0, _LARGEST_NUMBER)


def _sheets(visit: Visit, *, rules: bool) -> GameSheet:
    enemy, players, city = _chosen(visit)
    options = visit.print_options
    return make_city_sheets(
        CitySheetRequest(
            source=source_of(visit, enemy),
            options=options,
            players=players,
            city_seed=city,
            rules=rules,
        )
    )


@lru_cache(maxsize=16)
def _scenario(enemy: Upload | str) -> Scenario:
    return playable_scenario(enemy, NO_FILES)


@lru_cache(maxsize=8)
def _map(enemy: Upload | str, city: int | None) -> MapView:
    scenario = _scenario(enemy)
    return map_view((scenario if city is None else with_new_city(scenario, city)).city.map)
