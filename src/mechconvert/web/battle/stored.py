"""A battle in the browser's storage, and one that a request has opened."""

import json
import zlib

from attrs import evolve, frozen

from mechconvert.api.battle.briefing import BattleBriefing, brief_battle
from mechconvert.api.battle.playing import BattleReport, PlayRequest, play_battle
from mechconvert.battle import Move
from mechconvert.battle.saving import move_line
from mechconvert.core.messages import message
from mechconvert.web.battle import looks
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.store import Drawer
from mechconvert.web.visit import Visit


@frozen(kw_only=True)
class StoredBattle:
    """The library's `saved` text, and the lines lately `undone`, the next to redo first.

    `round` and `over` are for the list of games. `rewarded` pieces have had their battle
    added to their list.
    """

    title: str
    saved: str
    undone: tuple[str, ...] = ()
    round: int = 1
    over: bool = False
    rewarded: tuple[int, ...] = ()


BATTLES = Drawer("battle", StoredBattle)


def stored(report: BattleReport, lang: str) -> StoredBattle:
    """A battle that is new to this browser."""
    return _as_of(StoredBattle(title=report.title.text(lang), saved=""), report)


def _as_of(record: StoredBattle, report: BattleReport) -> StoredBattle:
    return evolve(record, saved=report.saved, round=report.now.round, over=bool(report.game.finish))


class Opened:
    """One battle, for one request."""

    def __init__(self, visit: Visit, key: str) -> None:
        self.visit, self.key, self.path = visit, key, f"/battle/{key}"
        self.record = visit.store.get(BATTLES, key)
        self.report = play_battle(PlayRequest(saved=self.record.saved, source=self.record.title))
        self.now = self.report.now

    @property
    def stamp(self) -> str:
        """Changes with every move. A form carries it, so a second tap or tab hits nothing."""
        return f"{zlib.crc32(self.record.saved.encode(errors='replace')):x}"

    @property
    def is_stale(self) -> bool:
        """Whether the form was drawn before the last move."""
        return self.visit.form.text("stamp") != self.stamp

    @property
    def is_rolling(self) -> bool:
        """Whether dice are on the table, and must be dealt with first."""
        return bool(self.now.firing or self.now.risks)

    @property
    def briefing(self) -> BattleBriefing:
        """How to set the table up, and how to win."""
        return brief_battle(self.now.setup)

    @property
    def address(self) -> str:
        """Of the table. Each turn and each shot has its own, so that it opens at its top."""
        return f"{self.path}/at/{_scene(self.report)}"

    def screen(self, template: str, **context: object) -> Screen:
        """One of the battle's screens."""
        shared = {"battle": self, "now": self.now, "report": self.report, "looks": looks}
        return screen(f"battle/{template}", move=_move_text, **shared, **context)

    def play(
        self, *moves: Move, undo: int = 0, undone: tuple[str, ...] = (), safe: bool = False
    ) -> Go:
        """Save the battle after some moves. A `safe` move means the same whatever came before."""
        if self.is_stale and not safe:
            return Go(notice=message("web-battle.moved-on"))
        before = self.report
        after = play_battle(PlayRequest(saved=self.record.saved, undo=undo, moves=moves))
        taken = map(move_line, before.game.moves[len(before.game.moves) - undo :])
        record = evolve(_as_of(self.record, after), undone=(*taken, *undone))
        self.visit.store.put(BATTLES, self.key, record)
        self.record, self.report, self.now = record, after, after.now
        if self.visit.form.ticked("stay") and _scene(before) == _scene(after):
            return Go()
        return Go(self.address, replace=True)


def _scene(report: BattleReport) -> str:
    now = report.now
    if now.firing:
        return f"shot-{max((step.shot for step in now.firing.shown(report.sum)), default=0) + 1}"
    return (
        "heat" if now.risks else "objective" if now.asks else f"{now.turns.round}-{now.turns.goes}"
    )


def _move_text(name: str, /, **fields: object) -> str:
    """A move as a button's value, in the form that a saved battle has it."""
    return json.dumps({"move": name, **fields})
