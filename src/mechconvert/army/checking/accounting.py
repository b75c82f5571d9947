"""The one rule for all that was not counted: if it names a unit or a count, it is a warning."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from attrs import evolve

from mechconvert.army.checking.mentions import Mentions, gives_count
from mechconvert.army.forces import Member
from mechconvert.army.formats.words import holds, meaning
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Fate, Part, Reason
from mechconvert.core.messages import has_message, message
from mechconvert.core.names import fold
from mechconvert.core.problems import Problem, Severity, problem
from mechconvert.core.text import excerpt

LOOSE = "entries.loose.unit-in-aside"
# These stood where a unit does, so they are warnings even if no name in them is known.
_WITHDRAWN = (
    Reason.STRUCK_OUT,
    Reason.CROSSED_OFF,
    Reason.HIDDEN,
    Reason.NO_COUNT,
    Reason.NO_PLAYER,
    Reason.ZERO,
)
_NOTED = (Reason.SENTENCE, Reason.SIGNATURE, Reason.MAIL, Reason.NO_UNIT, Reason.UNUSED)
_MOST_ALIKE = 5
_SHORT_LINE = 6


def problems_of_parts(parts: Sequence[Part], mentions: Mentions, player: str) -> Iterator[Problem]:
    """The warnings and notes that a list's passed-over parts earn."""
    passed = sorted((it for it in parts if it.reason), key=lambda it: (it.loose, it.reason or ""))
    for (loose, reason), alike in groupby(passed, key=lambda it: (it.loose, it.reason)):
        assert reason is not None
        for each in _of_reason(reason, list(alike), mentions, player):
            if not loose:
                yield each
            elif each.severity is not Severity.NOTE:
                yield for_organiser(each)


def for_organiser(warning: Problem) -> Problem:
    """A warning that an event's check keeps out of every reply."""
    return problem(LOOSE, warning.place, Severity.WARNING, warning=warning.message)


def _of_reason(
    reason: Reason, parts: Sequence[Part], mentions: Mentions, player: str
) -> list[Problem]:
    if reason in (Reason.QUOTED, Reason.SHEET):
        # Their words are not repeated: they may be somebody else's.
        key = "entries.quoted.quoted-mail" if reason is Reason.QUOTED else "army.unread-sheet"
        groups = [parts] if reason is Reason.QUOTED else [[part] for part in parts]
        return [
            problem(
                key,
                evolve(group[0].place, key=None),
                Severity.WARNING
                if any(mentions.unit_in(it.text) for it in group)
                else Severity.NOTE,
                name=group[0].place.key,
            )
            for group in groups
        ]
    found = [it for part in parts if (it := _of_part(part, reason, mentions, player))]
    if reason is Reason.OTHER_GAME:
        notes = [each for each in found if each.severity is Severity.NOTE]
        return [each for each in found if each not in notes[1:]]
    if reason in _WITHDRAWN and len(found) > _MOST_ALIKE + 1:
        # A price list with a few counts filled in has dozens of blank ones.
        rest = found[_MOST_ALIKE:]
        names = excerpt(", ".join(str(each.message.values["name"]) for each in rest), 200)
        more = {"count": len(rest), "reason": reason.label, "names": names}
        return [
            *found[:_MOST_ALIKE],
            problem("entries.more-left-out", rest[0].place, Severity.WARNING, **more),
        ]
    return found


def _of_part(part: Part, reason: Reason, mentions: Mentions, player: str) -> Problem | None:
    text, place = part.text, part.place
    said = {"text": excerpt(text), "reason": reason.label}

    def warning(key: str, **values: object) -> Problem:
        return problem(f"entries.{key}", place, Severity.WARNING, **said, **values)

    if reason is Reason.FAR:
        return warning("far-cell")
    if not any(map(str.isalnum, text)) or (reason is Reason.SIGNATURE and is_name_of(player, text)):
        name = None
    else:
        name = mentions.unit_in(text, classic=reason is not Reason.COLUMN)
    if reason in _WITHDRAWN and fold(text):
        name = name or f"«{excerpt(text, 30)}»"
    if name and reason is Reason.SENTENCE and _is_line_of_units(text, mentions):
        return problem("entries.unclear-line", place, text=excerpt(text), name=name)
    is_remark = reason in (Reason.SENTENCE, Reason.COMMENT, Reason.SIGNATURE, Reason.MAIL)
    if is_remark and holds("change", text) and not holds("line", text, "small-print"):
        return warning("change-in-aside")
    if name:
        fix = f"entries.fix.{reason.value}"
        key = "zero.not-counted" if reason is Reason.ZERO else "unit-in-aside"
        return warning(
            key, name=name, fix=message(fix if has_message(fix) else "entries.fix.own-line")
        )
    if gives_count(text) or (reason is Reason.COMMENT and _is_small_number(text)):
        return warning("count-in-aside")
    if reason is Reason.NO_UNIT and not text.islower() and text[-1].isalnum():
        return warning("no-such-unit")
    if reason is Reason.OTHER_GAME:
        return problem("entries.other-game", place, Severity.NOTE, **said)
    if reason in _NOTED or reason is Reason.ATTACHMENT:
        return problem("entries.not-counted", place, Severity.NOTE, **said)
    return None


def _is_small_number(text: str) -> bool:
    number = meaning("number", text) or fold(text)
    return number.isdigit() and len(number) == 1


def _is_line_of_units(text: str, mentions: Mentions) -> bool:
    """Whether what read as a sentence is more like "Thor with the big gun"."""
    is_open = text[-1].isalnum() and len(text.split()) <= _SHORT_LINE
    return is_open and not holds("prose", text, "opening") and bool(mentions.starts_with_unit(text))


def is_name_of(player: str, text: str) -> bool:
    """Whether a text is a player's name, or a part of it."""
    words = set(fold(text).split())
    return bool(words) and words <= set(fold(player).split())


def units_in_names(
    army_list: ArmyList, members: Iterable[Member], mentions: Mentions
) -> Iterator[Problem]:
    """A name takes in any word after it, so "Thor pilot Ana Zeus" may have lost a unit."""
    named = [(army_list.player, army_list.place)] if "," in army_list.player else []
    for each in members:
        is_own = fold(each.squad or "").removesuffix("s") == fold(each.unit.name)
        names = (each.pilot.name, "" if is_own else each.squad or "")
        named += ((name, each.place or army_list.place) for name in names if len(name) > 2)
    for text, place in dict.fromkeys(named):
        if name := mentions.unit_in(text, classic=False):
            yield problem("entries.unit-in-name", place, Severity.WARNING, text=text, name=name)


def choices(parts: Iterable[Part], members: Iterable[Member]) -> Iterator[Problem]:
    """A slash may part two units, or offer a choice, or join a Clan mech's two names."""
    counted = Counter(each.place for each in members)
    for part in parts:
        if part.fate is Fate.UNITS and " / " in part.text and counted[part.place] > 1:
            text = excerpt(part.text)
            yield problem("entries.maybe-either", part.place, Severity.WARNING, text=text)
