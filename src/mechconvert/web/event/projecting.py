"""The view for a projector, in the largest letters that fit. It reads no list."""

from itertools import product
from math import ceil

from mechconvert.web.event.run_rounds import shown_round
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.event.standings import standings_of
from mechconvert.web.replies import Screen
from mechconvert.web.visit import Visit

# With more players, the tables and the standings do not fit on one screen together.
_MOST_SIDE_BY_SIDE = 36
# In letters: the width of a table's and of a score's column, a row's height, and the headings'.
_TABLE, _SCORE, _ROW, _HEADINGS = 19, 12.5, 1.75, 7
_FEWEST_LETTERS_ACROSS = 40
_USUAL_SHAPE = 16 / 9


def projector(visit: Visit, key: str) -> Screen:
    """The current tables and the standings, or just one of the two."""
    desk = Desk(visit, key)
    table, paired, show = standings_of(desk), shown_round(desk, None), visit.form.text("show")
    if not show and paired and (table.is_final or len(table.scores) > _MOST_SIDE_BY_SIDE):
        show = "standings" if all(each.game.is_over for each in paired.tables) else "tables"
    games = [each.game for each in paired.tables] if paired and show != "standings" else []
    scores = table.rows if not games or show != "tables" else []
    scenarios = {game.scenario for game in games}
    return desk.screen(
        "projector",
        table=table,
        paired=paired,
        show=show,
        games=games,
        scores=scores,
        scenario=next(iter(scenarios)) if len(scenarios) == 1 else None,
        is_ranked=any(each.points for each in table.scores),
        layout=_layout(len(games), len(scores), _TABLE + 5 * (len(scenarios) > 1)),
    )


def _layout(games: int, scores: int, table_width: float) -> str:
    """The style that gives each list its columns, and the letters their size."""

    def letters(columns: tuple[int, ...]) -> tuple[float, float]:
        left, right = columns
        rows = max(ceil(games / left), ceil(scores / right))
        across = left * table_width * bool(games) + right * _SCORE * bool(scores) + 4
        return max(across, _FEWEST_LETTERS_ACROSS), rows * _ROW + _HEADINGS

    def room(columns: tuple[int, ...]) -> float:
        across, down = letters(columns)
        return max(across, down * _USUAL_SHAPE)

    left, right = best = min(product(range(1, 9), repeat=2), key=room)
    across, down = letters(best)
    return (
        f"--letters: min({100 / across:.2f}vw, {100 / down:.2f}vh); --tables: {left}; "
        f"--scores: {right}; --shares: {left * table_width}fr {right * _SCORE}fr"
    )
