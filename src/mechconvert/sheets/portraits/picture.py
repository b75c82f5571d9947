"""A unit's portrait, as SVG."""

import base64
from functools import lru_cache

from attrs import field, frozen

from mechconvert.sheets.portraits.inking import inked
from mechconvert.sheets.portraits.looks import look_of, silhouette
from mechconvert.sheets.portraits.mechs import mech
from mechconvert.sheets.portraits.troops import bike, field_gun, squad
from mechconvert.sheets.portraits.vehicles import vehicle
from mechconvert.units.unit import Unit

_TROOPS = {"infantry": squad, "bike": bike, "gun": field_gun}
_VEHICLES = ("vehicle", "tracked", "wheeled", "hover", "vtol", "boat", "submarine")


@frozen
class Portrait:
    """A square line drawing that fills any box. `svg` holds no word of a player's."""

    svg: str = field(repr=False)

    @property
    def url(self) -> str:
        """The drawing as a `data:` address, for an `<img>`."""
        return f"data:image/svg+xml;base64,{base64.b64encode(self.svg.encode()).decode()}"


@lru_cache(maxsize=512)
def portrait(unit: Unit) -> Portrait:
    """A unit's portrait: a body chosen by its name, weight and kind, with its own weapons."""
    look = look_of(unit)
    body = silhouette(unit)
    if body in _TROOPS:
        return Portrait(inked(_TROOPS[body](unit, look)))
    is_beast = body == "quadruped" and look.part("leg", ("leg-paw",)) != "leg-spider"
    draw = vehicle if is_beast or body.startswith(_VEHICLES) else mech
    return Portrait(inked(draw(unit, look, body)))
