"""Bytes into text."""

import codecs
import re

from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.text import plain

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_ENDS = re.compile("\r+\n|[\r\x85\u2028\u2029]")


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
