"""`mechconvert city`: City Defence."""

from mechconvert.cli.commands import Group

_COMMANDS = ("sheet", "new", "check", "simulate")

city = Group(
    "city",
    help="city-commands.help.city",
    modules={name: f"city.{name}:{name}" for name in _COMMANDS},
)
