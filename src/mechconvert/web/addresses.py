"""The addresses of screens."""

from urllib.parse import urlencode


def address(path: str, /, **values: object) -> str:
    """A screen's address, with those of its values that are given."""
    given = {name: value for name, value in values.items() if value or type(value) is int}
    return f"{path}?{urlencode(given, doseq=True)}" if given else path
