"""MechGame's combat: one model of an attack, rolled with dice or worked out exactly.

Describe a `Situation`, choose a `Salvo` (or let `plan` choose), then ask for its `Odds` or `roll`.
"""

from mechconvert.combat.advice import (
    Concentration,
    Stretch,
    Unfired,
    by_distance,
    by_guard,
    by_stance,
    concentrations,
    unfired,
)
from mechconvert.combat.aiming import Reach
from mechconvert.combat.modifiers import Modifier
from mechconvert.combat.odds import Odds
from mechconvert.combat.outcome import Outcome, Shot, roll
from mechconvert.combat.planning import plan, spend_actions
from mechconvert.combat.rolling import Impact, Throw
from mechconvert.combat.rules import IllegalActionError
from mechconvert.combat.salvo import Salvo
from mechconvert.combat.situation import Attacker, Cover, Facing, Guard, Situation, Target
from mechconvert.combat.state import UnitState
from mechconvert.combat.support import Support
from mechconvert.combat.volley import EXPLOSION, RAM, STRIKE, Actions, Volley
from mechconvert.combat.volley_odds import VolleyOdds
from mechconvert.core.dice import Distribution

__all__ = [
    "EXPLOSION",
    "RAM",
    "STRIKE",
    "Actions",
    "Attacker",
    "Concentration",
    "Cover",
    "Distribution",
    "Facing",
    "Guard",
    "IllegalActionError",
    "Impact",
    "Modifier",
    "Odds",
    "Outcome",
    "Reach",
    "Salvo",
    "Shot",
    "Situation",
    "Stretch",
    "Support",
    "Target",
    "Throw",
    "Unfired",
    "UnitState",
    "Volley",
    "VolleyOdds",
    "by_distance",
    "by_guard",
    "by_stance",
    "concentrations",
    "plan",
    "roll",
    "spend_actions",
    "unfired",
]
