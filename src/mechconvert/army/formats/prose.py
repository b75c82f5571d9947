"""Telling what people write around a list from the list itself."""

import re
from functools import lru_cache

from mechconvert.army.formats.drafts import Draft
from mechconvert.army.formats.lines import is_itemised, names_in
from mechconvert.army.formats.words import holds, leading, meaning
from mechconvert.army.limits import LINE_LENGTH, PARAGRAPH_LENGTH
from mechconvert.army.parts import Fate, Reason
from mechconvert.core.names import fold

_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ADDRESS = re.compile(r"\S+@\S+\.\w+|(?:https?://|www\.)\S+|\+?\d[\d ().-]{8,}")
_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"(?<=\w{2})[.!]+(?: |$)")
_GREETING_END = re.compile(r" [-–—] |[,:!.] ")
_WRAPPED_AT = 55


def opening(text: str) -> str | None:
    """What the first words of a line make it: a "greeting", a "closing" or a "postscript"."""
    kind, _ = leading("line", fold(text[:100]).split())
    return kind if kind in ("greeting", "closing", "postscript") else None


def opens_quotation(line: str) -> bool:
    """Whether a line is like "Ana wrote:"."""
    return line.endswith(":") and meaning("line", line.rpartition(" ")[2]) == "quoting"


@lru_cache(maxsize=4096)
def why_no_units(text: str, line: str = "") -> Reason | None:
    """Why a bare text is no line of units, if it is none. `line` has its bullet too."""
    if len(text) > PARAGRAPH_LENGTH:
        return None
    head, colon, _ = text.partition(":")
    if (colon and meaning("line", head) in ("mail", "event")) or _ADDRESS.fullmatch(text):
        return Reason.MAIL
    if meaning("line", text) == "original":
        return Reason.MAIL
    if colon and meaning("line", head) == "other-game":
        return Reason.OTHER_GAME
    if (
        opening(text)
        or opens_quotation(text)
        or (not is_itemised(line or text) and _is_sentence(text))
    ):
        return Reason.SENTENCE
    return None


def _is_sentence(text: str) -> bool:
    words = _plain_words(text)
    common = [word for word in words if meaning("prose", word)]
    if not words or (not common and len(text) > LINE_LENGTH):
        return False
    if len(text) > LINE_LENGTH or (meaning("prose", words[0]) == "opening"):
        return True
    # A pilot's or a squad's name may hold any word, so only the units' own names tell.
    words = _plain_words(" ".join(names := names_in(text)))
    common = [word for word in words if meaning("prose", word) and not word.isupper()]
    is_closed = text.rstrip(" )").endswith((".", "!", "?", ":", "…"))
    if len(common) >= 2 or (
        common and (is_closed or len(words) >= 4 or sum(map(str.islower, words)) >= 2)
    ):
        return True
    longest = max(sum(word.islower() for word in name.split()) for name in names)
    return is_closed and longest >= 3


def _plain_words(text: str) -> list[str]:
    return _WORD.findall(_BRACKETS.sub(" ", text[: 2 * LINE_LENGTH]).strip() or text[:LINE_LENGTH])


def runs_on(above: str, text: str) -> bool:
    """Whether a line is the rest of a sentence that a mail program wrapped."""
    is_open = len(above) >= _WRAPPED_AT and (above[-1].isalnum() or above[-1] == ",")
    return (
        is_open
        and len(text) <= LINE_LENGTH
        and not is_itemised(text)
        and text.endswith((".", "!", "?", ":"))
    )


def without_courtesy(text: str) -> tuple[str, str]:
    """A line of units, and the "please" or the "gracias" that ends it."""
    words = text.split(" ")
    for at in range(max(1, len(words) - 3), len(words)):
        if meaning("courtesy", last := " ".join(words[at:])):
            return " ".join(words[:at]).rstrip(",."), last
    return text, ""


def units_in_sentence(text: str) -> str:
    """What follows "my list is", "llevo" or "here is my list:" in a sentence."""
    if len(text) > LINE_LENGTH:
        return ""
    head, colon, rest = text.rpartition(": ")
    if not (colon and (holds("line", head, "list") or holds("lead", head))):
        words = text.split()
        ends = (
            end
            for end in range(len(words), 0, -1)
            for start in range(max(0, end - 4), end)
            if meaning("lead", " ".join(words[start:end]))
        )
        rest = " ".join(words[next(ends, len(words)) :])
    return _SENTENCE_END.split(rest)[0].strip() or _after_greeting(text)


def _after_greeting(text: str) -> str:
    """The names in "Hi Sam - Thor, Zeus". One alone may well be whoever is greeted."""
    pieces = _GREETING_END.split(text, maxsplit=1)
    if len(pieces) < 2 or opening(text) != "greeting":
        return ""
    rest, _ = without_courtesy(_SENTENCE_END.split(pieces[1])[0].strip())
    names = names_in(rest)
    are_names = len(names) > 1 and all(name[:1].isupper() for name in names)
    return rest if are_names and not why_no_units(rest) else ""


def read_sentences(draft: Draft) -> None:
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
