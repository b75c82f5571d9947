"""Lists as plain text, typed as in an e-mail."""

import re
from collections.abc import Iterable
from itertools import islice, pairwise

from mechconvert.army.formats.beside_name import Details, details_in
from mechconvert.army.formats.drafts import (
    Draft,
    HeaderFields,
    check_format_line,
    finished,
    read_field,
    role_fields,
    whole_number,
)
from mechconvert.army.formats.lines import bare
from mechconvert.army.formats.vip_and_leader_lines import apply_label
from mechconvert.army.formats.words import leading, meaning
from mechconvert.army.limits import LINE_LENGTH, MOST_LINES
from mechconvert.army.lists import ArmyList
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Place, Severity, problem
from mechconvert.core.text import one_line

_RULED_LINE = re.compile(r"(?:[-=_*~—–] ?){3,}")
_HEADER = re.compile(r"([^:=]{1,40}?)(?: \d{1,2})? ?(?:[:=]| [-–—] ) ?(.*)")
_TOTAL = re.compile(r"(\D{1,20}) (\d.*)")
_SUBTOTAL = re.compile(r"[(\[]\d+ ?[^\W\d]{0,6}\.?[)\]]:?$")
_STRUCK_OUT = re.compile(r"~~?[^~ ][^~]*~~?")
_FRAME = "#=-*_~[] :"
_CARRIED_TO_NEXT_LIST = ("player", "cap")
_TITLE_WORDS = 8
_OWNER_FIELDS = ("player", "title", "scenario", "side")


def numbered_lines(text: str, source: str) -> list[tuple[Place, str]]:
    """A text's lines, each with its place."""
    lines = text.split("\n")
    if len(lines) > MOST_LINES:
        raise InputError(problem("army.too-many-lines", Place(source), most=MOST_LINES))
    return [(Place(source, number), line) for number, line in enumerate(lines, 1)]


def read_lines(lines: Iterable[tuple[Place, str]], start: Place) -> list[ArmyList]:
    """The lists in some lines. There is always one, even if it is empty."""
    reader = _Reader(start)
    for place, line in lines:
        reader.read(one_line(line), place)
    return finished(reader.done())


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


def _is_title(text: str) -> bool:
    """Whether a line is like "Ana's list" or "Lista 2"."""
    words = fold(text).split()
    return 0 < len(words) <= _TITLE_WORDS and any(
        meaning("line", words[at]) == "list" for at in (0, -1)
    )


class _Reader:
    def __init__(self, start: Place) -> None:
        self._drafts = [Draft(start)]
        self._stated: set[str] = set()
        self._squad: Details = {}
        self._ruled_off: Place | None = None
        self._signed_off = self._named = self._quoting = False
        self._labelled_lines: dict[Place | None, str] = {}

    @property
    def _draft(self) -> Draft:
        return self._drafts[-1]

    def read(self, line: str, place: Place) -> None:
        if self._quoting and line.startswith(">"):
            return
        check_format_line(line, place)
        if _RULED_LINE.fullmatch(line.lstrip("> ")):
            self._ruled_off, self._squad = (place if self._draft.entries else None), {}
        elif line.startswith("##") and role_fields(line):
            self._heading(line, place)
        elif not (text := bare(line)):
            self._signed_off |= line == "--"
            if line in ("", ">") and self._draft.entries and self._draft.entries[-1].squad:
                self._squad = {}
        elif len(text) > LINE_LENGTH or not self._names_no_unit(text, place):
            self._units(text, place)

    def _names_no_unit(self, text: str, place: Place) -> bool:
        head, colon, rest = text.partition(":")
        kind, _ = leading("line", fold(text).split())
        if headers := _headers(text.strip("=_~ ")):
            for header in headers:
                self._header(*header, place)
        elif role_fields(text) and not (colon and rest and meaning("mark", head)):
            self._heading(text, place)
        elif _STRUCK_OUT.fullmatch(text):
            self._draft.pass_over(text, place)
        elif meaning("line", _SUBTOTAL.sub("", text)) == "heading":
            self._squad = {}
        elif self._is_squad_heading(text):
            self._squad = {
                "squad": (details_in(text.strip(_FRAME)) or {})["squad"] or self._label()
            }
            self._draft.asides += [] if text.endswith(":") else [(text, place)]
        elif whole_number(text.lstrip("= ")) and (self._ruled_off or not text.isdigit()):
            self._header("price", text.lstrip("= "), place)
        elif text.endswith(":") and meaning("line", text.rpartition(" ")[2]) == "quoting":
            # Below a list, "Ana wrote:" brings its old version; above one, it forwards the list.
            self._quoting = any(draft.entries for draft in self._drafts)
            self._draft.pass_over(text, place)
            if self._quoting:
                self._draft.problems[-1] = problem("army.quoted-mail", place, Severity.NOTE)
        elif kind in ("greeting", "closing") or (colon and meaning("line", head) == "mail"):
            self._signed_off |= kind == "closing" and bool(self._draft.entries)
            self._draft.pass_over(text, place)
        elif not rest and _is_title(text):
            self._header("title", text.strip(_FRAME), place)
            self._draft.asides.append((text, place))
        else:
            return False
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
        self._squad, self._ruled_off, self._signed_off = {}, None, False

    def _units(self, text: str, place: Place) -> None:
        if self._signed_off and fold(text) == fold(self._draft.fields.get("player", "")):
            self._draft.pass_over(text, place)
            return
        if (rule := self._ruled_off) and not self._signed_off:
            self._begin({}, place)
            self._draft.problems.append(problem("army.new-list", rule, Severity.NOTE))
        head, _, rest = text.partition(":")
        # "Convoy attacker: Thor, Zeus", but not "VIP: Mobile HQ".
        if rest.strip() and role_fields(head) and not meaning("mark", head):
            self._heading(head, place)
            text, rest = rest.strip(), ""
        details = self._squad
        if rest.strip() and len(text) <= LINE_LENGTH:
            # "Squad A: 3x Spider", "VIP: Mobile HQ", "Mechs: Thor, Atlas".
            ahead = {} if meaning("line", head) == "heading" else details_in(head)
            if ahead is not None and "prices" not in ahead:
                text, details = rest.strip(), details | ahead
                if "vip" in ahead or not self._squad:
                    self._labelled_lines[place] = " ".join(ahead)
        if self._signed_off:
            details = details | {"maybe_signature": True}
        self._draft.add(text, place, details)

    def done(self) -> list[Draft]:
        last = self._draft
        if len(self._drafts) > 1 and not last.entries:
            # Headers below the only units that they can belong to.
            before = self._drafts[-2]
            if not self._stated & before.fields.keys():
                before.fields |= last.fields
                before.problems += last.problems
                before.asides += last.asides
                self._drafts.pop()
        for above, draft in pairwise(self._drafts):
            if "side" in draft.fields and "scenario" in above.fields:
                draft.fields.setdefault("scenario", above.fields["scenario"])
        for draft in self._drafts:
            for label in ("vip", "leader", "squad"):
                labelled = (
                    it for it in draft.entries if self._labelled_lines.get(it.place) == label
                )
                for entry in list(islice(labelled, 1 if label == "vip" else None)):
                    apply_label(draft, entry, label)
        return self._drafts
