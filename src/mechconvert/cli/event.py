"""`mechconvert event`: a tournament, from its rules to its tables."""

from mechconvert.cli.commands import Group

event = Group(
    "event",
    help="army_help.event-group",
    modules={
        "new": "event_new:new",
        "announce": "event_announce:announce",
        "approve": "event_approve:approve",
        "check": "event_check:check",
        "match": "event_match:match",
        "print": "event_print:print_packs",
        "pair": "event_rounds:pair",
        "result": "event_rounds:result",
        "standings": "event_rounds:standings",
    },
)
