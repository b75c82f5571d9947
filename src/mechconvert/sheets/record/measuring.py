"""The measuring strip to cut out, at true size."""

from collections.abc import Iterator

from mechconvert.core.messages import say
from mechconvert.sheets.document import Document
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.record.foot import foot
from mechconvert.sheets.record.marks import Mark, icon, moved, text
from mechconvert.sheets.record.stretches import STEP_CM, STRIP_CM, picture_at, stretch

_PIECE_CM = 20
_WIDE = 32.0
_TICKS = 8.0
_TAB = 16.0
_TOP = 28.0


def measuring_strip(options: PrintOptions | None = None) -> Document:
    """One page with the strip whose colours and pictures match those on junior sheets."""
    options = options or PrintOptions()
    context = {"title": say("record.strip.title", options.lang), "pages": [strip_page(options)]}
    return Document("record/sheets.html.j2", context, options)


def strip_page(options: PrintOptions) -> list[Mark]:
    """The marks on that page."""
    title = say("record.strip.title", options.lang)
    marks = [Mark("bookmark", 0, 0, 0, 0, text=title), text(title, 0, 4, 19, "bold")]
    marks.append(text(options.edition.label.text(options.lang), WIDTH, 4, 9, "quiet ending"))
    for at, key in enumerate(("make", "use", "ours")):
        marks.append(text(say(f"record.strip.{key}", options.lang), 0, 11.5 + 4.4 * at, 9, "quiet"))
    starts = range(0, STRIP_CM, _PIECE_CM)
    apart = (WIDTH - _WIDE) / (len(starts) - 1)
    for at, start in enumerate(starts):
        marks += moved(_piece(start, options.lang), at * apart, _TOP)
    return [*marks, *foot(options)]


def _piece(start: int, lang: str) -> Iterator[Mark]:
    end, length = start + _PIECE_CM, 10.0 * _PIECE_CM
    for cm in range(start, end, STEP_CM):
        yield stretch(cm, _TICKS, 10 * (cm - start), _WIDE - _TICKS, 10 * STEP_CM)
    for cm in range(start + 1, end + 1):
        style = "" if cm % STEP_CM else "bold"
        yield Mark("tick", 0, 10 * (cm - start - 1), _TICKS, 10, style, str(cm))
    if end < STRIP_CM:
        yield icon(picture_at(end), _WIDE / 2 - 4, length + 6, 8, "faint")
        yield text(say("record.strip.glue", lang), _WIDE / 2, length + 12.6, 8, "quiet centred")
    yield Mark("outline", 0, 0, _WIDE, length + _TAB * (end < STRIP_CM))
