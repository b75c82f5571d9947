"""A person at the keyboard: showing the table and a menu in 80 by 24, and reading the answer."""

import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from itertools import cycle, groupby

import click

from mechconvert.api.blocks import Line, in_words
from mechconvert.api.paper.menu import Entry, Menu
from mechconvert.api.paper.play import PaperGame, Prompt
from mechconvert.cli.language import language, words
from mechconvert.cli.paper.board import cut, draw_board, draw_mech
from mechconvert.cli.showing import show_blocks
from mechconvert.core.messages import message

_LONGEST_ANSWER = 4096
_GAP = "  "
_ACTIONS_OF_A_WEAPON = 3


class LeftGameError(Exception):
    """The player quit, or the input ended."""


def ask(now: PaperGame, prompt: Prompt) -> int:
    """The player's answer, from whichever of the menus they end on."""
    picks = (_pick(now, prompt, menu).answer for menu in cycle(prompt.menus))
    return next(answer for answer in picks if answer is not None)


def _pick(now: PaperGame, prompt: Prompt, menu: Menu) -> Entry:
    numbered = {str(number): entry for number, entry in enumerate(menu.entries, 1)}
    note: object = None
    reading = False
    while True:
        if reading:
            keys = words("paper-game.back")
        else:
            _show_screen(now, prompt, menu, note)
            keys = words("paper-game.keys")
            keys += f" · {words('paper-game.default')}" if menu.has_default else ""
        typed, note = _read_answer(keys), None
        if typed in numbered or (not typed and menu.has_default and not reading):
            return numbered[typed or "1"]
        if typed in ("b", "bot"):
            show_blocks([Line(message("paper-game.bot-chose", choice=prompt.advice.label))])
            return prompt.advice
        if typed in ("?", "l"):
            show_blocks(now.weapon_rules() if typed == "?" else now.blocks())
        elif typed in ("h", "hint", "pista"):
            note = prompt.hint(menu)
        elif typed or not reading:
            note = message("paper-game.not-a-choice", most=len(menu.entries))
        reading = typed in ("?", "l")


def _show_screen(now: PaperGame, prompt: Prompt, menu: Menu, note: object) -> None:
    """It is drawn again with each note, so that the radar never scrolls away."""
    width = max(40, shutil.get_terminal_size().columns)
    lines = draw_mech(now.game) if prompt.between_waves else draw_board(now.game)
    lines += [click.style(each, bold=True) for each in textwrap.wrap(menu.title(language()), width)]
    lines += _menu_lines(menu.entries, width)
    lines += [cut(in_words(note, language()), width)] if note else []
    click.echo("\n".join(lines))


def _menu_lines(entries: Sequence[Entry], width: int) -> Iterator[str]:
    """Entries side by side. Each weapon or location starts a line, which its actions share."""
    for _, members in groupby(enumerate(entries, 1), lambda each: each[1].location):
        group = list(members)
        heading = in_words(group[0][1].heading or "", language())
        names = [in_words(entry.name or entry.label, language()) for _, entry in group]
        room = max(map(len, names))
        while True:
            cells = [
                f"{click.style(str(number), fg='cyan', bold=True)} {cut(name, room)}{entry.figures}"
                for (number, entry), name in zip(group, names, strict=True)
            ]
            lines = _packed([f"{heading}:"] * bool(heading) + cells, width)
            if not (heading and lines[1:] and len(group) <= _ACTIONS_OF_A_WEAPON and room > 1):
                break
            room -= 1
        yield from lines


def _packed(cells: Sequence[str], width: int) -> list[str]:
    lines = [cells[0]]
    for cell in cells[1:]:
        if len(click.unstyle(lines[-1] + _GAP + cell)) <= width:
            lines[-1] += _GAP + cell
        else:
            lines.append(cell)
    return lines


def _read_answer(keys: str) -> str:
    click.echo(f"{keys} > ", nl=False)
    line = sys.stdin.buffer.readline(_LONGEST_ANSWER) if sys.stdin else b""
    if not line or not sys.stdin.isatty():
        click.echo()
    answer = line.decode("utf-8-sig", errors="replace").strip().lower()
    if not line or answer in ("q", "quit", "exit", "salir"):
        raise LeftGameError
    return answer
