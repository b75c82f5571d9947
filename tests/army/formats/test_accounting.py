"""Every part of an input is accounted for. Thor costs 60, Zeus 51, Raven 25 and Spider 17."""

import io
from pathlib import Path
from random import Random

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from mechconvert.army import Event, Fate, Reason, Referee
from mechconvert.conversion import UnitFinder
from mechconvert.core.problems import InputError
from mechconvert.units import Rank
from tests.army.formats.test_formats import workbook
from tests.army.helpers import FINDER, codes, referee, units
from tests.army.office import checked, docx, mail, warnings, zipped

CASES = Path(__file__).parents[1] / "cases"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("hash-numbers.txt", [(171, ["over-cap"])]),
        ("postscript.txt", [(111, ["unit-in-aside"])]),
        ("far-value.xlsx", [(60, ["far-cell"])]),
        ("underlined.txt", [(160, ["over-cap"])]),
        ("tabs.xlsx", [(160, ["over-cap"])]),
        ("pilot-names.csv", [(it, ["maybe-pilots"]) for it in (60, 51, 75)]),
        ("struck.xlsx", [(94, ["unit-in-aside"])]),
        ("hidden-row.xlsx", [(94, ["unit-in-aside"])]),
        ("blank-qty.csv", [(145, ["unit-in-aside"])]),
        ("merged-count.xlsx", [(152, ["over-cap"])]),
        ("whatsapp.txt", [(111, [])]),
        ("form-headers.csv", [(111, [])]),
        ("long-greeting.txt", [(77, [])]),
        ("far-empty-cell.xlsx", [(94, [])]),
        ("strict.xlsx", [(94, [])]),
        ("signature.txt", [(111, [])]),
    ],
)
def test_entries_that_are_easily_misread(name, expected):
    verdicts = referee(cap=150).check_file(CASES / name)
    assert [(it.total, warnings(it)) for it in verdicts] == expected


def test_with_megameks_units(shared):
    finder = UnitFinder(FINDER.catalog, shared / "classic" / "megamek-2025.zip")

    def one(name):
        (verdict,) = Referee(cap=150, finder=finder).check_file(CASES / name)
        return verdict

    assert warnings(one("signature.txt")) == []
    assert units(one("builder-export.csv")) == [("Atlas AS7-D", 1), ("Locust LCT-1V", 1)]
    assert one("builder-export.csv").legal
    assert codes(one("other-builder.txt")) == ["custom-unit", "other-game"]
    errors = one("misspelt-200.txt").errors
    assert "Did you mean Catapult," in errors[0].text()
    assert all("Did you mean" in it.text() for it in errors if it.code == "unknown-name")
    for name in ("Ana", "Marco", "Eva", "Sam", "Leo", "Max", "Victor", "Hugo", "Tom", "Luis"):
        (signed,) = checked("a.txt", f"Thor\nThanks,\n{name}", finder=finder)
        assert (name, signed.total, warnings(signed)) == (name, 60, [])
    (forgot,) = checked("a.txt", "Thor\nThanks\nP.S. I forgot the Bushwacker", finder=finder)
    assert warnings(forgot) == ["unit-in-aside"]


@pytest.mark.parametrize("line", ["Thor (piloto: Cap. Ana)", "Thor - Cap. Ana", "Thor (Cpt. Ana)"])
def test_a_shortened_rank(line):
    (verdict,) = checked("a.txt", line, event=Event(cap=99, highest_rank=Rank.LIEUTENANT))
    assert codes(verdict) == ["rank-too-high"]


@pytest.mark.parametrize(
    ("cap", "expected"),
    [
        ("Cap: 225", ["cap-may-include"]),
        ("Agreed cap: 225", []),
        ("Cap: 200", []),
        ("Cap: 300", []),
    ],
)
def test_a_defenders_cap_may_hold_its_extra_half(cap, expected):
    (verdict,) = checked("a.txt", f"Convoy, defender\n{cap}\n3x Hellstar\nThor", cap=None)
    assert codes(verdict) == expected


@pytest.mark.parametrize(
    ("line", "code"),
    [
        *((it, "unit-in-aside") for it in ("~Raven~", "R̶a̶v̶e̶n̶", "<s>Raven</s>", "Raven ❌")),
        *((it, "unit-in-aside") for it in ("Raven (dropped)", "Raven - al final no", "# Raven")),
        *((it, "unit-in-aside") for it in ("Raven # not this one", "\nReserves:\nRaven")),
        ("PD: se me olvidó el Atlas", "unit-in-aside"),
        ("Thanks\nBo\nPS and a Locust", "unit-in-aside"),
        ("I forgot the Helstar, sorry", "unit-in-aside"),
        ("Me falta la batería láser.", "unit-in-aside"),
        ("Subject: two Ravens", "unit-in-aside"),
        ("# make it two", "count-in-aside"),
        ("Perdón, que sean 2.", "count-in-aside"),
        ("Please swap the last one", "change-in-aside"),
        ("Actually, scratch the Thor.", "change-in-aside"),
        ("-----Original Message-----\nFrom: Bo\nRaven", "quoted-mail"),
        ("\nNonesuch", "no-such-unit"),
    ],
)
def test_what_is_not_counted_but_names_a_unit_or_a_count_is_a_warning(line, code):
    (verdict,) = checked("a.txt", f"Thor\n{line}")
    assert (verdict.total, verdict.legal, warnings(verdict)) == (60, True, [code])


@pytest.mark.parametrize(
    ("text", "total", "code"),
    [
        ("[x] Thor\n[ ] Zeus", 60, "unit-in-aside"),
        ("☑ Thor\n☐ Zeus", 60, "unit-in-aside"),
        ("Old list:\nZeus\nNew list:\nThor", 60, "unit-in-aside"),
        ("Thor\nAna wrote:\nZeus", 60, "quoted-mail"),
        ("Thor\nZeus?", 111, "maybe-undecided"),
    ],
)
def test_what_a_player_may_not_mean_to_bring(text, total, code):
    (verdict,) = checked("a.txt", text)
    assert (verdict.total, warnings(verdict)) == (total, [code])


@pytest.mark.parametrize(
    "table",
    [
        "Timestamp,Player,Unit,Qty\n1/2/26,Bo,Raven,1\n13/2/26,Bo,Thor,1\n,,Zeus,1",
        'Player,List\nBo,Raven\nBo,"Thor, Zeus"',
    ],
)
def test_two_submissions_are_never_added_up(table):
    assert [it.total for it in checked("a.csv", table)] == [25, 111]


def test_a_pilots_name_may_have_taken_in_a_unit():
    assert warnings(checked("a.txt", "Thor pilot Ana Zeus")[0]) == ["unit-in-name"]


def test_each_part_has_its_text_its_fate_and_its_problems():
    (verdict,) = checked("a.txt", "Player: Bo\nThor # and Raven\nZues\nThanks,\nBo")
    assert [
        (part.place.line, part.text, part.fate, part.reason, [it.code for it in problems])
        for part, problems in verdict.account
    ] == [
        (1, "Player: Bo", Fate.HEADER, None, []),
        (2, "Thor", Fate.UNITS, None, ["unit-in-aside"]),
        (2, "# and Raven", Fate.PASSED_OVER, Reason.COMMENT, []),
        (3, "Zues", Fate.UNREAD, None, ["unknown-unit"]),
        (4, "Thanks,", Fate.PASSED_OVER, Reason.SENTENCE, ["not-counted"]),
        (5, "Bo", Fate.PASSED_OVER, Reason.SIGNATURE, ["not-counted"]),
    ]
    assert verdict.as_json("es")["parts"][2]["explanation"] == "es un comentario"


def edited(change):
    book = Workbook()
    for row in (["Unit", "Count", "Notes"], ["Thor", 1], ["Zeus", 1], ["Spider", 2]):
        book.active.append(row)
    change(book.active)
    book.save(file := io.BytesIO())
    return file.getvalue()


def hidden_sheet(sheet):
    other = sheet.parent.create_sheet("Old")
    other["A1"], other.sheet_state = "Raven", "hidden"


REPLACED = CellRichText(TextBlock(InlineFont(strike=True), "Zeus"), " Raven")


@pytest.mark.parametrize(
    ("change", "total", "code"),
    [
        (lambda it: setattr(it["B3"], "font", Font(strike=True)), 94, "unit-in-aside"),
        (lambda it: it.cell(3, 1, REPLACED), 119, "unit-in-aside"),
        (lambda it: it.cell(3, 3, "descartado"), 94, "unit-in-aside"),
        (lambda it: it.cell(3, 3, "or a Raven"), 145, "unit-in-aside"),
        (lambda it: it.cell(3, 3, "x2"), 145, "count-in-aside"),
        (lambda it: it.cell(3, 2, "-"), 94, "unit-in-aside"),
        (lambda it: it.cell(3, 2, 0), 94, "not-counted"),
        (lambda it: setattr(it["A3"], "comment", Comment("2x", "Bo")), 145, "count-in-aside"),
        (lambda it: setattr(it.column_dimensions["B"], "hidden", True), 145, "hidden-column"),
        (hidden_sheet, 145, "unit-in-aside"),
    ],
)
def test_what_a_player_did_to_a_workbook_is_told(change, total, code):
    (verdict,) = checked("a.xlsx", edited(change))
    assert (verdict.total, warnings(verdict)) == (total, [code])


def test_a_merged_range_that_would_fill_the_memory_is_refused():
    sheet = '<worksheet><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells></worksheet>'
    with pytest.raises(InputError, match="300000 cells"):
        checked("a.xlsx", zipped({"xl/worksheets/sheet1.xml": sheet}))


def test_an_empty_column_of_counts_is_not_assumed_in_silence():
    (verdict,) = checked("a.csv", "Unit,Qty\nThor,\nZeus,")
    assert (verdict.total, warnings(verdict)) == (111, ["no-counts"])


def test_a_price_list_with_a_few_counts_gets_a_few_warnings():
    (verdict,) = checked("a.csv", "Unit,Qty\nThor,1\n" + "Zeus,\n" * 40)
    assert (verdict.total, warnings(verdict)) == (60, ["unit-in-aside"] * 5 + ["more-left-out"])


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.txt", "Thor\nZeus\n---\nHellstar", "new-list"),
        ("a.txt", "Thor\nZeus\nName: Bo\nHellstar", "maybe-one-list"),
        ("a.txt", "Player: Bo\nThor\nZeus\nPlayer: Bo\nHellstar", "maybe-one-list"),
        ("a.xlsx", workbook(A=[["Thor"], ["Zeus"]], B=[["Hellstar"]]), "maybe-one-list"),
    ],
    ids=["rule", "name", "same player", "sheets"],
)
def test_one_illegal_list_never_becomes_two_legal_ones_unremarked(name, content, code):
    assert [warnings(it) for it in checked(name, content, cap=150)] == [[], [code]]


PRICES = {"Thor": 60, "Zeus": 51, "Raven": 25, "Spider": 17, "Pack Hunter": 40, "Elemental I": 4}
OPENINGS = (
    *("Hi Sam,", "Hola, Marta:", "Buenas tardes a todos", "Sorry this is late, work has been mad."),
    *("Te paso lo que llevamos mi hija y yo.", "Here's my list:", "Player: Ana", "Lista de Ana"),
    *("Spring Cup 2026", "¿Qué tal? Perdona el retraso.", "We arrive at 10, in 2 cars."),
)
HEADINGS = (
    *("Mechs", "VEHÍCULOS:", "Infantry\n--------", "-----\nHeavy mechs\n-----", "## Apoyo"),
    *("Fire Lance", "Lanza 2", "Lista de vehículos", "**Tanks**", "Mechs\n====="),
)
LAYOUTS = (
    *("{n}x {unit}", "- {unit} x{n}", "• {n} × {unit} ({points} pts)", "{n}x {unit} #1"),
    *("{n}x {unit} - {points} puntos", "🤖 {n}x {unit}", "*{n}x {unit}*", "{n}x {unit} # nice"),
    *("{n}x {unit} (4/5) BV 1,234", "{n}x {unit} (piloto: Ana de la Vega)"),
)
ENDINGS = (
    *("Thanks,\nAna", "Un saludo,\nJosé Luis\n600 123 456", "--\nBo Lind\nLeeds Wargames Club"),
    *("Is there parking at the hall?", "¿Hay que llevar dados?\nGracias\nEnviado desde mi iPhone"),
    *("Cheers\nSam\nP.S. I will be a bit late.", "Nos vemos el sábado.\nMarta"),
)
# Ways to bring a unit that a reader might miss, and ways to show one that is not brought.
SLIPPED_IN = (
    *("P.S. Oops, forgot the {unit}", "PD: también llevo un {unit}.", "Thanks\nAna\n{unit}"),
    *("I'd like the {unit} as well.", "---\n{unit}", "Note: plus {unit}", "# and {unit}"),
    *("List: {unit}", "Name: {unit}", "Saludos\n{unit}, si cabe", "Ana wrote:\n> {unit}"),
    *("{unit}:", "Pilot: {unit}", "Total: 100 + {unit}", "Squad {unit}", "Lance {unit}"),
)
LEFT_OUT = (
    *("~~{unit}~~", "{unit} (removed)", "{unit} # al final no", "{unit} - reserva", "0x {unit}"),
    *("{unit}\nActually, drop the {unit}.", "{unit}\nQuita el último, por favor."),
    *("Not taking:\n{unit}", "{unit} ❌", "{unit}\nI am not bringing that one after all."),
)
WRAPPERS = (
    lambda text: ("a.txt", text.replace("\n", "\r\n").encode("utf-16")),
    lambda text: ("a.txt", f"13/12/26, 18:03 - Ana: {text}"),
    lambda text: ("a.eml", mail(text)),
    lambda text: ("a.docx", docx(*text.replace(">", "&gt;").split("\n"))),
    lambda text: ("a.csv", f'Marca temporal,Tu nombre,Escribe tu lista\n1/2/26,Ana,"{text}"'),
)


def dressed(rng, *, tricky):
    """A known list as somebody might send it, and its total."""
    blocks, total = rng.sample(OPENINGS, rng.randint(0, 2)), 0
    for unit in rng.sample(sorted(PRICES), rng.randint(1, 4)):
        count = rng.randint(1, 3)
        total += (points := count * PRICES[unit])
        blocks += rng.sample(HEADINGS, rng.random() < 0.3)
        blocks.append(rng.choice(LAYOUTS).format(n=count, unit=unit, points=points))
    if tricky:
        unit, trick = rng.choice(sorted(PRICES)), rng.choice(SLIPPED_IN + LEFT_OUT)
        blocks.insert(rng.choice((len(blocks), len(blocks) - 1)), trick.format(unit=unit))
        total += PRICES[unit] * (trick in SLIPPED_IN)
    blocks += rng.sample(ENDINGS, rng.randint(0, 1))
    return rng.choice(("\n", "\n\n")).join(blocks), total


@pytest.mark.parametrize("tricky", [False, True])
def test_however_a_list_is_dressed_its_total_is_right_or_there_is_a_warning(tricky):
    judge = referee(cap=2000)
    for seed in range(400):
        rng = Random(seed)
        text, total = dressed(rng, tricky=tricky)
        verdicts = checked(*rng.choice(WRAPPERS)(text), judge=judge)
        is_right = [it.total for it in verdicts] == [total]
        is_told = any(map(warnings, verdicts))
        assert (is_right or is_told) if tricky else (is_right and not is_told), text
        parts = [part for it in checked("a.txt", text, judge=judge) for part in it.parts]
        lines = {number for number, line in enumerate(text.split("\n"), 1) if line}
        assert {part.place.line for part in parts} == lines, text
        assert Reason.UNUSED not in {part.reason for part in parts}, text
