"""A turn to learn from: set dice and plain choices, played by the rules on any scenario."""

from collections.abc import Callable, Sequence
from itertools import chain, cycle

from attrs import evolve, field, frozen

from mechconvert.city import choices as kinds
from mechconvert.city.attack import pilot_attack
from mechconvert.city.bot.worth import damage_cost, score_worth
from mechconvert.city.choices import Choice, Faces
from mechconvert.city.damage import enemy_attack, overheat
from mechconvert.city.destiny import destiny_roll
from mechconvert.city.dice_figures import scores
from mechconvert.city.game import Game, new_game
from mechconvert.city.scenario import Scenario
from mechconvert.city.skills import train, with_die_changed
from mechconvert.city.table import C, Table
from mechconvert.city.terms import FACES, Colour, Part, Space
from mechconvert.city.turn import PHASES

Phase = Callable[[Game, Table], Game]


@frozen
class Move:
    """A choice, the game as it stood, and the handfuls of dice rolled since the last choice."""

    game: Game
    rolled: tuple[Faces, ...]
    choice: Choice


@frozen
class Played:
    """One phase of the turn."""

    before: Game
    moves: tuple[Move, ...]
    after: Game


def worked_turn(scenario: Scenario, players: int = 1) -> dict[Phase, Played]:
    """A first turn, by a pilot who is one box short of the first column's skill."""
    *crossed, last = range(len(scenario.mecha.skills.grid))
    game = new_game(scenario, players)
    game = game.with_pilot(evolve(game.pilot, crossed=frozenset((row, 0) for row in crossed)))
    dice: dict[Phase, Faces] = {
        destiny_roll: (4, 6, 1, 5, 3, 1, 1, scenario.mecha.skills.grid[last][0], 2, 3),
        enemy_attack: (),
        train: (),
        pilot_attack: (2, 5, 5, 1, 3, 4, 6),
        overheat: (),
    }
    played: dict[Phase, Played] = {}
    for phase in PHASES:
        table = _NotingTable(_Learner(), chain(dice[phase], cycle(FACES)).__next__)
        before, game = game, phase(game, table)
        played[phase] = Played(before, tuple(table.moves), game)
        if game.ending or not game.pilot.has(Part.TORSO):
            break
    return played


@frozen
class _NotingTable(Table):
    moves: list[Move] = field(factory=list)
    rolled: list[Faces] = field(factory=list)

    def roll(self, dice: int) -> Faces:
        self.rolled.append(super().roll(dice))
        return self.rolled[-1]

    def ask(self, game: Game, choices: Sequence[C]) -> C:
        choice = super().ask(game, choices)
        self.moves.append(Move(game, tuple(self.rolled), choice))
        self.rolled.clear()
        return choice


class _Learner:
    """Makes choices that a reader can follow, without the bot's slow tables of odds."""

    def choose(self, game: Game, choices: Sequence[Choice]) -> Choice:
        return max(choices, key=lambda choice: _liking(game, choice))


def _liking(game: Game, choice: Choice) -> float:
    mecha, turn, needs = game.scenario.mecha, game.turn, game.state.needs
    liking = 0.0
    match choice:
        # Red first, keeping the higher die; then black; then white, keeping the lower.
        case kinds.PlacePair(colour, _, own):
            liking = own if colour is Colour.RED else -own
        case kinds.PlaceBlack(space):
            liking = space is Space.SKILLS
        case kinds.TakeDamage(parts):
            liking = -damage_cost(mecha, game.pilot, parts)
        case kinds.CrossBox(_, column):
            liking = -column
        case kinds.Keep(red, white):
            liking = sum(1 if (turn.red + turn.white).count(die) > 1 else -1 for die in red + white)
        case kinds.Score():
            liking = score_worth(mecha, needs, choice)
        case kinds.UseSkill(becomes=int(face)):
            turn = with_die_changed(turn, choice, face)
            liking = max(score_worth(mecha, needs, each) for each in scores(turn.red, turn.white))
    return liking
