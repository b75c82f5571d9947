"""What a classic file says besides its figures: how the unit looks, and what was not read."""

from mechconvert.classic.design import Body, Design, Motive
from mechconvert.classic.equipment import item_label
from mechconvert.conversion.notes import Note, Outcome
from mechconvert.core.messages import message

_SILHOUETTES = {
    Motive.NAVAL: "boat",
    Motive.HYDROFOIL: "boat",
    Motive.SUBMARINE: "submarine",
    Motive.HOVER: "hover",
    Motive.WIGE: "hover",
    Motive.WHEELED: "wheeled",
}


def silhouette_of(design: Design) -> str | None:
    """A unit's silhouette, where its weight and traits would not tell it."""
    if design.is_industrial and design.body is Body.BIPED:
        return "industrial"
    return _SILHOUETTES.get(design.motive) if design.motive else None


def reading_notes(design: Design) -> list[Note]:
    """The reader's remarks, and the forms of a weapon that were read as its plain one."""
    notes = [Note(Outcome.NO_COUNTERPART, *remark) for remark in design.remarks]
    for spelt, name in {item.spelt: item.name for item in design.equipment if item.spelt}.items():
        words = message("classic.read-as", spelt=spelt, item=item_label(name))
        notes.append(Note(Outcome.APPROXIMATED, spelt, words))
    return notes
