"""Text as people really save it, made plain in one place."""

import codecs
import re
import unicodedata

from mechconvert.core.problems import InputError, Place, problem

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
# Zero-width marks, direction overrides, the soft hyphen and the end-of-file mark of DOS.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u00ad\x1a]")
_LINE_ENDS = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def decode(data: bytes, source: str) -> str:
    """Bytes as text with plain spaces and line ends: UTF-8, UTF-16 or Windows-1252."""
    try:
        text = _decoded(data)
    except UnicodeError:
        raise InputError(problem("core.not-text", Place(source))) from None
    if "\x00" in text:
        raise InputError(problem("core.not-text", Place(source)))
    if text.isascii() and "\r" not in text and "\x1a" not in text:
        return text
    return plain(_LINE_ENDS.sub("\n", text))


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    start = data[:64]
    # Without a mark, UTF-16 shows as a zero in most odd, or most even, bytes.
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if start[offset::2].count(0) > len(start) // 4:
            return data.decode(encoding)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Byte by byte, because a UTF-8 file may hold one line pasted from an older editor.
        return re.sub(
            "[\udc80-\udcff]",
            lambda stray: bytes([ord(stray[0]) - 0xDC00]).decode("cp1252", errors="replace"),
            data.decode("utf-8", errors="surrogateescape"),
        )


def plain(text: str) -> str:
    """Text with ordinary spaces, composed accents and no invisible marks."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _ODD_SPACES.sub(" ", text)))


def printable(text: str) -> str:
    """Text without the control codes that would steer a terminal."""
    return _CONTROLS.sub("\ufffd", text)


def one_line(text: str) -> str:
    """A name as it is shown: one line, single spaces, no control codes."""
    return printable(" ".join(plain(text).split()))


def excerpt(value: object, length: int = 60) -> str:
    """The start of something that the user wrote, short enough to quote in a message."""
    text = one_line(str(value)[: length * 4])
    return text if len(text) <= length else f"{text[: length - 1]}…"
