"""Two units side by side."""

from mechconvert.api.units.damage import damage_by_distance
from mechconvert.units.armament import armament
from mechconvert.web.replies import Screen, screen
from mechconvert.web.units.chart import chart
from mechconvert.web.units.naming import find_unit
from mechconvert.web.visit import Visit


def compare(visit: Visit) -> Screen:
    """Their figures, their weapons and their damage at each distance."""
    both = [find_unit(visit, visit.form.text(field)) for field in ("name", "other")]
    units, catalog = [each.found.unit for each in both], visit.finder.catalog
    figures: dict[str, list[float]] = {
        "cost": [unit.cost for unit in units],
        "tons": [unit.tons for unit in units],
        "move_cm": [unit.move_cm for unit in units],
        "jump_cm": [unit.jump_cm for unit in units],
        "defence_walk": [unit.defence.walk for unit in units],
        "boxes": [unit.boxes for unit in units],
        "dissipation": [unit.dissipation for unit in units],
    }
    return screen(
        "units/compare",
        both=both,
        figures={name: values for name, values in figures.items() if any(values)},
        weapons=[armament(unit) for unit in units],
        chart=chart(*((it.name, damage_by_distance(it, catalog, visit.edition)) for it in units)),
    )
