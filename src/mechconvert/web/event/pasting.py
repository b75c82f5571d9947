"""Taking in a message that was pasted, and any list's link in it."""

import re

from attrs import evolve

from mechconvert.api.army.event_check import EventCheckRequest, check_event
from mechconvert.api.army.event_entries import ENTRIES, message_entry
from mechconvert.api.army.event_versions import players_of, sole_player
from mechconvert.api.army.list_share import ListFormat, as_file, portable
from mechconvert.api.army.own_list import OwnList
from mechconvert.api.folders import unpacked
from mechconvert.core.messages import message
from mechconvert.core.problems import problem
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.event.deciding import as_known
from mechconvert.web.event.intake import taken_in
from mechconvert.web.event.saved_event import Desk, mark_of
from mechconvert.web.forms import FieldError, beside
from mechconvert.web.links import from_link
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit

_LINK = re.compile(r"https?://\S{0,500}#/lists/shared/([\w-]+)", re.ASCII)


def paste(visit: Visit, key: str) -> Go:
    """Take in a message, as a file that is named after its sender."""
    desk, text = Desk(visit, key), visit.form.text("message")
    if not text.strip():
        raise FieldError("message", problem("web-event.entries.needs-message"))
    sender = as_known(visit.form.name("sender"), desk)
    taken = {each.name for each in desk.saved.entries}
    with beside("message"):
        texts, units = _linked(text, visit)
        rest = _LINK.sub("", text)
        # Beside a link, words that name no unit are only its covering note.
        if not texts or _has_units(message_entry(rest, sender, ()), desk):
            texts.append(rest)
        files: list[Upload] = []
        for each in texts:
            name = sender or sole_player(message_entry(each, "", ()), desk.event)
            files.append(message_entry(each, name, taken, visit.lang))
            taken.add(files[-1].name)
        saved = taken_in(desk, [*files, *units])[0]
    whose = {mark_of(visit.files.keep(it)): players_of(it, desk.event) or [sender] for it in files}
    pasted = {**saved.pasted, **{mark: ", ".join(names[:3]) for mark, names in whose.items()}}
    desk.save(evolve(saved, pasted=pasted))
    return Go(notice=message("web-event.entries.added", count=1))


def _linked(text: str, visit: Visit) -> tuple[list[str], list[Upload]]:
    """The text of each list that a link holds, and the files of its units."""
    texts, units = [], list[Upload]()
    for code in dict.fromkeys(_LINK.findall(text)):
        own = from_link(code, OwnList).afresh()
        army = portable(evolve(own, title="") if own.title == own.player else own, visit.finder)
        file, *others = unpacked([as_file(army, "list", ListFormat.TXT, visit.lang)])
        texts.append(file.text())
        units += (Upload(f"{ENTRIES}/{it.name.partition('/')[2]}", it.data) for it in others)
    return texts, units


def _has_units(file: Upload, desk: Desk) -> bool:
    request = EventCheckRequest(event=desk.saved.event_file, entries=ENTRIES, uploads=(file,))
    return any(each.members for each in check_event(request, desk.visit.finder).sent.verdicts)
