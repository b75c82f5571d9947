"""A unit's page, and printing its sheet."""

from mechconvert.api.units.damage import damage_by_distance
from mechconvert.api.units.describing import step_blocks, unit_blocks
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Problem
from mechconvert.sheets.picture import Picture
from mechconvert.sheets.record import RecordSheet, record_document
from mechconvert.sheets.record.sheet import MOST_BASES
from mechconvert.units.pilots import Pilot, Rank
from mechconvert.web.replies import Go, Print, Screen, screen
from mechconvert.web.units.chart import Chart, chart
from mechconvert.web.units.naming import CLASSIC, Named, find_unit
from mechconvert.web.units.pictures import picture_of, stored_key
from mechconvert.web.visit import Visit


def unit_page(visit: Visit) -> Screen | Go:
    """The sheet as it would print, what the unit does at each distance, and how it was made."""
    if not visit.form.name("name"):
        return Go("/units")
    named = find_unit(visit, visit.form.text("name"))
    found, finder = named.found, visit.finder
    faults: tuple[Problem, ...] = ()
    try:
        picture = picture_of(visit, named)
    except InputError as error:  # The page must still open, to remove it.
        picture, faults = None, error.problems
    sheet = _sheet(visit, named, picture)
    options = visit.print_options
    author = finder.catalog.authors_version(found.unit.classic or found.unit.name)
    return screen(
        "units/unit",
        named=named,
        sheet=sheet,
        style=options.style,
        document=record_document([sheet], options, strip=False),
        picture_key=stored_key(visit, named),
        picture_faults=faults,
        ranks=[(rank, rank.label) for rank in Rank],
        chart=_chart(visit, named),
        figures=list(unit_blocks(found, visit.lang, visit.edition))[2:],
        steps=list(step_blocks(found, author, visit.lang)),
        namesakes=finder.shelf_matches(named.name) if named.origin == "author" else [],
        author=author if found.conversion else None,
        lists=None if named.name.startswith(CLASSIC) else visit.store.labels("list"),
    )


def print_sheet(visit: Visit) -> Print:
    """Print the sheet."""
    named = find_unit(visit, visit.form.text("name"))
    sheet = _sheet(visit, named, picture_of(visit, named))
    return Print(record_document([sheet], visit.print_options), sheet.unit.name)


def _sheet(visit: Visit, named: Named, picture: Picture | None) -> RecordSheet:
    form = visit.form
    pilot = Pilot(form.name("pilot"), form.choice("rank", Rank))
    return RecordSheet(named.found.unit, pilot, picture, form.whole("bases", 1, MOST_BASES) or 1)


def _chart(visit: Visit, named: Named) -> Chart | None:
    damage = damage_by_distance(named.found.unit, visit.finder.catalog, visit.edition)
    cool = tuple(each._replace(mean=each.cool) for each in damage)
    if cool == damage:
        return chart((message("web-units.chart.all"), damage))
    return chart((message("web-units.chart.all"), damage), (message("web-units.chart.cool"), cool))
