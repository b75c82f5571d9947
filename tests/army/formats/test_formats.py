"""One validator sits behind every format."""

import base64
import gzip
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from mechconvert.army import Referee, is_list_file, read_event
from mechconvert.conversion import UnitFinder
from mechconvert.core.problems import InputError, MechconvertError
from tests.army.helpers import EXAMPLES, FINDER, HERON, check, check_file, codes, referee, units
from tests.designs import mtf
from tests.mutation import mutations

TEXT = "Player: José\nVIP defender\nMobile HQ (VIP)\n3x Spider (squad A)\nThor (Captain Ana)\n"
CSV = """Player,Scenario,Side,Unit,Count,Price,VIP,Squad,Pilot,Rank
José,vip,defender,Mobile HQ,1,11,yes,,,
José,vip,defender,Spider,3,17,,A,,
José,vip,defender,Thor,1,60,no,,Ana,captain
"""
SPANISH = """Copa de Otoño;;;;;;;\r
Jugador;José;;;;;;\r
Escenario:;Proteger al VIP (defensor);;;;;;\r
;;;;;;;\r
;CANTIDAD;Nombre ;Tipo;Coste (ptos);Escuadra;Piloto;Notas\r
;1;Mobile HQ;Vehículo;11,00;;;VIP\r
;;;;;;;\r
;3,0;spider;Mech;51;A;;rápidos\r
;1;"Thor" ;Mech;60;;Capitán Ana;\r
;5;;;122;;;\r
"""
TOML = """format = 1
player = "José"
scenario = "Proteger al VIP"
side = "defender"
units = [
    "Mobile HQ (VIP)",
    { name = "Spider", count = 3, squad = "A", price = 17 },
    { name = "Thor", pilot = "Ana", rank = "capitán" },
]
"""
MUL = """<?xml version="1.0" encoding="UTF-8"?>
<unit version="0.49">
  <entity chassis="Probe" model="P-1" type="Biped">
    <pilot name="Ana" gunnery="4"/><location index="1">Torso<armor points="2"/></location>
  </entity>
  <entity chassis="P-1" model="Probe"><crew><crewMember name="Luis"/></crew></entity>
  <entity chassis="MechWarrior" model="Eva" type="Leg"/>
</unit>
"""


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def cells(text):
    return [[int(it) if it.isdigit() else it for it in row.split(",")] for row in text.splitlines()]


SAME = {
    "clean.csv": CSV,
    "bom.csv": CSV.encode("utf-8-sig"),
    "stated.csv": "sep=;\n" + CSV.replace(",", ";"),
    "unicode.txt": CSV.replace(",", "\t").encode("utf-16"),
    "merged.csv": CSV.replace("\nJosé,vip,defender,S", "\n,,,S").replace(
        "José,vip,defender,T", ",,,T"
    ),
    "excel.CSV": SPANISH.encode("cp1252"),
    "no-header.csv": "Player,José\nVIP,defender\n"
    "Mobile HQ,VIP\n3,Spider,squad A\nThor,Captain Ana,60",
    "form.csv": 'Timestamp,Name,VIP defender\n1/2/26,José,"' + TEXT.split("\n", 2)[2] + '"\n',
    "clean.toml": TOML,
    "word.toml": TOML.replace('"Thor"', "“Thor”").replace("units", "Units").encode("utf-16"),
    "book.xlsx": workbook(
        Hoja1=[["Title"], [], *cells(CSV), ["Total", *[None] * 4, 122]], Hoja2=[]
    ),
}


@pytest.mark.parametrize("name", SAME)
def test_every_format_gives_the_same_force(tmp_path, name):
    (verdict,) = check_file(tmp_path / name, SAME[name])
    assert (verdict.army_list.player, verdict.total, codes(verdict)) == ("José", 122, [])
    assert verdict.checksum == check(TEXT).checksum
    assert is_list_file(tmp_path / name)


def test_units_and_events_are_no_lists(tmp_path):
    others = [EXAMPLES / "event" / "event.toml", EXAMPLES / "event/entries/Marta/heron.toml"]
    assert not any(map(is_list_file, [*others, "Thor", "thor.mtf", tmp_path / "none.toml"]))
    for path in others:
        with pytest.raises(InputError, match="not an army list"):
            referee().check_file(path)


def test_rows_are_grouped_by_player_scenario_and_side(tmp_path):
    rows = "Ana,convoy,attacker,Thor\nLuis,vip,attacker,Zeus\nana,Convoy,atacante,Nyx\nEva,,,Raven"
    found = check_file(tmp_path / "all.csv", f"Player,Scenario,Side,Unit\n{rows}")
    assert [(it.army_list.player, it.scenario, it.total) for it in found] == [
        ("Ana", "convoy", 93),
        ("Luis", "vip", 51),
        ("Eva", None, 25),
    ]


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("Spider,2.5,,", "bad-number"),
        ("Spider,-1,,", "bad-number"),
        ("Spider,0,,", "not-counted"),
        ("3x Spider,2,,", "marks-disagree"),
        (",2,,", "no-unit"),
        ("Spider,1,general,", "unknown-rank"),
        ("Spider,1,,perhaps", "bad-answer"),
    ],
)
def test_a_doubtful_row_is_told_with_its_line(tmp_path, row, code):
    (verdict,) = check_file(tmp_path / "a.csv", f"Unit,Count,Rank,VIP\n\nThor,1\n{row}\n")
    assert [(each.code, each.place.line) for each in verdict.problems] == [(code, 4)]


def test_a_column_that_is_not_read_and_a_unit_above_the_header_are_told(tmp_path):
    (verdict,) = check_file(tmp_path / "a.csv", "Zeus\nUnit,Price,Amt\nThor,60,3\n")
    assert codes(verdict) == ["unit-in-aside", "unread-columns"]


def test_each_sheet_is_read_and_its_name_gives_the_scenario(tmp_path):
    data = workbook(Convoy_attacker=[["Thor"]], Oleada_defensor=[["Unit"], ["Zeus"], ["Zues"]])
    first, second = check_file(tmp_path / "a.xlsx", data)
    assert (first.scenario, first.side, first.legal) == ("convoy", "attacker", True)
    assert "line 3, Oleada defensor" in second.errors[0].text()


def test_a_formula_that_was_never_worked_out_is_no_blank(tmp_path):
    data = workbook(A=[["Unit", "Count"], ["Thor", "=1+1"]])
    assert codes(check_file(tmp_path / "a.xlsx", data)[0]) == ["bad-number"]


def test_toml_lists_share_the_keys_at_the_top(tmp_path):
    text = 'player = "Ana"\n[[lists]]\nunits = ["Thor"]\n[[lists]]\n[[lists.units]]\nname = "Thorr"'
    first, second = check_file(tmp_path / "a.toml", text)
    assert (first.legal, second.army_list.player, second.errors[0].place.line) == (True, "Ana", 5)


def bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (33 * 1024 * 1024))
    return file.getvalue()


UNREADABLE = {
    "a.pdf": (b"%PDF", "unsupported-format"),
    "a.txt": (b"\x89PNG\x00\x01\x02\x03\x04\x05\x06\x07", "not-text"),
    "a.mtf": ("chassis:Probe", "not-a-list"),
    "a.csv": ('Unit,Count\n"Thor,1\nZeus,1', "bad-csv"),
    "wide.csv": ("a," * 101, "too-many-columns"),
    "a.xlsx": ("Thor", "bad-workbook"),
    "bomb.xlsx": (bomb, "zip-too-large"),
    "newer.toml": (TOML.replace("format = 1", "format = 2"), "newer-format"),
    "newer.csv": (f"# format = 2\n{CSV}", "newer-format"),
    "half.toml": (TOML.replace("count = 3", "count = 2.5"), "wrong-type"),
    "a.mul": ('<unit><entity chassis="A "b" c"/></unit>', "bad-xml"),
    "laughs.mul": ('<!DOCTYPE u [<!ENTITY a "b">]><unit>&a;</unit>', "xml-entities"),
    "deep.mul": ("<unit>" * 40, "too-deep"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_file_that_cannot_be_read_names_the_cause(tmp_path, name):
    content, code = UNREADABLE[name]
    with pytest.raises(InputError) as caught:
        check_file(tmp_path / name, content() if callable(content) else content)
    assert caught.value.problems[0].code == code


def test_entries_name_unit_files_and_classic_files_beside_the_list(tmp_path):
    (tmp_path / "my units").mkdir()
    (tmp_path / "my units" / "Probe (VIP), 2.MTF").write_text(mtf())
    (tmp_path / "heron.toml").write_text(HERON.replace("tons = 45", "tons = -1"), "utf-8")
    (verdict,) = check_file(
        tmp_path / "a.txt", "2x my units\\Probe (VIP), 2.MTF (squad)\nheron.toml"
    )
    assert units(verdict) == [("Probe P-1", 2)]
    assert [(each.code, each.place.line) for each in verdict.problems] == [
        ("bad-unit", 2),
        ("custom-unit", 1),
    ]
    assert "heron.toml, line 6, tons" in verdict.errors[0].text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_mul_is_resolved_through_megamek_and_says_what_it_ignores(tmp_path, encoding):
    (tmp_path / "meks").mkdir()
    (tmp_path / "meks" / "Probe P-1.mtf").write_text(mtf())
    (tmp_path / "a.mul").write_bytes(MUL.encode(encoding))
    finder = UnitFinder(FINDER.catalog, tmp_path / "meks")
    (verdict,) = Referee(cap=200, finder=finder).check_file(tmp_path / "a.mul")
    assert units(verdict) == [("Probe P-1", 1)] * 2
    assert [each.pilot.name for each in verdict.members] == ["Ana", "Luis"]
    assert codes(verdict) == ["custom-unit", "ignored", "on-foot"]
    assert "recorded damage" in verdict.problems[1].text()
    assert "--from" in referee().check_file(tmp_path / "a.mul")[0].errors[0].text()


def test_a_battle_reports_groups_are_lists_and_a_design_inside_comes_first(tmp_path):
    def entity(design):
        packed = base64.b64encode(gzip.compress(design)).decode()
        return f'<entity chassis="X"><construction_data>{packed}</construction_data></entity>'

    groups = (
        f"<survivors>{entity(mtf().encode())}</survivors><allies/><salvage>{entity(b' ' * 10**7)}"
    )
    first, second = check_file(tmp_path / "a.mul", f"<record>{groups}</salvage></record>")
    assert (first.army_list.title, units(first)) == ("survivors", [("Probe P-1", 1)])
    assert codes(second) == ["bad-design"]


def test_the_real_force_lists(shared, tmp_path):
    with zipfile.ZipFile(shared / "classic" / "other-formats.zip") as archive:
        archive.extractall(tmp_path, [it for it in archive.namelist() if it.endswith(".mul")])
    finder = UnitFinder(FINDER.catalog, shared / "classic" / "megamek-2025.zip")
    judge = Referee(cap=5000, finder=finder)
    found = {path.stem: judge.check_file(path)[0] for path in tmp_path.rglob("*.mul")}
    assert {name: len(verdict.members) for name, verdict in found.items()} == {
        "Clan Boxset RS all": 24,
        "bbo-2009": 1,
        "bob-2009a": 1,
        "bob-2009c": 1,
        "bob-2012": 0,  # A ProtoMech.
    }
    assert [name for name, verdict in found.items() if not verdict.legal] == ["bob-2012"]


EVENT = (EXAMPLES / "event" / "event.toml").read_text("utf-8")
MAIL = (EXAMPLES / "event" / "entries" / "ana.txt").read_text("utf-8")
SAMPLES = {"a.txt": MAIL, "a.csv": CSV, "b.csv": SPANISH, "a.toml": TOML, "a.mul": MUL}


def assert_only_our_errors(read):
    try:
        problems = [each for verdict in read() for each in verdict.problems]
    except MechconvertError as error:
        problems = error.problems
    assert all(each.text("en") != each.text("es") for each in problems)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mutated")


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=120)
@given(data=st.data())
def test_a_damaged_list_raises_only_our_errors(folder, name, data):
    text = data.draw(mutations(SAMPLES[name]))
    assert_only_our_errors(lambda: check_file(folder / name, text))


@settings(max_examples=60)
@given(text=mutations(EVENT))
def test_a_damaged_event_raises_only_our_errors(folder, text):
    (folder / "event.toml").write_text(text, "utf-8")
    assert_only_our_errors(
        lambda: [check("Thor\nHeron", event=read_event(folder / "event.toml", FINDER.catalog))]
    )


@settings(max_examples=40)
@given(data=st.data())
def test_a_damaged_workbook_raises_only_our_errors(folder, data):
    with zipfile.ZipFile(io.BytesIO(SAME["book.xlsx"])) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    name = data.draw(st.sampled_from(["xl/workbook.xml", "xl/worksheets/sheet1.xml"]))
    parts[name] = data.draw(mutations(parts[name].replace("><", ">\n<")))
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    assert_only_our_errors(lambda: check_file(folder / "a.xlsx", file.getvalue()))
