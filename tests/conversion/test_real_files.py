"""Against MegaMek's and Solaris Skunk Werks' own files."""

import csv
import re
import zipfile
from collections import Counter

import pytest

from mechconvert.classic import Library, parse_designs
from mechconvert.classic.equipment import identify
from mechconvert.conversion import convert
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.toml import parse_toml
from mechconvert.units import unit_text
from mechconvert.units.unit_json import unit_json
from tests.designs import FINDER, boxes, converted, notes, real, weapons


@pytest.fixture(scope="module")
def megamek(shared):
    return shared / "classic" / "megamek-2025.zip"


@pytest.fixture(scope="module")
def library(megamek):
    return Library(megamek)


def test_all_5623_convert_and_the_nine_aircraft_are_refused(megamek):
    units, failures = converted(megamek)
    assert Counter(each.unit.kind for each in units) == {"mech": 4189, "vehicle": 1434}
    assert ["is an aircraft" in failure.problems[0].text() for failure in failures] == [True] * 9


def test_no_equipment_is_unknown(megamek):
    found = converted(megamek)[0]
    assert {it.item for each in found for it in each.notes if "unknown" in it.message.key} == set()


def test_every_weapon_on_ten_units_has_a_card_or_a_deliberate_refusal(shared):
    with (shared / "classic" / "equipment-names.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    common = [it for it in rows if it["kind"] == "weapon" and int(it["units_2025"] or 0) >= 10]
    assert len(common) > 150
    assert [it["spelling"] for it in common if not identify(it["spelling"]).known] == []


def test_the_guns_counted_from_the_slots_are_those_that_each_file_lists(megamek):
    wrong, checked = [], 0
    with zipfile.ZipFile(megamek) as archive:
        for name in (name for name in archive.namelist() if name.endswith(".mtf")):
            text = decode(archive.read(name), name)
            listed, counted = Counter(), Counter()
            block = re.search(r"(?im)^weapons:.*\n((?:.+\n)*)", text)[1]
            for count, spelling in re.findall(r"(?m)^(?:(\d+) )?([^,\n]+),", block):
                if (gear := identify(spelling)) and gear.slots:
                    listed[gear.name] += int(count or 1)
            for item in parse_designs(text, name)[0].equipment:
                counted[item.name] += item.pieces
            wrong += [(name, gun) for gun in listed if listed[gun] != counted[gun]]
            checked += bool(listed)
    assert (wrong, checked > 4000) == ([], True)


def test_converted_units_come_back_from_their_files(megamek):
    for each in converted(megamek)[0][::20]:
        assert FINDER.catalog.parse_unit(parse_toml(unit_text(each.unit), "a")) == each.unit


def test_the_formulas_come_within_a_box_of_the_authors_mechs_as_published(library):
    gaps = [
        abs(mech.locations[at].total - ours.locations[at].total)
        for mech in FINDER.catalog.units
        if mech.has_heat and mech.classic
        for ours in [convert(library.exactly(mech.classic).design()).unit]
        for at in ("center_torso", "left_torso", "left_arm", "left_leg")
    ]
    assert (sum(gap <= 1 for gap in gaps), len(gaps)) == (129, 132)


def test_the_real_thor_prime_is_the_worked_example(shared):
    unit = real(shared, "Thor (Summoner) Prime.mtf").unit
    assert (unit.move_cm, unit.dissipation, boxes(unit)["center_torso"]) == (13, 14, (7, 6))
    assert set(weapons(unit)) == {
        ("particle-cannon-er", "right_arm"),
        ("large-splinter-cannon", "left_arm"),
        ("large-lrm", "left_torso"),
    }


class TestFaultsThatOtherToolsShipped:
    def test_a_file_that_is_not_utf8(self, shared):
        assert real(shared, "Thunder Hawk TDK-7ZEM.mtf").unit.tons == 100

    @pytest.mark.parametrize(
        ("typed", "name"),
        [
            ("Gun GN-2O", "Gùn GN-2O"),
            ("Adder Prime", "Puma (Adder) Prime"),
            ("Baboon (Howler) (Standard)", "Baboon (Howler)"),
            ("timber wolf prime", "Mad Cat (Timber Wolf) Prime"),
        ],
    )
    def test_accents_double_names_and_standard(self, library, typed, name):
        assert library.find(typed).design().name == name

    def test_a_slash_in_the_model(self, run, megamek, tmp_path):
        assert run("convert", "Lumberjack LM1/A", "--from", megamek, "-o", "out").exit_code == 0
        assert [path.name for path in (tmp_path / "out").iterdir()] == ["Lumberjack LM1-A.toml"]

    def test_super_heavy_guns_do_not_merge(self, shared):
        unit = real(shared, "Omega SHP-5R.mtf").unit
        guns = {row.card.id: row.count for row in unit.weapons}
        assert guns == {"particle-cannon": 3, "large-splinter-cannon": 2}

    def test_both_turrets_are_armed(self, shared):
        unit = real(shared, "Zephyros Infantry Support Vehicle (Dual Turret).blk").unit
        assert {row.card.id: row.count for row in unit.weapons if "turret" in row.adds} == {
            "light-machine-gun": 2,
            "medium-laser-er": 2,
        }

    def test_prototype_sinks_and_wings(self, shared):
        # 18 heat; then 10 double sinks and the wings' 1.
        assert real(shared, "Black Knight BL-6-KNT Ian.mtf").unit.dissipation == 9
        assert real(shared, "Hierofalcon Prime.mtf").unit.dissipation == 11

    def test_underwater_movement_is_not_jump(self, shared):
        result = real(shared, "Spindrift Aquatic SecurityMech SDT-1A.mtf")
        assert result.unit.jump_cm == 0
        assert ("no-counterpart", "UMU") in notes(result)


def test_every_other_format_converts_or_is_refused_with_its_cause(shared):
    units, failures = converted(shared / "classic" / "other-formats.zip")
    causes = Counter((it.source.split("/")[-2], it.problems[0].code) for it in failures)
    assert causes == {
        ("not-convertible", "no-rule"): 16,
        ("not-convertible", "no-platoon"): 1,
        ("megamek-2026", "no-rule"): 8,
        ("megamek-2026", "no-platoon"): 1,
        ("mul", "wrong-format"): 5,
    }
    assert len({each.source for each in units}) == 310 + 168 + 3 + 16


def test_a_mech_in_both_formats_converts_alike(shared, library):
    def figures(unit):
        return {**unit_json(unit), "name": None}

    pairs = [
        (each.unit, convert(entry.design(), FINDER.catalog).unit)
        for each in converted(shared / "classic" / "other-formats.zip")[0]
        if each.source.endswith(".ssw") and (entry := library.exactly(each.unit.name))
    ]
    assert len(pairs) == 376
    # In these three the files themselves differ: docs/figures.md says how.
    assert [ssw.name for ssw, mtf in pairs if figures(ssw) != figures(mtf)] == [
        "Carbine CON-7M ConstructionMech MOD",
        "Horned Owl (Peregrine) 6",
        "Pulverizer PUL-2V",
    ]
