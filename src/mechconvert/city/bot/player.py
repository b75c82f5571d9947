"""The bot's answer to each kind of choice."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import cast

from mechconvert.city import choices as kinds
from mechconvert.city.attack import dice_choices, rerolls
from mechconvert.city.bot import worth
from mechconvert.city.bot.destiny import TWO_DICE, Attacks, Outlook
from mechconvert.city.bot.drawing import best_drawing
from mechconvert.city.bot.odds import Odds
from mechconvert.city.choices import Choice, Draw, Keep, PlaceBlack, PlacePair, Score, UseSkill
from mechconvert.city.dice_figures import reward_of, scores
from mechconvert.city.game import Game, Turn
from mechconvert.city.scenario import Mecha
from mechconvert.city.skills import with_die_changed
from mechconvert.city.terms import FACES, Colour, Figure, Part


class Bot:
    """Plays the odds of this turn, sees no die before it is rolled, and plans no further.

    It remembers the odds that it has worked out, so one bot is quicker over many games.
    """

    def __init__(self) -> None:
        self._mecha: Mecha | None = None
        self._odds: dict[Figure, Odds] = {}
        self._attacks: dict[object, Attacks] = {}
        self._outlook: Outlook | None = None

    def choose(self, game: Game, choices: Sequence[Choice]) -> Choice:
        """The choice that it thinks best."""
        if game.scenario.mecha is not self._mecha and game.scenario.mecha != self._mecha:
            self._odds, self._attacks = {}, {}
        self._mecha = game.scenario.mecha
        first = choices[0]
        if isinstance(first, PlacePair | PlaceBlack):
            placings = cast("Sequence[PlacePair | PlaceBlack]", choices)
            return max(placings, key=partial(self._outlook_of(game).worth, game))
        if isinstance(first, Draw):
            return best_drawing(game, cast("Sequence[Draw]", choices))
        if isinstance(first, Keep):
            keeping = self._odds_of(game).keeping(len(game.turn.red), len(game.turn.white))
            return max(cast("Sequence[Keep]", choices), key=keeping)
        return max(choices, key=partial(self._worth, game))

    def _worth(self, game: Game, choice: Choice) -> float:
        mecha = game.scenario.mecha
        match choice:
            case kinds.TakeDamage(parts):
                return -worth.damage_cost(mecha, game.pilot, parts)
            case kinds.CrossBox():
                return worth.box_worth(game, choice)
            case kinds.Unlock(skill):
                return worth.skill_worth(mecha.skills.all[skill])
            case kinds.RollDice():
                return self._odds_of(game).before_rolling(choice, rerolls(mecha, game.turn))
            case Score():
                return _score_worth(game, choice)
        return _skill_worth(game, cast(UseSkill, choice))

    def _odds_of(self, game: Game) -> Odds:
        needs = game.state.needs
        if needs not in self._odds:
            self._odds[needs] = Odds(partial(worth.score_worth, game.scenario.mecha, needs))
        return self._odds[needs]

    def _outlook_of(self, game: Game) -> Outlook:
        if self._outlook is None or not self._outlook.is_for(game):
            self._outlook = Outlook(game, partial(self._attacks_of, game))
        return self._outlook

    def _attacks_of(self, game: Game, black: PlaceBlack | None) -> Attacks:
        mecha, pilot, odds = game.scenario.mecha, game.pilot, self._odds_of(game)
        key = (odds, black, pilot.has(Part.ARMS), pilot.has(Part.LEGS))
        if key not in self._attacks:
            attacks = {}
            for red, white in TWO_DICE:
                turn = Turn(
                    (PlacePair(Colour.RED, 1, red), PlacePair(Colour.WHITE, 1, white)), black
                )
                allowed, pools = rerolls(mecha, turn), dice_choices(mecha, pilot, turn)
                attacks[red, white] = max(odds.before_rolling(dice, allowed) for dice in pools)
            self._attacks[key] = attacks
        return self._attacks[key]


def _score_worth(game: Game, score: Score) -> float:
    mecha, needs = game.scenario.mecha, game.state.needs
    if reward_of(score, mecha.figures, needs)[0] >= game.hit_points:
        return worth.DECISIVE
    return worth.score_worth(mecha, needs, score)


def _skill_worth(game: Game, use: UseSkill) -> float:
    def after(face: int) -> float:
        turn = with_die_changed(game.turn, use, face)
        return max(_score_worth(game, score) for score in scores(turn.red, turn.white))

    if use.becomes is None:
        return fmean(map(after, FACES)) - worth.skill_gain(game) / 4
    return after(use.becomes) - worth.skill_gain(game)
