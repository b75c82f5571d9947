"""Paper 'Mech, a solo game by Chris Alton: load-outs, odds, the whole game and a bot."""

import lazy_loader

# The public names are those of `__init__.pyi`, each imported when first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
