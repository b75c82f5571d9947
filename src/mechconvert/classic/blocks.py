"""The tagged blocks of a .blk file, which only look like XML."""

import re
from collections.abc import Callable
from typing import TypeVar

from mechconvert.classic import numbers
from mechconvert.core.problems import InputError, Place, problem

T = TypeVar("T")

_TAG = re.compile(r"^[ \t]*<(/?)([^<>\n]{1,60})>[ \t\r]*$", re.MULTILINE)


class Blocks:
    """Each tag's first block. A block ends at the next tag, so an unclosed one does no harm."""

    def __init__(self, text: str, source: str) -> None:
        self.source, self._text = source, text
        self._spans: dict[str, tuple[int, int]] = {}
        tags = list(_TAG.finditer(text))
        ends = [*(tag.start() for tag in tags[1:]), len(text)]
        for tag, end in zip(tags, ends, strict=False):
            if not tag[1]:
                self._spans.setdefault(" ".join(tag[2].lower().split()), (tag.end(), end))
        self.tags = self._spans.keys()
        self.unit_count = sum(not tag[1] and tag[2].lower() == "unittype" for tag in tags)
        self.is_cut_short = bool(tags) and not tags[-1][1]

    def lines(self, tag: str) -> list[str]:
        """A block's lines, without blanks and comments."""
        start, end = self._spans.get(tag, (0, 0))
        lines = map(str.strip, self._text[start:end].split("\n"))
        return [line for line in lines if line and not line.startswith("#")]

    def text(self, tag: str) -> str:
        """A block's first line."""
        return next(iter(self.lines(tag)), "")

    def place(self, tag: str) -> Place:
        """Where a block starts."""
        return Place(self.source, self._text.count("\n", 0, self._spans[tag][0]) + 1, f"<{tag}>")

    def figures(self, tag: str, read: Callable[[str], T]) -> list[T]:
        """The figures of a block that must be there."""
        if not self.lines(tag):
            raise InputError(problem("classic.missing-line", Place(self.source), key=f"<{tag}>"))
        try:
            return [read(line) for line in self.lines(tag)]
        except numbers.BadNumberError as error:
            raise error.at(self.place(tag)) from None

    def equipment(self) -> dict[str, list[str]]:
        """The lines of every block of equipment, by its tag."""
        blocks = {tag: self.lines(tag) for tag in self.tags if tag.endswith("equipment")}
        if sum(map(len, blocks.values())) > 10 * numbers.MOST_ITEMS:
            place = Place(self.source)
            raise InputError(problem("classic.too-many", place, most=numbers.MOST_ITEMS))
        return blocks
