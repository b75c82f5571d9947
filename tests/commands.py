"""Every command of the program."""

import click

from mechconvert.cli.main import main


def every_command(group=main, path=()):
    """Each command and group, by the words that call it."""
    yield path, group
    if isinstance(group, click.Group):
        context = click.Context(group)
        for name in group.list_commands(context):
            yield from every_command(group.get_command(context, name), (*path, name))
