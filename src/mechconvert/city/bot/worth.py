"""The bot's taste. Everything is weighed in points of damage to the enemy."""

from collections.abc import Mapping

from mechconvert.city.choices import CrossBox, Score
from mechconvert.city.damage import damage_choices
from mechconvert.city.dice_figures import reward_of
from mechconvert.city.game import Game, Pilot
from mechconvert.city.scenario import Blow, Mecha, Skill
from mechconvert.city.skills import lines_through
from mechconvert.city.terms import Bonus, Figure, Part, Trick
from mechconvert.core.floats import added

DECISIVE = 40.0
# Of a shape's squares, each of which is a little less room for the shapes to come.
SQUARE = 0.25
# A skill is saved until it gains this much.
_SKILL_GAIN = 1.4
# About what a turn takes off the enemy.
PACE = 3.0
# In turns: to roll the number that a line lacks, and to find a good use for a skill.
_TURNS_A_BOX, _TIME_TO_USE = 2.0, 3.0
# Set so that the bot gains a skill from the grid in most games, and wins no less for it.
_KEEN = 1.3

_BONUSES = {
    Bonus.MINUS_ONE: 0.5,
    Bonus.NO_CITY_DAMAGE: 1.5,
    Bonus.NO_MECHA_DAMAGE: 1.8,
    Bonus.STUN: 3.3,
    Bonus.UNLOCK_SKILL: 3.0,
}
_TRICKS = {Trick.SET: 2.6, Trick.NUDGE: 1.8, Trick.INVERT: 1.6, Trick.REROLL: 0.7}
# What all of a part's boxes are worth, and how much more its destruction costs.
_PARTS = {
    Part.HEAD: (1.5, 1.5),
    Part.TORSO: (16.0, DECISIVE),
    Part.ARMS: (4.0, 7.0),
    Part.LEGS: (4.0, 8.0),
}


def score_worth(mecha: Mecha, needs: Figure, score: Score) -> float:
    """A figure's damage and bonuses."""
    damage, bonuses = reward_of(score, mecha.figures, needs)
    return damage + added(_BONUSES[bonus] for bonus in bonuses)


def skill_worth(skill: Skill) -> float:
    """All of a skill's uses."""
    return _TRICKS[skill.does] * len(skill.uses)


def turns_left(game: Game) -> float:
    """About how many more attacks the active pilot will make, with this turn's."""
    pilots = sum(pilot.has(Part.TORSO) for pilot in game.pilots)
    return game.hit_points / PACE / pilots


def skill_gain(game: Game) -> float:
    """What a skill must gain to be used now. With few turns left, it is not worth saving."""
    return _SKILL_GAIN * min(1.0, turns_left(game) / _TIME_TO_USE)


def box_worth(game: Game, box: CrossBox) -> float:
    """Crossing out a box: a share of its two skills, larger as their lines near completion."""
    skills, pilot = game.scenario.mecha.skills, game.pilot
    turns, worth = turns_left(game), 0.0
    for skill, line in lines_through(skills, box).items():
        if skill not in pilot.skills:
            missing = len(line - pilot.crossed)
            # A skill is worth less when the game may end before it is won and used.
            in_time = (turns - _TURNS_A_BOX * (missing - 1)) / _TIME_TO_USE
            worth += (
                _KEEN * skill_worth(skills.all[skill]) * min(max(in_time, 0.0), 1.0) / missing**1.6
            )
    return worth


def damage_cost(mecha: Mecha, pilot: Pilot, parts: Mapping[Part, int]) -> float:
    """Losing boxes. The last ones of a part are dearer than the first."""
    cost = 0.0
    for part, points in parts.items():
        if left := pilot.boxes[part]:
            (whole, destruction), full = _PARTS[part], mecha.parts[part]
            before, after = 1 - left / full, 1 - max(0, left - points) / full
            cost += whole * (after**1.5 - before**1.5) + destruction * (points >= left)
    return cost


def blow_cost(game: Game, blow: Blow | None, shape_costs: Mapping[int, float]) -> float:
    """A row of a table, taken in the least painful way."""
    if blow is None:
        return 0.0
    mecha, pilot = game.scenario.mecha, game.pilot
    choices = damage_choices(pilot, blow)
    cost = min((damage_cost(mecha, pilot, each.parts) for each in choices), default=0.0)
    if blow.knockdown:
        cost += added(shape_costs.values()) / len(shape_costs)
    return cost + (0.0 if blow.shape is None else shape_costs[blow.shape])
