"""Whatever stands on legs, seen from the front: its right arm is on the left of the picture."""

from collections.abc import Sequence
from typing import NamedTuple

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


class _Build(NamedTuple):
    """How much each part is scaled."""

    torso: float
    head: float
    limbs: float
    stride: float


_BUILDS = {
    "mech-light": _Build(0.86, 1.12, 0.82, 1.04),
    "mech-medium": _Build(1.0, 1.12, 0.98, 0.98),
    "mech-heavy": _Build(1.14, 1.1, 1.14, 1.0),
    "mech-assault": _Build(1.28, 1.15, 1.32, 1.02),
    "mech-super-heavy": _Build(1.46, 1.2, 1.46, 1.15),
    "battle-armour": _Build(0.95, 1.35, 1.0, 0.56),
    "protomech": _Build(0.78, 1.3, 0.85, 0.75),
}
_TORSOS = [each for each in family("torso") if each != "torso-armour"]
_LEGS = [each for each in family("leg") if each not in ("leg-spider", "leg-middle")]
_BEASTS = ("head-bull", "head-dragon", "head-wolf", "head-hawk", "head-lion", "head-bug")
_SENSORS = {Trait.ECM, Trait.ACTIVE_PROBE}
_SIDES = (
    (Location.LEFT_ARM, Location.LEFT_TORSO, Location.LEFT_LEG),
    (Location.RIGHT_ARM, Location.RIGHT_TORSO, Location.RIGHT_LEG),
)
_LARGE = 3


def mech(unit: Unit, look: Look, body: str) -> Drawing:
    """A biped, a tripod, a four-legged crawler, a ProtoMech or a suit of battle armour."""
    build = _BUILDS.get(body) or _BUILDS.get(f"mech-{unit.weight_class}", _BUILDS["mech-light"])
    torso, head = _torso_and_head(look, body)
    guns = _mounted(guns_of(unit), is_mech=unit.has_heat)
    spots = {name: _grown(at, build) for name, at in anchors(torso).items()}
    shoulder, crawls = spots["shoulder"], body == "quadruped"
    behind = part("tail", 8 + 18j, 1, 42) if body == "protomech" else []
    front: Drawing = []
    for is_right, (arm, side, leg) in enumerate(_SIDES):
        held = at_mounts(guns, arm)
        on_top, inside = _over_the_shoulder(at_mounts(guns, side), shoulder, held)
        back = _back_pack(unit, shoulder, is_right=bool(is_right)) + on_top
        fore = muzzles(inside, spots["side"], 1j)
        back += _legs(look, build, body, at_mounts(guns, leg), jumps=unit.jump_cm > 0)
        if crawls:
            fore += muzzles(held, Point(12 * build.torso + 35, -5))
        else:
            shield = look.badge if Trait.SHIELD in unit.traits and not is_right else None
            raised = not on_top and look.own("raised arm", (0, 1, 2)) == is_right
            fore += placed(_arm(look, build, held, shield, raised=raised), shoulder)
        behind += mirrored(back) if is_right else back
        front += mirrored(fore) if is_right else fore
    if body == "tripod":
        behind += stretched(part("leg-middle", 8j), build.limbs, build.stride)
    central = at_mounts(guns, Location.CENTER_TORSO, Location.FRONT_PLATE, Location.CENTER_LEG)
    # With no guns in the way, the badge sits clear of any chin or beard.
    is_free = "neck" in spots and not central
    badge = (spots["badge"] + spots["centre"]) / 2 if is_free else spots["badge"]
    drawing = behind + stretched(part("hips"), build.torso)
    drawing += stretched(part(torso), build.torso, _taller(build))
    drawing += muzzles(central, spots["centre"]) + part(look.badge, badge, build.torso) + front
    if "neck" in spots:
        drawing += part(head, spots["neck"], build.head, look.own("tilt", (-5, 0, 5)))
    return drawing


def _torso_and_head(look: Look, body: str) -> tuple[str, str]:
    if body == "battle-armour":
        return "torso-armour", look.part("head")
    # A name that suggests a head gets a torso with a neck to put it on.
    needs_neck = body in ("industrial", "protomech") or any("head-" in it for it in look.chosen)
    torsos = [each for each in _TORSOS if "neck" in anchors(each) or not needs_neck]
    heads = {"industrial": ("head-builder",), "protomech": _BEASTS}.get(body, ())
    return look.part("torso", torsos), look.part("head", heads)


def _taller(build: _Build) -> float:
    return 0.3 + 0.7 * build.torso


def _grown(at: Point, build: _Build) -> Point:
    return Point(at.real * build.torso, at.imag * _taller(build))


def _mounted(guns: list[Gun], *, is_mech: bool) -> list[Gun]:
    """Weapons with no place on a mech's body get one: launchers on top, guns in the arms."""
    places = {*_SIDES[0], *_SIDES[1], Location.CENTER_TORSO, Location.FRONT_PLATE}
    tops = [Location.LEFT_TORSO, Location.RIGHT_TORSO]
    arms = [] if is_mech else [Location.RIGHT_ARM, Location.LEFT_ARM]
    mounted = []
    for gun in guns:
        if gun.mount in places:
            mounted.append(gun)
        else:
            free = tops if gun.is_launcher or gun.icon == "artillery" else arms
            mount = free.pop(0) if free else Location.CENTER_TORSO
            mounted.append(gun._replace(mount=mount, bulk=max(gun.bulk, 2)))
    return mounted


def _over_the_shoulder(
    guns: list[Gun], shoulder: Point, held: Sequence[Gun]
) -> tuple[Drawing, list[Gun]]:
    """A side torso's launcher or great gun, which stands above it, and the weapons left inside."""
    tall = [
        it
        for it in guns
        if it.is_launcher or it.bulk > _LARGE or it.icon.endswith(("cannon", "artillery"))
    ]
    if not tall or (_is_all_launcher(held) and tall[0].is_launcher):
        return [], guns
    gun, rest = tall[0], list(guns)
    rest.remove(gun)
    if _is_all_launcher(held):  # The shoulder is taken, so the gun stands out below it.
        return gun.from_the_side(shoulder - 10 + 18j, 25, 1.1), rest
    foot = Point(max(shoulder.real, 39), shoulder.imag)
    if not gun.is_launcher:
        return gun.from_the_side(foot - 8 - 9j, -60, 1.1), rest
    return part("cradle", foot - 2 - 4j) + gun.pod(
        foot + 5 - (18 + 13 * gun.size) * 1j, 10, 1.12
    ), rest


def _back_pack(unit: Unit, shoulder: Point, *, is_right: bool) -> Drawing:
    drawing = part("wing", shoulder - 14 - 6j) if Trait.WINGS in unit.traits else []
    if is_right and _SENSORS & {*unit.traits}:
        drawing += part("dish", shoulder + 6 - 8j, 1, 24)
    if not is_right and Trait.COMMAND in unit.traits:
        drawing += part("aerial", shoulder - 6 - 14j, 1.3)
    return drawing


def _legs(look: Look, build: _Build, body: str, guns: Sequence[Gun], *, jumps: bool) -> Drawing:
    """One side's. A mech that can jump is drawn taking off, on the jets in its feet."""
    hip = Point(14 * build.torso + (12 if body == "tripod" else 0), 8)
    if body == "quadruped":
        far = stretched(part("leg-spider"), 0.5, 0.85)
        jet = part("jet", 9 + 6j, 0.7) if jumps else []
        return (
            jet
            + placed(far, hip - 6 + 12j)
            + part("leg-spider", hip)
            + muzzles(guns, hip + 42 + 14j)
        )
    chosen = look.part("leg", _LEGS)
    name = chosen if chosen in _LEGS else look.pick("leg", _LEGS)
    leg = stretched(part(name), build.limbs, build.stride)
    if jumps:
        leg = part("blast", Point(8 * build.limbs, 68 * build.stride), 0.5 + build.limbs / 2) + leg
    return placed(
        leg + muzzles(guns, Point(7 * build.limbs, 44 * build.stride)), hip, 1, -4 * jumps
    )


def _is_all_launcher(guns: Sequence[Gun]) -> bool:
    return bool(guns) and guns[0].icon == "lrm" and guns[0].bulk >= _LARGE


def _arm(
    look: Look, build: _Build, guns: list[Gun], shield: str | None, *, raised: bool
) -> Drawing:
    """From the shoulder. An arm that is one great launcher stands above it."""
    size = 0.45 + 0.55 * build.limbs
    pad = part(look.part("shoulder"), 0, size)
    if _is_all_launcher(guns) and not shield:
        pod = part("cradle", 6 - 2j, 1, 20) + guns[0].pod(15 - 30j, 10, 1.25)
        return pod + pad + muzzles(guns[1:], 4)
    elbow = anchors("upper-arm")["elbow"] * size + (5 if raised else 0)
    blade = next((gun for gun in guns if gun.shape.startswith("held")), None)
    # A broad mech keeps its arms in, or it would have to be drawn small to fit.
    tuck = 40 * max(0, build.torso - 1)
    hanging = tuck + (52 if len(guns) > 2 else look.pick("reach", (54, 62, 70)))
    forearm, rest = _forearm(guns, elbow, -5 if blade else -42 - tuck if raised else hanging, size)
    drawing = part("upper-arm", 0, size) + pad + forearm + muzzles(rest, 4 - 1j)
    if shield:
        drawing += part("shield", elbow + 6 + 6j, 1.15) + part(shield, elbow + 6 + 4j, 1.3)
    return drawing


def _forearm(guns: list[Gun], elbow: Point, turn: float, size: float) -> tuple[Drawing, list[Gun]]:
    """A hand, a tool or the largest gun, with two more strapped on; and the guns left over."""
    melee = next((gun for gun in guns if gun.is_melee), None)
    ranged = [gun for gun in guns if not gun.is_melee]
    wrist = anchors("forearm")["wrist"] * size
    if melee and melee.shape.startswith("held"):
        end = part(melee.shape, wrist + 7 * size, 0.7 + 0.12 * melee.bulk, 12)
        end += part("hand", wrist, size)
    elif melee and melee.shape != "hand":
        end = part(melee.shape, wrist, size)
    elif melee or not ranged:
        end = part("hand", wrist, size)
    elif (main := ranged.pop(0)).is_launcher:
        end = main.pod(wrist + 4, -turn, 1.15)
    else:
        end = main.from_the_side(wrist * 0.45, 0, 1.05)
    strapped = [
        shape
        for gun, side in zip(ranged, (-1, 1), strict=False)
        for shape in gun.from_the_side(Point(6, side * (7 + 7 * size)), side * 9, 0.68)
    ]
    return placed(strapped + part("forearm", 0, size) + end, elbow, 1, turn), ranged[2:]
