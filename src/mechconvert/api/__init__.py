"""One function for each thing that a user can ask: a frozen request in, a result out.

Nothing here prints or writes a file. A result gives its own JSON and its own sentences.
"""

import lazy_loader

# The public names are those of `__init__.pyi`, each imported when first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
