"""The standings, which read no list."""

from attrs import evolve

from mechconvert.api.army.event_standings import Standings, event_standings
from mechconvert.api.army.tournament import scoring_rule
from mechconvert.web.event.saved_event import Desk
from mechconvert.web.replies import Download, Print, Screen
from mechconvert.web.visit import Visit


def standings_of(desk: Desk) -> Standings:
    """The standings, which are final once the round that was to be the last is complete."""
    table = event_standings(desk.rounds_request, desk.finder)
    stored = evolve(table.tournament.rounds, last_round=desk.saved.last_round)
    return evolve(table, is_final=table.is_final or stored.is_over)


def standings(visit: Visit, key: str) -> Screen:
    """Everyone's points and tie-breaks."""
    desk = Desk(visit, key)
    table = standings_of(desk)
    problems = list(table.tournament.problems)
    return desk.screen("standings", table=table, scoring=scoring_rule(), problems=problems)


def hand_out(visit: Visit, key: str) -> Download | Print:
    """The standings as a page, or as a spreadsheet."""
    desk = Desk(visit, key)
    table = standings_of(desk)
    if visit.form.ticked("csv"):
        return Download(desk.download_name("standings", "csv"), table.csv_text(visit.lang))
    return Print(table.page(visit.print_options), table.heading.text(visit.lang))
