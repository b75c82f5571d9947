"""A stored game: its load-out, its seed and its answers."""

import zlib

from attrs import evolve, frozen

from mechconvert.api.paper.play import PaperGame, PaperPlayRequest, play_paper
from mechconvert.paper.engine import Ending
from mechconvert.web.own_loadouts import loadout_file
from mechconvert.web.paper_catalog import CatalogFiles, catalog_of
from mechconvert.web.store import Drawer


@frozen(kw_only=True)
class SoloGame:
    """`loadout` is the text of its file. `wave`, `ending` and `score` serve lists of games.

    It has its own copy of the player's `catalog`, without which its answers would mean other moves.
    """

    title: str
    loadout: str
    seed: int
    started: str
    answers: tuple[int, ...] = ()
    wave: int = 1
    ending: Ending | None = None
    score: int = 0
    catalog: CatalogFiles = ()

    @property
    def turn(self) -> str:
        """It changes with every answer, so that a tap on an outdated screen can be told."""
        return f"{len(self.answers)}-{zlib.crc32(repr(self.answers).encode()):x}"

    def played(self) -> PaperGame:
        """The table, and the next question or the outcome."""
        source, catalog = loadout_file(self.loadout), catalog_of(self.catalog)
        return play_paper(
            PaperPlayRequest(source=source, seed=self.seed, answers=self.answers, catalog=catalog)
        )

    def after(self, answers: tuple[int, ...]) -> "SoloGame":
        """The game with these answers in place of its own, which must be legal."""
        record = evolve(self, answers=answers)
        played = record.played()
        ending, score = (end.ending, end.score) if (end := played.outcome) else (None, 0)
        return evolve(record, wave=played.game.wave, ending=ending, score=score)


GAMES = Drawer("solo", SoloGame)


def best_games(games: dict[str, SoloGame]) -> list[str]:
    """The ids of the games won, by score; of two that tie, the earlier first."""
    won = (key for key, game in games.items() if game.ending is Ending.VICTORY)
    return sorted(won, key=lambda key: (-games[key].score, games[key].started, key))
