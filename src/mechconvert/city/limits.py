"""The most that a scenario may hold: far more than a real game, and no more than can print."""

PLAYERS = 8
NAME_LENGTH = 40
HIT_POINTS = 150
STATES = 6
DAMAGE = 20
DAMAGE_OPTIONS = 4
MAP_SIDE = 26
SHAPE_SIDE = 6
REACTOR_TURNS = 9
PART_BOXES = 30
GRID_SIDE = 4
SKILL_USES = 4
REROLL_BANDS = 6
BONUSES = 2
FAULTS_SHOWN = 30
