"""Text as people really save it, made plain in one place."""

import re
import unicodedata

_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
# Zero-width marks, direction overrides, the soft hyphen and the end-of-file mark of DOS.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u00ad\x1a]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def plain(text: str) -> str:
    """Text with ordinary spaces, composed accents and no invisible marks."""
    if text.isascii():
        return text.replace("\x1a", "")
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _ODD_SPACES.sub(" ", text)))


def printable(text: str) -> str:
    """Text without the control codes that would steer a terminal."""
    return _CONTROLS.sub("\ufffd", text)


def one_line(text: str) -> str:
    """A name as it is shown: one line, single spaces, no control codes."""
    return printable(" ".join(plain(text).split()))


def whole_number(text: str) -> int | None:
    """The whole number that was typed, if one of a sane length was."""
    text = plain(text).strip()
    return int(text) if re.fullmatch(r"[+-]?\d{1,15}", text, re.ASCII) else None


def excerpt(value: object, length: int = 60) -> str:
    """The start of something that the user wrote, short enough to quote in a message."""
    text = one_line(str(value)[: length * 4])
    return text if len(text) <= length else f"{text[: length - 1]}…"
