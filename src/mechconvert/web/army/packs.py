"""Printing a list's pack."""

from collections.abc import Sequence

from mechconvert.api.army.battle import Battle
from mechconvert.api.sheets import SheetsRequest, make_sheets
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.writing import list_file_text
from mechconvert.core.messages import say
from mechconvert.core.problems import problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.sheets.parts import Part
from mechconvert.web.army.findings import checked, whole
from mechconvert.web.forms import FieldError
from mechconvert.web.own_lists import LISTS, OwnList
from mechconvert.web.replies import Print, Screen, screen
from mechconvert.web.visit import Visit

_FILE = "army list.toml"


def choices(visit: Visit, key: str) -> Screen:
    """The style, the parts and the paper. An event's players bring their own models."""
    own = visit.store.get(LISTS, key)
    usual = [it for it in Part if it is not Part.STANDEES or not own.event]
    return screen("army/print", key=key, army=checked(own, visit), parts=list(Part), usual=usual)


def print_pack(visit: Visit, key: str) -> Print:
    """The pack, with the parts that are ticked."""
    own = visit.store.get(LISTS, key)
    if not visit.form.ticked("parts"):
        raise FieldError("parts", problem("web-army.print.no-parts"))
    return pack_of([whole(own.verdict(visit))], own, visit)


def pack_of(forces: Sequence[Verdict], own: OwnList, visit: Visit) -> Print:
    """The pack of one table's forces, under a list's title, event and unit files."""
    request = SheetsRequest(
        sources=Upload(_FILE, list_file_text(forces, _FILE).encode()),
        options=visit.print_options,
        battle=Battle(event=own.event.upload if own.event else None),
        parts=visit.form.choices("parts", Part),
        one_table=True,
    )
    name = own.title or say("web-army.my-list", visit.lang)
    return Print(make_sheets(request, own.finder(visit)).document(name), name)
