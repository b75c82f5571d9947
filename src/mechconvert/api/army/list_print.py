"""The pack of forces that are on a screen, and in no file."""

from collections.abc import Collection, Mapping, Sequence

from attrs import evolve

from mechconvert.army.event_rules import Event
from mechconvert.army.forces import Verdict
from mechconvert.core.steps import Steps
from mechconvert.sheets.document import Document
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.parts import Part
from mechconvert.sheets.picture import Picture
from mechconvert.units.unit import Unit


def printing(
    forces: Sequence[Verdict],
    options: PrintOptions,
    parts: Collection[Part] = (),
    event: Event | None = None,
    pictures: Mapping[Unit, Picture] | None = None,
) -> Steps[Document]:
    """One table's forces, with the rules and the dice once. Without `parts`, it has them all."""
    from mechconvert.sheets.pack.packs import packing  # Only printing waits for its import.

    forces = [*map(_for_paper, forces)]
    return packing(forces, options, event=event, parts=parts or set(Part), pictures=pictures)


def _for_paper(force: Verdict) -> Verdict:
    """On paper a row's id means nothing, and it is too late to try another mix."""
    problems = (evolve(it, place=None) for it in force.problems if it.code != "uneven")
    return evolve(force, problems=tuple(problems))
