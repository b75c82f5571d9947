"""Where playing starts: the games to go on with, new ones, and battles as files."""

from mechconvert.api.battle.playing import PlayRequest, play_battle
from mechconvert.api.battle.starting import first_forces
from mechconvert.core.reading.decoding import decode
from mechconvert.web.battle.stored import BATTLES, Opened, stored
from mechconvert.web.forms import beside
from mechconvert.web.replies import Download, Go, Screen, screen
from mechconvert.web.visit import Visit


def play(visit: Visit) -> Screen:
    """The hub."""
    return screen(
        "battle/play",
        battles=visit.store.all(BATTLES),
        faults=visit.store.faults(BATTLES),
        mechs=[force.members[0].unit for force in first_forces()],
    )


def again(visit: Visit, key: str) -> Go:
    """A new battle with the same players and units."""
    report = Opened(visit, key).report.rematch()
    return Go(f"/battle/{visit.store.add(BATTLES, stored(report, visit.lang))}")


def export(visit: Visit, key: str) -> Download:
    """The battle as a file that opens again; or its log, to read."""
    battle = Opened(visit, key)
    if visit.form.ticked("log"):
        return Download(f"{battle.record.title}.txt", f"{battle.report.text(visit.lang)}\n")
    return Download(f"{battle.record.title}.jsonl", f"{battle.record.saved}\n")


def take_in(visit: Visit) -> Go:
    """Open a battle's file, as a new copy."""
    with beside("file"):
        file = visit.form.uploads("file")[0]
        report = play_battle(PlayRequest(saved=decode(file.data, file.name), source=file.name))
    return Go(f"/battle/{visit.store.add(BATTLES, stored(report, visit.lang))}")
