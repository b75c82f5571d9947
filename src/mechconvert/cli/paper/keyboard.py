"""A person at the keyboard: showing a menu and reading the answer."""

import shutil
import sys
from collections.abc import Sequence
from itertools import cycle

import click

from mechconvert.api.blocks import Line, in_words
from mechconvert.api.paper.menu import Entry, Menu
from mechconvert.api.paper.play import PaperGame, Prompt
from mechconvert.cli.language import language, words
from mechconvert.cli.showing import show_blocks
from mechconvert.core.messages import message

_LONGEST_ANSWER = 4096


class LeftGameError(Exception):
    """The player quit, or the input ended."""


def ask(now: PaperGame, prompt: Prompt) -> int:
    """The player's answer, from whichever of the menus they end on."""
    picks = (_pick(now, prompt, menu).answer for menu in cycle(prompt.menus))
    return next(answer for answer in picks if answer is not None)


def _pick(now: PaperGame, prompt: Prompt, menu: Menu) -> Entry:
    show_blocks([Line(menu.title(language()), bold=True)])
    _show_entries(menu.entries)
    numbered = {str(number): entry for number, entry in enumerate(menu.entries, 1)}
    keys = words("paper-game.keys")
    if menu.has_default:
        numbered[""] = menu.entries[0]
        keys += f" · {words('paper-game.default')}"
    show_blocks([Line(keys)])
    while (typed := _read_answer()) not in numbered:
        if typed in ("h", "hint", "pista"):
            show_blocks([Line(prompt.hint(menu))])
        elif typed in ("b", "bot"):
            show_blocks([Line(message("paper-game.bot-chose", choice=prompt.advice.label))])
            return prompt.advice
        elif typed == "?":
            show_blocks(now.weapon_rules())
        else:
            show_blocks([Line(message("paper-game.not-a-choice", most=len(menu.entries)))])
    return numbered[typed]


def _show_entries(entries: Sequence[Entry]) -> None:
    """In two columns where the list is long and the terminal is wide enough."""
    lines = [f"{at:>2}  {in_words(each.label, language())}" for at, each in enumerate(entries, 1)]
    half = (len(lines) + 1) // 2
    width = max(map(len, lines[:half])) + 2
    if len(lines) > 6 and width + max(map(len, lines[half:])) <= shutil.get_terminal_size().columns:
        rows = zip(lines[:half], [*lines[half:], ""], strict=False)
        lines = [(left.ljust(width) + right).rstrip() for left, right in rows]
    show_blocks(map(Line, lines))


def _read_answer() -> str:
    click.echo("> ", nl=False)
    line = sys.stdin.buffer.readline(_LONGEST_ANSWER) if sys.stdin else b""
    if not line or not sys.stdin.isatty():
        click.echo()
    answer = line.decode("utf-8-sig", errors="replace").strip().lower()
    if not line or answer in ("q", "quit", "exit", "salir"):
        raise LeftGameError
    return answer
