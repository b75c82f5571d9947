import io
import re
from itertools import cycle, product

import pytest
from attrs import evolve
from PIL import Image
from pypdf import PdfReader

from mechconvert.conversion.batch import Batch, Failure
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError
from mechconvert.sheets.fonts import icons
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.pdf import lay_out
from mechconvert.sheets.picture import read_picture
from mechconvert.sheets.record import RecordSheet, record_document
from mechconvert.sheets.record.damage import damage
from mechconvert.sheets.record.legend import icons_used
from mechconvert.sheets.record.pages import record_pages
from mechconvert.sheets.record.reminders import reminders
from mechconvert.units import (
    Band,
    Boxes,
    Catalog,
    Defence,
    Keyword,
    Location,
    Pilot,
    Rank,
    Trait,
    WeaponRow,
)
from tests.designs import FINDER, converted
from tests.pages import Pages, assert_our_fonts

CATALOG = Catalog()
THOR = CATALOG.unit("Thor")
SMALL = PrintOptions("es", "letter")
STYLES = pytest.mark.parametrize("style", ["full", "junior"])


def every_setting(style):
    """Units take these in turn, which tries each setting on many without trying all on all."""
    settings = product(("es", "en"), ("letter", "a4"), ("2026", "2024"))
    return cycle(PrintOptions(*it, edition=edition, style=style) for *it, edition in settings)


def boxes_needed(unit):
    """By §4: moves, pilot actions, MASC and stealth, weapons, heat and damage."""
    moving = (unit.move_cm > 0) * (1 + unit.motorised) + (unit.jump_cm > 0)
    crew = 0 if unit.is_infantry else 3 * unit.pilots
    gear = ("masc" in unit.traits) + ("stealth-armour" in unit.traits) + unit.shield_boxes
    return (
        moving
        + crew
        + gear
        + sum(row.count for row in unit.weapons)
        + sum(unit.heat_track)
        + unit.boxes
    )


def assert_prints_whole(unit, options, **extras):
    pages = Pages(record_document([RecordSheet(unit, **extras)], options, strip=False))
    assert pages.faults == [], unit.name
    drawn = [box for page in pages.boxes for box in page]
    assert len(drawn) == boxes_needed(unit), unit.name
    assert {(round(b.right - b.left, 2), round(b.bottom - b.top, 2)) for b in drawn} == {(8.3, 8.3)}
    assert options.edition.label.text(options.lang) in pages.text
    for row in unit.weapons:
        assert row.card.label.text(options.lang) in pages.text, unit.name
    for rule in (it for it in unit.special_rules if it is not Keyword.X2):
        reminder = rule.reminder_in(options.edition).text(options.lang)
        assert (reminder in pages.text) == (options.style == "full"), unit.name
    return pages


@STYLES
@pytest.mark.parametrize("quarter", range(4))
def test_every_catalog_unit_prints_with_nothing_clipped_or_overlapping(style, quarter):
    for unit, options in zip(CATALOG.units[quarter::4], every_setting(style), strict=False):
        assert len(assert_prints_whole(unit, options)) == 1 or unit.name == "Poseidon"


@STYLES
def test_the_50_most_crowded_real_units_print_whole(style, shared):
    units = [each.unit for each in converted(shared / "classic" / "megamek-2025.zip")[0]]

    def crowding(unit):
        return 12 * len(unit.weapons) + 2 * len(unit.special_rules) + boxes_needed(unit)

    chosen = sorted(units, key=crowding)[-50:]
    chosen += [max(units, key=key) for key in (lambda u: len(u.name), lambda u: u.defence.run)]
    chosen += sorted((unit for unit in units if not unit.has_heat), key=crowding)[-5:]
    assert "Poseidon PSD-V2" in [unit.name for unit in chosen]
    for unit, options in zip(chosen, every_setting(style), strict=False):
        assert_prints_whole(unit, options)


@pytest.mark.parametrize("edition", ["2024", "2026"])
def test_every_real_unit_of_up_to_100_tons_fits_the_smaller_page(shared, edition):
    units = [each.unit for each in converted(shared / "classic" / "megamek-2025.zip")[0]]
    # Fewer than five rows of weapons never comes near filling a page.
    crowded = [unit for unit in units if unit.tons <= 100 and len(unit.weapons) >= 5]
    options = evolve(SMALL, edition=edition)
    assert [it.name for it in crowded if len(record_pages([RecordSheet(it)], options)) > 1] == []


def test_a_junior_sheet_is_one_page_for_any_mech_of_up_to_five_weapon_types(shared):
    units = [each.unit for each in converted(shared / "classic" / "megamek-2025.zip")[0]]
    mechs = [unit for unit in units if unit.has_heat and len(unit.weapons) <= 5]
    fullest = sorted(mechs, key=lambda unit: 12 * len(unit.weapons) + boxes_needed(unit))[-200:]
    poseidon = CATALOG.unit("Poseidon")
    fullest.append(evolve(poseidon, weapons=poseidon.weapons[1:]))
    options = evolve(SMALL, edition="2026", style="junior")
    assert [it.name for it in fullest if len(record_pages([RecordSheet(it)], options)) > 1] == []


@STYLES
def test_units_of_our_infantry_rule_print_whole_and_say_that_it_is_ours(style, shared):
    with Batch([str(shared / "classic" / "infantry-2025.zip")], FINDER) as batch:
        results = list(batch.part(range(0, len(batch), 12)))
    units = [found.unit for it in results if not isinstance(it, Failure) for found in it]
    keys = (lambda it: len(it.name), lambda it: len(it.weapons), lambda it: it.boxes)
    chosen = [pick(units, key=key) for key in keys for pick in (min, max)]
    for unit, options in zip(chosen, every_setting(style), strict=False):
        text = assert_prints_whole(unit, options).text
        assert {"en": "house rule", "es": "regla de la casa"}[options.lang] in text


@STYLES
def test_a_unit_at_every_limit_runs_over_pages_and_loses_nothing(style):
    options = evolve(SMALL, edition="2026", style=style)
    card = evolve(
        CATALOG.weapon("small-laser"), name="W" * 50, keywords=tuple(Keyword), modifier=-9
    )
    card = evolve(card, heat=99, bands=(Band(0, 100, 12), Band(100, 200, 6), Band(200, 999, 5)))
    unit = evolve(
        THOR,
        name="W" * 120,
        tons=99999.5,
        cost=9999,
        cost_estimated=True,
        traits=tuple(Trait),
        move_cm=300,
        move_heat=99,
        jump_cm=300,
        jump_heat=99,
        defence=Defence(30, 30),
        dissipation=999,
        heat_track=(30, 20, 1, 9),
        pilots=3,
        shield_boxes=150,
        ams_dice=30,
        ams_heat=99,
        ams_mount=Location.LEFT_ARM,
        stealth_heat=99,
        masc_heat=99,
        masc_defence=Defence(29, 30),
        narrow_defence=Defence(29, 30),
        locations={**THOR.locations, Location.LEFT_TORSO: Boxes(150, 150)},
        weapons=(WeaponRow(card, dict.fromkeys(THOR.locations, 8)), *THOR.weapons * 9),
    )
    sheet = RecordSheet(unit, Pilot("M" * 200, Rank.CAPTAIN), stamp="stamp " * 60)
    sheet = evolve(sheet, marks=(("vip", message("core.as-is", text="W" * 90)),) * 3)
    pages = Pages(record_document([sheet], options))
    assert pages.faults == []
    assert sum(map(len, pages.boxes)) == boxes_needed(unit)


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("edition", ["2024", "2026"])
def test_every_reminder_is_one_readable_line(lang, edition):
    card = evolve(THOR.weapons[0].card, keywords=tuple(Keyword))
    unit = evolve(THOR, traits=tuple(Trait), weapons=(WeaponRow(card, {Location.LEFT_ARM: 1}),))
    strips = reminders(RecordSheet(unit), PrintOptions(lang, edition=edition)).strips
    marks = [mark for strip in strips for mark in strip.marks]
    assert [mark.text for mark in marks if mark.points < 8 or mark.right > 194] == []


def test_small_units_share_a_page_and_each_has_a_bookmark():
    sheets = [RecordSheet(CATALOG.unit(it), bases=4) for it in ("Mobile HQ", "Thor", "LRM Battery")]
    pages = Pages(record_document(sheets))
    assert (len(pages), pages.faults) == (2, [])
    # The battery has a box for its weapon, and two for each of its four bases.
    assert len(pages.boxes[0]) == boxes_needed(sheets[0].unit) + 1 + 4 * 2
    assert_our_fonts(pages)
    outline = PdfReader(io.BytesIO(pages.document.write_pdf())).outline
    assert [it.title for it in outline] == ["Mobile HQ", "LRM Battery", "Thor"]


def test_the_arrows_of_a_super_heavy_tripod_are_those_of_the_authors_sheet():
    marks = damage(RecordSheet(CATALOG.unit("Poseidon")), PrintOptions()).strips[0].marks
    names = {letter: name for name, letter in icons().items()}
    steps = {"arrow-up": (0, -3), "arrow-left": (-3, 0), "arrow-right": (3, 0)}

    def location_at(x, y):
        (cell,) = (
            it
            for it in marks
            if it.kind == "cell" and it.x < x < it.right and it.y < y < it.y + it.height
        )
        return names[cell.inside[0].text].removeprefix("at-")

    leads_to = {}
    for arrow in (it for it in marks if it.kind == "icon"):
        x, y = arrow.x + arrow.width / 2, arrow.y + arrow.height / 2
        right, down = steps[names[arrow.text]]
        leads_to[location_at(x - right, y - down)] = location_at(x + right, y + down)
    assert leads_to == {
        "center_leg": "front_plate",
        **dict.fromkeys(("front_plate", "left_torso", "right_torso"), "center_torso"),
        **dict.fromkeys(("left_arm", "left_leg"), "left_torso"),
        **dict.fromkeys(("right_arm", "right_leg"), "right_torso"),
    }


def test_the_sheet_says_the_pilot_and_that_a_cost_is_an_estimate():
    sheet = RecordSheet(evolve(THOR, cost_estimated=True), Pilot("Íñigo", Rank.CAPTAIN))
    text = Pages(record_document([sheet], SMALL)).text
    assert all(words in text for words in ("Íñigo", "Capitán", "≈60", "estimado"))


def test_html_needs_no_other_file_and_names_stay_text():
    name = '<img src="x"> {{ 7*7 }}'
    html = record_document([RecordSheet(evolve(THOR, name=name), Pilot(name))]).html()
    assert '<img src="x"' not in html
    assert "{{ 7*7 }}" in html
    assert {url[:5] for url in re.findall(r'url\("([^"]*)', html)} == {"data:"}


def test_rendering_reads_no_file_that_a_page_names(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "private.png")
    document = lay_out(f'<img src="{(tmp_path / "private.png").as_uri()}">')
    assert list(PdfReader(io.BytesIO(document.write_pdf())).pages[0].images) == []


@pytest.mark.parametrize("size", [(3000, 200), (20, 500)])
def test_a_players_picture_fits_whatever_its_shape(tmp_path, size):
    Image.new("RGBA", size, "red").save(tmp_path / "mine.png")
    pages = assert_prints_whole(THOR, SMALL, picture=read_picture(tmp_path / "mine.png"))
    assert len(PdfReader(io.BytesIO(pages.document.write_pdf())).pages[0].images) == 1


def test_a_file_that_is_no_picture_or_a_huge_one_is_refused(tmp_path):
    (tmp_path / "a.png").write_text("<svg/>")
    Image.new("1", (9000, 9000)).save(tmp_path / "b.png")
    for name, says in (("a.png", "Use a PNG, JPEG"), ("b.png", "60 megapixels")):
        with pytest.raises(InputError, match=says):
            read_picture(tmp_path / name)


def test_the_legend_has_only_the_icons_on_the_sheets():
    names = {name for name, _, _ in icons_used([RecordSheet(CATALOG.unit("Spider"))])}
    assert {"walk", "jump", "die-laser", "die-defence", "at-center_torso", "dissipation"} <= names
    assert not names & {"die-missile", "scatter", "at-front", "no-fire"}
