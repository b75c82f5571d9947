"""The two pages of rules. Their numbers are the engine's, and a dagger marks our rulings."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

from mechconvert.core.messages import Message, message, say, table
from mechconvert.paper.chassis import MOUNTS, Location, chassis
from mechconvert.paper.damage import DESTROYED, SLOWED, WEAPON_CIRCLES
from mechconvert.paper.radar import RANGES, SECTORS, Side, Space
from mechconvert.paper.weapons import Keyword, keyword_notes
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.paper import marks
from mechconvert.sheets.paper.drawing import Arrow
from mechconvert.sheets.paper.example import Moment, worked_turn
from mechconvert.sheets.paper.layout import Frame
from mechconvert.sheets.paper.marks import Mark, Marks, centred, paragraph

_SECTIONS_ON_THE_LEFT = 4
_TOP, _COLUMN, _SECOND = 9.0, 94.0, 100.0
_KEY_TOP, _KEY_ROW = 19.0, 10.2


@frozen
class Rules:
    """The rules in two columns, then the key, the keywords, the worked turn and the fine points.

    A section is its heading and then its points.
    """

    columns: list[tuple[Frame, list[list[str]]]]
    key_frame: Frame
    key: list[Mark]
    keywords_frame: Frame
    keywords: list[tuple[str, str]]
    example_frame: Frame
    example: list[Moment]
    fine_points: list[str]
    footer: list[Mark]


def rules_pages(options: PrintOptions) -> Rules:
    """Everything that it takes to play from our sheet."""
    lang, height = options.lang, options.height - _TOP - 4
    words: Mapping[str, Any] = table("paper-rules", lang)
    figures = _figures()

    def section(key: str) -> list[str]:
        return Message(f"paper-rules.{key}", figures).text(lang).splitlines()

    sections = [section(f"section.{key}") for key in words["section"]]
    halves = (0, sections[:_SECTIONS_ON_THE_LEFT]), (_SECOND, sections[_SECTIONS_ON_THE_LEFT:])
    below_key = _KEY_TOP + len(words["key"]) * _KEY_ROW
    return Rules(
        columns=[(Frame(x, _TOP, _COLUMN, height), half) for x, half in halves],
        key_frame=Frame(0, _TOP, _COLUMN, _KEY_TOP - _TOP),
        key=list(_key(figures, lang)),
        keywords_frame=Frame(0, below_key, _COLUMN, _TOP + height - below_key),
        keywords=[(each.label.text(lang), _explained(each, lang)) for each in Keyword],
        example_frame=Frame(_SECOND, _TOP, _COLUMN, height),
        example=list(worked_turn()),
        fine_points=section("fine-points"),
        footer=list(marks.footer(options, say("paper-sheet.ours", lang))),
    )


def weight_steps(count: int) -> list[Message]:
    """The first few bands of overweight: "13-14 W +1 T"."""
    rated, step = chassis().rated_weight, chassis().weight_step
    highs = range(rated + step, rated + step * count + 1, step)
    return [
        message(
            "paper-sheet.weight-band",
            low=high - step + 1,
            high=high,
            penalty=chassis().time_penalty(high),
        )
        for high in highs
    ]


def _figures() -> dict[str, object]:
    rules = chassis()
    sectors = {
        side.value: "-".join(str(each) for each in SECTORS if Space(0, each).side is side)
        for side in Side
    }
    ranges = [
        message("paper-rules.range", letter=message(f"paper.range-letter.{each}"), name=each.label)
        for each in RANGES
    ]
    return sectors | {
        "mounts": len(MOUNTS),
        "rated": rules.rated_weight,
        "bands": weight_steps(3),
        "base": rules.base_armour,
        "most": rules.most_armour,
        "move_time": rules.move_time,
        "repair": rules.repair_roll,
        "slowed": SLOWED.number,
        "destroyed": DESTROYED.number,
        "last_circle": WEAPON_CIRCLES,
        "ranges": ranges,
    }


def _explained(keyword: Keyword, lang: str) -> str:
    notes = [each.text(lang) for each in keyword_notes(keyword)]
    return " ".join([say(f"paper.rule.{keyword}", lang), *notes])


def _key(figures: Mapping[str, object], lang: str) -> Marks:
    for row, name in enumerate(table("paper-rules", lang)["key"]):
        y = _KEY_TOP + (row + 0.5) * _KEY_ROW
        yield from _icon(name, 6.5, y, lang)
        text = Message(f"paper-rules.key.{name}", figures).text(lang)
        yield paragraph(Frame(15, y - 3.7, _COLUMN - 15, 8), text, 9)


def _icon(name: str, x: float, y: float, lang: str) -> Iterator[Mark]:
    """One of the sheet's icons, centred on a point."""
    match name:
        case "box":
            yield from marks.box(x - 4.15, y - 4.15, "1-3")
        case "power-and-time":
            yield centred(x - 3.2, y, "P3", 11, "bold", 6)
            yield centred(x + 3.2, y, "T2", 11, "bold accent", 6)
        case "circle":
            yield from marks.circle(x - 2.6, y, 1)
            yield from marks.circle(x + 2.6, y, 2)
        case "shield":
            yield from marks.shield(x - 4.7, y - 5.5, chassis().base_armour)
        case "range":
            yield from marks.pill(x, y, (9.4, 6.4), say("paper.range-letter.medium", lang), 10.5)
        case "arc":
            yield marks.arc_dial(x, y, Location.LEFT_SHOULDER)
        case "arrows":
            arrows = [Arrow((2, 3), 180, solid=True), Arrow((6, 3), 0, solid=False)]
            yield Mark("arrows", Frame(x - 4, y - 3, 8, 6), shows=arrows)
        case "spill":
            yield marks.shape("spill-line", x - 6, y - 0.3, 12, 0.6)
            yield from marks.pill(x, y, (5.4, 3.3), "1-2", 7, "spill")
        case "weight":
            yield centred(x, y, "3 W", 8.5, "quiet", 9)
        case _:
            raise ValueError(f"no icon is called {name}")
