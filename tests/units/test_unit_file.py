from contextlib import suppress

import pytest
from attrs import evolve
from hypothesis import given, settings

from mechconvert.core.data import CATALOG
from mechconvert.core.problems import InputError
from mechconvert.core.reading.toml import parse_toml
from mechconvert.sheets.record import RecordSheet, record_document
from mechconvert.units import Catalog, Defence, unit_text
from tests.mutation import mutations

OURS = Catalog()
THOR = (CATALOG / "units" / "thor.toml").read_text("utf-8")
GLADIATOR = (CATALOG / "units" / "centurion-gladiator.toml").read_text("utf-8")


def parse(text):
    return OURS.parse_unit(parse_toml(text, "unit.toml"))


def test_every_unit_comes_back_from_its_file():
    assert [parse(unit_text(unit, lang="es")) for unit in OURS.units] == list(OURS.units)


def test_a_name_and_a_remark_stay_text():
    unit = evolve(OURS.unit("Thor"), name='A "b" \\ # [c]')
    assert parse(unit_text(unit, ["one\ncost = 1"])) == unit


def test_a_trait_brings_the_rulebooks_figures():
    unit = parse(
        THOR.replace("traits = []", 'traits = ["ams", "masc", "shield", "stealth armour"]')
    )
    assert (unit.ams_dice, unit.ams_heat, unit.shield_boxes, unit.stealth_heat) == (2, 1, 10, 5)
    assert (unit.masc_heat, unit.masc_defence) == (2, Defence(2, 2))


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("tons = 70", "tons = 'heavy'", "must be a number"),
        ("cost = 60", "cost = 60.5", "must be a whole number"),
        ("cost = 60", "cost = 0", "from 1 to 9999"),
        ("cost = 60", "cost = 60\ncots = 1", "Did you mean cost"),
        ("traits = []", 'traits = ["emc"]', "«emc» is not known"),
        ("dissipation = 14", "shield_boxes = 5", 'Add "shield" to traits'),
        ("dissipation = 14", "heat_track = [17, 0]", "at least 1 box"),
        ("dissipation = 14", 'silhouette = "tripd"', "Did you mean tripod"),
        ('id = "small-laser"', 'id = "smal-laser"', "Did you mean small-laser"),
        ("mounts = { left_arm = 1 }", "mounts = { front = 1 }", "no such location"),
        ("mounts = { left_arm = 1 }", "mounts = { left_arm = 0 }", "at least 1 weapon"),
        ("heat = 5", "bands = [[20, 10, 1]]", "the nearer distance first"),
        ("structure = 6,", "structure = 600,", "from 1 to 150"),
        ("format = 1", "format = 2", "Update mechconvert"),
    ],
)
def test_a_mistake_gets_its_line_and_a_fix(old, new, says):
    text = THOR.replace(old, new)
    line = text[: text.index(new) + len(new)].count("\n") + 1
    with pytest.raises(InputError) as error:
        parse(text)
    assert error.value.problems[0].place.line == line
    assert says in str(error.value)


def test_a_mech_needs_all_its_locations():
    with pytest.raises(InputError, match="the location left_leg is missing"):
        parse(THOR.replace("left_leg =", "# left_leg ="))


@settings(max_examples=400)
@given(mutations(GLADIATOR))
def test_a_damaged_file_is_refused_or_can_be_printed(text):
    with suppress(InputError):
        assert record_document([RecordSheet(parse(text))]).context["pages"]


def test_infantry_written_in_the_sheets_own_spanish_has_the_infantry_rule():
    unit = parse('name = "G"\nkind = "Infantería"\ncost = 2\ntraits = ["atrincherarse"]')
    assert (unit.kind, unit.special_rules) == ("infantry", ("infantry", "entrench"))
