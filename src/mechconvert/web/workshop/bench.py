"""One unit's fields, beside its sheet."""

from mechconvert.api.units import editing_statistics as statistics
from mechconvert.api.units.editing_units import UnitEditor, estimated_cost, row_key
from mechconvert.sheets.record import RecordSheet, record_document
from mechconvert.units.rulebook import rulebook
from mechconvert.units.terms import Trait
from mechconvert.web.replies import Download, Go, Screen, screen
from mechconvert.web.visit import Visit
from mechconvert.web.workshop.weapons import CARD_LOOKS
from mechconvert.web.workshop.work import work_on

_LONGEST_TYPED = 600


def bench(visit: Visit, key: str) -> Screen:
    """The fields as they were left, each wrong one with its fault, and the last sound sheet."""
    work = work_on(visit, key)
    unit, editor = work.found.unit, work.editor
    fields = editor.fields
    faults = editor.typed(work.own.text, work.own.waiting).faults
    shared = {
        "work": work,
        "unit": unit,
        "fields": {name: work.own.waiting.get(name, value) for name, value in fields.items()},
        "faults": faults,
        "estimate": estimated_cost(unit),
        "is_authors": isinstance(editor, UnitEditor) and editor.has_authors_price,
        "document": record_document([RecordSheet(unit)], visit.print_options, strip=False),
    }
    if isinstance(editor, UnitEditor):
        traits = [it for it in Trait if it is not Trait.INFANTRY or it in unit.traits]
        return screen(
            "workshop/unit",
            traits=[(it, it.label) for it in traits],
            silhouettes=rulebook().silhouettes,
            row_key=row_key,
            **CARD_LOOKS,
            **shared,
        )
    return screen(
        "workshop/statistics",
        bodies=statistics.MECHS if editor.body.is_mech else statistics.VEHICLES,
        motives=statistics.MOTIVES,
        entry_label=statistics.entry_label,
        **shared,
    )


def type_in(visit: Visit, key: str) -> Go:
    """Take whatever is right in the fields, and keep the rest as it was typed."""
    work, form = work_on(visit, key), visit.form
    typed = {name: form.text(name) for name in work.editor.fields if name in form}
    if "traits" in typed:
        typed["traits"] = " ".join(sorted(form.choices("traits", Trait)))
    typed = {name: text[:_LONGEST_TYPED] for name, text in typed.items()}
    edited = work.editor.typed(work.own.text, {**work.own.waiting, **typed})
    work.store(edited.text, edited.waiting)
    return Go()


def save(visit: Visit, key: str) -> Download:
    """The stored file itself, so that opening it again makes no second unit."""
    work = work_on(visit, key)
    return Download(f"{work.found.unit.name}.toml", work.own.upload.data)
