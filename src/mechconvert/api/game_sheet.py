"""The printed pages of Paper 'Mech or City Defence."""

from collections.abc import Iterable

from attrs import frozen

from mechconvert.api.blocks import Block, Problems
from mechconvert.api.results import Result
from mechconvert.core.messages import ENGLISH
from mechconvert.core.problems import Problem
from mechconvert.sheets.document import Document


@frozen
class GameSheet(Result):
    """Pages to save as HTML or PDF, a safe name for the PDF, and any warnings."""

    document: Document
    file_name: str
    problems: tuple[Problem, ...] = ()

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {"file": self.file_name, "problems": [each.as_json(lang) for each in self.problems]}

    def notices(self, lang: str = ENGLISH) -> Iterable[Block]:
        return [Problems(self.problems)]

    def blocks(self, lang: str = ENGLISH) -> Iterable[Block]:
        return ()
