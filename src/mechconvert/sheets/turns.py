"""Threads take turns with the libraries that cannot be shared."""

import threading

# Pango and fontconfig crash when two threads use one font map. One lock serves for fontTools and
# Pillow too, because WeasyPrint uses both, and they load their own parts as they first need them.
ONE_AT_A_TIME = threading.RLock()
