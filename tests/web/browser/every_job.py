"""A sample of all that the app asks of the library, on the files in the working directory.

It is run here and under Pyodide, so it imports nothing of the tests.
"""

import json
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import mechconvert
from mechconvert import api
from mechconvert.conversion import UnitFinder
from mechconvert.core.reading.inputs import Upload
from mechconvert.sheets.page import PrintOptions, Style
from mechconvert.web.links import qr_code

SPANISH = PrintOptions("es")


def uploads(folder):
    return tuple(Upload(it.name, it.read_bytes()) for it in sorted(Path(folder).iterdir()))


def results():
    battle, event, finder = api.Battle(cap=200), "event/event.toml", UnitFinder()
    for each in uploads("lists"):
        yield each.name, api.validate_lists(api.ValidateRequest(lists=(each,), battle=battle))
    for each in uploads("classic"):
        yield each.name, api.convert_units(api.ConvertRequest(sources=(each,), explain=True))
    yield "units", api.list_units(api.UnitsRequest(name="hawk"))
    yield "build", api.build_forces(api.BuildRequest(battle=battle, seed=1))
    yield "odds", api.work_out_odds(api.OddsRequest(attacker="Thor", target="Raven", range=20))
    entries = api.EventCheckRequest(event=event, entries="event/entries")
    yield "entries", api.check_event(entries, finder)
    yield "pairing", api.pair_round(api.PairRequest(event=event, seed=1), finder)
    approval = api.ApproveRequest(event=event, unit="classic/lince.mtf")
    yield "approve", api.approve_unit(approval, finder)
    yield "paper play", api.play_paper(api.PaperPlayRequest(seed=1, answers=(0, 0, 0)))
    yield "paper odds", api.weigh_paper_attacks(api.PaperOddsRequest())
    yield "paper games", api.simulate_paper(api.PaperSimulationRequest(games=2, seed=1))
    yield "city games", api.simulate_city(api.CitySimulationRequest(games=2, seed=1))


def documents():
    for style in Style:
        options = PrintOptions("es", style=style)
        sheets = api.SheetsRequest(sources=("lists/lance.txt",), options=options, one_file=True)
        yield f"pack {style}", api.make_sheets(sheets, UnitFinder()).printouts[0]
    yield "first game", api.make_first_game(api.FirstGameRequest(options=SPANISH))
    yield "paper sheet", api.make_paper_sheet(api.PaperSheetRequest(options=SPANISH))
    yield "city sheet", api.make_city_sheets(api.CitySheetRequest(options=SPANISH, city_seed=1))


def page(document):
    """Python 3.12 began to add up floats more exactly, which no printer can show."""
    html = document.html(embed_fonts=False)
    return re.sub(r"\d+\.\d+(?=mm)", lambda number: f"{float(number[0]):.6f}", html)


def answers():
    for module in pkgutil.walk_packages(mechconvert.__path__, "mechconvert."):
        if module.name.startswith("mechconvert.web.") and module.name.count(".") > 2:
            import_module(module.name)
    found = {name: [result.ending, result.text("es")] for name, result in results()}
    found |= {name: [0, page(it.document)] for name, it in documents()}
    return json.loads(json.dumps({**found, "qr": [0, qr_code("https://example.org/#/")]}))


if __name__ == "__main__":
    Path("answers.json").write_text(json.dumps(answers()), "utf-8")
