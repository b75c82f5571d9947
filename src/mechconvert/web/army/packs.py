"""Printing a list's pack."""

from collections.abc import Sequence

from mechconvert.api.army.list_print import printing
from mechconvert.army.event_rules import Event
from mechconvert.army.forces import Member, Verdict
from mechconvert.conversion.finder import Found
from mechconvert.core.messages import say
from mechconvert.core.problems import problem
from mechconvert.core.steps import Steps
from mechconvert.sheets.document import Document
from mechconvert.sheets.parts import Part
from mechconvert.sheets.picture import Picture
from mechconvert.web.army.checking import checked
from mechconvert.web.forms import FieldError
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Print, Screen, screen
from mechconvert.web.resuming import resumed
from mechconvert.web.units.naming import Named
from mechconvert.web.units.pictures import picture_of
from mechconvert.web.visit import Visit

LAYING_OUT = "web-army.working.printing"


def choices(visit: Visit, key: str) -> Screen:
    """The style, the parts and the paper. An event's players bring their own models."""
    army = checked(visit.store.get(LISTS, key), visit)
    usual = [it for it in Part if it is not Part.STANDEES or not army.event]
    return screen("army/print", key=key, army=army, parts=list(Part), usual=usual)


def print_pack(visit: Visit, key: str) -> Print:
    """The pack, with the parts that are ticked."""
    army = checked(visit.store.get(LISTS, key), visit)
    steps = pack_of([army.whole()], visit, army.event)
    name = army.own.title or say("web-army.my-list", visit.lang)
    return Print(resumed(visit, LAYING_OUT, steps), name)


def pack_of(forces: Sequence[Verdict], visit: Visit, event: Event | None = None) -> Steps[Document]:
    """The parts that are ticked, with the pictures that the player has given their units."""
    if not (parts := visit.form.choices("parts", Part)):
        raise FieldError("parts", problem("web-army.print.no-parts"))
    members = (member for force in forces for member in force.members)
    pictures = {it.unit: picture for it in members if (picture := _picture(it, visit))}
    return printing(forces, visit.print_options, parts, event, pictures)


def _picture(member: Member, visit: Visit) -> Picture | None:
    """A workshop unit's picture is kept under its file's name, and any other's under its own."""
    names = (member.entry.name if member.entry else "", member.unit.name)
    found = Found(member.unit, member.source)
    return next(filter(None, (picture_of(visit, Named(name, found)) for name in names)), None)
