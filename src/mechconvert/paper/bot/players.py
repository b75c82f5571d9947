"""The bot, and a player that chooses at random to measure it against."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from mechconvert.core.floats import added
from mechconvert.paper.actions import Attack, Move, Step
from mechconvert.paper.bot.actions import attack_worth, best_action, shot_worth
from mechconvert.paper.bot.outlook import Condition, Outlook
from mechconvert.paper.bot.repairs import repair_worth
from mechconvert.paper.choices import Choice, Fire, Question
from mechconvert.paper.damage import Circle
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.radar import Space
from mechconvert.paper.weapons import Keyword

T = TypeVar("T")

# Beyond this, haste leaves too few faces that hit.
_MOST_HASTE = 2


def _only(kind: type[T], choices: Sequence[Choice]) -> list[T]:
    return [choice for choice in choices if isinstance(choice, kind)]


def _actions(choices: Sequence[Choice]) -> list[Attack | Move]:
    return [choice for choice in choices if isinstance(choice, (Attack, Move))]


class Bot:
    """A competent player. It sees only what a person sees, and looks one action ahead."""

    def __init__(self) -> None:
        self._condition: Condition | None = None

    def choose(self, game: Game, question: Question, choices: Sequence[Choice]) -> Choice:
        """The choice that it expects to cost least damage."""
        match question:
            case Question.WAITING:
                return self._while_waiting(game, choices)
            case Question.ACTION:
                return best_action(self._outlook(game), _actions(choices))
            case Question.ACTIVE if isinstance(game.action, Attack):
                return self._best_shot(game, game.action, _only(Fire, choices))
            case Question.ACTIVE | Question.FREE_MOVE:
                outlook = self._outlook(game)
                return max(_only(Step, choices), key=lambda step: outlook.position(step, 0))
            case Question.PULL if game.last_attack:
                outlook, foe = self._outlook(game), game.last_attack[1]
                spaces = _only(Space, choices)
                return min(spaces, key=lambda to: outlook.cost_at(foe, to, game.squatting, 0))
            case Question.ENEMY_ORDER:
                # The strongest first, while any shield is still whole.
                return max(_only(Foe, choices), key=lambda foe: foe.attack.power)
            case Question.REPAIR:
                return max(_only(Circle, choices), key=lambda circle: repair_worth(game, circle))
        weapons = (game.parts(each)[0] for each in _only(Attack, game.working()))
        return Step.SQUAT if any(w.keyword is Keyword.KICKBACK for w in weapons) else Step.STAND

    def _outlook(self, game: Game) -> Outlook:
        known = self._condition
        if not (known and known.damage is game.damage and known.loadout is game.loadout):
            known = self._condition = Condition(game)
        return Outlook(game, known)

    def _best_shot(self, game: Game, attack: Attack, shots: list[Fire]) -> Fire:
        if len(shots) == 1:
            return shots[0]
        outlook = self._outlook(game)
        return max(
            shots,
            key=lambda shot: added(
                shot_worth(outlook, attack, foe, foe.space, 0, game.time) for foe in shot.targets
            ),
        )

    def _while_waiting(self, game: Game, choices: Sequence[Choice]) -> Choice:
        """Wait, unless haste beats an enemy to it or the attack is going to find no target."""
        wait, attack = choices[0], game.action
        if not isinstance(attack, Attack) or not game.parts(attack)[1].power:
            return wait
        shots = [shot for shot in _only(Fire, choices) if shot.targets]
        if shots and (game.time > _MOST_HASTE or all(foe.time > 1 for foe in game.foes)):
            return wait
        outlook = self._outlook(game)
        on_time = attack_worth(outlook, attack, game.time)
        if shots:
            hasted = attack_worth(outlook, attack, 0, game.time)
            if hasted > max(0, on_time - outlook.pressure * game.time):
                return self._best_shot(game, attack, shots)
        elif not on_time:
            return best_action(outlook, _actions(choices))
        return wait


class RandomPlayer:
    """Chooses at random, but sees each action through: it neither hastes nor changes."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, game: Game, question: Question, choices: Sequence[Choice]) -> Choice:
        """Any choice that keeps the game going."""
        if question is Question.WAITING:
            return choices[0]
        if question is Question.ACTIVE:
            choices = [choice for choice in choices if isinstance(choice, Fire | Step)]
        return choices[int(self._random.random() * len(choices))]
