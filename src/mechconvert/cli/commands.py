"""Commands and options whose help comes from the message tables.

Wherever click takes help text, these take a message key. A command's key names a table with
`summary`, `details` and `examples`.
"""

import re
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, TypeVar

import click

from mechconvert.api.choices import RequestError
from mechconvert.cli.language import language, words
from mechconvert.core.messages import languages, table
from mechconvert.core.text import printable

F = TypeVar("F", bound=Callable[..., Any])


def _local(text: str) -> str:
    """Help text with its FILE, FOLDER and the like in the language of the run."""
    names = table("cli", language())["placeholder"]
    return re.sub(r"\b[A-Z]{3,}\b", lambda word: names.get(word[0], word[0]), text)


class Option(click.Option):
    """An option whose help is a message key."""

    def make_metavar(self, ctx: click.Context) -> str:
        return _local(super().make_metavar(ctx))

    @property
    def help(self) -> str | None:
        return words(self._help_key) if self._help_key else None

    @help.setter
    def help(self, key: str | None) -> None:
        self._help_key = key


class Argument(click.Argument):
    """An argument that errors name in the language of the run."""

    def get_error_hint(self, ctx: click.Context | None) -> str:
        return _local(super().get_error_hint(ctx))


class Command(click.Command):
    """A command that takes `--lang` and shows examples in its help."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # `language.using_language` has read the value already; this checks it and documents it.
        choices = click.Choice(languages(), case_sensitive=False)
        self.params.append(Option(["--lang"], type=choices, expose_value=False, help="cli.lang"))

    @property
    def help(self) -> str | None:
        return f"{self.get_short_help_str()}\n\n{_local(words(f'{self._help_key}.details'))}"

    @help.setter
    def help(self, key: str | None) -> None:
        self._help_key = key

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RequestError as error:
            raise click.UsageError(printable(error.text(language())), ctx) from None

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_local(piece) for piece in super().collect_usage_pieces(ctx)]

    def get_short_help_str(self, limit: int = 45) -> str:
        return words(f"{self._help_key}.summary")

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(words("cli.examples")):
            for line in words(f"{self._help_key}.examples").strip().splitlines():
                formatter.write(f"  {line}\n")


class Group(Command, click.Group):
    """A group whose commands are imported only when they are used, to start quickly.

    `modules` maps each command's name to "module:attribute" inside `mechconvert.cli`.
    """

    def __init__(self, *args: Any, modules: Mapping[str, str] | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._modules = modules or {}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(dict.fromkeys([*self._modules, *self.commands]))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self._modules and cmd_name not in self.commands:
            module, attribute = self._modules[cmd_name].split(":")
            self.commands[cmd_name] = getattr(import_module(f"mechconvert.cli.{module}"), attribute)
        return self.commands.get(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if self.get_command(ctx, args[0]) is None:
            # click suggests among the commands that it has loaded.
            for name in self._modules:
                self.get_command(ctx, name)
        return super().resolve_command(ctx, args)


def command(name: str, help_key: str) -> Callable[[Callable[..., None]], Command]:
    """Make a function a command."""
    return click.command(name, cls=Command, help=help_key)


def argument(name: str, **settings: Any) -> Callable[[F], F]:
    """Give a command an argument."""
    return click.argument(name, cls=Argument, **settings)


def option(*flags: str, help: str, **settings: Any) -> Callable[[F], F]:
    """Give a command an option; `help` is a message key."""
    return click.option(*flags, cls=Option, help=help, **settings)
