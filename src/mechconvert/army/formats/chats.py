"""Messages pasted from WhatsApp or Telegram, each under its sender and its date."""

import re
from collections.abc import Sequence
from datetime import timedelta

from attrs import define, evolve

from mechconvert.army.formats.dates import DAY, TIME, read_dates
from mechconvert.army.formats.drafts import with_parts
from mechconvert.army.formats.text_list import read_lines
from mechconvert.army.formats.words import is_list_word, meaning
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Fate, Part, Reason, passed_over
from mechconvert.army.sending import SentAt
from mechconvert.core.problems import Place, Severity, problem
from mechconvert.core.text import excerpt

Line = tuple[Place, str]

_DAY = rf"(?:{DAY}|\d{{1,2}}/\d{{1,2}})"
_WORDED_DAY = r"(?:\d{1,2} (?:de )?\w{3,10}\.?|\w{3,10} \d{1,2}),? (?:de )?\d{2,4}(?: at| a las)?"
_WHEN = rf"(?P<when>(?:{_DAY}|{_WORDED_DAY}),? {TIME}|{TIME},? {_DAY})"
_SAYS = r"(?:(?P<who>[^:]{1,120}):(?: |$))?(?P<text>.*)"
_STAMPS = tuple(
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"{_WHEN} [-–] {_SAYS}",  # WhatsApp on Android.
        rf"\[{_WHEN}\] {_SAYS}",  # WhatsApp on an iPhone or the web.
        rf"(?:> )?(?P<who>[^\[\]]{{1,60}}?),? \[{_WHEN}\]:? ?(?P<text>.*)",  # Telegram.
        r"> (?P<who>[^:,.]{1,40}):(?P<when>)(?P<text>)",  # Telegram on an iPhone.
    )
)
# Messages sent within this time of each other are one list, typed in parts.
_ONE_SITTING = timedelta(minutes=10)


@define
class _Message:
    stamp: Part
    sender: str
    when: str
    lines: list[Line]
    sent: SentAt | None = None


def read_chat(lines: Sequence[Line], start: Place) -> list[ArmyList] | None:
    """Each sender's lists; None unless the lines are a chat."""
    above, messages = _messages(lines)
    if messages and not messages[0].when and any(text for _, text in above):
        return None  # "> Mechs:" in a quoted e-mail.
    if not any(each.sender for each in messages):
        return None
    for each, sent in zip(messages, read_dates([it.when for it in messages]), strict=True):
        each.sent = sent
    # A header typed above the paste belongs to the first message.
    next(each for each in messages if each.sender).lines[:0] = above
    lists: list[ArmyList] = []
    idle: list[ArmyList] = []
    for sitting in _sittings([each for each in messages if each.sender]):
        for found in _read(sitting):
            (lists if found.entries or found.problems else idle).append(found)
    lists = lists or [idle.pop(0)]
    loose = [
        evolve(passed_over(text, place, Reason.MAIL), loose=True)
        for it in messages
        if not it.sender
        for place, text in it.lines
    ]
    last = {each.sender: at for at, each in enumerate(lists)}
    for talk in idle:
        if (at := last.get(talk.sender)) is not None:
            lists[at] = evolve(lists[at], parts=(*lists[at].parts, *talk.parts))
        else:  # The organiser's answers, or the talk of others, which may tell of their lists.
            loose += (evolve(part, loose=True) for part in talk.parts)
    return with_parts([evolve(lists[0], place=start)] if len(lists) == 1 else lists, loose)


def _messages(lines: Sequence[Line]) -> tuple[list[Line], list[_Message]]:
    above: list[Line] = []
    messages: list[_Message] = []
    for place, line in lines:
        line = _without_edit_mark(line.strip())
        found = next(filter(None, (stamp.fullmatch(line) for stamp in _STAMPS)), None)
        if found and (found["when"] or not is_list_word(found["who"])):
            stamp = Part(line[: found.start("text")].strip(), place, Fate.HEADER)
            sender = excerpt((found["who"] or "").lstrip("~ "))
            messages.append(_Message(stamp, sender, found["when"], [(place, found["text"])]))
        else:
            (messages[-1].lines if messages else above).append((place, line))
    return above, messages


def _without_edit_mark(line: str) -> str:
    before, bracket, mark = line.rpartition("<")
    return before.rstrip(" \u200e") if bracket and meaning("chat", mark) else line


def _sittings(messages: Sequence[_Message]) -> list[list[_Message]]:
    sittings: list[list[_Message]] = []
    latest: dict[str, list[_Message]] = {}
    for each in messages:
        sitting = latest.get(each.sender)
        if sitting is None or _is_later(each, sitting[-1]):
            sittings.append(sitting := [])
            latest[each.sender] = sitting
        sitting.append(each)
    return sittings


def _is_later(message: _Message, before: _Message) -> bool:
    if message.sent is None or before.sent is None:
        return False
    return abs(message.sent.readings[0] - before.sent.readings[0]) > _ONE_SITTING


def _read(sitting: Sequence[_Message]) -> list[ArmyList]:
    first = sitting[0]
    lines = [line for each in sitting for line in each.lines]
    message_at = {place: at for at, each in enumerate(sitting) for place, _ in each.lines}
    said = ([place for place, text in each.lines if text] for each in sitting)
    talk = {places[0] for places in said if len(places) == 1}
    lists: list[ArmyList] = []
    for found in read_lines(lines, first.stamp.place, talk):
        # Where the units of each message start. The referee drops those that were only talk.
        starts = {
            message_at.get(it.place or first.stamp.place, 0): it.place
            for it in reversed(found.entries)
        }
        held = sorted(starts)
        joined = tuple(
            problem("entries.joined-messages", starts[at], Severity.WARNING) for at in held[1:]
        )
        stamps = () if lists else tuple(each.stamp for each in sitting)
        lists.append(
            evolve(
                found,
                sender=first.sender,
                player=found.player or first.sender,
                sent=sitting[held[-1] if held else 0].sent,
                place=found.place if found.place.line else first.stamp.place,
                parts=(*stamps, *found.parts),
                problems=(*found.problems, *joined),
            )
        )
    return lists
