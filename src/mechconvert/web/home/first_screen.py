"""The jobs that the app can do, in a player's words."""

from mechconvert.web.replies import Screen, screen
from mechconvert.web.visit import Visit


def home(visit: Visit) -> Screen:
    """The first screen."""
    return screen("home/home")
