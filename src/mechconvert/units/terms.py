"""The game's fixed words. Each value is the id used in files and in JSON."""

from typing import NamedTuple, Self

from mechconvert.core.edition import Edition
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import Message, has_message, message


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


class SpecialRule(NamedTuple):
    """Where a keyword or a trait is written, and who resolves it.

    The author's later edition and our rulings have no `section` of the rulebook. `on_table` marks
    what the players resolve, or the sheet already counts, so that `odds` does not.
    """

    section: str | None = None
    on_table: bool = False


class _Rule(Labelled, words="terms.rule.{}.name"):
    """A member is its id, which also names its words and its icon, then any `SpecialRule`."""

    entry: SpecialRule

    def __new__(cls, id: str, entry: SpecialRule | None = None) -> Self:
        rule = str.__new__(cls, id)
        rule._value_, rule.entry = id, entry or SpecialRule()
        return rule

    @property
    def reminder(self) -> Message:
        """The rule in one line."""
        return message(f"terms.rule.{self}.reminder")

    def reminder_in(self, edition: Edition) -> Message:
        """The rule in one line, as an edition has it."""
        key = f"editions.reminder.{edition}.{self}"
        return message(key) if has_message(key) else self.reminder


class Keyword(_Rule, words="terms.rule.{}.name"):
    """A weapon's special rule."""

    X2 = "x2", SpecialRule("5.4")
    X3 = "x3", SpecialRule("5.4")
    JAMS = "jams", SpecialRule("5.4")
    FRAGILE = "fragile", SpecialRule("5.4")
    SLOW_AIM = "slow-aim", SpecialRule("5.4")
    INDIRECT_FIRE = "indirect-fire", SpecialRule("5.4")
    IGNORES_COVER = "ignores-cover", SpecialRule("5.4")
    SCATTER = "scatter", SpecialRule("5.4")
    HEAT_DAMAGE = "heat-damage", SpecialRule("5.4")
    MINOR_HEAT_DAMAGE = "minor-heat-damage", SpecialRule("5.4")
    REROLL = "reroll", SpecialRule("5.4")
    ANTI_INFANTRY = "anti-infantry", SpecialRule("5.4")
    ANTI_VEHICLE = "anti-vehicle", SpecialRule("5.4")
    ONE_SHOT = "one-shot", SpecialRule("5.4")
    REDUCES_DEFENCE = "reduces-defence", SpecialRule("5.4")
    GRAB = "grab", SpecialRule("5.5", on_table=True)
    REPAIR = "repair", SpecialRule("5.5")
    ELECTROMAGNETIC = "electromagnetic"
    SLOW_RELOAD = "slow-reload"
    MULTIPLE_TARGETS = "multiple-targets", SpecialRule(on_table=True)
    IMPROVED_COOLING = "improved-cooling", SpecialRule(on_table=True)
    PIERCING = "piercing"
    STABILISED = "stabilised", SpecialRule(on_table=True)
    TURRET = "turret", SpecialRule("5.4")
    ARC_90 = "arc-90", SpecialRule("5.4")
    ARC_180 = "arc-180", SpecialRule("5.4")
    REAR = "rear"
    TIMES_TWO = "times-two"


class Trait(_Rule, words="terms.rule.{}.name"):
    """A unit's special rule."""

    AMS = "ams", SpecialRule("4.4")
    ECM = "ecm", SpecialRule("4.4")
    ACTIVE_PROBE = "active-probe"
    TAG = "tag"
    LIGHT_TAG = "light-tag"
    FIRE_CONTROL = "fire-control", SpecialRule("5.5")
    MASC = "masc", SpecialRule("5.5")
    SHIELD = "shield", SpecialRule("5.5")
    WINGS = "wings", SpecialRule("5.5", on_table=True)
    STEALTH_ARMOUR = "stealth-armour"
    NARROW_PROFILE = "narrow-profile"
    COMMAND = "command", SpecialRule("5.5")
    CARGO = "cargo", SpecialRule("5.5", on_table=True)
    EXPLOSIVE_CARGO = "explosive-cargo", SpecialRule("5.5")
    GRAB = "grab", SpecialRule("5.5", on_table=True)
    REPAIR = "repair", SpecialRule("5.5")
    TOW_HITCH = "tow-hitch", SpecialRule("5.5", on_table=True)
    AMPHIBIOUS = "amphibious", SpecialRule("5.5", on_table=True)
    ROTOR = "rotor", SpecialRule("5.5")
    QUADRUPED = "quadruped", SpecialRule("4.2")
    INFANTRY = "infantry", SpecialRule("7")
    ENTRENCH = "entrench", SpecialRule("7.2.2")
    AMBUSHER = "ambusher", SpecialRule(on_table=True)
    ANTI_PERSONNEL = "anti-personnel", SpecialRule(on_table=True)
    CAN_OPENER = "can-opener", SpecialRule(on_table=True)
    EASY_TO_PILOT = "easy-to-pilot"
