import re

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from mechconvert.army import Event, check_entries, read_event
from mechconvert.core.problems import InputError
from mechconvert.sheets.fonts import icons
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
    event = Event(name=LONG, cap=100, edition="2026" if name in ("vip", "wave") else "2024")
    parts = ["roster", "sheets", "dice"]
    pages = Pages(force_pack([force], PrintOptions(lang, paper), event=event, parts=parts))
    assert pages.faults == []
    assert_our_fonts(pages)


def assert_feet(pages, height):
    """Every page ends with its ruler and its edition, just above the margin."""
    for page in pages.texts:
        foot = " ".join(mark.label for mark in page if mark.top > height - 12.5)
        assert "50 mm" in foot
        assert "2024" in foot


def test_a_legend_of_every_icon_and_a_roster_of_long_lines_keep_their_feet():
    names = [unit.name for unit in FINDER.catalog.units]
    lines = [f"{name} (squad {LONG}, captain, pilot: {LONG})" for name in names[:12]] + names[12:]
    pack = force_pack(
        [check("\n".join(lines))], PrintOptions("es", "letter"), parts=["roster", "dice"]
    )
    pages = Pages(pack)
    assert pages.faults == []
    assert_feet(pages, 279.4)


@pytest.mark.parametrize(("edition", "row"), [("2024", "3 2 2 – – –"), ("2026", "3 3 2 2 – –")])
def test_the_dice_are_the_editions_in_their_own_shape(edition, row):
    html = force_pack([check("Spider")], PrintOptions(edition=edition), parts=["dice"]).html()
    page, shape = BeautifulSoup(html, "html.parser"), icons()["die-artillery"]
    counts = [0 if each == "–" else int(each) for each in row.split()]
    cells = page.select_one(".look-up tbody tr").select("td")[1:]
    assert [
        sum(it.text.count(shape) for it in td.select(".die-artillery")) for td in cells
    ] == counts
    faces = page.select_one(".strip.die-artillery").select(".face")
    assert [face.text.count(shape) for face in faces] == counts


def headings(path):
    page = BeautifulSoup(path.read_text("utf-8"), "html.parser")
    return [each.get("title") or each.text for each in page.select("h1")]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("a.txt --parts roster,sheets", "Ana|Spider"),
        ("a.txt --parts Reglas --style junior", "How to play MechGame|How to play MechGame"),
        ("a.txt --parts sheets --style junior", "Spider"),
        ("Thor --parts standees --parts sheets", "Thor|Standees and markers|Measuring strip"),
        ("a.txt Thor --parts rules", "How to play MechGame"),
        (
            "a.txt b.txt --parts rules,sheets",
            "Spider|How to play MechGame|Zeus|How to play MechGame",
        ),
        ("a.txt b.txt --parts rules,sheets --one-table", "Spider|Zeus|How to play MechGame"),
    ],
)
def test_parts_choose_what_is_printed(run, tmp_path, arguments, expected):
    (tmp_path / "a.txt").write_text("Player: Ana\nSpider")
    (tmp_path / "b.txt").write_text("Zeus")
    assert run("sheet", *arguments.split(), "-o", "a.html").exit_code == 0
    assert headings(tmp_path / "a.html") == expected.split("|")


@pytest.mark.parametrize(
    ("parts", "said"), [("dise", "dice"), ("", "«»"), ("roster", "army lists")]
)
def test_parts_that_cannot_be_printed_are_refused(run, parts, said):
    result = run("sheet", "Thor", "--parts", parts, "-o", "a.html")
    assert (result.exit_code, said in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("options", "has_standees"), [("", False), ("--style junior", True), ("--parts standees", True)]
)
def test_an_events_players_bring_their_own_models(run, tmp_path, options, has_standees):
    (tmp_path / "all.txt").write_text("Player: Ana\nSpider\nPlayer: Eva\nSpider")
    (tmp_path / "event.toml").write_text("cap = 20")
    run("event", "print", "event.toml", "all.txt", *options.split(), "-o", "a.html")
    assert headings(tmp_path / "a.html").count("Measuring strip") == 2 * has_standees


@pytest.mark.parametrize(
    ("stated", "chosen", "printed"), [('edition = "2026"', "2024", "2026"), ("", "2026", "2024")]
)
def test_sheet_follows_the_events_edition_whatever_the_setting(
    run, tmp_path, monkeypatch, stated, chosen, printed
):
    monkeypatch.setenv("MECHCONVERT_SETTINGS", str(tmp_path / "settings.toml"))
    run("settings", "--edition", chosen)
    (tmp_path / "a.txt").write_text("Player: Ana\nSpider")
    (tmp_path / "event.toml").write_text(f"cap = 20\n{stated}")
    assert run("sheet", "a.txt", "Thor", "--event", "event.toml", "-o", "a.html").exit_code == 0
    html = (tmp_path / "a.html").read_text("utf-8")
    assert set(re.findall(r"(\d{4}) edition", html)) == {printed}


def test_a_long_roster_carries_on_overleaf():
    pages = Pages(force_pack([check("Regular\n" * 45)], parts=["roster"]))
    assert pages.faults == []
    assert_feet(pages, 297)
    assert sum(mark.label == "1×" for page in pages.texts[:2] for mark in page) == 45


def test_sheets_of_one_unit_are_numbered():
    html = force_pack([check("Spider\nThor\nSpider")]).html()
    assert [it in html for it in (">1 of 2<", ">2 of 2<", ">1 of 1<")] == [True, True, False]


def test_the_pack_has_all_that_a_table_needs():
    force = check("VIP defender\nMobile HQ (VIP)\nThor", cap=100)
    text = Pages(force_pack([force], parts=["roster", "dice"])).text
    text = " ".join(re.sub("[\uf100-\uf8ff]", "", text).split())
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
    assert [each.title for each in rest] == [
        "Dice and icons",
        "Dice faces",
        "How to play MechGame",
        "Standees and markers",
        "Measuring strip",
    ]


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
