"""What a classic file says about a unit, in BattleTech's own terms."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from attrs import field, frozen

from mechconvert.classic.tables import internal_structure
from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.messages import Message
from mechconvert.core.text import excerpt


class Body(StrEnum):
    """How a unit is built. A LAM is a biped, and a QuadVee a quad."""

    BIPED = "biped"
    QUAD = "quad"
    TRIPOD = "tripod"
    VEHICLE = "vehicle"
    VTOL = "vtol"
    BATTLE_ARMOUR = "battle-armour"
    PLATOON = "platoon"
    PROTOMECH = "protomech"

    @property
    def is_mech(self) -> bool:
        """Whether it is a full-sized mech."""
        return self in _MECHS

    @property
    def is_infantry(self) -> bool:
        """Whether it plays as a base of infantry."""
        return self in (Body.BATTLE_ARMOUR, Body.PLATOON, Body.PROTOMECH)


_MECHS = frozenset((Body.BIPED, Body.QUAD, Body.TRIPOD))


class Motive(StrEnum):
    """What a vehicle or a platoon moves on."""

    FOOT = "foot"
    JUMP = "jump"
    MOTORISED = "motorised"
    TRACKED = "tracked"
    WHEELED = "wheeled"
    HOVER = "hover"
    VTOL = "vtol"
    WIGE = "wige"
    NAVAL = "naval"
    HYDROFOIL = "hydrofoil"
    SUBMARINE = "submarine"
    RAIL = "rail"


class Part(StrEnum):
    """A classic location. A quad's front legs are its arms."""

    HEAD = "head"
    CENTER_TORSO = "center_torso"
    LEFT_TORSO = "left_torso"
    RIGHT_TORSO = "right_torso"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"
    CENTER_LEG = "center_leg"
    CENTER_TORSO_REAR = "center_torso_rear"
    LEFT_TORSO_REAR = "left_torso_rear"
    RIGHT_TORSO_REAR = "right_torso_rear"
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"
    # The second side facings of a six-sided vehicle.
    REAR_LEFT = "rear_left"
    REAR_RIGHT = "rear_right"
    TURRET = "turret"
    SECOND_TURRET = "second_turret"
    ROTOR = "rotor"
    BODY = "body"


class Mount(StrEnum):
    """How a weapon is fixed to its location."""

    PLAIN = "plain"
    REAR = "rear"
    TURRET = "turret"
    SPONSON = "sponson"


class Item(NamedTuple):
    """Some pieces of one kind of equipment in one place.

    `name` is the name in our equipment table or, if not `known`, as the file spells it.
    `spelt` is the file's name for a form that we read as its family's plain item.
    """

    name: str
    part: Part
    pieces: int = 1
    mount: Mount = Mount.PLAIN
    one_shot: bool = False
    known: bool = True
    spelt: str = ""


class Remark(NamedTuple):
    """Something in a file that was not read, or was read in one of two ways."""

    about: str
    message: Message


class Troops(NamedTuple):
    """What only battle armour and platoons have. Weight classes run from 0 to 4."""

    soldiers: int = 1
    weight_class: int = 0
    four_legs: bool = False
    field_guns: tuple[Item, ...] = ()


class Title(NamedTuple):
    """A unit's name in its parts. Many Clan mechs have a second name."""

    chassis: str
    model: str = ""
    clan_name: str = ""

    def __str__(self) -> str:
        clan_name = f"({self.clan_name})" if self.clan_name else ""
        return excerpt(f"{self.chassis} {clan_name} {self.model}", NAME_LENGTH)


@frozen(kw_only=True)
class Design:
    """A classic unit. `heat_sunk` is what its heat sinks take away each turn.

    Battle armour has one suit's equipment; a platoon its support weapon, then its primary one.
    """

    title: Title
    body: Body
    tons: Fraction
    walk_mp: int
    jump_mp: int = 0
    heat_sunk: int = 0
    armour: Mapping[Part, int] = field(hash=False)
    equipment: tuple[Item, ...] = ()
    motive: Motive | None = None
    is_industrial: bool = False
    troops: Troops = field(factory=Troops)
    # A FrankenMek's parts come from mechs of other weights.
    donor_tons: Mapping[Part, int] = field(factory=dict, hash=False)
    remarks: tuple[Remark, ...] = field(default=(), eq=False)

    @property
    def name(self) -> str:
        """Its whole name: "Thor (Summoner) Prime"."""
        return str(self.title)

    @property
    def structure(self) -> Mapping[Part, int]:
        """A mech's internal structure."""
        own = _structure(int(self.tons), self.body)
        if not self.donor_tons:
            return own
        return {**own, **{at: _structure(t, self.body)[at] for at, t in self.donor_tons.items()}}


@cache
def _structure(tons: int, body: Body) -> Mapping[Part, int]:
    head, centre, side, arm, leg = internal_structure()[tons]
    return {
        Part.HEAD: head,
        Part.CENTER_TORSO: centre,
        **dict.fromkeys((Part.LEFT_TORSO, Part.RIGHT_TORSO), side),
        **dict.fromkeys((Part.LEFT_ARM, Part.RIGHT_ARM), leg if body is Body.QUAD else arm),
        **dict.fromkeys((Part.LEFT_LEG, Part.RIGHT_LEG, Part.CENTER_LEG), leg),
    }


@cache
def armoured_parts(body: Body) -> tuple[Part, ...]:
    """The parts whose armour every such unit states."""
    if not body.is_mech:
        return (Part.FRONT, Part.LEFT, Part.RIGHT, Part.REAR)
    return tuple(part for part in _MECH if part is not Part.CENTER_LEG or body is Body.TRIPOD)


_MECH = tuple(Part)[: tuple(Part).index(Part.FRONT)]
