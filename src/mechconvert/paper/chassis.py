"""The bare 'mech: its locations, and the tables that are the same for every load-out."""

from collections.abc import Mapping
from functools import cache

from attrs import frozen

from mechconvert.core.data import CATALOG
from mechconvert.core.labels import Labelled
from mechconvert.core.reading.toml import read_toml
from mechconvert.paper.radar import Side

FOLDER = CATALOG / "paper"


class Location(Labelled, words="paper.location.{}"):
    """A part of the 'mech that can be hit. The first four are weapon mounts."""

    LEFT_SHOULDER = "left-shoulder"
    RIGHT_SHOULDER = "right-shoulder"
    LEFT_ARM = "left-arm"
    RIGHT_ARM = "right-arm"
    TORSO = "torso"
    LEGS = "legs"

    @property
    def key(self) -> str:
        """Its name in a load-out, in a file or in Python."""
        return self.replace("-", "_")


MOUNTS = tuple(Location)[:4]
BODY = (Location.TORSO, Location.LEGS)


class MountKind(Labelled, words="paper.mount.{}"):
    """What a weapon can be mounted on."""

    ARM = "arm"
    SHOULDER = "shoulder"

    @classmethod
    def of(cls, mount: Location) -> "MountKind":
        """The kind of one of the four mounts."""
        return cls(mount.partition("-")[2])


@frozen
class StandardLoadout:
    """The recommended load-out, with its weapons by id."""

    left_shoulder: str
    right_shoulder: str
    left_arm: str
    right_arm: str
    torso: int
    legs: int


@frozen
class Chassis:
    """The numbers of `catalog/paper/chassis.toml`, which explains each."""

    rated_weight: int
    weight_step: int
    base_armour: int
    most_armour: int
    move_time: int
    repair_roll: int
    track_length: int
    standard: StandardLoadout
    arcs: Mapping[Location, tuple[int, ...]]
    hit_locations: Mapping[Side, tuple[Location, ...]]
    spill_over: Mapping[Location, tuple[Location, Location, Location]]

    def time_penalty(self, weight: int) -> int:
        """What a weight adds to the T of every action."""
        return max(0, -((self.rated_weight - weight) // self.weight_step))


@cache
def chassis() -> Chassis:
    """The one chassis that the game has."""
    return read_toml(FOLDER / "chassis.toml").structure(Chassis)
