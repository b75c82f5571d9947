"""What every result offers, whichever front end shows it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import IntEnum

from mechconvert.api.blocks import Block
from mechconvert.core.messages import ENGLISH
from mechconvert.core.problems import Problem


class Ending(IntEnum):
    """How a job went. Its value is the program's exit status."""

    DONE = 0
    FAILED = 1
    UNREADABLE = 2


class Result(ABC):
    """The answer to a request. A request that gets none raises a `MechconvertError`."""

    __slots__ = ()

    @property
    def ending(self) -> Ending:
        """`FAILED` for an illegal list, or a batch of which some files failed."""
        return Ending.DONE

    @abstractmethod
    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        """The result as `--json` prints it."""

    def notices(self, lang: str = ENGLISH) -> Iterable[Block]:
        """What to read before the result, such as the files that could not be opened."""
        return ()

    @abstractmethod
    def blocks(self, lang: str = ENGLISH) -> Iterable[Block]:
        """The result, as lines and tables."""

    def remarks(self, lang: str = ENGLISH) -> Iterable[Block]:
        """What to read after the result, such as a count or a next step."""
        return ()

    def text(self, lang: str = ENGLISH) -> str:
        """The result with its notices and remarks, as plain text."""
        blocks = (*self.notices(lang), *self.blocks(lang), *self.remarks(lang))
        return "\n".join(line for block in blocks for line in block.lines(lang))


def failure_json(problems: Iterable[Problem], lang: str = ENGLISH) -> dict[str, object]:
    """The document of a request that got no result."""
    return {"errors": [each.as_json(lang) for each in problems]}
