"""Lists as plain text, typed as in an e-mail."""

import re
from collections.abc import Collection, Iterable
from itertools import islice, pairwise
from typing import NamedTuple

from attrs import evolve

from mechconvert.army.formats.beside_name import Details, details_in, merged
from mechconvert.army.formats.drafts import (
    Draft,
    HeaderFields,
    accounted_for,
    check_format_line,
    finished,
    read_field,
    role_fields,
    whole_number,
)
from mechconvert.army.formats.lines import bare, is_itemised, is_ticked
from mechconvert.army.formats.prose import (
    opening,
    runs_on,
    units_in_sentence,
    why_no_units,
    without_courtesy,
)
from mechconvert.army.formats.side_notes import is_crossing_off, without_notes
from mechconvert.army.formats.vip_and_leader_lines import apply_label
from mechconvert.army.formats.words import holds, is_heading, is_list_word, meaning
from mechconvert.army.limits import LINE_LENGTH, MOST_CAP, MOST_LINES, PARAGRAPH_LENGTH
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Fate, Reason
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Place, Severity, problem
from mechconvert.core.text import one_line

_RULED_LINE = re.compile(r"(?:[-=_*~—–] ?){3,}")
_HEADER = re.compile(r"([^:=]{1,40}?)(?: \d{1,2})? ?(?:[:=]| [-–—] ) ?(.*)")
_TOTAL = re.compile(r"(\D{1,20}) (\d.*)")
_SUBTOTAL = re.compile(r"[(\[]\d+ ?[^\W\d]{0,6}\.?[)\]]:?$")
_SENDER = re.compile(r'([^:]{1,8}): "?([^"<>@]{1,80}?)"? ?[<\[]\S+@\S+[>\]]')
_LABEL = re.compile(r"((?:[^\W\d]+ ){0,2}[^\W\d]+):(?: (.*))?")
_FRAME = "#=-*_~[] :"
_CARRIED_TO_NEXT_LIST = ("player", "cap", "sender")
_TITLE_WORDS = 8
_OWNER_FIELDS = ("player", "title", "scenario", "side")


def numbered_lines(text: str, source: str) -> list[tuple[Place, str]]:
    """A text's lines, each with its place."""
    lines = text.split("\n")
    if len(lines) > MOST_LINES:
        raise InputError(problem("army.too-many-lines", Place(source), most=MOST_LINES))
    return [(Place(source, number), line) for number, line in enumerate(lines, 1)]


def read_lines(
    lines: Iterable[tuple[Place, str]], start: Place, talk: Collection[Place] = ()
) -> list[ArmyList]:
    """The lists in some lines: always one, even if empty. Those at `talk` may be mere chat."""
    reader, typed = _Reader(start), [(place, one_line(line)) for place, line in lines]
    while typed and not typed[-1][1]:
        typed.pop()
    reader.has_ticks = any(is_ticked(line) for _, line in typed)
    for at, (place, line) in enumerate(typed):
        above = typed[at - 1][1] if at else ""
        reader.read(
            line,
            place,
            _Around(
                above, [it for _, it in typed[at + 1 : at + 4]], at + 4 >= len(typed), place in talk
            ),
        )
    return accounted_for(finished(reader.done()), typed)


def header_of(text: str) -> tuple[str, str] | None:
    """The field and the value of a line such as "Jugador: Ana" or "Total 198 pts"."""
    if found := _HEADER.fullmatch(text):
        key = meaning("field", found[1])
        if key in (*_OWNER_FIELDS, "name", "cap", "price", "total"):
            return str(key), found[2].strip()
    if (found := _TOTAL.fullmatch(text)) and meaning("field", found[1]) in ("total", "cap"):
        return str(meaning("field", found[1])), found[2]
    return None


def _headers(text: str) -> list[tuple[str, str]]:
    """One header, or several on a line: "Player: Ana | Side: defender"."""
    parts = [header_of(part) for part in re.split(r" ?[|;,·] ", text)]
    return list(filter(None, parts if all(parts) else [header_of(text)]))


def _claimed_total(text: str) -> str:
    """The number in "111 points in total" or "En total, 111 puntos"."""
    words = fold(text).split()
    numbers = [word for word in words if word.isdigit()]
    others = {
        meaning("field", word) for word in words if not word.isdigit() and word not in ("in", "en")
    }
    return numbers[0] if len(numbers) == 1 and others in ({"total"}, {"total", "price"}) else ""


def _is_title(text: str) -> bool:
    """Whether a line is like "Ana's list" or "Lista 2"."""
    words = fold(text).split()
    return 0 < len(words) <= _TITLE_WORDS and any(
        meaning("line", words[at]) == "list" for at in (0, -1)
    )


def _sender_in(line: str) -> str:
    """The name in a pasted "From: Ana <ana@example.org>"."""
    found = _SENDER.fullmatch(line[:LINE_LENGTH])
    return found[2] if found and meaning("sender", found[1]) else ""


def _read_sentences(draft: Draft) -> None:
    """Where no line has a unit, "I'm bringing Thor and Zeus" or "List: Thor, Zeus" is the list."""
    for part in list(draft.parts):
        is_title = part.fate is Fate.HEADER and "," in part.text and "|" not in part.text
        if (is_title or part.reason is Reason.SENTENCE) and (units := units_in_sentence(part.text)):
            draft.parts.remove(part)
            before, _, after = part.text.rpartition(units)
            draft.add(units, part.place)
            for words in filter(fold, (before, after)):
                draft.pass_over(words.strip(" ."), part.place)
            if is_title:
                draft.fields.pop("title", None)


class _Around(NamedTuple):
    """What stands about a line, which shows whether it may be a title or a signature."""

    above: str
    below: list[str]
    is_near_end: bool
    is_talk: bool

    @property
    def is_underlined(self) -> bool:
        return bool(self.below and _RULED_LINE.fullmatch(self.below[0]))

    @property
    def is_last(self) -> bool:
        return self.is_near_end and not any(self.below)


class _Reader:
    def __init__(self, start: Place) -> None:
        self._drafts = [Draft(start)]
        self._stated: set[str] = set()
        self._squad: Details = {}
        self._ruled_off: Place | None = None
        self._signed_off = self._named = self._left_out = self._below_heading = False
        # What starts each line of a quoted message, while one is being read.
        self._quote_mark: str | None = None
        self._sentence = ""
        self.has_ticks = False
        self._labelled_lines: dict[Place | None, str] = {}

    @property
    def _draft(self) -> Draft:
        return self._drafts[-1]

    def read(self, line: str, place: Place, around: _Around) -> None:
        underlined = around.is_underlined
        above, self._sentence = self._sentence, ""
        below_heading, self._below_heading = self._below_heading, False
        if line and self._is_quoted(line, around):
            self._draft.pass_over(line, place, Reason.QUOTED)
            return
        if len(line) > PARAGRAPH_LENGTH:  # Too long for a sentence too: its error says so.
            self._draft.add(line[:PARAGRAPH_LENGTH], place)
            return
        if check_format_line(line, place):
            self._draft.header(line, place)
            return
        if _RULED_LINE.fullmatch(line.lstrip("> ")):
            self._draft.pass_over(line, place, Reason.LAYOUT)
            if not below_heading:
                self._ruled_off, self._squad = (place if self._draft.entries else None), {}
            return
        if line.startswith("#") and self._is_marked_heading(line):
            line = line.lstrip("# ")
        kept, notes = without_notes(line)
        if not (text := bare(kept)):
            self._blank(line, place, has_notes=bool(notes))
        elif runs_on(above, text):
            self._prose(text, place, Reason.SENTENCE)
        elif len(text) <= LINE_LENGTH and self._is_header(text, place):
            self._below_heading = underlined and (header_of(text) or ("",))[0] != "total"
        elif reason := why_no_units(text, kept):
            self._prose(text, place, reason)
            self._below_heading = underlined and text.endswith(":")
        elif not self._draft.entries and holds("line", text, "event") and not is_itemised(kept):
            self._draft.pass_over(text, place, Reason.TITLE)  # "Spring Cup 2026".
        elif self._left_out or (self.has_ticks and is_ticked(line) is False):
            self._draft.pass_over(text, place, Reason.CROSSED_OFF)
        elif not self._is_pilot_line(text, place) and (text := self._unlabelled(text, place)):
            text, courtesy = without_courtesy(text)
            notes += ((courtesy, Reason.SENTENCE),) if courtesy else ()
            otherwise = self._otherwise(text, kept, around)
            self._below_heading = underlined and otherwise is Reason.TITLE
            self._units(text, place, otherwise)
        for note, why in notes:
            self._draft.pass_over(note, place, why)

    def _unlabelled(self, text: str, place: Place) -> str:
        """A line without a name before its colon. At the top, "Bo Lind:" is who wrote it."""
        found = _LABEL.fullmatch(text)
        if not found or not found[1].istitle() or self._signed_off:
            return text
        label, rest = found[1], found[2] or ""
        is_first = len(self._drafts) == 1 and not self._draft.parts
        is_ours = is_list_word(label) or details_in(label) is not None
        if is_ours or (rest and (not is_first or details_in(rest) is not None)):
            return text
        self._draft.pass_over(label, place, Reason.TITLE)
        self._draft.fields |= {"sender": label} if is_first else {}
        return rest

    def _otherwise(self, text: str, line: str, around: _Around) -> Reason | None:
        """What a line is if it names no unit. Among the units, that is an error."""
        if around.is_talk and not is_itemised(line):
            return Reason.NO_UNIT
        if self._draft.entries and around.is_last and text.istitle():
            if self._draft.parts[-1].reason is Reason.SENTENCE and not around.above.endswith(":"):
                return Reason.SIGNATURE
            if not around.above:
                return Reason.SIGNATURE if line[0] in "-–—" else Reason.NO_UNIT
        if is_itemised(line) or around.is_last:
            return None
        if around.is_underlined and not around.above and len(around.below[0]) >= len(text):
            return Reason.TITLE
        is_apart = not around.below[0] or is_itemised(around.below[0]) or header_of(around.below[0])
        return Reason.NO_UNIT if is_apart and not self._draft.entries else None

    def _is_quoted(self, line: str, around: _Around) -> bool:
        """Below a list, "Ana wrote:" brings its old version; above one, it forwards the list."""
        if self._quote_mark is not None and line.startswith(self._quote_mark):
            return True
        if not (line.endswith((":", "-")) or ":" in line[:9]):
            return False
        if not any(draft.entries for draft in self._drafts):
            return False
        if line.endswith(":") and meaning("line", line.rpartition(" ")[2]) == "quoting":
            self._quote_mark = ">" if any(it.startswith(">") for it in around.below) else ""
        elif meaning("line", line) == "original" or _sender_in(line):
            self._quote_mark = ""
        else:
            return False
        return True

    @staticmethod
    def _is_marked_heading(line: str) -> bool:
        """Whether a line is one of Markdown's headings that matter, and not a comment."""
        text = line.lstrip("# ")
        return bool(line.startswith("##") and role_fields(text)) or is_crossing_off(text)

    def _blank(self, line: str, place: Place, *, has_notes: bool) -> None:
        self._signed_off |= line == "--"
        if line and not has_notes:
            self._draft.pass_over(line, place, Reason.LAYOUT)
        if line in ("", ">"):
            if self._draft.entries and self._draft.entries[-1].squad:
                self._squad = {}
            if self._left_out and self._draft.parts[-1].reason is Reason.CROSSED_OFF:
                self._left_out = False

    def _prose(self, text: str, place: Place, reason: Reason) -> None:
        self._draft.pass_over(text, place, reason)
        self._sentence = text if reason is Reason.SENTENCE else ""
        if sender := _sender_in(text):
            self._draft.fields["sender"] = sender
        # "See you there, thanks!" ends a message as "Thanks" does; "Also these:" does not.
        if self._draft.entries and not text.endswith(":"):
            self._signed_off |= holds("line", text[-LINE_LENGTH:], "closing")

    def _is_header(self, text: str, place: Place) -> bool:
        """Take a line that says something of the units below it, or of them all."""
        head, colon, rest = text.partition(":")
        headers = _headers(text.strip("=_~*+ "))
        if not headers and (claimed := _claimed_total(text)):
            headers = [("total", claimed)]
        is_none = rest and (not fold(rest) or meaning("answer", rest) == "no")
        is_tally = meaning("measure", head) == "count" and rest.strip().isdigit()
        if is_tally or (is_none and is_heading(head)):  # "Units: 4", "Vehicles: none".
            self._draft.pass_over(text, place, Reason.LAYOUT)
            return True
        if (is_heading(_SUBTOTAL.sub("", text)) and not (rest or "," in text or opening(text))) or (
            headers and headers[0][0] == "title" and meaning("line", headers[0][1]) == "heading"
        ):
            # A rule above a heading is part of the heading, and parts no lists.
            self._squad, self._ruled_off, self._left_out = {}, None, False
            self._draft.pass_over(text, place, Reason.LAYOUT)
            return True
        if headers:
            for header in headers:
                self._header(*header, place)
        elif role_fields(text) and not (colon and rest and meaning("mark", head)):
            self._heading(text, place)
        elif not rest and is_crossing_off(text) and (colon or meaning("change", text)):
            self._left_out = True
            self._draft.pass_over(text, place, Reason.TITLE)
            return True
        elif self._is_squad_heading(text):
            self._squad = {
                "squad": (details_in(text.strip(_FRAME)) or {})["squad"] or self._label()
            }
            if not text.endswith(":"):
                self._draft.pass_over(text, place, Reason.LAYOUT)
                return True
        elif self._is_sum(text):
            self._header("price", text.lstrip("= "), place)
        elif not rest and _is_title(text) and not self._is_chat(text):
            self._header("title", text.strip(_FRAME), place)
            self._draft.pass_over(text, place, Reason.TITLE)
            return True
        else:
            return False
        self._draft.header(text, place)
        return True

    def _is_sum(self, text: str) -> bool:
        """Whether a line is like "= 60" or "60 pts", and not a telephone number."""
        number = whole_number(text.lstrip("= ")) or 0
        return 0 < number <= MOST_CAP and bool(self._ruled_off or not text.isdigit())

    @staticmethod
    def _is_chat(text: str) -> bool:
        """Whether a line is like "That is my list", and not like "Lista de la Guardia"."""
        return bool(opening(text)) or holds("prose", text, "opening")

    def _is_pilot_line(self, text: str, place: Place) -> bool:
        """Take "Pilot: Ana", which other builders write below her unit."""
        head, _, rest = text.partition(":")
        entries = self._draft.entries
        if not entries or meaning("mark", head) != "pilot" or entries[-1].pilot:
            return False
        details = merged({"rank": entries[-1].rank}, details_in(text) or {}) or {}
        if rest and (not details.get("pilot") or details.keys() - {"pilot", "rank", "battles"}):
            return False
        entries[-1] = evolve(entries[-1], **details)
        self._draft.header(text, place)
        return True

    @staticmethod
    def _is_squad_heading(text: str) -> bool:
        """Whether a line is like "Squad A:" or "Escuadra 2", and not like "Squad Spider x3"."""
        words = text.strip(_FRAME).split()
        if not words or meaning("mark", words[0]) != "squad" or ":" in text.rstrip(":"):
            return False
        details = details_in(" ".join(words)) or {}
        return details.keys() == {"squad"} and (text.endswith(":") or len(words) <= 2)

    def _label(self) -> str:
        """A name for a squad whose heading gives none."""
        taken = {entry.squad for entry in self._draft.entries}
        return next(str(n) for n in range(1, len(taken) + 2) if str(n) not in taken)

    def _heading(self, text: str, place: Place) -> None:
        self._begin(role_fields(text), place)

    def _header(self, key: str, value: str, place: Place) -> None:
        draft = self._draft
        if key == "price":  # "Points: 200" is the cap above the units, and their sum below.
            key = "total" if draft.entries else "cap"
        # "Name" is the player's, unless the same header has a "Player" too.
        if key == "player" and self._named and not draft.entries:
            draft.fields["title"] = draft.fields.pop("player", "")
        is_title = "player" in self._stated and not draft.entries
        self._named = key == "name" and not is_title
        if key == "name":
            key = "title" if is_title else "player"
        if key not in _OWNER_FIELDS:
            draft.set(key, value, place)
            return
        try:
            role = role_fields(value) if key == "title" else {}
            self._begin(role or read_field(key, value, place), place)
        except InputError as error:
            self._begin({}, place)
            self._draft.problems += error.problems

    def _begin(self, fields: HeaderFields, place: Place) -> None:
        """A header starts a new list if it comes after units, or contradicts an earlier one."""
        old = self._draft.fields
        repeated = self._stated & fields.keys() & old.keys() - {"title"}
        if self._draft.entries or any(old[key] != fields[key] for key in repeated):
            self._drafts.append(
                Draft(place, {key: old[key] for key in old.keys() & _CARRIED_TO_NEXT_LIST})
            )
            self._stated = set()
        elif not self._stated:
            self._draft.place = place
        self._draft.fields |= fields
        self._stated |= fields.keys()
        self._squad, self._ruled_off = {}, None
        self._signed_off = self._left_out = False

    def _units(self, text: str, place: Place, otherwise: Reason | None) -> None:
        if self._signed_off and fold(text) == fold(self._draft.fields.get("player", "")):
            self._draft.pass_over(text, place, Reason.SIGNATURE)
            return
        if otherwise is Reason.TITLE:
            self._ruled_off = None
        if (rule := self._ruled_off) and not self._signed_off:
            self._begin({}, place)
            self._draft.problems.append(problem("army.new-list", rule, Severity.WARNING))
        head, _, rest = text.partition(":")
        # "Convoy attacker: Thor, Zeus", but not "VIP: Mobile HQ".
        if rest.strip() and role_fields(head) and not meaning("mark", head):
            self._heading(head, place)
            text, rest = rest.strip(), ""
        details = self._squad
        if rest.strip() and len(text) <= LINE_LENGTH:
            # "Squad A: 3x Spider", "VIP: Mobile HQ", "Mechs: Thor, Atlas".
            ahead = {} if is_heading(head) else details_in(head)
            if ahead is not None and "prices" not in ahead:
                text, details = rest.strip(), details | ahead
                if "vip" in ahead or not self._squad:
                    self._labelled_lines[place] = " ".join(ahead)
        if self._signed_off:
            details = details | {"maybe_signature": True}
        self._draft.add(text, place, details | {"otherwise": otherwise} if otherwise else details)

    def done(self) -> list[Draft]:
        last = self._draft
        if len(self._drafts) > 1 and not last.entries:
            # Headers below the only units that they can belong to.
            before = self._drafts[-2]
            if not self._stated & before.fields.keys():
                before.fields |= last.fields
                before.problems += last.problems
                before.parts += last.parts
                self._drafts.pop()
        for above, draft in pairwise(self._drafts):
            if "side" in draft.fields and "scenario" in above.fields:
                draft.fields.setdefault("scenario", above.fields["scenario"])
        for draft in self._drafts:
            if all(each.otherwise for each in draft.entries):
                _read_sentences(draft)
            for label in ("vip", "leader", "squad"):
                labelled = (
                    it for it in draft.entries if self._labelled_lines.get(it.place) == label
                )
                for entry in list(islice(labelled, 1 if label == "vip" else None)):
                    apply_label(draft, entry, label)
        return self._drafts
