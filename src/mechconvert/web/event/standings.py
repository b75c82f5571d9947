"""The standings, and the view for a projector. Neither reads any list."""

from pathlib import PurePosixPath

from mechconvert.api.army.event_standings import Standings, event_standings
from mechconvert.api.army.tournament import scoring_rule
from mechconvert.web.event.run_rounds import shown_round
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.replies import Download, Print, Screen
from mechconvert.web.visit import Visit

# With more players, the tables and the standings do not fit on one screen together.
_MOST_SIDE_BY_SIDE = 36


def _standings(desk: Desk) -> Standings:
    return event_standings(desk.rounds_request, desk.finder)


def standings(visit: Visit, key: str) -> Screen:
    """Everyone's points and tie-breaks."""
    desk = Desk(visit, key)
    table = _standings(desk)
    problems = list(table.tournament.problems)
    return desk.screen("standings", table=table, scoring=scoring_rule(), problems=problems)


def hand_out(visit: Visit, key: str) -> Download | Print:
    """The standings as a page, or as a spreadsheet."""
    desk = Desk(visit, key)
    table = _standings(desk)
    if visit.form.ticked("csv"):
        name = f"{PurePosixPath(desk.saved.file).stem}-standings.csv"
        return Download(name, table.csv_text(visit.lang))
    return Print(table.page(visit.print_options), table.heading.text(visit.lang))


def projector(visit: Visit, key: str) -> Screen:
    """The current tables and the standings, or just one of the two, in large letters."""
    desk = Desk(visit, key)
    table, paired, show = _standings(desk), shown_round(desk, None), visit.form.text("show")
    if not show and paired and len(table.scores) > _MOST_SIDE_BY_SIDE:
        show = "standings" if all(each.game.is_over for each in paired.tables) else "tables"
    return desk.screen("projector", table=table, paired=paired, show=show)
