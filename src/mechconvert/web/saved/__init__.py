"""Everything that this browser holds: settings, saved things, and copies of them."""

from mechconvert.web.areas import does, shows

ROUTES = (
    shows("/saved", "things.saved"),
    does("/saved/prefer", "things.prefer"),
    does("/saved/delete", "things.delete"),
    does("/saved/restore", "things.restore"),
    does("/saved/export", "copies.export"),
    does("/saved/import", "copies.take_in"),
)
