"""What can be read in two ways is never read in one of them silently."""

import pytest

from mechconvert.army import Event, Scenario
from mechconvert.units import Pilot, Rank
from tests.army.formats.test_formats import workbook
from tests.army.helpers import check, check_file, codes, units


@pytest.mark.parametrize(
    ("text", "total", "code"),
    [
        ("1 Thor\n2 Spider\n3 Raven", 60 + 34 + 75, "maybe-numbered"),
        ("4\tThor\n5\tSpider\n6\tRaven", 240 + 85 + 150, "maybe-numbered"),
        ("3x Spider (squad)\nLeader: Spider", 68, "counted-again"),
        ("3x Spider\nEscuadra: 3x Spider", 102, "counted-again"),
        ("List: Thor, Zeus\nRaven", 25, "unit-in-aside"),
        ("Army: 2x Thor\nRaven", 25, "unit-in-aside"),
        ("~~Thor~~\nRaven", 25, "unit-in-aside"),
        ("Thor\n--\nHunter", 100, "maybe-signature"),
        ("Thor\n--\nJes", 60, "unit-in-signature"),
    ],
)
def test_a_line_with_two_readings_gets_a_warning(text, total, code):
    verdict = check(text)
    assert (verdict.total, verdict.legal, codes(verdict)) == (total, True, [code])


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("1x Thor\n2x Spider\n3x Raven", 169),
        ("1 Thor\n2 Spiders\n3 Ravens", 169),
        ("1 Thor\n2 Spider\n1 Raven", 119),
        ("2 Spider\n3 Raven", 109),
        ("Leader: Spider\n2x Spider (squad)", 51),
        ("Squad: 2x Spider\nSquad: 2x Spider", 68),
        ("List: Thor's Hammer\nRaven", 25),
        ("Catapult, C2", 41),
        ("2x Centurion, Gladiator (44), Raven", 113),
        ("Spider, Stalking Spider", 74),
        ("a) Thor (70 tons) 60 pts\nb) Raven, 35 t", 85),
        ("Mechs (60 pts)\nThor\nVehículos (11):\nMobile HQ\n-----\n71", 71),
        ("Thor\n= 60", 60),
    ],
)
def test_a_line_with_one_reading_gets_none(text, total):
    verdict = check(text)
    assert (verdict.total, codes(verdict)) == (total, [])


@pytest.mark.parametrize("line", ["Crimson Hawk (4)", "Crimson Hawk - 4", "Crimson Hawk, 4"])
def test_a_models_number_is_not_taken_for_a_price(line):
    (error,) = check(line).errors
    assert "«Crimson Hawk 4» or «4x Crimson Hawk»" in error.text()


@pytest.mark.parametrize(
    ("table", "found", "warnings"),
    [
        (
            "Unidad;Variante\nCatapult;C2\nCrimson Hawk;4\nThor;-",
            ["Catapult C2", "Crimson Hawk 4", "Thor"],
            [],
        ),
        ("Chassis,Model\nCatapult,C2\nAtlas,Atlas K2", ["Catapult C2", "Atlas K2"], []),
        ("Catapult,C2\nThor,", ["Catapult C2", "Thor"], []),
        ("Nº;Unidad;Cantidad\n1;Thor;1\n2;Raven;1", ["Thor", "Raven"], []),
        ("Unit,Points,,Unit,Points\nThor,60,,Zeus,51", ["Thor"], ["side-by-side", "unit-in-aside"]),
    ],
)
def test_columns_that_hold_part_of_a_name_or_a_rows_number(tmp_path, table, found, warnings):
    (verdict,) = check_file(tmp_path / "a.csv", table)
    assert (units(verdict), codes(verdict)) == ([(name, 1) for name in found], warnings)


@pytest.mark.parametrize(("header", "warnings"), [("Nº", ["maybe-numbered"]), ("Cantidad", [])])
def test_only_a_number_column_may_be_numbering(tmp_path, header, warnings):
    (verdict,) = check_file(tmp_path / "a.csv", f"{header};Unidad\n1;Thor\n2;Raven")
    assert (verdict.total, codes(verdict)) == (110, warnings)


def test_a_rank_and_a_name_among_the_notes_count(tmp_path):
    (verdict,) = check_file(tmp_path / "a.csv", "Unidad;Notas\nThor;capitana Ana")
    assert verdict.members[0].pilot == Pilot("Ana", Rank.CAPTAIN)


def test_headings_part_tables_that_stand_one_below_another(tmp_path):
    table = (
        "Convoy atacante\nUnidad;Cantidad\nThor;1\n;\nConvoy defensor\nUnidad;Cantidad\nZeus;2\n"
        "Escenario:;Oleada\nBando:;Atacante\nSpider;1\nDEFENSOR\nRaven;2\n"
    )
    verdicts = check_file(tmp_path / "a.csv", table)
    assert [(it.scenario, it.side, it.total, codes(it)) for it in verdicts] == [
        ("convoy", "attacker", 60, []),
        ("convoy", "defender", 102, []),
        ("metal-wave", "attacker", 17, []),
        ("metal-wave", "defender", 50, []),
    ]


def test_a_files_name_gives_the_scenario_of_both_its_sides(tmp_path):
    event = Event(cap=100, scenarios=(Scenario.CONVOY, Scenario.VIP))
    text = "Attacker: Thor\nDefender: Thor, Zeus"
    verdicts = check_file(tmp_path / "ana convoy.txt", text, event=event)
    assert [(it.scenario, it.total, it.cap) for it in verdicts] == [
        ("convoy", 60, 100),
        ("convoy", 111, 150),
    ]


def test_a_templates_other_sheets_are_no_lists(tmp_path):
    prices = [["Unit", "Price"], ["Thor", 60], ["Zeus", 51]]
    sheets = {"Instrucciones": [["Rellena la otra hoja"]], "Ana": [["Thor"]], "Prices": prices}
    (verdict,) = check_file(tmp_path / "a.xlsx", workbook(**sheets))
    assert (verdict.total, verdict.legal, codes(verdict)) == (60, True, ["unread-sheet"] * 2)
    assert check_file(tmp_path / "b.xlsx", workbook(Prices=prices))[0].total == 111
