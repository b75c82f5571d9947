"""The bot's reading of the table. Every value is damage spared, so more is better.

Each unit of time costs what the enemies deal in it. An attack earns back the time that it saves
in destroying its target; a move, the time that it saves in aiming and the fire that it avoids.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from mechconvert.paper.actions import Step, radar_shift, squats_after
from mechconvert.paper.bot import weights
from mechconvert.paper.bot.defence import Risks, route
from mechconvert.paper.bot.plans import Plans, Quarry
from mechconvert.paper.enemy_turn import enemy_dice
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.radar import Space

# Where something that the 'mech does leaves an enemy in each space, and whether it then squats.
Shift = tuple[Mapping[Space, Space], bool]


class Threat:
    """An enemy as the bot sees it."""

    __slots__ = ("aim_weight", "dice", "fire", "foe", "pace", "quarry", "urgency")
    # What a unit of time costs while it is the target, and while the 'mech aims at it.
    urgency: float
    aim_weight: float

    def __init__(self, foe: Foe, quarry: Quarry, typical: float) -> None:
        self.foe, self.quarry = foe, quarry
        # What its fire costs in a unit of time.
        self.fire: float = quarry.rates[0] * typical
        attack = foe.attack
        self.pace = (attack.reach, foe.time, attack.time, foe.enemy.moves)
        self.dice = _dice_by_stance(attack.power)


class Outlook:
    """The enemies' threat, and the order in which to destroy them."""

    __slots__ = ("caution", "game", "pressure", "risks", "threats")

    def __init__(self, game: Game, plans: Plans, risks: Risks) -> None:
        self.game, self.risks = game, risks
        # Dodging wins no game, so the longer a wave drags on, the less it counts.
        self.caution = 1 / (1 + (game.clock / weights.PATIENCE) ** 3)
        self.threats: list[Threat] = []
        left = 0.0
        for foe in game.foes:
            threat = Threat(foe, plans[foe.enemy, foe.hit_points], risks.typical)
            self.threats.append(threat)
            left += threat.fire
        self.pressure = left
        # Time spent on an enemy is time under its fire, and that of all who are dealt with later.
        share = 1.0
        queue = self.threats if len(game.foes) == 1 else sorted(self.threats, key=self._patience)
        for threat in queue:
            threat.urgency, threat.aim_weight = left, left * share
            left -= threat.fire
            share = weights.LATER_TARGET

    def _patience(self, threat: Threat) -> float:
        return threat.quarry.best[self.game.squatting][threat.foe.space][0] / threat.fire

    def threat_of(self, foe: Foe) -> Threat:
        """How it sees one of the enemies."""
        return self.threats[self.game.foes.index(foe)]

    def costs(self, steps: tuple[Step, ...], when: int) -> list[float]:
        """The cost of where things stand after each step, if taken in `when` units of time."""
        shifts = _shifts(steps, self.game.squatting)
        squat = weights.SQUATTING * self.pressure
        costs = [squat if squatting else 0.0 for _, squatting in shifts]
        for threat in self.threats:
            space = route(threat.pace, 0, when)[threat.foe.space]
            self._add_costs(costs, threat, space, shifts, when)
        return costs

    def costs_of_pulling(self, foe: Foe, spaces: Sequence[Space]) -> list[float]:
        """The cost of having an enemy in each of some spaces now."""
        shifts = [({foe.space: space}, self.game.squatting) for space in spaces]
        costs = [0.0] * len(spaces)
        self._add_costs(costs, self.threat_of(foe), foe.space, shifts, 0)
        return costs

    def _add_costs(
        self, costs: list[float], threat: Threat, start: Space, shifts: Sequence[Shift], when: int
    ) -> None:
        """Add what an enemy costs after each shift: the time to aim at it, and its fire."""
        clock, caution, per_die = self.game.clock, self.caution, self.risks.per_die
        # A wrong forecast can make it dither, so in a long wave it tries other ones.
        horizon = weights.FORESIGHT if clock < weights.PATIENCE else clock % 3
        onwards = route(threat.pace, when, when + horizon)
        best, exposure, weight = threat.quarry.best, threat.quarry.exposure, threat.aim_weight
        imminent = threat.foe.time <= when + weights.IMMINENT
        reach = threat.pace[0] if imminent else -1
        for at, (shift, squatting) in enumerate(shifts):
            space = shift[start]
            later, risk = onwards[space], per_die[squatting]
            fire = exposure[squatting] * risk[later.sector]
            if space.ring <= reach:
                fire += weights.DODGE * (threat.dice[squatting] * risk[space.sector])
            costs[at] += best[squatting][later][0] * weight + caution * fire


@cache
def _dice_by_stance(power: int) -> tuple[int, int]:
    return enemy_dice(power, squatting=False), enemy_dice(power, squatting=True)


@cache
def _shifts(steps: tuple[Step, ...], squatting: bool) -> list[Shift]:
    return [(radar_shift(step), squats_after(step, squatting)) for step in steps]
