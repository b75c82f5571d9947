from collections import Counter

import pytest
from attrs import evolve

from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.picture import Picture
from mechconvert.sheets.portraits import portrait
from mechconvert.sheets.record import RecordSheet
from mechconvert.sheets.standees import standees
from mechconvert.sheets.standees.pieces import markers, models
from mechconvert.units import Catalog
from tests.pages import Pages

CATALOG = Catalog()


def sheet(name, **others):
    return RecordSheet(CATALOG.unit(name), **others)


@pytest.mark.parametrize(("lang", "paper"), [("en", "letter"), ("es", "a4")])
def test_a_force_with_long_names_prints_whole_on_one_page(lang, paper):
    names = ("Wolfhound IIC Grinner (Phelan Kell's own) WLF-2H Mark W", "W" * 40)
    sheets = [sheet("Hellion"), sheet("Thor"), sheet("Thor")]
    sheets += [
        RecordSheet(evolve(CATALOG.unit(unit), name=name))
        for unit, name in zip(("Regular", "Regular"), names, strict=True)
    ]
    pages = Pages(standees(sheets, PrintOptions(lang, paper), stamp="Ana"))
    assert (len(pages), pages.faults) == (1, [])
    assert pages.text.count("Hellion") == 2
    assert pages.text.lower().count({"en": "front", "es": "delante"}[lang]) == 5


def test_copies_are_numbered_as_their_sheets_are_and_each_base_stands():
    sheets = [sheet("Thor"), sheet("Zeus"), sheet("Thor"), sheet("Regular", bases=2)]
    numbered = [(each.name, each.number) for each in models(sheets)]
    assert numbered == [("Thor", 1), ("Zeus", 0), ("Thor", 2), ("Regular", 0), ("Regular", 0)]


def test_a_standee_has_the_picture_of_its_sheet():
    own, ours = models([sheet("Thor", picture=Picture("data:own", 2)), sheet("Zeus")])
    assert (own.picture, ours.picture) == ("data:own", portrait(CATALOG.unit("Zeus")).url)


def test_there_is_a_marker_for_each_pace_of_each_unit():
    paces = Counter(each.pace for each in markers([sheet("Thor"), sheet("Zeus")]))
    assert paces == {"still": 2, "walk": 2, "run": 2, "jump": 1}


def test_a_horde_is_cut_short_and_the_page_says_so():
    html = standees([sheet("Regular", bases=230)]).html(embed_fonts=False)
    assert html.count('class="standee"') == 200
    assert "Models with no standee: 30." in html
