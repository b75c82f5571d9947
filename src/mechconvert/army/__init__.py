"""MechGame's army lists and tournaments: reading, checking, building and reporting."""

from typing import TYPE_CHECKING

from mechconvert.core.exports import on_demand

if TYPE_CHECKING:
    from mechconvert.army.building import NoForceError, build_force, build_opponents
    from mechconvert.army.checksums import catalog_fingerprint, unit_fingerprint
    from mechconvert.army.entrants import Entrant, EventCheck, Status
    from mechconvert.army.entries import check_entries
    from mechconvert.army.event_file import event_text, read_event
    from mechconvert.army.events import Approval, Event
    from mechconvert.army.forces import Member, Verdict
    from mechconvert.army.lists import ArmyList, Entry
    from mechconvert.army.matches import Match, match_lists
    from mechconvert.army.reading import is_list_file, parse_lists, read_lists
    from mechconvert.army.referee import Referee
    from mechconvert.army.reports import reply_text, report_csv
    from mechconvert.army.scenarios import Scenario, Side
    from mechconvert.army.writing import lists_text, save_lists
else:
    __getattr__ = on_demand(
        __name__,
        {
            "building": ["NoForceError", "build_force", "build_opponents"],
            "checksums": ["catalog_fingerprint", "unit_fingerprint"],
            "entrants": ["Entrant", "EventCheck", "Status"],
            "entries": ["check_entries"],
            "event_file": ["event_text", "read_event"],
            "events": ["Approval", "Event"],
            "forces": ["Member", "Verdict"],
            "lists": ["ArmyList", "Entry"],
            "matches": ["Match", "match_lists"],
            "reading": ["is_list_file", "parse_lists", "read_lists"],
            "referee": ["Referee"],
            "reports": ["reply_text", "report_csv"],
            "scenarios": ["Scenario", "Side"],
            "writing": ["lists_text", "save_lists"],
        },
    )

__all__ = [
    "Approval",
    "ArmyList",
    "Entrant",
    "Entry",
    "Event",
    "EventCheck",
    "Match",
    "Member",
    "NoForceError",
    "Referee",
    "Scenario",
    "Side",
    "Status",
    "Verdict",
    "build_force",
    "build_opponents",
    "catalog_fingerprint",
    "check_entries",
    "event_text",
    "is_list_file",
    "lists_text",
    "match_lists",
    "parse_lists",
    "read_event",
    "read_lists",
    "reply_text",
    "report_csv",
    "save_lists",
    "unit_fingerprint",
]
