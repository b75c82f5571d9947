"""The first screen."""

from mechconvert.web.areas import shows

ROUTES = (shows("/", "first_screen.home"),)
