"""The XML inside a Word or an OpenDocument file."""

import io
from collections.abc import Iterator
from pathlib import PurePath
from xml.etree.ElementTree import Element

from mechconvert.army.limits import WORKBOOK_BYTES
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.archive import checked_zip, read_entry
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.xml import parse_xml


def xml_parts(data: bytes, source: str, main: str, *others: str) -> dict[str, Element]:
    """The `main` file of a package, and those that fit the `others`, without their namespaces."""
    damaged = problem("entries.bad-document", Place(source), ending=PurePath(source).suffix)
    if not data.startswith(b"PK"):
        raise InputError(damaged)
    parts = {}
    with checked_zip(io.BytesIO(data), source, WORKBOOK_BYTES) as archive:
        for entry in archive.infolist():
            if any(map(PurePath(entry.filename).match, (main, *others))):
                text = decode(read_entry(archive, entry, source), source)
                parts[entry.filename] = _plain(parse_xml(text, source).root)
    if main not in parts:
        raise InputError(damaged)
    return parts


def _plain(root: Element) -> Element:
    for each in root.iter():
        each.tag = each.tag.rpartition("}")[2]
        each.attrib = {key.rpartition("}")[2]: value for key, value in each.items()}
    return root


def outermost(element: Element, *tags: str) -> Iterator[Element]:
    """The elements with these tags inside one, but not those inside them."""
    for child in element:
        if child.tag in tags:
            yield child
        else:
            yield from outermost(child, *tags)
