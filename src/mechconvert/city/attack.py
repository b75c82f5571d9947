"""Steps 4 and 5: the pilot's attack dice, re-rolls, skills and figure."""

from functools import cache
from itertools import combinations

from attrs import evolve

from mechconvert.city.choices import Faces, Keep, RollDice, Score, UseSkill
from mechconvert.city.dice_figures import reward_of, scores
from mechconvert.city.game import Game, Pilot, Turn
from mechconvert.city.scenario import Mecha
from mechconvert.city.skills import skill_uses, unlock, use_skill
from mechconvert.city.table import Table
from mechconvert.city.terms import DICE_OF_A_COLOUR, Bonus, Colour, Colours, Ending, Part, Space


def dice_choices(mecha: Mecha, pilot: Pilot, turn: Turn) -> list[RollDice]:
    """The dice that the difference in the attack zone gives, with the black die's extra ones."""
    first, second = (pair.own for pair in turn.pairs)
    row, black = mecha.dice[abs(first - second)], turn.black_on(Space.EXTRA_DICE)
    most_red = DICE_OF_A_COLOUR if pilot.has(Part.LEGS) else 0
    most_white = DICE_OF_A_COLOUR if pilot.has(Part.ARMS) else 0
    extras = ((black // mecha.black_die.red, 0), (0, black // mecha.black_die.white))
    return list(
        dict.fromkeys(
            RollDice(
                min(row.red + reds + extra_red, most_red),
                min(row.white + row.any - reds + extra_white, most_white),
            )
            for reds in range(row.any + 1)
            for extra_red, extra_white in extras
        )
    )


def rerolls(mecha: Mecha, turn: Turn) -> Colours:
    """The dice that the sum in the attack zone lets the pilot roll again."""
    black = turn.black_on(Space.REROLLS) // mecha.black_die.rerolls
    return mecha.rerolls_for(sum(pair.own for pair in turn.pairs) + black)


def pilot_attack(game: Game, table: Table) -> Game:
    """Roll, re-roll once, use skills, and score one figure."""
    game = _rolled(game, table)
    while True:
        choices: list[Score | UseSkill] = [*scores(game.turn.red, game.turn.white)]
        choice = table.ask(game, choices + list(skill_uses(game)))
        if isinstance(choice, Score):
            return _scored(game, table, choice)
        game = use_skill(game, table, choice)


def _rolled(game: Game, table: Table) -> Game:
    mecha = game.scenario.mecha
    dice = table.ask(game, dice_choices(mecha, game.pilot, game.turn))
    red, white, allowed = table.roll(dice.red), table.roll(dice.white), rerolls(mecha, game.turn)
    game = game.with_turn(evolve(game.turn, red=red, white=white))
    choices = [
        Keep(kept_red, kept_white)
        for kept_red in (_subsets(red) if allowed.allows(Colour.RED) else [red])
        for kept_white in (_subsets(white) if allowed.allows(Colour.WHITE) else [white])
    ]
    kept = table.ask(game, choices)
    red = tuple(sorted(kept.red + table.roll(dice.red - len(kept.red))))
    white = tuple(sorted(kept.white + table.roll(dice.white - len(kept.white))))
    return game.with_turn(evolve(game.turn, red=red, white=white))


@cache
def _subsets(faces: Faces) -> list[Faces]:
    sizes = range(len(faces), -1, -1)
    return list(dict.fromkeys(kept for size in sizes for kept in combinations(faces, size)))


def _scored(game: Game, table: Table, score: Score) -> Game:
    damage, bonuses = reward_of(score, game.scenario.mecha.figures, game.state.needs)
    game = evolve(game, hit_points=max(0, game.hit_points - damage), bonuses=bonuses)
    if not game.hit_points:
        return evolve(game, ending=Ending.VICTORY)
    return unlock(game, table) if Bonus.UNLOCK_SKILL in bonuses else game
