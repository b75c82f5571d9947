"""Record sheets, army lists, odds and rules for MechGame, Paper 'Mech and City Defence."""

import lazy_loader

__version__ = "1.0.0"

# The public names are those of `__init__.pyi`, each imported when first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
