"""Printing a list's pack."""

from mechconvert.api.army.list_check import check_list
from mechconvert.api.army.list_print import printing
from mechconvert.core.messages import say
from mechconvert.core.problems import problem
from mechconvert.sheets.parts import Part
from mechconvert.web.forms import FieldError
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Print, Screen, screen
from mechconvert.web.resuming import resumed
from mechconvert.web.visit import Visit

LAYING_OUT = "web-army.working.printing"


def choices(visit: Visit, key: str) -> Screen:
    """The style, the parts and the paper. An event's players bring their own models."""
    army = check_list(visit.store.get(LISTS, key), visit.finder)
    usual = [it for it in Part if it is not Part.STANDEES or not army.event]
    return screen("army/print", key=key, army=army, parts=list(Part), usual=usual)


def print_pack(visit: Visit, key: str) -> Print:
    """The pack, with the parts that are ticked."""
    army = check_list(visit.store.get(LISTS, key), visit.finder)
    if not (parts := visit.form.choices("parts", Part)):
        raise FieldError("parts", problem("web-army.print.no-parts"))
    steps = printing([army.whole()], visit.print_options, parts, army.event)
    name = army.own.title or say("web-army.my-list", visit.lang)
    return Print(resumed(visit, LAYING_OUT, steps), name)
