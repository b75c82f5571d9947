from contextlib import suppress

import pytest
from hypothesis import given, settings

from mechconvert.classic import Library, parse_designs
from mechconvert.conversion import convert
from mechconvert.core.problems import InputError
from tests.designs import FINDER, blk, converted, found, item, notes, weapons
from tests.mutation import mutations


def saw(base="", loadouts="", motive="Tracked", turret=0):
    """The tank of `blk`, as Solaris Skunk Werks would save it."""
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<combatvehicle name="Probe" model="" tons="60">
<motive type="{motive}" cruise="4"/>
<armor><type>Standard Armor</type><front>40</front><left>20</left><right>30</right><rear>10</rear>
<primaryturret>{turret}</primaryturret><secondaryturret>0</secondaryturret><rotor>0</rotor></armor>
<baseloadout>{base}</baseloadout>{loadouts}
</combatvehicle>
"""


def test_a_vehicle_converts_as_its_blk_does():
    text = saw(item("(IS) PPC", "Turret") + item("(IS) Flamer", "Left Sponson Turret"), turret=25)
    same = blk(armor=[40, 30, 20, 10, 25], Turret_Equipment="PPC", Left_Equipment="Flamer (ST)")
    assert found(text, ".saw").unit == found(same, ".blk").unit


def test_each_loadout_is_a_unit_with_the_fixed_equipment():
    loadouts = f'<loadout name="A">{item("PPC", "Rear")}</loadout><loadout name="B"/>'
    one, other = FINDER.parse(saw(item("Flamer", "Front"), loadouts).encode(), "probe.saw")
    assert (one.unit.name, len(one.unit.weapons)) == ("Probe A", 2)
    assert weapons(other.unit) == {("flamethrower", "front", "arc-90"): 1}


@pytest.mark.parametrize(
    ("in_saw", "in_blk", "silhouette"),
    [
        ("Naval (Displacement)", "Naval", "boat"),
        ("Naval (Hydrofoil)", "Hydrofoil", "boat"),
        ("Naval (Submarine)", "Submarine", "submarine"),
        ("Hovercraft", "Hover", "hover"),
    ],
)
def test_a_boat_has_a_boats_silhouette(in_saw, in_blk, silhouette):
    assert found(saw(motive=in_saw), ".saw").unit.silhouette == silhouette
    assert found(blk(motion_type=in_blk), ".blk").unit.silhouette == silhouette


def test_an_element_that_is_not_read_is_reported():
    assert notes(found(saw("<wings/>"), ".saw")) == {("no-counterpart", "<wings>")}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("<mech name='Probe'/>", "not a Solaris Skunk Werks vehicle"),
        (saw(item("PPC", "Roof")), "«Roof» is not a vehicle's location"),
        (saw().replace('cruise="4"', 'cruise="fast"'), "line 3.*«fast» must be a whole number"),
        (saw().replace("<rear>10</rear>", ""), "<rear>» is missing"),
    ],
)
def test_a_bad_file_says_what_is_wrong(text, says):
    with pytest.raises(InputError, match=says):
        parse_designs(text, "probe.saw")


@settings(max_examples=40, deadline=None)
@given(mutations(saw(item("PPC", "Turret"))))
def test_a_damaged_file_raises_only_our_errors(text):
    with suppress(InputError):
        parse_designs(text, "probe.saw")


def test_real_vehicles_convert_as_the_blk_of_the_same_name(shared):
    def figures(unit):
        moves = (unit.move_cm, unit.jump_cm, unit.defence, unit.silhouette)
        return (unit.tons, *moves, unit.locations, unit.traits, weapons(unit))

    units, failures = converted(shared / "classic" / "ssw-vehicles.zip")
    assert (len({each.source for each in units}), failures) == (191, [])
    assert not [it for each in units for it in each.notes if it.message.key.endswith("unknown")]
    library = Library(shared / "classic" / "megamek-2025.zip")
    pairs = [
        (each.unit, convert(entry.design(), FINDER.catalog).unit)
        for each in units
        if (entry := library.exactly(each.unit.name))
    ]
    assert len(pairs) == 192
    # In these the files themselves differ: docs/classic-files.md says how.
    assert sorted(ours.name for ours, other in pairs if figures(ours) != figures(other)) == [
        "Bandit (C) Hovercraft D",
        "Bandit (C) Hovercraft G",
        "Bardiche Heavy Strike Tank (Minesweeper)",
        "Bellona Hover Tank (Laser)",
        "Eurus MBT Prime",
        "Gladius Medium Hovertank Mk II",
        "Gun Trailer (Stronghold)",
        "Mobile Headquarters (LRM)",
        "Praetorian Mobile Strategic Command HQ",
        "Puma Assault Tank PAT-007",
        "Vargr APC Tank",
        "Zibler Fast Strike Tank B",
    ]
