import pytest
from pypdf import PdfReader

from mechconvert.army import Event, check_entries, read_event
from mechconvert.core.problems import InputError
from mechconvert.sheets.pack import force_pack, report_page, status_page
from mechconvert.sheets.page import PrintOptions
from tests.army.helpers import EXAMPLES, FINDER, check
from tests.pages import Pages, assert_our_fonts

LONG = "María de los Ángeles Fernández de la Cruz y Montenegro Etxeberria, del Club del Norte"
FORCES = {
    "open": "Thor (Captain Ana)\n4x Regular",
    "convoy": f"Player: {LONG}\nConvoy attacker\n2x Condor Tank (squad {LONG}, leader)",
    "vip": f"VIP defender\nMobile HQ (VIP, pilot: {LONG})\n3x Trackbike (squad, leader, captain)",
    "wave": "Metal Wave attacker\nThor (VIP, 1 pts)\nRegular",
}


@pytest.mark.parametrize(
    ("name", "lang", "paper"),
    [
        ("open", "en", "a4"),
        ("convoy", "es", "letter"),
        ("vip", "es", "letter"),
        ("wave", "en", "letter"),
    ],
)
def test_nothing_clips_or_overlaps(name, lang, paper):
    force = check(FORCES[name], cap=100)
    pages = Pages(force_pack([force], PrintOptions(lang, paper), event=Event(name=LONG, cap=100)))
    assert pages.faults == []
    assert_our_fonts(pages)


def test_a_long_roster_carries_on_overleaf():
    pages = Pages(force_pack([check("Regular\n" * 45)]))
    assert pages.faults == []
    assert sum(mark.label == "1×" for page in pages.texts[:2] for mark in page) == 45


def test_sheets_of_one_unit_are_numbered():
    html = force_pack([check("Spider\nThor\nSpider")]).html()
    assert [it in html for it in (">1 of 2<", ">2 of 2<", ">1 of 1<")] == [True, True, False]


def test_the_pack_has_all_that_a_table_needs():
    force = check("VIP defender\nMobile HQ (VIP)\nThor", cap=100)
    text = " ".join(Pages(force_pack([force])).text.split())
    for piece in (
        "71 / 150",
        "LEGAL",
        "destroying the VIP",
        "Playing alone",
        "50 mm",
        force.checksum,
    ):
        assert piece in text
    # The table of §1.3, where a blank is a dash.
    assert "Particle 5 4 3 3 – –" in text
    assert "Melee 4 3 3 2 2 1" in text
    legend = text.partition("Icons on these sheets")[2]
    assert ("Indirect fire" in legend, "MASC" in legend) == (True, False)


def test_sheet_prints_one_bookmarked_pdf_with_a_sheet_for_each_model(run, tmp_path):
    (tmp_path / "a.txt").write_text("Player: Ana\n2x Spider\n4x Regular")
    assert run("sheet", "a.txt", "-o", "a.pdf").exit_code == 0
    roster, sheets, *rest = PdfReader("a.pdf").outline
    assert roster.title == "Ana: Open battle"
    assert [each.title for each in sheets] == ["Spider", "Spider", "Regular"]
    assert [each.title for each in rest] == ["Dice and icons", "Dice faces"]


def test_an_illegal_list_says_so_and_one_with_an_unknown_unit_is_refused(run, tmp_path):
    (tmp_path / "a.txt").write_text("Thor")
    (tmp_path / "b.txt").write_text("Thor\nZues")
    run("sheet", "a.txt", "--cap", 50, "-o", "a.html")
    assert "60 of 50: 10 over" in (tmp_path / "a.html").read_text("utf-8")
    result = run("sheet", "b.txt", "-o", "b.html")
    assert (result.exit_code, (tmp_path / "b.html").exists()) == (2, False)
    assert "line 2" in result.stderr


def test_packs_in_one_file_are_each_whole(run, tmp_path):
    folder = EXAMPLES / "event"
    players = ("--player", "ana", "--player", "jose")
    result = run(
        "event", "print", folder / "event.toml", folder / "entries", *players, "-o", "a.html"
    )
    html = (tmp_path / "a.html").read_text("utf-8")
    assert (result.exit_code, html.count("Icons on these sheets"), "Marta" in html) == (0, 2, False)


def test_the_limit_of_sheets():
    with pytest.raises(InputError, match="more than 200 sheets"):
        force_pack([check("201x Spider")])


@pytest.mark.parametrize("page", [report_page, status_page])
def test_the_events_pages_print_too(page):
    event = read_event(EXAMPLES / "event" / "event.toml", FINDER.catalog)
    result = check_entries(event, EXAMPLES / "event" / "entries", FINDER)
    assert Pages(page(result, PrintOptions("es"))).faults == []


def test_a_large_event_is_printed_a_file_a_player(run, tmp_path):
    (tmp_path / "all.txt").write_text("".join(f"Player: P{n}\nRegular\n" for n in range(41)))
    (tmp_path / "event.toml").write_text("cap = 9")
    result = run("event", "print", "event.toml", "all.txt", "-o", "all.pdf")
    assert (result.exit_code, "Name a folder" in result.stderr) == (2, True)
