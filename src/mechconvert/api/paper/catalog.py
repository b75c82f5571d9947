"""A player's own weapons, enemies and waves."""

from collections.abc import Iterable

from attrs import frozen

from mechconvert.api.blocks import Block, Problems
from mechconvert.api.results import Result
from mechconvert.core.messages import ENGLISH
from mechconvert.core.problems import Place, Problem, Severity, problem
from mechconvert.core.reading.inputs import NO_FILES, Files
from mechconvert.paper.catalog import Catalog, catalog_with, load_catalog, own_uploads


@frozen(kw_only=True)
class PaperCatalogRequest:
    """A catalog `folder`, whose `paper` subfolder holds the files.

    One that `serves_all_games` may well hold nothing for this one, and gets no warning for that.
    """

    folder: str
    serves_all_games: bool = False


@frozen
class PaperCatalog(Result):
    """The catalog for other requests to take, and what its owner should know."""

    catalog: Catalog
    problems: tuple[Problem, ...]

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {"problems": [each.as_json(lang) for each in self.problems]}

    def notices(self, lang: str = ENGLISH) -> Iterable[Block]:
        return [Problems(self.problems)]

    def blocks(self, lang: str = ENGLISH) -> Iterable[Block]:
        return ()


def read_paper_catalog(request: PaperCatalogRequest, files: Files = NO_FILES) -> PaperCatalog:
    """Lay a player's files over our catalog."""
    own = own_uploads(request.folder, files)
    catalog, problems = catalog_with(own), []
    if not own and not request.serves_all_games:
        problems.append(problem("paper.nothing-own", Place(request.folder), Severity.WARNING))
    in_play = [*catalog.enemies_in_waves(), *load_catalog().enemies]
    problems += (
        problem("paper.not-in-waves", None, Severity.NOTE, enemy=enemy.label, letter=enemy.letter)
        for enemy in catalog.enemies
        if enemy not in in_play
    )
    return PaperCatalog(catalog, tuple(problems))
