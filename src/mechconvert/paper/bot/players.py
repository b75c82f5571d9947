"""The bot, and a player that chooses at random to measure it against."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar, cast

from mechconvert.core.floats import added
from mechconvert.paper.actions import Attack, Move, Step
from mechconvert.paper.bot.actions import attack_worth, best_action, shot_worth
from mechconvert.paper.bot.defence import Risks, risks_with
from mechconvert.paper.bot.outlook import Outlook
from mechconvert.paper.bot.plans import Plans, plans_with
from mechconvert.paper.bot.repairs import repair_worth
from mechconvert.paper.choices import Choice, Fire, Question
from mechconvert.paper.damage import Circle, Damage
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.radar import Space
from mechconvert.paper.weapons import Keyword

T = TypeVar("T")

# Beyond this, haste leaves too few faces that hit.
_MOST_HASTE = 2
# The commonest questions. Looking up a member of an enum is slow on Python 3.11.
_WAITING, _ACTION, _ACTIVE = Question.WAITING, Question.ACTION, Question.ACTIVE


def _only(kind: type[T], choices: Sequence[Choice]) -> list[T]:
    return [choice for choice in choices if type(choice) is kind]


def _cheapest(choices: Sequence[T], costs: list[float]) -> T:
    return choices[costs.index(min(costs))]


class Bot:
    """A competent player. It sees only what a person sees, and looks one action ahead."""

    def __init__(self) -> None:
        self._known: tuple[Damage, Loadout, Plans, Risks] | None = None

    def choose(self, game: Game, question: Question, choices: Sequence[Choice]) -> Choice:
        """The choice that it expects to cost least damage."""
        if question is _WAITING:
            return self._while_waiting(game, choices)
        if question is _ACTION:
            return best_action(self._outlook(game), cast("Sequence[Attack | Move]", choices))
        if question is _ACTIVE and isinstance(game.action, Attack):
            return self._best_shot(game, game.action, choices)
        match question:
            case Question.FREE_MOVE | Question.ACTIVE:
                steps = tuple(_only(Step, choices))
                return _cheapest(steps, self._outlook(game).costs(steps, 0))
            case Question.PULL if game.last_attack:
                spaces, foe = _only(Space, choices), game.last_attack[1]
                return _cheapest(spaces, self._outlook(game).costs_of_pulling(foe, spaces))
            case Question.ENEMY_ORDER:
                # The strongest first, while any shield is still whole.
                return max(_only(Foe, choices), key=lambda foe: foe.attack.power)
            case Question.REPAIR:
                return max(_only(Circle, choices), key=lambda circle: repair_worth(game, circle))
        able = game.able()
        kickback = Keyword.KICKBACK in [able.mounted[each].keyword for each in able.attacks]
        return Step.SQUAT if kickback else Step.STAND

    def _outlook(self, game: Game) -> Outlook:
        known, damage, loadout = self._known, game.damage, game.loadout
        if not (known and known[0] is damage and known[1] is loadout):
            known = damage, loadout, plans_with(game.able()), risks_with(loadout, damage)
            self._known = known
        return Outlook(game, known[2], known[3])

    def _best_shot(self, game: Game, attack: Attack, choices: Sequence[Choice]) -> Fire:
        shots = _only(Fire, choices)
        if len(shots) == 1:
            return shots[0]
        outlook, mounted = self._outlook(game), game.able().mounted[attack]
        worth = {
            each.foe: shot_worth(outlook, mounted, each, each.foe.space, 0, game.time)
            for each in outlook.threats
        }
        return max(shots, key=lambda shot: added(map(worth.__getitem__, shot.targets)))

    def _while_waiting(self, game: Game, choices: Sequence[Choice]) -> Choice:
        """Wait, unless haste beats an enemy to it or the attack is going to find no target."""
        wait, attack = choices[0], game.action
        if not isinstance(attack, Attack):
            return wait
        mounted = game.able().mounted[attack]
        if not mounted.action.power:
            return wait
        # The ways to fire come straight after waiting.
        aimed = isinstance(choices[1], Fire) and choices[1].targets
        if aimed and (game.time > _MOST_HASTE or min([foe.time for foe in game.foes]) > 1):
            return wait
        outlook = self._outlook(game)
        on_time = attack_worth(outlook, mounted, game.time)
        if aimed:
            hasted = attack_worth(outlook, mounted, 0, game.time)
            if hasted > 0 and hasted > on_time - outlook.pressure * game.time:
                return self._best_shot(game, attack, choices)
        elif not on_time:
            return best_action(outlook, [*_only(Attack, choices), *_only(Move, choices)])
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
