"""A saved e-mail: the lists in its text or attached to it, with its sender as their player."""

import re
from collections.abc import Callable, Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage
from pathlib import PurePath
from typing import Any, NamedTuple

from attrs import evolve

from mechconvert.army.formats.dates import mail_date
from mechconvert.army.formats.drafts import with_parts
from mechconvert.army.formats.html_text import html_text
from mechconvert.army.formats.words import role_in
from mechconvert.army.limits import MOST_ATTACHMENTS
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Fate, Part, Reason, passed_over
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.text import excerpt, one_line

# What the plain twin of an HTML message would lose.
_RICH = re.compile(r"<(?:s|del|strike|table)[ >]|line-through", re.IGNORECASE)
_SIGNATURE_FILES = (".vcf", ".p7s", ".asc", ".ics")


class _Attachment(NamedTuple):
    name: str
    data: bytes
    is_decoration: bool


class _Mail(NamedTuple):
    sender: str
    date: str
    subject: str
    body: str
    attachments: list[_Attachment]


def read_mail(data: bytes, source: str, read: Callable[[Upload], list[ArmyList]]) -> list[ArmyList]:
    """The lists of an .eml file. `read` gives those of its text, and of each attachment."""
    mail, start = _parsed(data, source), Place(source)
    attached: list[ArmyList] = []
    parts = [passed_over(mail.subject, start, Reason.MAIL)] if mail.subject else []
    faults: dict[str, Problem] = {}
    for each in mail.attachments:
        try:
            attached += (
                [] if each.is_decoration else read(Upload(f"{source}/{each.name}", each.data))
            )
        except InputError as error:
            faults[each.name] = error.problems[0]
        if each.is_decoration:
            parts.append(passed_over(each.name, start, Reason.ATTACHMENT))
    body = read(Upload(source, mail.body.encode(errors="replace")))
    lists = _with_body(attached, body) if any(it.entries for it in attached) else body
    if lists is body:
        parts += (part for each in attached for part in each.parts)
    designs = {it.name.lower(): (it.name, it.data) for it in mail.attachments if it.name in faults}
    lists = [_with_designs(each, designs) for each in lists]
    used = {it.design[0] for each in lists for it in each.entries if it.design}
    parts += (
        Part(it, start, Fate.UNITS) if it in used else passed_over(it, start, Reason.ATTACHMENT)
        for it in faults
    )
    unread = tuple(
        problem("entries.unread-attachment", start, Severity.WARNING, name=name, fault=it.message)
        for name, it in faults.items()
        if name not in used
    )
    lists[0] = evolve(lists[0], problems=(*lists[0].problems, *unread))
    return with_parts([_addressed(each, mail, alone=len(lists) == 1) for each in lists], parts)


def _with_body(attached: list[ArmyList], body: list[ArmyList]) -> list[ArmyList]:
    """Beside an attached list, the text is a covering note, unless it heads a list of its own."""
    own = [it for it in body if it.side and len(it.entries) > 1]
    notes = [it for it in body if it not in own]
    if len(attached) == len(notes) == 1:
        keys = ("player", "scenario", "side", "sender")
        told = {key: getattr(attached[0], key) or getattr(notes[0], key) for key in keys}
        attached = [evolve(attached[0], **told)]
    parts = (
        passed_over(part.text, part.place, Reason.SENTENCE)
        if part.fate in (Fate.UNITS, Fate.UNREAD)
        else part
        for each in notes
        for part in each.parts
    )
    return with_parts([*attached, *own], parts)


def _with_designs(army_list: ArmyList, designs: dict[str, tuple[str, bytes]]) -> ArmyList:
    """A line may name a unit's file that is attached beside it."""
    entries = (
        evolve(it, design=it.design or designs.get(it.name.lower())) for it in army_list.entries
    )
    return evolve(army_list, entries=tuple(entries))


def _addressed(army_list: ArmyList, mail: _Mail, *, alone: bool) -> ArmyList:
    if army_list.sender:  # It was forwarded, on a day that says nothing of when it was sent.
        return evolve(army_list, player=army_list.player or army_list.sender)
    role = role_in(mail.subject)
    if alone and role.scenario and role.side and not (army_list.scenario or army_list.side):
        army_list = evolve(army_list, scenario=role.scenario, side=role.side)
    sent = army_list.sent or mail_date(mail.date)
    return evolve(army_list, sender=mail.sender, player=army_list.player or mail.sender, sent=sent)


def _parsed(data: bytes, source: str) -> _Mail:
    try:
        message = message_from_bytes(
            data.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=policy.default
        )
        if sum(1 for _ in message.walk()) > MOST_ATTACHMENTS:
            raise InputError(
                problem("entries.too-many-attachments", Place(source), most=MOST_ATTACHMENTS)
            )
        body, twins = _body(message)
        attachments = list(_attachments(message, twins))
        date, subject = (one_line(str(message.get(key, ""))) for key in ("date", "subject"))
        return _Mail(_sender(message), date, subject, body, attachments)
    except InputError as error:
        raise InputError(*(evolve(it, place=Place(source)) for it in error.problems)) from None
    except Exception:  # The parser lets out whatever a damaged header happens to cause.
        raise InputError(problem("entries.bad-document", Place(source), ending=".eml")) from None


def _sender(message: EmailMessage) -> str:
    for address in getattr(message["from"], "addresses", ()):
        name = address.display_name or re.sub(r"[._]+", " ", address.username)
        # A name that was sent as bare UTF-8 comes out of the parser as escaped bytes.
        name = name.encode(errors="surrogateescape").decode(errors="replace")
        return excerpt(" ".join(reversed(name.split(", ", 1))))
    return ""


def _body(message: EmailMessage) -> tuple[str, list[object]]:
    """A message's text, and the parts that hold it."""
    plain, html = (message.get_body((kind,)) for kind in ("plain", "html"))
    text, rich = ("" if part is None else _text(part) for part in (plain, html))
    return html_text(rich) if _RICH.search(rich) or not text.strip() else text, [plain, html]


def _text(part: Any) -> str:
    if part.get_content_charset() is None:
        return decode(part.get_payload(decode=True), "")
    return str(part.get_content())


def _attachments(part: Any, body: list[object]) -> Iterator[_Attachment]:
    name = excerpt(PurePath((part.get_filename() or "").replace("\\", "/")).name, 120)
    if part.get_content_type() == "message/rfc822":
        yield _Attachment(
            f"{PurePath(name).stem or 'message'}.eml", part.get_payload(0).as_bytes(), False
        )
    elif part.is_multipart():
        for each in part.iter_parts():
            yield from _attachments(each, body)
    elif not any(part is each for each in body):
        name = (
            name
            or f"{part.get_content_maintype()}.{part.get_content_subtype().replace('plain', 'txt')}"
        )
        data = part.get_payload(decode=True) or b""
        if part.get_content_maintype() == "text" and part.get_content_charset() not in (
            None,
            "utf-8",
            "us-ascii",
        ):
            data = _text(part).encode(errors="replace")
        is_logo = (
            part.get_content_maintype() == "image"
            and part["content-id"]
            and not part.is_attachment()
        )
        yield _Attachment(name, data, bool(is_logo) or name.lower().endswith(_SIGNATURE_FILES))
