"""MechGame's combat: one model of an attack, rolled with dice or worked out exactly.

Describe a `Situation`, choose a `Salvo` (or let `plan` choose), then ask for its `Odds` or `roll`.
`walk` takes it step by step. `house` and `battle` hold our own rules for a whole battle.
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
from mechconvert.combat.battle import Mode, Turns, Victory, victory
from mechconvert.combat.house import (
    HouseRule,
    TurnEnd,
    defending_pace,
    end_turn,
    heat_dice,
    house_move,
    house_paces,
)
from mechconvert.combat.kill import Kill, kill_chance
from mechconvert.combat.modifiers import Modifier
from mechconvert.combat.odds import Odds
from mechconvert.combat.outcome import Outcome, Walk, roll, walk
from mechconvert.combat.planning import plan, spend_actions
from mechconvert.combat.rolling import Impact, Throw
from mechconvert.combat.rules import IllegalActionError
from mechconvert.combat.salvo import Salvo
from mechconvert.combat.saving import state_from_json, state_json
from mechconvert.combat.situation import Attacker, Clinger, Cover, Facing, Guard, Situation, Target
from mechconvert.combat.state import UnitState
from mechconvert.combat.steps import Stage, Step
from mechconvert.combat.support import Support
from mechconvert.combat.under_fire import Shot
from mechconvert.combat.volley import ASSAULT, EXPLOSION, RAM, STRIKE, Actions, Volley
from mechconvert.combat.volley_odds import VolleyOdds
from mechconvert.core.dice import Distribution
from mechconvert.units.editions import Reach

__all__ = [
    "ASSAULT",
    "EXPLOSION",
    "RAM",
    "STRIKE",
    "Actions",
    "Attacker",
    "Clinger",
    "Concentration",
    "Cover",
    "Distribution",
    "Facing",
    "Guard",
    "HouseRule",
    "IllegalActionError",
    "Impact",
    "Kill",
    "Mode",
    "Modifier",
    "Odds",
    "Outcome",
    "Reach",
    "Salvo",
    "Shot",
    "Situation",
    "Stage",
    "Step",
    "Stretch",
    "Support",
    "Target",
    "Throw",
    "TurnEnd",
    "Turns",
    "Unfired",
    "UnitState",
    "Victory",
    "Volley",
    "VolleyOdds",
    "Walk",
    "by_distance",
    "by_guard",
    "by_stance",
    "concentrations",
    "defending_pace",
    "end_turn",
    "heat_dice",
    "house_move",
    "house_paces",
    "kill_chance",
    "plan",
    "roll",
    "spend_actions",
    "state_from_json",
    "state_json",
    "unfired",
    "victory",
    "walk",
]
