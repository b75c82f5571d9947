"""The files that the page loads: its style, scripts, fonts and pictures."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from mechconvert.core.data import TEMPLATES
from mechconvert.core.names import slug
from mechconvert.sheets.fonts import FONTS

STATIC = TEMPLATES / "web" / "static"
# For the first screen, which is drawn before there is a Python to draw them.
_PORTRAITS = ("Thor", "Black Hawk", "Raven", "Spider", "Catapult C2", "MiningMech", "Centurion")


@cache
def assets() -> Mapping[str, Callable[[], bytes]]:
    """How to get each file, by its address under `static/`. A request can name no other."""
    files = (path for path in STATIC.rglob("*") if path.is_file() and path.suffix != ".css")
    return {
        **{path.relative_to(STATIC).as_posix(): path.read_bytes for path in files},
        **{f"fonts/{font.path.name}": font.path.read_bytes for font in FONTS},
        **{f"pictures/{slug(name)}.svg": partial(_portrait, name) for name in _PORTRAITS},
        "fonts.css": _font_faces,
        "app.css": _style,
    }


def _portrait(name: str) -> bytes:
    from mechconvert.sheets.portraits import portrait
    from mechconvert.units.catalog import Catalog

    return portrait(Catalog().unit(name)).svg.encode()


def _font_faces() -> bytes:
    return "".join(
        f'@font-face {{ font-family: "{font.family}"; font-weight: {font.weight}; '
        f'src: url("fonts/{font.path.name}") }}\n'
        for font in FONTS
    ).encode()


def _style() -> bytes:
    """The shared style first, then each area's."""
    shared = sorted((STATIC / "css" / "shared").glob("*.css"))
    return b"\n".join(it.read_bytes() for it in (*shared, *sorted((STATIC / "css").glob("*.css"))))
