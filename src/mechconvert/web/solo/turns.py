"""Making a choice, and taking one back."""

from collections.abc import Callable

from mechconvert.api.paper.menu import KEEP_WAITING
from mechconvert.core.messages import message
from mechconvert.web.replies import Go
from mechconvert.web.solo.record import GAMES
from mechconvert.web.visit import Visit

MOST_CHOICES = 999


def answer(visit: Visit, key: str) -> Go:
    """Answer the question that the screen showed."""
    given = visit.form.needed_whole("answer", KEEP_WAITING, MOST_CHOICES)
    return _change(visit, key, lambda answers: (*answers, given))


def undo(visit: Visit, key: str) -> Go:
    """Take back the last answer."""
    return _change(visit, key, lambda answers: answers[:-1])


def _change(visit: Visit, key: str, change: Callable[[tuple[int, ...]], tuple[int, ...]]) -> Go:
    game = visit.store.get(GAMES, key)
    if visit.form.text("turn") != game.turn:
        return Go(f"/solo/{key}", message("web-solo.moved-on"), replace=True)
    visit.store.put(GAMES, key, game.after(change(game.answers)))
    return Go(f"/solo/{key}", replace=True)
