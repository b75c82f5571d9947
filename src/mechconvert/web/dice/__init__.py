"""A tray of MechGame's dice."""

from mechconvert.web.areas import shows

ROUTES = (shows("/dice", "tray.tray"),)
