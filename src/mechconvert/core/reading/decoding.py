"""Bytes into text."""

import re

from ftfy import guess_bytes
from ftfy.badness import is_bad

from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.text import plain

_LINE_ENDS = re.compile("\r+\n|[\r\x85\u2028\u2029]")


def decode(data: bytes, source: str) -> str:
    """Bytes as text with plain spaces and line ends: UTF-8, UTF-16 or Windows-1252."""
    try:
        text, encoding = guess_bytes(data)
    except UnicodeError:
        raise InputError(problem("core.not-text", Place(source))) from None
    # No text holds a zero: this is a picture, say, or UTF-16 without the mark that tells it.
    # Garbled accents are a file with two encodings in it, which only a guess could tell apart.
    if "\x00" in text or (not encoding.startswith("utf") and is_bad(text)):
        raise InputError(problem("core.not-text", Place(source)))
    if any(end in text for end in "\r\x85\u2028\u2029"):
        text = _LINE_ENDS.sub("\n", text)
    return plain(text)
