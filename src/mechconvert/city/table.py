"""Where the rules get what they cannot decide: dice from a generator, choices from a player."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol, TypeVar

from attrs import frozen

from mechconvert.city.choices import Choice, Faces
from mechconvert.city.game import Game

C = TypeVar("C", bound=Choice)


class Player(Protocol):
    """A person, a bot or a test. One player chooses for every pilot; `game.active` says which."""

    def choose(self, game: Game, choices: Sequence[Choice]) -> Choice:
        """One of two or more legal choices."""
        ...


@frozen
class RandomPlayer:
    """Plays any legal choice."""

    random: Random

    def choose(self, game: Game, choices: Sequence[Choice]) -> Choice:
        """Any of the choices."""
        return self.random.choice(choices)


@frozen
class Table:
    """A player and a die."""

    player: Player
    die: Callable[[], int]

    def roll(self, dice: int) -> Faces:
        """The faces of some dice, lowest first."""
        return tuple(sorted([self.die() for _ in range(dice)]))

    def ask(self, game: Game, choices: Sequence[C]) -> C:
        """The player's choice, where there is more than one."""
        if len(choices) == 1:
            return choices[0]
        answer = self.player.choose(game, choices)
        # Players nearly always hand back the very object, which is much quicker to find.
        for choice in choices:
            if choice is answer:
                return choice
        if answer not in choices:
            raise ValueError(f"{answer} is not a legal choice")
        return choices[choices.index(answer)]
