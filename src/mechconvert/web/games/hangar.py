"""A player's load-outs: listing them, starting one, opening their files and printing."""

from contextlib import suppress
from itertools import count
from pathlib import PurePath

from attrs import evolve

from mechconvert.api.paper.loadouts import Refit
from mechconvert.api.paper.sheet import PaperSheetRequest, make_paper_sheet
from mechconvert.core.messages import message, say
from mechconvert.core.problems import InputError
from mechconvert.core.reading.inputs import Upload
from mechconvert.paper.chassis import BODY, MOUNTS
from mechconvert.web.forms import Form, beside
from mechconvert.web.own_loadouts import OWN_LOADOUTS, OwnLoadout, own_loadout, paper_catalog
from mechconvert.web.replies import Go, Print, Screen, screen
from mechconvert.web.visit import Visit

# The library judges armour; this only bounds what a form may hold.
_MOST_ARMOUR = 99


def hangar(visit: Visit) -> Screen:
    """Every saved load-out, and the ways to get another."""
    cards = []
    for key, own in visit.store.all(OWN_LOADOUTS).items():
        checked = None
        with suppress(InputError):  # Its own screen says what is wrong.
            checked = own.checked(visit)
        cards.append((key, own, checked))
    standard = own_loadout(visit).checked(visit).loadout
    faults = visit.store.faults(OWN_LOADOUTS)
    return screen("games/hangar", cards=cards, standard=standard, faults=faults)


def changes(form: Form) -> Refit:
    """The name, weapons and armour that a form gives."""
    weapons = {mount.key: form.name(mount.key) or None for mount in MOUNTS}
    torso, legs = (form.whole(part.key, 0, _MOST_ARMOUR) for part in BODY)
    return Refit(name=form.name("name") or None, torso=torso, legs=legs, **weapons)


def new(visit: Visit) -> Go:
    """Store the standard load-out, with any changes, under a name that no other has.

    One that was started so and is still the same is used again.
    """
    taken = {own.title: (key, own) for key, own in visit.store.all(OWN_LOADOUTS).items()}
    names = (say("web-games.new-name", visit.lang, number=number) for number in count(1))
    while True:
        made = own_loadout(visit, changes=evolve(changes(visit.form), name=next(names)))
        if made.title not in taken:
            return Go(f"/loadout/{visit.store.add(OWN_LOADOUTS, made)}")
        key, own = taken[made.title]
        if own.text == made.text.strip():
            return Go(f"/loadout/{key}")


def open_files(visit: Visit) -> Go:
    """Store each load-out file as a new load-out."""
    with beside("files"):
        opened = [_opened(visit, upload) for upload in visit.form.uploads("files")]
    keys = [visit.store.add(OWN_LOADOUTS, own) for own in opened]
    if keys[1:]:
        return Go(notice=message("web.saved.imported", count=len(keys)))
    return Go(f"/loadout/{keys[0]}")


def _opened(visit: Visit, upload: Upload) -> OwnLoadout:
    """One with no name of its own takes its file's."""
    own = own_loadout(visit, upload)
    if own.checked(visit).loadout.name:
        return own
    with suppress(InputError):
        named = Refit(name=PurePath(upload.name).stem)
        return own_loadout(visit, upload, named)
    return own


def print_sheet(visit: Visit) -> Print:
    """The sheet of a saved load-out, or else of the standard one, and the pages ticked."""
    key, pages = visit.form.text("loadout"), visit.form.texts("pages")
    sheet = make_paper_sheet(
        PaperSheetRequest(
            source=visit.store.get(OWN_LOADOUTS, key).upload if key else "standard",
            catalog=paper_catalog(visit),
            options=visit.print_options,
            rules="rules" in pages,
            cards="cards" in pages,
            blank="blank" in pages,
        )
    )
    return Print(sheet.document, sheet.file_name.removesuffix(".pdf"))
