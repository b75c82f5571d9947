"""How the bot shares out the destiny roll: by looking ahead to the dice that it has yet to roll."""

from collections.abc import Callable
from itertools import product
from statistics import fmean

from mechconvert.city.bot.drawing import shape_costs
from mechconvert.city.bot.worth import blow_cost, box_worth
from mechconvert.city.choices import PlaceBlack, PlacePair
from mechconvert.city.damage import enemy_blow, penalties
from mechconvert.city.destiny import black_spaces
from mechconvert.city.game import Game
from mechconvert.city.skills import open_boxes
from mechconvert.city.terms import DIFFERENCES, FACES, Space
from mechconvert.core.floats import added

# The worth of an attack, by the faces of the two dice in the attack zone.
Attacks = dict[tuple[int, int], float]
TWO_DICE = list(product(FACES, FACES))
_SIX = FACES[-1]
_IN_ATTACK_ZONE = (Space.EXTRA_DICE, Space.REROLLS)


class Outlook:
    """What each way of placing the dice would be worth in this turn."""

    def __init__(self, game: Game, attacks: Callable[[PlaceBlack | None], Attacks]) -> None:
        self._game = game
        self._attacks = attacks
        shapes = shape_costs(game)
        blows = [blow_cost(game, enemy_blow(game, each), shapes) for each in DIFFERENCES]
        self._harm = {(a, b): blows[abs(a - b)] + shapes[a + b] for a, b in TWO_DICE}
        side = penalties(game)
        self._heat = [0.0, *(blow_cost(game, side[sixes], shapes) for sixes in sorted(side))]
        self._gains: dict[PlaceBlack | None, Attacks] = {}

    def is_for(self, game: Game) -> bool:
        """Whether the game has changed in nothing but the dice placed since this was made."""
        return game.with_turn(self._game.turn) == self._game

    def worth(self, game: Game, choice: PlacePair | PlaceBlack) -> float:
        """The mean worth of the turn after a choice. `game` holds what is already placed."""
        pairs, black = game.turn.pairs, game.turn.black
        if isinstance(choice, PlaceBlack):
            black = choice
        else:
            pairs = (*pairs, choice)
        placed = [(pair.enemy, pair.own) for pair in pairs]
        gains = self._gains_with(black)
        if len(placed) == 2:
            (enemy, own), (other_enemy, other_own) = placed
            return gains[own, other_own] - self._harm[enemy, other_enemy]
        if placed:
            return self._after_one_pair(gains, *placed[0])
        # Two colours will be rolled, and the better one placed.
        after = {(a, b): self._after_one_pair(gains, a, b) for a, b in TWO_DICE}
        ranked = sorted(max(after[a, b], after[b, a]) for a, b in TWO_DICE)
        return added(worth * (2 * rank + 1) for rank, worth in enumerate(ranked)) / len(ranked) ** 2

    def _after_one_pair(self, gains: Attacks, enemy: int, own: int) -> float:
        mine = [gains[own, face] for face in FACES]
        theirs = [self._harm[enemy, face] for face in FACES]
        outcomes = [gain - harm for gain in mine for harm in theirs]
        swapped = [gain - harm for harm in theirs for gain in mine]
        return added(map(max, outcomes, swapped)) / len(outcomes)

    def _gains_with(self, black: PlaceBlack | None) -> Attacks:
        """The attack less its overheating; with None, for a black die that is yet to be rolled."""
        if black not in self._gains:
            self._gains[black] = self._placed(black) if black else self._unrolled()
        return self._gains[black]

    def _placed(self, black: PlaceBlack) -> Attacks:
        attacking = black.space in _IN_ATTACK_ZONE
        attacks = self._attacks(black if attacking else None)
        boxes = open_boxes(self._game, black.face) if black.space is Space.SKILLS else []
        learnt = max((box_worth(self._game, box) for box in boxes), default=0.0)
        heat = self._heat[attacking and black.face == _SIX :]
        return {own: worth + learnt - heat[own.count(_SIX)] for own, worth in attacks.items()}

    def _unrolled(self) -> Attacks:
        best = []
        for face in FACES:
            spaces = black_spaces(self._game, face)
            tables = [self._gains_with(PlaceBlack(space, face)).values() for space in spaces]
            best.append(map(max, zip(*tables, strict=True)))
        return dict(zip(TWO_DICE, map(fmean, zip(*best, strict=True)), strict=True))
