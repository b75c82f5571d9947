"""Infantry: a squad on foot, a rider, or a gun and its gunner."""

from mechconvert.sheets.portraits.looks import Look
from mechconvert.sheets.portraits.parts import Drawing, anchors, mirrored, part, placed
from mechconvert.sheets.portraits.weapons import Gun, guns_of
from mechconvert.units.terms import Trait
from mechconvert.units.unit import Unit


def squad(unit: Unit, look: Look) -> Drawing:
    """Three soldiers; the one in front has the largest weapon."""
    guns = guns_of(unit)
    first, last = (guns[0], guns[-1]) if guns else (None, None)
    jets = part("jet", 20 + 10j, 0.6, -15) if unit.jump_cm else []
    mate = placed(jets + _soldier(look, last), 36 - 22j, 0.85)
    flag = part("aerial", -1 - 28j, 1.6) + part(look.badge, 10 - 71j, 0.65)
    return flag + mate + mirrored(mate) + _soldier(look, first)


def bike(unit: Unit, look: Look) -> Drawing:
    """A rider, with one weapon in front and any second behind."""
    guns, hovers = guns_of(unit), "hover" in look.name
    drawing: Drawing = []
    for gun, at, turn in zip(guns, (34 - 22j, -40 - 12j), (-8, -110), strict=False):
        drawing += gun.from_the_side(at, turn)
    drawing += part("bike-hover" if hovers else "bike-wheels") + part("bike-frame")
    drawing += part(look.badge, 20 - 4j, 0.8) + part("rider", -10 - 34j)
    return drawing + placed(_head(look), -8 - 34j, 1.15, 8)


def field_gun(unit: Unit, look: Look) -> Drawing:
    """The gun, on wheels if it can be towed."""
    towed = Trait.TOW_HITCH in unit.traits or unit.move_cm > 0
    mount = "carriage" if towed else "platform"
    drawing = placed(_soldier(look, None), -54 - 24j, 0.88)
    for gun in guns_of(unit)[:1]:
        # Long-range missiles are lobbed, and their launcher points higher.
        turn = -48 if gun.icon in ("lrm", "artillery") else -24
        drawing += gun.from_the_side(anchors(mount)["gun"] - 6, turn, 1.75)
    return (
        drawing
        + part(mount)
        + (part("wheel", 2j) if towed else [])
        + part(look.badge, -1 - 23j, 0.6)
    )


def _head(look: Look) -> Drawing:
    return part("face") + part(look.part("helmet"))


def _soldier(look: Look, gun: Gun | None) -> Drawing:
    hand = anchors("soldier")["hand"]
    if gun and gun.is_launcher:
        gun = gun._replace(shape="gun-rocket")
    held = gun.from_the_side(hand - 8 + 2j, -18, 0.72 / gun.size + 0.1) if gun else []
    return part("soldier") + _head(look) + held + (part("mitt", hand + 6j) if gun else [])
