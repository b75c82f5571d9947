"""Whether a load-out is legal, and what it weighs."""

from collections.abc import Iterator

from attrs import frozen

from mechconvert.api.blocks import Block, Line, Problems, Table, Tone
from mechconvert.api.paper.loadouts import LoadoutRequest, fitted, loadout_of
from mechconvert.api.results import Ending, Result
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.reading.inputs import NO_FILES, Files
from mechconvert.core.writing import safe_stem
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.check import LoadoutCheck, check_loadout
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import loadout_text, loadout_title
from mechconvert.paper.words import penalty_text


@frozen
class CheckedLoadout(Result):
    """A load-out and the verdict on it."""

    loadout: Loadout
    verdict: LoadoutCheck

    @property
    def ending(self) -> Ending:
        return Ending.DONE if self.verdict.legal else Ending.FAILED

    @property
    def file_name(self) -> str:
        """A safe name for the file of `as_toml`."""
        return f"{safe_stem(self.loadout.name or 'loadout')}.toml"

    def as_toml(self, lang: str = ENGLISH) -> str:
        """The load-out as a file to keep."""
        return loadout_text(self.loadout, lang)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return self.verdict.as_json(lang) | {"loadout": self.loadout.as_json()}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        loadout, verdict = self.loadout, self.verdict
        yield Line(loadout_title(loadout), bold=True)
        rows = [(at.label, fitted(loadout, at), f"{loadout.weight_at(at)} W") for at in Location]
        yield Table(None, rows, right={2}, indent="  ")
        rated, penalty = chassis().rated_weight, penalty_text(verdict.time_penalty)
        yield Line(
            message("paper-cli.check.weight", weight=verdict.weight, rated=rated, penalty=penalty)
        )
        yield Problems(verdict.problems)
        if verdict.ways_to_lighten:
            yield Line(message("paper-cli.check.lighten", rated=rated))
        for way in verdict.ways_to_lighten:
            yield Line(f"- {way.text(lang)}", "  ", paragraph=True)
        if verdict.legal:
            yield Line(message("paper-cli.check.legal"), bold=True, tone=Tone.GOOD)
        else:
            yield Line(message("paper-cli.check.illegal"), bold=True, tone=Tone.BAD)


def check_paper_loadout(request: LoadoutRequest, files: Files = NO_FILES) -> CheckedLoadout:
    """Judge a load-out, and say how to lighten one that is overweight."""
    loadout = loadout_of(request, files)
    return CheckedLoadout(loadout, check_loadout(loadout, request.catalog))
