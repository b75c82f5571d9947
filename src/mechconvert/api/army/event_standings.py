"""A tournament's standings."""

from collections.abc import Iterator

from attrs import asdict, frozen

from mechconvert.api.army.tournament import RoundsRequest, Tournament, open_tournament, scoring_rule
from mechconvert.api.blocks import Block, Line, Problems, Table
from mechconvert.api.results import Result
from mechconvert.api.sources import finder_for
from mechconvert.army.events.standings import Score, standings
from mechconvert.army.formats.spreadsheets import csv_text
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH, Message, message, say
from mechconvert.sheets.document import Document
from mechconvert.sheets.event import event_page
from mechconvert.sheets.page import PrintOptions

_FIGURES = ("points", "wins", "draws", "losses", "byes", "opponents_points", "beaten_points")


@frozen
class Standings(Result):
    """Everyone's points and tie-breaks, best first. It holds nothing of any list."""

    tournament: Tournament
    scores: tuple[Score, ...]
    is_final: bool = False

    @property
    def heading(self) -> Message:
        """How far the event has got."""
        rounds = self.tournament.rounds.rounds
        if not rounds:
            return message("rounds.standings.before")
        if self.is_final:
            return message("rounds.standings.final", count=len(rounds))
        stage = "during" if rounds[-1].waiting else "after"
        return message(f"rounds.standings.{stage}", number=len(rounds))

    @property
    def header(self) -> list[Message]:
        """The titles of the columns of `rows`."""
        return [message(f"rounds.column.{key}") for key in ("place", "player", *_FIGURES)]

    @property
    def rows(self) -> list[list[object]]:
        """A row for each player."""
        return [
            [
                each.place,
                message("rounds.gone", name=each.player) if each.dropped else each.player,
                *(getattr(each, key) for key in _FIGURES),
            ]
            for each in self.scores
        ]

    def csv_text(self, lang: str = ENGLISH) -> str:
        """The standings for a spreadsheet."""
        header = [*(each.text(lang) for each in self.header), say("rounds.column.dropped", lang)]
        rows = (
            [each.place, each.player, *row[2:], "x" if each.dropped else ""]
            for each, row in zip(self.scores, self.rows, strict=True)
        )
        return csv_text([header, *rows], say("army.csv-separator", lang))

    def page(self, options: PrintOptions | None = None) -> Document:
        """The page that may be published."""
        context = {"heading": self.heading, "header": self.header, "rows": self.rows}
        scored = {**context, "scoring": scoring_rule()}
        return event_page("standings", self.tournament.event, scored, options)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {
            "round": len(self.tournament.rounds.rounds),
            "edition": self.tournament.event.edition.value,
            "standings": [asdict(each) for each in self.scores],
            "tie_breaks": ["opponents_points", "beaten_points", "wins"],
            "scoring": scoring_rule().text(lang),
            "problems": [each.as_json(lang) for each in self.tournament.problems],
        }

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        yield Problems(tuple(self.tournament.problems))

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        yield Line(
            f"{self.heading.text(lang)} · {self.tournament.event.edition.label.text(lang)}",
            bold=True,
        )
        yield Table(self.header, self.rows, right=(0, *range(2, len(self.header))))
        yield from (Line(), Line(scoring_rule(), paragraph=True))


def event_standings(request: RoundsRequest, finder: UnitFinder | None = None) -> Standings:
    """The standings, from every result so far."""
    tournament = open_tournament(request, finder_for(finder, ()))
    rounds = tournament.rounds
    return Standings(tournament, standings(tournament.event, rounds), rounds.is_over)
