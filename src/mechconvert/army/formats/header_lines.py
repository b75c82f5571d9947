"""The lines that head a list or a part of one: "Player: Ana", "Squad A:"."""

import re

from mechconvert.army.formats.beside_name import details_in
from mechconvert.army.formats.drafts import HeaderFields, role_fields
from mechconvert.army.formats.side_notes import is_crossing_off
from mechconvert.army.formats.words import meaning, role_in
from mechconvert.army.limits import LINE_LENGTH
from mechconvert.core.names import fold

_HEADER = re.compile(r"([^:=]{1,40}?)(?: \d{1,2})? ?(?:[:=]| [-–—] ) ?(.*)")
_TOTAL = re.compile(r"(\D{1,20}) (\d.*)")
_SENDER = re.compile(r'([^:]{1,8}): "?([^"<>@]{1,80}?)"? ?[<\[]\S+@\S+[>\]]')
FRAME = "#=-*_~[] :"
_TITLE_WORDS = 8
OWNER_FIELDS = ("player", "title", "scenario", "side")


def header_of(text: str) -> tuple[str, str] | None:
    """The field and the value of a line such as "Jugador: Ana" or "Total 198 pts"."""
    if found := _HEADER.fullmatch(text):
        key = meaning("field", found[1])
        if key in (*OWNER_FIELDS, "name", "cap", "price", "total"):
            return str(key), found[2].strip()
    if (found := _TOTAL.fullmatch(text)) and meaning("field", found[1]) in ("total", "cap"):
        return str(meaning("field", found[1])), found[2]
    return None


def headers_in(text: str) -> list[tuple[str, str]]:
    """One header, or several on a line: "Player: Ana | Side: defender"."""
    parts = [header_of(part) for part in re.split(r" ?[|;,·] ", text)]
    return list(filter(None, parts if all(parts) else [header_of(text)]))


def claimed_total(text: str) -> str:
    """The number in "111 points in total" or "En total, 111 puntos"."""
    words = fold(text).split()
    numbers = [word for word in words if word.isdigit()]
    others = {
        meaning("field", word) for word in words if not word.isdigit() and word not in ("in", "en")
    }
    return numbers[0] if len(numbers) == 1 and others in ({"total"}, {"total", "price"}) else ""


def is_title_line(text: str) -> bool:
    """Whether a line is like "Ana's list" or "Lista 2"."""
    words = fold(text).split()
    return 0 < len(words) <= _TITLE_WORDS and any(
        meaning("line", words[at]) == "list" for at in (0, -1)
    )


def role_announced(text: str) -> HeaderFields:
    """The game that "La de atacante queda así:" names. Any other words may change its sense."""
    role = role_in(text)
    if not text.endswith(":") or not role.side or not meaning("restated", " ".join(role.rest)):
        return {}
    return role_fields(f"{role.scenario or ''} {role.side}")


def sender_in(line: str) -> str:
    """The name in a pasted "From: Ana <ana@example.org>"."""
    found = _SENDER.fullmatch(line[:LINE_LENGTH])
    return found[2] if found and meaning("sender", found[1]) else ""


def is_squad_heading(text: str) -> bool:
    """Whether a line is like "Squad A:" or "Escuadra 2", and not like "Squad Spider x3"."""
    words = text.strip(FRAME).split()
    if not words or meaning("mark", words[0]) != "squad" or ":" in text.rstrip(":"):
        return False
    details = details_in(" ".join(words)) or {}
    return details.keys() == {"squad"} and (text.endswith(":") or len(words) <= 2)


def is_marked_heading(line: str) -> bool:
    """Whether a line is one of Markdown's headings that matter, and not a comment."""
    text = line.lstrip("# ")
    return bool(line.startswith("##") and role_fields(text)) or is_crossing_off(text)
