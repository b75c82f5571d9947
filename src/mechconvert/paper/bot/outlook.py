"""The bot's reading of the table. Every value is damage spared, so more is better.

Each unit of time costs what the enemies deal in it. An attack earns back the time that it saves
in destroying its target; a move, the time that it saves in aiming and the fire that it avoids.
"""

from collections.abc import Mapping
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from mechconvert.core.floats import added
from mechconvert.paper.actions import Attack, Move, Step, radar_shift, squats_after
from mechconvert.paper.bot import weights
from mechconvert.paper.bot.defence import Risks, blank_circles, dice_rates, space_after
from mechconvert.paper.bot.offence import HOPELESS, firing_rings, shooting_time, steps_to_aim
from mechconvert.paper.chassis import Location
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.enemy_turn import enemy_dice
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.radar import Space
from mechconvert.paper.weapons import Keyword, Weapon


class Plan(NamedTuple):
    """One way to destroy an enemy: the moves to aim a weapon, then its time by hit points."""

    steps: tuple[Mapping[Space, float], ...]
    shooting: tuple[float, ...]


class Condition:
    """What follows from the 'mech's damage. It is worked out again only after a hit."""

    def __init__(self, game: Game) -> None:
        self.loadout, self.damage = game.loadout, game.damage
        self.risks = Risks(game.loadout, blank_circles(game.loadout, game.damage))
        self.move_time = game.time_of(Move.WALK_FORWARDS)
        self._moves = tuple([each for each in game.working() if isinstance(each, Move)])
        self._rows: dict[Location, tuple[int, ...]] = {}
        for each in game.working():
            if isinstance(each, Attack):
                self._rows[each.mount] = (*self._rows.get(each.mount, ()), each.row)
        self._plans: dict[str, list[Plan]] = {}

    def plans(self, enemy: Enemy) -> list[Plan]:
        """Every way that the working weapons have to destroy an enemy."""
        if enemy.letter not in self._plans:
            weapons, penalty = self.loadout.weapons, self.move_time - 1
            self._plans[enemy.letter] = [
                plan
                for mount, rows in self._rows.items()
                for plan in _plans(weapons[mount], mount, rows, self._moves, enemy, penalty)
            ]
        return self._plans[enemy.letter]


@lru_cache(maxsize=16384)
def _plans(
    weapon: Weapon,
    mount: Location,
    rows: tuple[int, ...],
    moves: tuple[Move, ...],
    enemy: Enemy,
    penalty: int,
) -> list[Plan]:
    return [
        Plan(
            steps_to_aim(mount, rings, weapon.keyword is Keyword.KICKBACK, moves),
            shooting_time(weapon, rows, enemy, rings[0], penalty),
        )
        for rings in firing_rings(weapon)
    ]


class Outlook:
    """The enemies' threat, and the order in which to destroy them."""

    def __init__(self, game: Game, condition: Condition) -> None:
        self.game, self.risks = game, condition.risks
        # Dodging wins no game, so the longer a wave drags on, the less it counts.
        self.caution = 1 / (1 + (game.clock / weights.PATIENCE) ** 3)
        # A wrong forecast can make it dither, so in a long wave it tries other ones.
        self._horizon = weights.FORESIGHT if game.clock < weights.PATIENCE else game.clock % 3
        self._step_time = weights.AIMING_STEP * condition.move_time
        self._plans = {foe: condition.plans(foe.enemy) for foe in game.foes}
        self._rates = {foe: dice_rates(foe.enemy, foe.hit_points) for foe in game.foes}
        self.threat = {foe: rate[0] * self.risks.typical for foe, rate in self._rates.items()}
        self.pressure = added(self.threat.values())
        # Time spent on an enemy is time under its fire, and that of all who are dealt with later.
        self.urgency: dict[Foe, float] = {}
        self._aim_weight: dict[Foe, float] = {}
        queue = game.foes if len(game.foes) == 1 else sorted(game.foes, key=self._patience)
        left = self.pressure
        for foe in queue:
            self.urgency[foe] = left
            self._aim_weight[foe] = left if foe is queue[0] else left * weights.LATER_TARGET
            left -= self.threat[foe]

    def _patience(self, foe: Foe) -> float:
        return self._best_plan(foe, foe.space, self.game.squatting)[0] / self.threat[foe]

    def _best_plan(self, foe: Foe, space: Space, squatting: bool) -> tuple[float, Plan | None]:
        least, best = 3 * HOPELESS, None
        for plan in self._plans[foe]:
            time = plan.steps[squatting][space] * self._step_time + plan.shooting[foe.hit_points]
            if time < least:
                least, best = time, plan
        return least, best

    def progress(self, foe: Foe, space: Space, outcomes: tuple[float, ...]) -> float:
        """The worth of an attack that leaves an enemy's hit points with these chances."""
        before, plan = self._best_plan(foe, space, self.game.squatting)
        if plan is None:
            return 0.0
        aiming = before - plan.shooting[foe.hit_points]
        after = added(map(mul, outcomes, plan.shooting)) + (1 - outcomes[0]) * aiming
        return (before - after) * self.urgency[foe]

    def next_blow(self, foe: Foe, space: Space, squatting: bool) -> float:
        """The expected cost of the attack that an enemy has chosen, made from a space."""
        if space.ring > foe.attack.reach:
            return 0.0
        return enemy_dice(foe.attack.power, squatting) * self.risks.per_die[squatting][space.sector]

    def position(self, step: Step, when: int) -> float:
        """The worth of where things stand if the 'mech takes a step in `when` units of time."""
        shift, squatting = radar_shift(step), squats_after(step, self.game.squatting)
        cost = weights.SQUATTING * self.pressure if squatting else 0.0
        for foe in self.game.foes:
            space = shift[space_after(foe, foe.space, 0, when)]
            cost += self.cost_at(foe, space, squatting, when)
        return -cost

    def cost_at(self, foe: Foe, space: Space, squatting: bool, when: int) -> float:
        """The cost of having an enemy in a space, `when` units of time from now."""
        later = space_after(foe, space, when, when + self._horizon)
        aiming = self._best_plan(foe, later, squatting)[0] * self._aim_weight[foe]
        fire = (
            weights.EXPOSURE
            * self._rates[foe][squatting]
            * self.risks.per_die[squatting][later.sector]
        )
        if foe.time <= when + weights.IMMINENT:
            fire += weights.DODGE * self.next_blow(foe, space, squatting)
        return aiming + self.caution * fire
