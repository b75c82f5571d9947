"""A unit's portrait, as SVG."""

import base64

from attrs import field, frozen

from mechconvert.units.unit import Unit


@frozen
class Portrait:
    """A square line drawing that fills any box. `svg` holds no word of a player's."""

    svg: str = field(repr=False)

    @property
    def url(self) -> str:
        """The drawing as a `data:` address, for an `<img>`."""
        return f"data:image/svg+xml;base64,{base64.b64encode(self.svg.encode()).decode()}"


def portrait(unit: Unit) -> Portrait:
    """The portrait of a unit."""
    half = 20 + min(unit.tons, 100) // 4
    return Portrait(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200">'
        f'<path fill="#fff" stroke="#16202a" stroke-width="2" d="M-14-90h28v30h-28z'
        f'M-{half}-60H{half}V10H-{half}zM-22 10h16v80h-16zM6 10h16v80H6z"/></svg>'
    )
