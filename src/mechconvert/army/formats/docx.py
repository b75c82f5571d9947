"""Word's documents as lines of text: paragraphs, bullets, and tables with tabs between cells."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from mechconvert.army.formats.office import outermost, xml_parts
from mechconvert.army.formats.side_notes import struck_out
from mechconvert.army.parts import Part, Reason, passed_over
from mechconvert.core.problems import Place
from mechconvert.core.text import one_line

_MAIN, _STYLES = "word/document.xml", "word/styles.xml"
_MARGINS = ("word/comments.xml", "word/*notes.xml", "word/header*.xml", "word/footer*.xml")
_SIGNS = {"tab": " ", "br": "\n", "cr": "\n", "nobreakhyphen": "-"}


def docx_text(data: bytes, source: str) -> tuple[str, list[Part]]:
    """A document's text; and apart, what is hidden in it or stands in its margins."""
    files = xml_parts(data, source, _MAIN, _STYLES, *_MARGINS)
    document = _Document(files.pop(_STYLES, Element("styles")), Place(source))
    body = files.pop(_MAIN)
    for line in document.blocks(body):
        document.lines += line.split("\n")
    for margin in files.values():
        for text in filter(None, map(one_line, document.blocks(margin))):
            document.parts.append(passed_over(text, Place(source), Reason.COMMENT))
    if any(True for _ in body.iter("blip")):
        document.parts.append(passed_over("🖼", Place(source), Reason.ATTACHMENT))
    return "\n".join(document.lines), document.parts


class _Document:
    def __init__(self, styles: Element, place: Place) -> None:
        self._styles = {each.get("styleid"): each for each in styles.iter("style")}
        self._place = place
        self.lines: list[str] = []
        self.parts: list[Part] = []

    def blocks(self, element: Element) -> Iterator[str]:
        # A "fallback" repeats a text box for older programs.
        for block in outermost(element, "p", "tbl", "fallback"):
            if block.tag == "tbl":
                yield from self._table(block)
            elif block.tag == "p":
                text = "".join(self._runs(block, block, deleted=False))
                is_bullet = text.strip() and self._is_bullet(block)
                yield f"• {text}" if is_bullet else text
                for box in outermost(block, "txbxcontent", "fallback"):
                    yield from self.blocks(box) if box.tag != "fallback" else ()

    def _is_bullet(self, paragraph: Element) -> bool:
        styles = (self._styles.get(it.get("val")) for it in paragraph.findall("ppr/pstyle"))
        return any(it is not None and it.findall("ppr/numpr") for it in (paragraph, *styles))

    def _table(self, table: Element) -> Iterator[str]:
        above: list[str] = []
        for row in outermost(table, "tr"):
            cells: list[str] = []
            for cell in outermost(row, "tc"):
                text = "\n".join(self.blocks(cell)).strip().replace("\t", " ")
                merge = cell.find("tcpr/vmerge")
                # A merged count holds for each of its rows; a name is carried down when it is read.
                if merge is not None and merge.get("val") != "restart":
                    text = "".join(it for it in above[len(cells) :][:1] if it.isdigit())
                span = "".join(it.get("val", "") for it in cell.findall("tcpr/gridspan"))
                cells += [text, *[""] * (int(span[:2]) - 1 if span.isdecimal() else 0)]
            above = cells
            yield cells[0] if len(cells) == 1 else "\t".join(it.replace("\n", ", ") for it in cells)

    def _runs(self, element: Element, paragraph: Element, *, deleted: bool) -> Iterator[str]:
        for run in outermost(element, "r", "del", "movefrom"):
            if run.tag != "r":
                yield from self._runs(run, paragraph, deleted=True)
                continue
            text = "".join(
                (it.text or "") if it.tag in ("t", "deltext") else _SIGNS.get(it.tag, "")
                for it in run
            )
            if self._has(run, paragraph, "vanish"):
                place = self._place.at(len(self.lines) + 1)
                self.parts += [passed_over(text, place, Reason.HIDDEN)] if text.strip() else []
            elif deleted or any(self._has(run, paragraph, it) for it in ("strike", "dstrike")):
                yield struck_out(text)
            else:
                yield text

    def _has(self, run: Element, paragraph: Element, effect: str) -> bool:
        """Whether some text has an effect: its own, its style's or its paragraph's style's."""
        named = (*run.findall("rpr/rstyle"), *paragraph.findall("ppr/pstyle"))
        for holder in (run, *(self._styles.get(each.get("val")) for each in named)):
            if holder is not None and (found := holder.find(f"rpr/{effect}")) is not None:
                return found.get("val") not in ("0", "false", "off")
        return False
