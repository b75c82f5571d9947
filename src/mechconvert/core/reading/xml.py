"""XML files, read within limits and with the line of every element."""

from xml.etree.ElementTree import Element, TreeBuilder

from attrs import frozen
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from mechconvert.core.limits import NESTING
from mechconvert.core.problems import InputError, Place, problem


@frozen
class XmlFile:
    """A parsed file whose tags and attribute names are in lower case."""

    source: str
    root: Element
    lines: dict[Element, int]

    def place(self, element: Element) -> Place:
        """Where an element starts."""
        return Place(self.source, self.lines[element], f"<{element.tag[:40]}>")


class _Builder(TreeBuilder):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.parser = DefusedXMLParser(target=self)
        self.lines: dict[Element, int] = {}
        self._source, self._depth = source, 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        line = self.parser.parser.CurrentLineNumber
        self._depth += 1
        if self._depth > NESTING:
            raise InputError(problem("core.too-deep", Place(self._source, line)))
        element = super().start(tag.lower(), {key.lower(): it for key, it in attributes.items()})
        self.lines[element] = line
        return element

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag.lower())


def parse_xml(text: str, source: str) -> XmlFile:
    """Parse text. A file that defines entities is refused: they can expand without end."""
    builder = _Builder(source)
    # The declaration must come first, so blank lines above it move to after it.
    start = text.lstrip()
    blank = "\n" * text.count("\n", 0, len(text) - len(start))
    try:
        builder.parser.feed(start.replace(">", f">{blank}", 1))
        return XmlFile(source, builder.parser.close(), builder.lines)
    except DefusedXmlException:
        raise InputError(problem("core.xml-entities", Place(source))) from None
    except ParseError as error:
        raise InputError(problem("core.bad-xml", Place(source, error.position[0]))) from None
