"""The players of `paper play`: a person at the keyboard, or the bot being watched."""

import shutil
import sys
from collections.abc import Sequence

import click

from mechconvert.cli.language import words
from mechconvert.cli.paper.board import draw_board, draw_mech
from mechconvert.cli.paper.menu import Entry, action_name, describe, menus
from mechconvert.cli.paper.weapons import show_weapon
from mechconvert.cli.terminal import show, show_wrapped, text_of
from mechconvert.core.messages import message
from mechconvert.paper.bot.players import Bot
from mechconvert.paper.choices import Choice, Question, Wait
from mechconvert.paper.game import Game

# Their first choice leaves things as they are, so Enter may take it.
_HAS_DEFAULT = (Question.WAITING, Question.FREE_MOVE, Question.PULL)
_BETWEEN_WAVES = (Question.REPAIR, Question.STANCE)
_LONGEST_ANSWER = 4096


class LeftGameError(Exception):
    """The player quit, or the input ended."""


class Narrator:
    """Lets the bot choose, and prints the story as it goes."""

    def __init__(self) -> None:
        self.bot = Bot()
        self._told = 0

    def catch_up(self, game: Game) -> None:
        """Print what has happened since the last time."""
        for event in game.log[self._told :]:
            show_wrapped(event)
        self._told = len(game.log)

    def choose(self, game: Game, question: Question, choices: Sequence[Choice]) -> Choice:
        self.catch_up(game)
        return self.bot.choose(game, question, choices)


class Person(Narrator):
    """Draws the table, lists the legal choices and reads the answer."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting = False

    def choose(self, game: Game, question: Question, choices: Sequence[Choice]) -> Choice:
        if self._waiting and question is Question.WAITING and self._told == len(game.log):
            return Wait()
        show()
        click.echo("\n".join(draw_mech(game) if question in _BETWEEN_WAVES else draw_board(game)))
        show()
        self.catch_up(game)
        pages = menus(game, question, choices)
        advice = self.bot.choose(game, question, choices)
        changing = False
        while True:
            entry = _ask(game, None if changing else question, pages[changing], advice)
            if entry.choice is not None:
                self._waiting = entry.keeps_waiting
                return entry.choice
            changing = not changing


def _ask(game: Game, question: Question | None, entries: list[Entry], advice: Choice) -> Entry:
    """The entry that the player picks. No question stands for changing the action."""
    title = words(
        f"paper-game.question.{question or 'change'}", time=game.time, repairs=game.repairs
    )
    if game.action and question in (Question.WAITING, Question.ACTIVE):
        title += " " + words("paper-game.chosen", action=action_name(game, game.action))
    show(title, bold=True)
    _show_entries(entries)
    numbered = {str(number): entry for number, entry in enumerate(entries, 1)}
    keys = words("paper-game.keys")
    if question in _HAS_DEFAULT or (question is Question.ACTIVE and len(entries) == 2):
        numbered[""] = entries[0]
        keys += f" · {words('paper-game.default')}"
    show(keys)
    while (answer := _read_answer()) not in numbered:
        if answer in ("h", "hint", "pista"):
            # Advice that is not on this menu is behind its last entry.
            at = (n for n, e in enumerate(entries, 1) if e.choice == advice and not e.keeps_waiting)
            number = next(at, len(entries))
            show(message("paper-game.hint", number=number, choice=describe(game, advice)))
        elif answer in ("b", "bot"):
            show(message("paper-game.bot-chose", choice=describe(game, advice)))
            return Entry(describe(game, advice), advice)
        elif answer == "?":
            for weapon in dict.fromkeys(game.loadout.weapons.values()):
                show_weapon(weapon)
        else:
            show(message("paper-game.not-a-choice", most=len(entries)))
    return numbered[answer]


def _show_entries(entries: list[Entry]) -> None:
    """In two columns where the list is long and the terminal is wide enough."""
    lines = [f"{number:>2}  {text_of(entry.label)}" for number, entry in enumerate(entries, 1)]
    half = (len(lines) + 1) // 2
    width = max(map(len, lines[:half])) + 2
    if len(lines) > 6 and width + max(map(len, lines[half:])) <= shutil.get_terminal_size().columns:
        rows = zip(lines[:half], [*lines[half:], ""], strict=False)
        lines = [(left.ljust(width) + right).rstrip() for left, right in rows]
    show("\n".join(lines))


def _read_answer() -> str:
    click.echo("> ", nl=False)
    line = sys.stdin.buffer.readline(_LONGEST_ANSWER) if sys.stdin else b""
    if not line or not sys.stdin.isatty():
        show()
    answer = line.decode("utf-8-sig", errors="replace").strip().lower()
    if not line or answer in ("q", "quit", "exit", "salir"):
        raise LeftGameError
    return answer
