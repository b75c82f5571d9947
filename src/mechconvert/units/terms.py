"""The game's fixed words. Each value is the id used in files and in JSON."""

from mechconvert.core.labels import Labelled
from mechconvert.core.messages import Message, message


class Kind(Labelled, words="terms.kind.{}"):
    """Quads and industrial mechs are mechs, VTOLs are vehicles, bikes and guns are infantry."""

    MECH = "mech"
    VEHICLE = "vehicle"
    INFANTRY = "infantry"


class WeightClass(Labelled, words="terms.weight.{}"):
    """How heavy a mech or a vehicle is (§4.8), lightest first."""

    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    ASSAULT = "assault"
    SUPER_HEAVY = "super-heavy"


class Die(Labelled, words="terms.die.{}"):
    """The twelve dice (§1.3)."""

    ARTILLERY = "artillery"
    MISSILE = "missile"
    LASER = "laser"
    PARTICLE = "particle"
    HEAT = "heat"
    MELEE = "melee"
    ANTI_MISSILE = "anti-missile"
    DEFENCE = "defence"
    COVER = "cover"
    LOCATION = "location"
    SIDE = "side"
    CRITICAL = "critical"


class Location(Labelled, words="terms.location.{}"):
    """A part of a unit. A quadruped's front legs are its arms."""

    CENTER_TORSO = "center_torso"
    LEFT_TORSO = "left_torso"
    RIGHT_TORSO = "right_torso"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"
    CENTER_LEG = "center_leg"
    FRONT_PLATE = "front_plate"
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"
    BODY = "body"
    UNLOCATED = "unlocated"


class Keyword(Labelled, words="terms.rule.{}.name"):
    """A weapon's special rule."""

    X2 = "x2"
    X3 = "x3"
    JAMS = "jams"
    FRAGILE = "fragile"
    SLOW_AIM = "slow-aim"
    INDIRECT_FIRE = "indirect-fire"
    IGNORES_COVER = "ignores-cover"
    SCATTER = "scatter"
    HEAT_DAMAGE = "heat-damage"
    MINOR_HEAT_DAMAGE = "minor-heat-damage"
    REROLL = "reroll"
    ANTI_INFANTRY = "anti-infantry"
    ANTI_VEHICLE = "anti-vehicle"
    ONE_SHOT = "one-shot"
    REDUCES_DEFENCE = "reduces-defence"
    GRAB = "grab"
    REPAIR = "repair"
    ELECTROMAGNETIC = "electromagnetic"
    SLOW_RELOAD = "slow-reload"
    MULTIPLE_TARGETS = "multiple-targets"
    IMPROVED_COOLING = "improved-cooling"
    PIERCING = "piercing"
    STABILISED = "stabilised"
    TURRET = "turret"
    ARC_90 = "arc-90"
    ARC_180 = "arc-180"
    REAR = "rear"

    @property
    def reminder(self) -> Message:
        """The rule in one line."""
        return message(f"terms.rule.{self}.reminder")


class Trait(Labelled, words="terms.rule.{}.name"):
    """A unit's special rule."""

    AMS = "ams"
    ECM = "ecm"
    ACTIVE_PROBE = "active-probe"
    TAG = "tag"
    LIGHT_TAG = "light-tag"
    FIRE_CONTROL = "fire-control"
    MASC = "masc"
    SHIELD = "shield"
    WINGS = "wings"
    STEALTH_ARMOUR = "stealth-armour"
    NARROW_PROFILE = "narrow-profile"
    COMMAND = "command"
    CARGO = "cargo"
    EXPLOSIVE_CARGO = "explosive-cargo"
    GRAB = "grab"
    REPAIR = "repair"
    TOW_HITCH = "tow-hitch"
    AMPHIBIOUS = "amphibious"
    ROTOR = "rotor"
    QUADRUPED = "quadruped"
    INFANTRY = "infantry"
    ENTRENCH = "entrench"
    AMBUSHER = "ambusher"
    ANTI_PERSONNEL = "anti-personnel"
    CAN_OPENER = "can-opener"

    @property
    def reminder(self) -> Message:
        """The rule in one line."""
        return message(f"terms.rule.{self}.reminder")
