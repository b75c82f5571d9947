"""`mechconvert event`: a tournament, from its rules to its tables."""

from mechconvert.cli.commands import Group

event = Group(
    "event",
    help="army_help.event-group",
    modules={
        "new": "event_new:new",
        "check": "event_check:check",
        "match": "event_match:match",
        "print": "event_print:print_packs",
    },
)
