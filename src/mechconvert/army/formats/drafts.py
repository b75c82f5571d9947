"""A list while it is being read, and the header fields that every format shares."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from attrs import evolve

from mechconvert.army.formats.beside_name import Details
from mechconvert.army.formats.lines import bare, read_entries, starts_with_number
from mechconvert.army.formats.side_notes import without_notes
from mechconvert.army.formats.words import meaning, role_in
from mechconvert.army.limits import MOST_CAP, MOST_LINES, MOST_LISTS, MOST_MODELS
from mechconvert.army.lists import ArmyList, Entry
from mechconvert.army.parts import Fate, Part, Reason, passed_over
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.names import hint
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.core.reading.toml import check_format
from mechconvert.core.text import excerpt

FORMAT = 1
# The values of an `ArmyList`'s header fields, by name.
HeaderFields = dict[str, Any]

_ASIDES = (Reason.SENTENCE, Reason.SIGNATURE, Reason.TITLE, Reason.MAIL)
_POINTS = re.compile(r"(\d{1,3}(?:[., ]\d{3})+|\d{1,9})(?:[.,]00?)? ?([^\W\d]*)\.?")
_OUT_OF = re.compile(r" ?/ ?| (?:of|de) ")
_FORMAT_LINE = re.compile(r"# ?format ?= ?(\d{1,9})", re.IGNORECASE)


def whole_number(text: str) -> int | None:
    """The number in "200", "200 pts", "200,00" or "1.500"."""
    found = _POINTS.fullmatch(text.strip())
    if not found or (found[2] and not meaning("measure", found[2])):
        return None
    return int(re.sub(r"\D", "", found[1]))


def check_format_line(line: str, place: Place) -> bool:
    """Whether a line is the comment that carries a text list's version: "# format = 1"."""
    if found := _FORMAT_LINE.fullmatch(line):
        check_format(int(found[1]), FORMAT, lambda: place)
    return bool(found)


def read_field(key: str, value: str, place: Place) -> HeaderFields:
    """The fields that a header gives: "Scenario: convoy (defender)" gives two."""
    if not value.strip(" +"):
        return {}
    if key in ("player", "title"):
        return {key: excerpt(value, NAME_LENGTH)}
    if key in ("cap", "total"):
        number = whole_number(_OUT_OF.split(value)[0] if key == "total" else value)
        if number is None or (key == "cap" and not 1 <= number <= MOST_CAP):
            severity = Severity.ERROR if key == "cap" else Severity.WARNING
            raise InputError(problem("army.bad-number", place, severity, found=excerpt(value)))
        return {key: number}
    if meaning("answer", value) == "no":
        return {}
    if fields := role_fields(value):
        if key == "side" and "side" not in fields:  # "Bando: oleada".
            fields["side"] = fields["scenario"].namesake
        return fields
    advice = hint(value, [each.value for each in (Scenario if key == "scenario" else Side)])
    raise InputError(problem(f"army.unknown-{key}", place, found=excerpt(value), hint=advice))


def role_fields(text: str) -> HeaderFields:
    """The scenario and the side of a text that says nothing else."""
    role = role_in(text)
    both = {"scenario": role.scenario, "side": role.side}
    return {key: value for key, value in both.items() if value and role.is_all}


class Draft:
    """Collects one list. A line that cannot be read becomes a problem, and reading goes on."""

    def __init__(self, place: Place, fields: HeaderFields | None = None) -> None:
        self.place = place
        self.fields: HeaderFields = dict(fields or {})
        self.entries: list[Entry] = []
        self.parts: list[Part] = []
        self.problems: list[Problem] = []
        self.crossed_boxes: list[Place] = []
        self._numbered = self._asides = 0

    def set(self, key: str, value: str, place: Place) -> None:
        """Take a header field as it was typed."""
        try:
            self.fields |= read_field(key, value, place)
        except InputError as error:
            self.problems += error.problems

    def add(
        self,
        text: str,
        place: Place,
        details: Details | None = None,
        *,
        numbered: bool = False,
    ) -> None:
        """Take a bare line that names units. The count of a `numbered` one may be its position."""
        self.parts.append(Part(text, place, Fate.UNITS))
        try:
            self.entries += read_entries(text, place, details)
            self._numbered += numbered or starts_with_number(text)
        except InputError as error:
            if details and details.get("maybe_signature"):  # An address, or a telephone number.
                self.parts[-1] = passed_over(text, place, Reason.SIGNATURE)
                return
            self.parts[-1] = Part(text, place, Fate.UNREAD)
            self.problems += error.problems
        self._check_size(place)

    def _check_size(self, place: Place) -> None:
        if (
            max(len(self.entries), len(self.problems), self._asides) > MOST_MODELS
            or len(self.parts) > MOST_LINES
        ):
            raise InputError(problem("army.too-many-models", place, most=MOST_MODELS))

    def pass_over(self, text: str, place: Place, reason: Reason = Reason.SENTENCE) -> None:
        """Take a part that is not counted. The referee warns of any that names a unit."""
        self.parts.append(passed_over(text, place, reason))
        self._asides += reason in _ASIDES
        self._check_size(place)

    def header(self, text: str, place: Place) -> None:
        """Account for a part that says whose list it is, or what its columns hold."""
        self.parts.append(Part(text, place, Fate.HEADER))

    def stripped(self, line: str, place: Place) -> str:
        """A line made bare. Its comment, and whatever else is lifted from it, is passed over."""
        text, notes = without_notes(line)
        for note, reason in notes:
            self.pass_over(note, place, reason)
        return bare(text)

    def take(self, other: ArmyList) -> None:
        """Add a list that was read apart, such as a form's answer. Fields set here stand."""
        for key in ("player", "title", "scenario", "side", "cap", "total", "sender", "sent"):
            if value := getattr(other, key):
                self.fields.setdefault(key, value)
        self.entries += other.entries
        self.parts += other.parts
        self.problems += other.problems
        self._check_size(other.place)

    def _numbering(self) -> list[Problem]:
        """A warning if bare numbers run 1, 2, 3 down the list, unless plurals show counts."""
        units = [each for each in self.entries if not each.maybe_signature]
        if not 2 <= len(units) <= self._numbered or all(it.name.endswith("s") for it in units[1:]):
            return []
        counts = [each.count for each in units]
        if counts != list(range(counts[0], counts[0] + len(counts))):
            return []
        if counts[0] > 1 and len(counts) == 2:
            return []
        run = {"first": counts[0], "last": counts[-1], "number": counts[1]}
        name, place = excerpt(units[1].name), units[1].place
        return [problem("army.maybe-numbered", place, Severity.WARNING, name=name, **run)]

    def _crosses(self) -> list[Problem]:
        """Warnings for "[x] Zeus" among units that have no such box."""
        boxed = set(self.crossed_boxes)
        units = (it for it in self.entries if it.place not in boxed and not it.maybe_signature)
        # A name that stands apart from several boxes is the checklist's title.
        if not boxed or all(it.otherwise and len(boxed) > 1 for it in units):
            return []
        return [
            problem("entries.maybe-crossed-off", it.place, Severity.WARNING, name=excerpt(it.name))
            for it in self.entries
            if it.place in boxed
        ]

    def finished(self) -> ArmyList:
        """The list."""
        told = {part.place for part in self.parts if part.fate is Fate.UNITS}
        parts = self.parts + [
            Part(it.name, it.place, Fate.UNITS)
            for it in self.entries
            if it.place and it.place not in told
        ]
        return ArmyList(
            entries=tuple(self.entries),
            place=self.place,
            parts=tuple(parts),
            asides=tuple((it.text, it.place) for it in parts if it.reason in _ASIDES),
            problems=(*self.problems, *self._numbering(), *self._crosses()),
            **self.fields,
        )


def finished(drafts: list[Draft]) -> list[ArmyList]:
    """A file's lists. One that is alone in its file needs no line to tell it from the others."""
    if len(drafts) > MOST_LISTS:
        raise InputError(problem("army.too-many-lists", drafts[MOST_LISTS].place, most=MOST_LISTS))
    if len(drafts) == 1:
        drafts[0].place = evolve(drafts[0].place, line=None)
    return [draft.finished() for draft in drafts]


def may_be_pilots(drafts: Sequence[Draft]) -> bool:
    """Whether lists that each have a name are so short that they may be one list's pilots."""
    return len(drafts) > 1 and 2 * sum(len(it.entries) == 1 for it in drafts) >= len(drafts)


def with_parts(lists: list[ArmyList], parts: Iterable[Part]) -> list[ArmyList]:
    """A file's lists, with parts that stand in none of them added to the first."""
    is_shared = len({each.player or each.place.key for each in lists}) > 1
    more = tuple(evolve(part, loose=True) if is_shared else part for part in parts)
    return [evolve(lists[0], parts=(*lists[0].parts, *more)), *lists[1:]] if more else lists


def accounted_for(lists: list[ArmyList], pieces: Iterable[tuple[Place, str]]) -> list[ArmyList]:
    """The lists read from some lines or rows. One that no reader spoke for is passed over."""
    told = {part.place for each in lists for part in each.parts}
    untold = ((place, text) for place, text in pieces if text.strip() and place not in told)
    return with_parts(lists, (passed_over(text, place, Reason.UNUSED) for place, text in untold))
