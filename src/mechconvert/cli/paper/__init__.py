"""`mechconvert paper`: Paper 'Mech."""

from mechconvert.cli.commands import Group

_COMMANDS = ("weapons", "check", "sheet", "odds", "simulate", "best", "play")

paper = Group(
    "paper",
    help="paper-cli.group",
    modules={name: f"paper.{name}:{name}" for name in _COMMANDS},
)
