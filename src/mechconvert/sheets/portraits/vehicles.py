"""Vehicles, and mechs that walk like beasts, seen from the side and facing right."""

from collections.abc import Mapping, Sequence

from mechconvert.sheets.portraits.looks import Look
from mechconvert.sheets.portraits.parts import (
    Drawing,
    Point,
    anchors,
    family,
    mirrored,
    part,
    placed,
    stretched,
)
from mechconvert.sheets.portraits.weapons import Gun, at_mounts, guns_of, muzzles
from mechconvert.units.terms import Location, Trait
from mechconvert.units.unit import Unit

_HULLS = {
    "boat": ("hull-boat", "hull-longship"),
    "submarine": ("hull-submarine", "hull-angler"),
    "vtol": ("hull-vtol", "hull-gunship"),
    "quadruped": ("hull-beast",),
}
_LAND_HULLS = ("hull-wedge", "hull-round", "hull-jaws", "hull-steps")
# The heavier the vehicle, the taller its hull.
_HEIGHTS = {"light": 0.95, "medium": 1.08, "heavy": 1.2, "assault": 1.32, "super-heavy": 1.45}
_LARGE = 3


def vehicle(unit: Unit, look: Look, body: str) -> Drawing:
    """A hull, what it moves on, and its weapons in a turret, on the deck or in its sides."""
    guns = [gun for gun in guns_of(unit) if not gun.is_melee]
    # A lorry's cab would hide whatever fires over it.
    land = _LAND_HULLS if guns else ("hull-cab",)
    hull = look.pick("hull", _HULLS[body]) if body in _HULLS else look.part("hull", land)
    weight = body.removeprefix("vehicle-") if body.startswith("vehicle-") else unit.weight_class
    tall = 1 if body in _HULLS else _HEIGHTS[weight or "light"]
    spots = {name: Point(at.real, at.imag * tall) for name, at in anchors(hull).items()}
    # A mechanised platoon always gets a turret, so that a soldier can look out of it.
    turret = [it for it in guns if (it.in_turret or unit.is_infantry) and body != "quadruped"]
    fixed = [gun for gun in guns if gun not in turret]
    behind = _fittings(unit, look, body, spots["deck"], is_bare=not turret and not _great(fixed))
    if body == "vtol":
        behind += _barrels(guns[:2], spots["nose"] - 6, 8, 0.85)
        over = muzzles(guns[2:], spots["flank"])
    else:
        on_deck = [] if turret else fixed[:3] if body == "quadruped" else _great(fixed)[:3]
        for gun in on_deck:
            fixed.remove(gun)
        behind += placed(_turret(look, turret) if turret else _battery(on_deck), spots["deck"])
        behind += _fore_and_aft(fixed, spots)
        sides = [gun for gun in fixed if gun.mount not in (Location.FRONT, Location.REAR)]
        over = muzzles(sides, spots["flank"])
    drawing = behind + stretched(part(hull), 1, tall) + over + part(look.badge, spots["badge"], 1.1)
    if body == "quadruped":
        return drawing + part(look.part("head"), spots["neck"], 1.3, 6)
    if body in _HULLS:
        return drawing + (part("waves") if body == "boat" else [])
    motive = body if body in ("wheeled", "hover") else "tracked"
    return drawing + part(look.pick("gear", family(f"gear-{motive}")))


def _great(guns: Sequence[Gun]) -> list[Gun]:
    return [it for it in guns if it.is_launcher or it.bulk >= _LARGE or "cannon" in it.icon]


def _fittings(unit: Unit, look: Look, body: str, deck: Point, *, is_bare: bool) -> Drawing:
    if body == "vtol":
        return []
    drawing, stern = [], Point(-48, deck.imag + 6)
    has_dish = bool({Trait.ECM, Trait.ACTIVE_PROBE, Trait.COMMAND} & {*unit.traits})
    if body == "hover":
        drawing += part("fan", stern - 12 + 10j, 0.9, -25)
    elif body not in _HULLS and not has_dish:
        drawing += placed(mirrored(part("aerial")), stern, look.own("flag", (0.9, 1.2)))
    if unit.jump_cm:
        drawing += part("jet", stern - 10 + 14j, 0.8, 50)
    if Trait.GRAB in unit.traits:
        drawing += part("crane", deck - 6)
    elif Trait.CARGO in unit.traits and is_bare:
        drawing += part("crates", deck)
    if has_dish:
        drawing += part("dish", deck if is_bare else Point(-44, deck.imag + 4), 1.15)
    return drawing


def _barrels(guns: Sequence[Gun], at: Point, turn: float, size: float) -> Drawing:
    """Side by side, with the largest in front."""
    drawing: Drawing = []
    for count, gun in enumerate(guns):
        offset = Point(-3 * count, (6 * (len(guns) - 1) - 12 * count) * size)
        drawing = gun.from_the_side(at + offset, turn, size) + drawing
    return drawing


def _turret(look: Look, guns: list[Gun]) -> Drawing:
    name = look.part("turret")
    spots = anchors(name)
    launchers = [gun for gun in guns if gun.is_launcher]
    barrels = [gun for gun in guns if not gun.is_launcher]
    if barrels:
        top = placed(_battery(launchers[:2]), spots["top"] + 3j, 0.75)
    else:
        top = placed(_battery(launchers[:3]), spots["top"] + 4j)
    top = top or part("face", spots["top"] + 1j, 0.8) + part(
        look.part("helmet"), spots["top"] + 1j, 0.8
    )
    drawing = top + _barrels(barrels[:2], spots["gun"] - 3j, -16, 1.1) + part(name)
    return drawing + muzzles(barrels[2:] + launchers[2 if barrels else 3 :], spots["gun"] - 24)


def _battery(guns: Sequence[Gun]) -> Drawing:
    """Weapons on open mounts, in a row."""
    drawing: Drawing = []
    for count, gun in enumerate(guns):
        at = Point(15 * (len(guns) - 1) - 30 * count, 0)
        drawing += part("cradle", at)
        drawing += gun.from_the_side(at - 10 - 18j, -34, 1.25 if len(guns) == 1 else 0.95)
    return drawing


def _fore_and_aft(guns: Sequence[Gun], spots: Mapping[str, Point]) -> Drawing:
    fore = _barrels(at_mounts(guns, Location.FRONT)[:2], spots["nose"] - 4 - 3j, -8, 0.72)
    return fore + mirrored(_barrels(at_mounts(guns, Location.REAR)[:2], 50 - 18j, -8, 0.72))
