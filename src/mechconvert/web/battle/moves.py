"""What a tap does to a battle."""

from mechconvert.battle import Answer, Mark, Prefer, Roll, SetTurn
from mechconvert.battle.game import MOST_MOVES
from mechconvert.battle.saving import move_from_line
from mechconvert.battle.setup import MOST_PLAYERS, MOST_ROUNDS
from mechconvert.core.problems import InputError, problem
from mechconvert.web.addresses import address
from mechconvert.web.battle.stored import Opened
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit


def move(visit: Visit, key: str) -> Go:
    """The move that a button holds. Boxes may be tapped faster than they are drawn."""
    played = move_from_line(visit.form.text("move"))
    return Opened(visit, key).play(played, safe=isinstance(played, Mark))


def faces(visit: Visit, key: str) -> Go:
    """The faces that a player rolled on the table."""
    form = visit.form
    given = tuple(form.text(f"face-{at}") for at in range(form.needed_whole("count", 1, 999)))
    if not all(given):
        raise InputError(problem("web-battle.dice.needs-faces"))
    return Opened(visit, key).play(Roll(given))


def answer(visit: Visit, key: str) -> Go:
    """A wrong answer is no move: the same sum is shown again, with help."""
    battle, said = Opened(visit, key), visit.form.needed_whole("said", 0, 10**6)
    if (asked := battle.report.sum) and asked.answer != said and not battle.is_stale:
        return Go(address(battle.address, said=said), replace=True)
    return battle.play(Answer(said))


def undo(visit: Visit, key: str) -> Go:
    """Take back the last move, or several."""
    battle = Opened(visit, key)
    count = min(visit.form.whole("count", 1, MOST_MOVES) or 1, len(battle.report.game.moves))
    return battle.play(undo=count, undone=battle.record.undone)


def redo(visit: Visit, key: str) -> Go:
    """Play again the move that was last undone."""
    battle = Opened(visit, key)
    undone = battle.record.undone
    return battle.play(*map(move_from_line, undone[:1]), undone=undone[1:])


def prefer(visit: Visit, key: str) -> Go:
    """Whether a player does the sums, and rolls their own dice."""
    form = visit.form
    player = form.needed_whole("player", 0, MOST_PLAYERS - 1)
    chosen = Prefer(player, form.ticked("sums"), form.ticked("dice"))
    Opened(visit, key).play(chosen, safe=True)
    return Go()


def set_turn(visit: Visit, key: str) -> Go:
    """Correct the round and the turn."""
    form = visit.form
    now, last = form.needed_whole("round", 1, MOST_ROUNDS), form.whole("rounds", 1, MOST_ROUNDS)
    return Opened(visit, key).play(SetTurn(now, form.needed_whole("side", 0, 1), last))
