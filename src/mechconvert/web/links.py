"""Links that carry a record after their `#`, which a browser sends to no server."""

import base64
import zlib
from typing import TypeVar

from mechconvert.core.problems import InputError, problem
from mechconvert.web.limits import LINK_BYTES
from mechconvert.web.versioned import damaged, opened, packed, record_in

T = TypeVar("T")


def link_code(value: object) -> str:
    """A record as the last part of an address."""
    data = packed(value).encode()
    if len(data) > LINK_BYTES:
        raise InputError(problem("web.link.too-long"))
    return base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def from_link(code: str, record: type[T]) -> T:
    """The record in a link. It is someone else's input: show it, and store only a new copy."""
    expanding = zlib.decompressobj()
    try:
        data = expanding.decompress(base64.urlsafe_b64decode(f"{code}=="), LINK_BYTES + 1)
    except (ValueError, zlib.error):
        raise damaged("link") from None
    if not expanding.eof:
        raise damaged("link")
    return record_in(opened(data, "link"), record, "link")


def qr_code(address: str) -> str | None:
    """An address as a picture's `data:` URL, or None if no QR code holds so much."""
    import segno

    try:
        code = segno.make_qr(address, error="l")
    except segno.DataOverflowError:
        return None
    return str(code.svg_data_uri(scale=4, border=4, dark="#16202a", light="#fff"))
