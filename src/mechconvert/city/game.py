"""A game at one moment: the sheets' marks, and the dice on the table."""

from collections.abc import Mapping

from attrs import evolve, frozen

from mechconvert.city.choices import Faces, PlaceBlack, PlacePair
from mechconvert.city.grid import Board, Square, board_of
from mechconvert.city.scenario import Scenario, State
from mechconvert.city.terms import Bonus, Colour, Ending, Part, Space, Zone


@frozen
class Pilot:
    """A pilot's sheet: boxes left, skill boxes crossed, skills gained and circles filled in."""

    boxes: Mapping[Part, int]
    crossed: frozenset[Square] = frozenset()
    skills: frozenset[int] = frozenset()
    spent: frozenset[tuple[int, int]] = frozenset()

    def has(self, part: Part) -> bool:
        """Whether a part is not yet destroyed."""
        return self.boxes[part] > 0


@frozen
class Turn:
    """What the active pilot has placed and rolled so far."""

    pairs: tuple[PlacePair, ...] = ()
    black: PlaceBlack | None = None
    no_skills: bool = False
    red: Faces = ()
    white: Faces = ()
    # The attack dice that a skill has been used on.
    altered: tuple[tuple[Colour, int], ...] = ()

    def black_on(self, space: Space) -> int:
        """The black die's face if it lies on that space, else 0."""
        return self.black.face if self.black and self.black.space is space else 0


@frozen
class Game:
    """Everything on the table. Sets of squares are bits: see `board.squares`."""

    scenario: Scenario
    board: Board
    pilots: tuple[Pilot, ...]
    hit_points: int
    # The start square and every shape, the last of which is still only an outline.
    drawn: int
    outline: int
    damaged: frozenset[Zone] = frozenset()
    # The number of the turn at whose end the reactor explodes.
    explodes: int | None = None
    heads: bool = True
    # Won by the last attack, against the enemy's next one.
    bonuses: tuple[Bonus, ...] = ()
    active: int = 0
    turn_number: int = 1
    turn: Turn = Turn()
    ending: Ending | None = None

    @property
    def pilot(self) -> Pilot:
        """The pilot whose turn it is."""
        return self.pilots[self.active]

    @property
    def state(self) -> State:
        """The enemy's state."""
        return self.scenario.enemy.state_at(self.hit_points)

    def with_pilot(self, pilot: Pilot) -> "Game":
        """The game with the active pilot's sheet changed."""
        before, after = self.pilots[: self.active], self.pilots[self.active + 1 :]
        return evolve(self, pilots=(*before, pilot, *after))

    def with_turn(self, turn: Turn) -> "Game":
        """The game with other dice on the table."""
        return evolve(self, turn=turn)


def new_game(scenario: Scenario, players: int = 1) -> Game:
    """A game of a playable scenario, before its first roll."""
    board = board_of(scenario.city.map)
    pilots = (Pilot(scenario.mecha.parts),) * players
    hit_points = scenario.enemy.hit_points_against(players)
    return Game(scenario, board, pilots, hit_points, board.start, board.start)
