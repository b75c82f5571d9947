"""Lists as plain text, typed as in an e-mail."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import islice

from attrs import evolve

from mechconvert.army.formats.beside_name import details_in, merged
from mechconvert.army.formats.drafts import (
    Draft,
    accounted_for,
    check_format_line,
    finished,
    role_fields,
    whole_number,
)
from mechconvert.army.formats.header_lines import (
    FRAME,
    claimed_total,
    header_of,
    headers_in,
    is_marked_heading,
    is_squad_heading,
    is_title_line,
    role_announced,
    sender_in,
)
from mechconvert.army.formats.lines import (
    bare,
    has_cross_in_box,
    is_itemised,
    is_ticked,
    with_keycap_counts,
)
from mechconvert.army.formats.list_starts import ListsSoFar
from mechconvert.army.formats.prose import (
    opening,
    read_sentences,
    runs_on,
    why_no_units,
    without_courtesy,
)
from mechconvert.army.formats.side_notes import is_crossing_off, without_fenced, without_notes
from mechconvert.army.formats.surroundings import (
    RULED_LINE,
    Around,
    Quotation,
    has_own_units,
    if_no_unit,
)
from mechconvert.army.formats.vip_and_leader_lines import apply_label
from mechconvert.army.formats.words import holds, is_heading, is_list_word, meaning
from mechconvert.army.limits import LINE_LENGTH, MOST_CAP, MOST_LINES, PARAGRAPH_LENGTH
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Reason
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Place, Severity, problem
from mechconvert.core.text import one_line

_SUBTOTAL = re.compile(r"[(\[]\d+ ?[^\W\d]{0,6}\.?[)\]]:?$")
_LABEL = re.compile(r"((?:[^\W\d]+ ){0,2}[^\W\d]+):(?: (.*))?")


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
    typed = [(place, one_line(line)) for place, line in lines]
    while typed and not typed[-1][1]:
        typed.pop()
    quoted = {at for at, (_, line) in enumerate(typed) if line.startswith(">")}
    drafts = _drafts(typed, start, talk, quoted=())
    if quoted and has_own_units(typed, drafts, own := _drafts(typed, start, talk, quoted)):
        drafts = own
    elif quoted:  # A name that stands apart may yet be a unit that only the referee knows.
        places = {typed[at][0] for at in quoted}
        for draft in drafts:
            draft.entries = [evolve(it, maybe_quoted=it.place in places) for it in draft.entries]
    return accounted_for(finished(drafts), typed)


def _drafts(
    typed: Sequence[tuple[Place, str]],
    start: Place,
    talk: Collection[Place],
    quoted: Collection[int],
) -> list[Draft]:
    reader, lines = _Reader(start), with_keycap_counts([line for _, line in typed])
    reader.has_ticks = any(map(is_ticked, lines))
    for at, (place, _) in enumerate(typed):
        above, below = lines[at - 1] if at else "", lines[at + 1 : at + 4]
        around = Around(above, below, at + 4 >= len(lines), place in talk, at in quoted)
        reader.read(lines[at], place, around)
    return reader.done()


class _Reader:
    def __init__(self, start: Place) -> None:
        self._lists, self._quotation = ListsSoFar(start), Quotation()
        self._below_heading = self.has_ticks = False
        self._sentence = ""
        self._labelled_lines: dict[Place | None, str] = {}

    @property
    def _draft(self) -> Draft:
        return self._lists.draft

    def read(self, line: str, place: Place, around: Around) -> None:
        underlined = around.is_underlined
        above, self._sentence = self._sentence, ""
        below_heading, self._below_heading = self._below_heading, False
        below_units = any(draft.entries for draft in self._lists.drafts)
        if line and self._quotation.holds(line, around, below_units=below_units):
            self._draft.pass_over(line, place, Reason.QUOTED)
            return
        if len(line) > PARAGRAPH_LENGTH:  # Too long for a sentence too: its error says so.
            self._draft.add(line[:PARAGRAPH_LENGTH], place)
            return
        if check_format_line(line, place):
            self._draft.header(line, place)
            return
        if RULED_LINE.fullmatch(line.lstrip("> ")):
            self._draft.pass_over(line, place, Reason.LAYOUT)
            if not below_heading:
                self._lists.ruled_off = place if self._draft.entries else None
                self._lists.squad = {}
            return
        if line.startswith("#") and is_marked_heading(line):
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
        elif self._lists.left_out or (self.has_ticks and is_ticked(line) is False):
            self._draft.pass_over(text, place, Reason.CROSSED_OFF)
        elif not self._is_pilot_line(text, place) and (
            text := self._unlabelled(self._unfenced(kept, place), place)
        ):
            self._draft.crossed_boxes += [place] if has_cross_in_box(line) else []
            text, courtesy = without_courtesy(text)
            notes += ((courtesy, Reason.SENTENCE),) if courtesy else ()
            otherwise = if_no_unit(self._draft, text, kept, around)
            self._below_heading = underlined and otherwise is Reason.TITLE
            self._units(text, place, otherwise)
        for note, why in notes:
            self._draft.pass_over(note, place, why)

    def _unfenced(self, line: str, place: Place) -> str:
        """A line of units made bare, less any that is struck out as "--Zeus--" is."""
        text, fenced = without_fenced(line)
        for note, why in fenced:
            self._draft.pass_over(note, place, why)
        return bare(text)

    def _unlabelled(self, text: str, place: Place) -> str:
        """A line without a name before its colon. At the top, "Bo Lind:" is who wrote it."""
        found = _LABEL.fullmatch(text)
        if not found or not found[1].istitle() or self._lists.signed_off:
            return text
        label, rest = found[1], found[2] or ""
        is_first = len(self._lists.drafts) == 1 and not self._draft.parts
        is_ours = is_list_word(label) or details_in(label) is not None
        if is_ours or (rest and (not is_first or details_in(rest) is not None)):
            return text
        self._draft.pass_over(label, place, Reason.TITLE)
        self._draft.fields |= {"sender": label} if is_first else {}
        return rest

    def _blank(self, line: str, place: Place, *, has_notes: bool) -> None:
        self._lists.signed_off |= line == "--"
        if line and not has_notes:
            self._draft.pass_over(line, place, Reason.LAYOUT)
        if line in ("", ">"):
            if self._draft.entries and self._draft.entries[-1].squad:
                self._lists.squad = {}
            if self._lists.left_out and self._draft.parts[-1].reason is Reason.CROSSED_OFF:
                self._lists.left_out = False

    def _prose(self, text: str, place: Place, reason: Reason) -> None:
        self._draft.pass_over(text, place, reason)
        self._sentence = text if reason is Reason.SENTENCE else ""
        if sender := sender_in(text):
            self._draft.fields["sender"] = sender
        # "See you there, thanks!" ends a message as "Thanks" does; "Also these:" does not.
        if self._draft.entries and not text.endswith(":"):
            self._lists.signed_off |= holds("line", text[-LINE_LENGTH:], "closing")

    def _is_header(self, text: str, place: Place) -> bool:
        """Take a line that says something of the units below it, or of them all."""
        head, colon, rest = text.partition(":")
        headers = headers_in(text.strip("=_~*+ "))
        if not headers and (claimed := claimed_total(text)):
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
            self._lists.squad, self._lists.ruled_off, self._lists.left_out = {}, None, False
            self._draft.pass_over(text, place, Reason.LAYOUT)
            return True
        if headers:
            for header in headers:
                self._lists.header(*header, place)
        elif role_fields(text) and not (colon and rest and meaning("mark", head)):
            self._lists.begin(role_fields(text), place)
        elif announced := role_announced(text):
            self._lists.begin(announced, place)
        elif not rest and is_crossing_off(text) and (colon or meaning("change", text)):
            self._lists.left_out = True
            self._draft.pass_over(text, place, Reason.TITLE)
            return True
        elif is_squad_heading(text):
            self._lists.squad = {
                "squad": (details_in(text.strip(FRAME)) or {})["squad"] or self._label()
            }
            if not text.endswith(":"):
                self._draft.pass_over(text, place, Reason.LAYOUT)
                return True
        elif self._is_sum(text):
            self._lists.header("price", text.lstrip("= "), place)
        elif not rest and is_title_line(text) and not self._is_chat(text):
            self._lists.header("title", text.strip(FRAME), place)
            self._draft.pass_over(text, place, Reason.TITLE)
            return True
        else:
            return False
        self._draft.header(text, place)
        return True

    def _is_sum(self, text: str) -> bool:
        """Whether a line is like "= 60" or "60 pts", and not a telephone number."""
        number = whole_number(text.lstrip("= ")) or 0
        return 0 < number <= MOST_CAP and bool(self._lists.ruled_off or not text.isdigit())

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

    def _label(self) -> str:
        """A name for a squad whose heading gives none."""
        taken = {entry.squad for entry in self._draft.entries}
        return next(str(n) for n in range(1, len(taken) + 2) if str(n) not in taken)

    def _units(self, text: str, place: Place, otherwise: Reason | None) -> None:
        if self._lists.signed_off and fold(text) == fold(self._draft.fields.get("player", "")):
            self._draft.pass_over(text, place, Reason.SIGNATURE)
            return
        if otherwise is Reason.TITLE:
            self._lists.ruled_off = None
        if (rule := self._lists.ruled_off) and not self._lists.signed_off:
            self._lists.begin({}, place)
            self._draft.problems.append(problem("army.new-list", rule, Severity.WARNING))
        head, _, rest = text.partition(":")
        # "Convoy attacker: Thor, Zeus", but not "VIP: Mobile HQ".
        if rest.strip() and role_fields(head) and not meaning("mark", head):
            self._lists.begin(role_fields(head), place)
            text, rest = rest.strip(), ""
        details = self._lists.squad
        if rest.strip() and len(text) <= LINE_LENGTH:
            # "Squad A: 3x Spider", "VIP: Mobile HQ", "Mechs: Thor, Atlas".
            ahead = {} if is_heading(head) else details_in(head)
            if ahead is not None and "prices" not in ahead:
                text, details = rest.strip(), details | ahead
                if "vip" in ahead or not self._lists.squad:
                    self._labelled_lines[place] = " ".join(ahead)
        if self._lists.signed_off:
            details = details | {"maybe_signature": True}
        self._draft.add(text, place, details | {"otherwise": otherwise} if otherwise else details)

    def done(self) -> list[Draft]:
        drafts = self._lists.done()
        for draft in drafts:
            if all(each.otherwise for each in draft.entries):
                read_sentences(draft)
            for label in ("vip", "leader", "squad"):
                labelled = (
                    it for it in draft.entries if self._labelled_lines.get(it.place) == label
                )
                for entry in list(islice(labelled, 1 if label == "vip" else None)):
                    apply_label(draft, entry, label)
        return drafts
