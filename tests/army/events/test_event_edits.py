"""Every change of rules, on every shape of event file."""

import pytest
from attrs import evolve

from mechconvert.api.army.event_change import change_event
from mechconvert.army import Event, event_text, read_event
from mechconvert.army.event_rules import Approval
from mechconvert.army.scenarios import Scenario
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import NO_FILES, Upload

HERON = Approval("Heron", 36, file="units/heron.toml")
SHAPES = {
    "bare": "cap = 100",
    "ours": event_text(Event(cap=100, approved=(HERON,), banned=("Zeus",), prices={"Thor": 9})),
    "inline": 'Cap = 100\nprices = { thor = 9 }\napproved = [{ name = "Heron", price = 36 }]',
    "dotted": 'cap = 100\nprices.Thor = 9\ncopies.Zeus = 1\nplayers = [\n  "Bo", # late\n]',
    "tables only": 'cap = 100\n[[approved]]\nname = "Heron"\nprice = 36\n[prices]\nThor = 9',
}
CHANGES = [
    {"scenarios": (Scenario.CONVOY,), "name": 'A "cup"', "both_sides": False, "max_copies": 2},
    {"banned": ("Raven",), "players": ("Ana",), "prices": {"Zeus": 5}, "copies": {"Thor": 1}},
    {"banned": (), "players": (), "prices": {}, "copies": {}, "approved": ()},
]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("change", CHANGES)
def test_the_file_then_holds_the_changed_event(shape, change):
    file = Upload("cup.toml", SHAPES[shape].encode())
    wanted = evolve(read_event(file, files=NO_FILES), **change)
    # This finder reads the disk, and so gives an approval's file another path.
    text = change_event(file, lambda _: wanted, UnitFinder())
    assert read_event(Upload("cup.toml", text.encode()), files=NO_FILES) == wanted
