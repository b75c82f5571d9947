"""The first screen, a first game and the rules."""

from mechconvert.web.areas import does, shows

ROUTES = (
    shows("/", "first_screen.home"),
    shows("/first-game", "learning.first_game"),
    does("/first-game", "learning.print_first_game"),
    shows("/rules", "learning.rules"),
    does("/rules", "learning.print_rules"),
)
