"""The bot's judgement. These are no rules of the game: they were fitted by simulated play."""

# What a circle costs, where one of a weapon costs 1. The torso's rises as it fills.
TORSO_CIRCLE = 1.5
LEG_CIRCLE = 1.2
SHIELD_CIRCLE = 0.55

# The share of the enemies' fire that a unit of time costs, beyond what placing already counts.
TIME = 0.75
# The units of time that a step towards a shot costs: less than 1, because some are free.
AIMING_STEP = 0.85
# How much it matters to have a shot at an enemy that is not the next to be destroyed.
LATER_TARGET = 0.36
# The units of time that losing the free move costs a squatting 'mech.
SQUATTING = 0.35

# How far ahead enemies' moves are foreseen, and how soon an attack must be to count as imminent.
FORESIGHT = 2
IMMINENT = 3
# For how many units of time a place's exposure lasts, and a wall's protection.
EXPOSURE = 1.85
WALL = 2.3
# The share of an imminent attack that is spared by dodging it, and by destroying its maker.
DODGE = 0.62
FORESTALL = 0.55
# The length of a wave at which dodging and shielding count half as much as at its start.
PATIENCE = 32
