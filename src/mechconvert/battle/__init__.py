"""A whole MechGame battle: a `Setup`, and the moves played since. The miniatures stay on the table.

A `Game` is frozen. Its dice come from its seed, so undoing and replaying are exact.
"""

from mechconvert.battle.attacks import Choice, Sights, distances, sights
from mechconvert.battle.ending import Finish, finish
from mechconvert.battle.game import Game
from mechconvert.battle.moves import (
    Aim,
    Answer,
    Blow,
    Correct,
    Declare,
    Done,
    EndTurn,
    Figure,
    Fire,
    Mark,
    Move,
    Objective,
    Prefer,
    Report,
    Roll,
    SetPace,
    SetTurn,
    SetWeapon,
    Track,
    Travel,
    WeaponState,
)
from mechconvert.battle.position import Position
from mechconvert.battle.saving import game_from_text, game_text
from mechconvert.battle.setup import Piece, Player, Setup

__all__ = [
    "Aim",
    "Answer",
    "Blow",
    "Choice",
    "Correct",
    "Declare",
    "Done",
    "EndTurn",
    "Figure",
    "Finish",
    "Fire",
    "Game",
    "Mark",
    "Move",
    "Objective",
    "Piece",
    "Player",
    "Position",
    "Prefer",
    "Report",
    "Roll",
    "SetPace",
    "SetTurn",
    "SetWeapon",
    "Setup",
    "Sights",
    "Track",
    "Travel",
    "WeaponState",
    "distances",
    "finish",
    "game_from_text",
    "game_text",
    "sights",
]
