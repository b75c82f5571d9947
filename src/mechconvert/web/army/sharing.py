"""Giving a list to someone else, as a link, a message or a file; and being given one."""

from enum import StrEnum

from mechconvert.army.events.announcement import announcement
from mechconvert.army.formats.writing import list_file_text, lists_text
from mechconvert.core.messages import message, say
from mechconvert.core.problems import InputError
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.writing import safe_stem
from mechconvert.web.army.findings import checked, whole
from mechconvert.web.army.keeping import keep
from mechconvert.web.event.folders import zipped
from mechconvert.web.links import from_link, link_code
from mechconvert.web.own_lists import LISTS, OwnList
from mechconvert.web.replies import Download, Go, Screen, screen
from mechconvert.web.visit import Visit


class Ending(StrEnum):
    """The formats that the command line writes."""

    TXT = "txt"
    TOML = "toml"
    CSV = "csv"


def share(visit: Visit, key: str) -> Screen:
    """The link and its QR code, the list as a message, and its files."""
    army = checked(visit.store.get(LISTS, key).to_share(visit), visit)
    verdict, event = army.verdict, army.referee.event
    try:
        link, faults = visit.link(f"/lists/shared/{link_code(army.own)}"), []
    except InputError as error:
        link, faults = "", list(error.problems)
    lines = lists_text([verdict], visit.lang).splitlines() if verdict.complete else []
    return screen(
        "army/share",
        key=key,
        army=army,
        link=link,
        faults=faults,
        text="\n".join(line for line in lines if line and not line.startswith("# format")),
        endings=list(Ending),
        told=event and announcement(event, army.referee.finder),
    )


def download(visit: Visit, key: str) -> Download:
    """The list's file; with any unit files that it names, a zip of them all."""
    own = visit.store.get(LISTS, key).to_share(visit)
    stem = safe_stem(own.title or say("web-army.my-list", visit.lang))
    name = f"{stem}.{visit.form.choice('ending', Ending) or Ending.TXT}"
    text = list_file_text([whole(own.verdict(visit))], name, visit.lang)
    if not own.units:
        return Download(name, text)
    files = [Upload(name, text.encode()), *(unit.upload for unit in own.units)]
    return Download(f"{stem}.zip", zipped(files))


def shared(visit: Visit, code: str) -> Screen:
    """The list in a link. Nothing is stored until the player asks."""
    return screen("army/shared", code=code, army=checked(from_link(code, OwnList).afresh(), visit))


def keep_shared(visit: Visit, code: str) -> Go:
    """Keep a copy of the list in a link."""
    key = keep(visit, from_link(code, OwnList).afresh())
    return Go(f"/list/{key}", message("web-army.kept", count=1))
