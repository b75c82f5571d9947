"""What a child counts and matches, and what each edition and style puts on a sheet."""

import pytest
from attrs import evolve

from mechconvert.combat.house import house_numbers
from mechconvert.conversion import UnitFinder
from mechconvert.sheets import PrintOptions
from mechconvert.sheets.fonts import icons
from mechconvert.sheets.record import RecordSheet, measuring_strip, record_document
from mechconvert.sheets.record.legend import icons_used
from mechconvert.sheets.record.pages import record_pages
from mechconvert.units import Boxes, Catalog, Keyword, Location, WeaponRow
from tests.pages import Pages, assert_our_fonts

CATALOG = Catalog()
THOR = CATALOG.unit("Thor")
STYLES = pytest.mark.parametrize("style", ["full", "junior"])


def with_one(card, **changes):
    return evolve(
        THOR, weapons=(WeaponRow(CATALOG.weapon(card), {Location.LEFT_ARM: 1}, **changes),)
    )


def page_of(unit, **options):
    (page,) = record_pages([RecordSheet(unit)], PrintOptions(**options))
    return page


def panel(page, style):
    return next(mark for mark in page if mark.style == style).inside


def count(marks, name):
    return sum(mark.text.count(icons()[name]) for mark in marks)


def dots(marks):
    return 2 * count(marks, "dots") + count(marks, "dot")


@STYLES
def test_heat_and_dice_are_there_to_count(style):
    # The author's Thor: 2, 4 and 3 heat with 2, 4 and 4 dice to move, and a cannon of 7 heat.
    page = page_of(with_one("particle-cannon-er"), style=style)
    moving, armed = panel(page, "moving"), panel(page, "armed")
    assert (dots(moving), count(moving, "die-defence")) == (9, 10)
    assert (dots(armed), count(armed, "die-particle")) == (7, 6)
    assert {mark.style for mark in armed if count([mark], "die-particle")} == {"die-particle"}


@pytest.mark.parametrize(
    ("card", "adds", "penalties"),
    [
        ("large-cannon", (), [1, 2]),
        ("large-cannon", ("stabilised",), [1]),
        ("medium-laser", (), [2]),
        ("hatchet", (), []),
    ],
)
def test_a_2026_sheet_has_each_bands_penalty_and_a_2024_sheet_none(card, adds, penalties):
    unit = with_one(card, adds=tuple(map(Keyword, adds)))
    for edition, expected in (("2026", penalties), ("2024", [])):
        full = panel(page_of(unit, edition=edition), "armed")
        assert [int(it.text[1:]) for it in full if it.text.startswith("−")] == expected
        junior = panel(page_of(unit, edition=edition, style="junior"), "armed")
        assert [len(it.text) for it in junior if count([it], "point-less")] == expected


def test_a_sheet_and_its_legend_use_their_editions_words():
    def words(edition):
        return Pages(record_document([RecordSheet(THOR)], PrintOptions(edition=edition))).text

    old, new = words("2024"), words("2026")
    assert all(it in old and it not in new for it in ("2024 edition", "double", "add 1 damage"))
    assert all(it in new and it not in old for it in ("2026 edition", "stops only 1", "further"))
    legend = icons_used([RecordSheet(THOR)], PrintOptions(edition="2026"))
    assert "TAG" in next(rule for name, _, rule in legend if name == "indirect-fire").text("en")


def test_a_junior_sheets_stretches_are_those_of_the_strip_at_the_same_distances():
    (strip,) = measuring_strip().context["pages"]
    blocks = [mark for mark in strip if mark.kind == "stretch"]
    assert [mark.height for mark in blocks] == [50] * 20
    looks = [(mark.style, mark.text) for mark in blocks]
    assert len(set(looks)) == 20
    armed = panel(page_of(with_one("large-cannon"), style="junior"), "armed")
    in_bands = [
        [
            (it.style, it.text)
            for it in armed
            if it.kind == "stretch" and band.x < it.x + 1 < band.right
        ]
        for band in armed
        if band.kind == "band"
    ]
    assert in_bands == [looks[:4], looks[4:8], looks[8:12]]  # To 20, 40 and 60 cm.


@pytest.mark.parametrize(("lang", "paper"), [("es", "letter"), ("en", "a4")])
def test_junior_sheets_end_with_the_strip(lang, paper):
    pages = Pages(record_document([RecordSheet(THOR)], PrintOptions(lang, paper, style="junior")))
    assert (len(pages), pages.faults) == (2, [])
    at = {mark.label: mark.top for mark in pages.texts[1]}
    assert at["19"] - at["1"] == pytest.approx(180)
    assert_our_fonts(pages)


def test_a_junior_body_has_its_parts_where_a_body_has():
    cells = [it for it in panel(page_of(THOR, style="junior"), "damaged") if it.kind == "cell"]
    rows = [
        sorted((it for it in cells if it.y == y), key=lambda it: it.x)
        for y in sorted({it.y for it in cells})
    ]
    assert [[len(it.inside) for it in row] for row in rows] == [[4, 7, 13, 7, 4], [6, 6]]


@pytest.mark.parametrize("name", ["Spider", "Tokugawa Tank"])
@STYLES
def test_a_sparse_sheet_has_a_large_portrait_and_its_foot_at_the_foot(name, style):
    page = page_of(CATALOG.unit(name), style=style)
    assert next(mark for mark in page if mark.kind == "picture").width > 80
    assert next(mark for mark in page if mark.kind == "ruler").y > 275


@STYLES
def test_a_house_card_has_its_classic_name_and_is_marked_as_ours(style, shared):
    finder = UnitFinder(megamek=shared / "classic" / "megamek-2025.zip")
    page = page_of(finder.find("Omega SHP-5R").unit, style=style)
    assert "Heavy PPC" in [mark.text for mark in panel(page, "armed")]
    assert count(panel(page, "armed"), "ours") == 1
    assert any(mark.text.startswith("house card: ours") for mark in page)
    assert not any("house card" in mark.text for mark in page_of(THOR, style=style))


@STYLES
@pytest.mark.parametrize(("name", "houses"), [("Thor", 1), ("Poseidon", 1), ("Behemoth II", 0)])
def test_the_flames_of_the_heat_zones_are_marked_as_ours(style, name, houses):
    pages = record_pages([RecordSheet(CATALOG.unit(name))], PrintOptions(style=style))
    marks = [it for page in pages for mark in page for it in (mark, *mark.inside)]
    assert count(marks, "ours") == houses
    assert house_numbers().heat_dice == (1, 2, 3), "the sheet says a die for each flame"


@pytest.mark.parametrize("boxes", [3, 15])
def test_a_lone_protomechs_boxes_have_no_gun_and_no_number(boxes):
    body = {Location.BODY: Boxes(structure=boxes, armour=0)}
    unit = evolve(CATALOG.unit("LRM Battery"), silhouette="protomech", locations=body)
    marks = panel(page_of(unit), "damaged")
    assert (count(marks, "at-center_torso"), count(marks, "at-body")) == (1, 0)
    assert not any(mark.text == "1" for mark in marks)


@STYLES
def test_a_players_own_style_is_laid_over_ours(style, tmp_path):
    (tmp_path / "record").mkdir()
    (tmp_path / "record" / "style.css").write_text(RELEASED_STYLE)
    document = record_document([RecordSheet(THOR)], PrintOptions(templates=tmp_path, style=style))
    assert Pages(document).faults == []
    css = document.html(embed_fonts=False)
    assert css.index(".die-laser {") < css.index(".stretch {") < css.index("hotpink")
    assert "body >" not in css


# The rules that place things in the first release's `record/style.css`, and one of a player's.
RELEASED_STYLE = """
.record div, .record img, .record h1 { position: absolute; margin: 0; white-space: nowrap }
.record .icon { line-height: 1 }
.record .bold { font-weight: 700 }
.record .cell { border: .2mm solid #8d99a4; border-radius: 1.4mm }
.record .box { color: hotpink; font-size: 9pt; line-height: 7.6mm; text-align: center }
.record .box.badge { font-family: "Sheet Icons"; font-size: 5.2mm }
"""
