"""What can be asked about an attack, and which choices make sense together."""

from enum import StrEnum
from itertools import combinations
from typing import Any

from attrs import Attribute, asdict, field, frozen

from mechconvert.api.choices import RequestError
from mechconvert.api.sources import Source
from mechconvert.combat import EXPLOSION, RAM, STRIKE, Cover, Facing
from mechconvert.combat.rules import (
    FARTHEST_CM,
    MOST_IN_A_GROUP,
    MOST_LENT_ACTIONS,
    MOST_SHOTS,
    MOST_TARGET_DICE,
)
from mechconvert.core.checks import InvalidValueError, Validator, between
from mechconvert.core.messages import either, message
from mechconvert.core.problems import Problem
from mechconvert.core.text import excerpt
from mechconvert.units import Edition, Location, Pace, Rank, Weapon

MOST_HEAT = 999
BLOWS = {"ram": RAM, "strike": STRIKE, "explosion": EXPLOSION}
_CLASHES = [
    *combinations((*BLOWS, "weapon"), 2),
    *((blow, flag) for blow in BLOWS for flag in ("heat", "alpha_strike", "concentrate", "squad")),
    *((blow, "assault") for blow in BLOWS),
    ("unseen", "cover"),
    ("concentrate", "separate"),
    ("concentrate", "alpha_strike"),
]


def misuse(key: str, /, **values: object) -> RequestError:
    """The error, from its message."""
    return RequestError(Problem(message(f"odds.bad.{key}", **values)))


def _whole(low: int, high: int) -> Validator:
    def check(_: object, attribute: "Attribute[object]", value: object) -> None:
        if value is not None and not (type(value) is int and low <= value <= high):
            raise InvalidValueError.at(
                (attribute.name,), "cli.bad-whole", value=excerpt(value), low=low, high=high
            )

    return check


def _member(choices: type[StrEnum]) -> Validator:
    def check(_: object, attribute: "Attribute[object]", value: object) -> None:
        if value is not None and not isinstance(value, choices):
            ids = either(f"{choices.__name__}.{each.name}" for each in choices)
            raise InvalidValueError.at(
                (attribute.name,), "odds.bad.choice", value=excerpt(value), choices=ids
            )

    return check


def _level_or_dice(request: object, attribute: "Attribute[Any]", value: Any) -> None:
    check = _member(Cover) if isinstance(value, str) else _whole(0, MOST_TARGET_DICE)
    check(request, attribute, value)


@frozen(kw_only=True)
class OddsRequest:
    """An attack. Each field is the option of that name in `mechconvert odds`.

    A `weapon` with no `attacker` fires on its own. With no `range`, every distance is worked out.
    `damage` is what the target has lost already, as typed: "left arm=3, centre torso=1+2".
    """

    attacker: Source | None = None
    target: Source | None = None
    range: float | None = field(default=None, validator=between(0, FARTHEST_CM))
    weapon: str | None = None
    count: int | None = field(default=None, validator=_whole(1, MOST_SHOTS))
    shots: int | None = field(default=None, validator=_whole(1, MOST_SHOTS))
    concentrate: bool = False
    separate: bool = False
    alpha_strike: bool = False
    heat: int | None = field(default=None, validator=_whole(0, MOST_HEAT))
    ram: bool = False
    strike: bool = False
    explosion: bool = False
    pace: Pace | None = field(default=None, validator=_member(Pace))
    squad: int | None = field(default=None, validator=_whole(1, MOST_IN_A_GROUP))
    rank: Rank | None = field(default=None, validator=_member(Rank))
    command: int | None = field(default=None, validator=_whole(0, MOST_LENT_ACTIONS))
    bearing: int | None = field(default=None, validator=_whole(-360, 360))
    tag: bool = False
    disrupt: int | None = field(default=None, validator=_whole(0, MOST_IN_A_GROUP))
    stealth: bool = False
    target_pace: Pace | None = field(default=None, validator=_member(Pace))
    defence: int | None = field(default=None, validator=_whole(0, MOST_TARGET_DICE))
    cover: Cover | int | None = field(default=None, validator=_level_or_dice)
    facing: Facing | None = field(default=None, validator=_member(Facing))
    target_bases: int | None = field(default=None, validator=_whole(1, MOST_IN_A_GROUP))
    ams: int | None = field(default=None, validator=_whole(0, MOST_TARGET_DICE))
    ecm: int | None = field(default=None, validator=_whole(0, MOST_IN_A_GROUP))
    no_target_stealth: bool = False
    roll: bool = False
    seed: int | None = None
    edition: Edition = field(default=Edition.Y2024, validator=_member(Edition))
    house_rules: bool = False
    damage: str | None = None
    unseen: bool = False
    target_number: int | None = field(default=None, validator=_whole(1, MOST_IN_A_GROUP))
    bases_in_range: int | None = field(default=None, validator=_whole(1, MOST_IN_A_GROUP))
    assault: Location | None = field(default=None, validator=_member(Location))
    clinging: bool = False

    def __attrs_post_init__(self) -> None:
        values = asdict(self, recurse=False).items()
        given = {name for name, value in values if value is not None and value is not False}
        if not given & {"attacker", "weapon", *BLOWS}:
            raise misuse("nothing")
        for one, other in _CLASHES:
            if one in given and other in given:
                raise misuse("clash", one=_flag(one), other=_flag(other))
        needs = {
            "lone-weapon": (("count", "shots"), "weapon" in given and "attacker" not in given),
            "attacker": (
                ("heat", "squad", "bearing", "stealth", "bases_in_range", "assault"),
                "attacker" in given,
            ),
            "target": (
                ("target_pace", "target_bases", "no_target_stealth", "damage", "assault"),
                "target" in given,
            ),
            "range": (("roll",), "range" in given or self.in_contact),
            "roll": (("seed",), "roll" in given or "target" in given),
            "assault": (("clinging",), "assault" in given),
            "2026": (("assault",), self.edition is Edition.Y2026),
        }
        for need, (names, is_met) in needs.items():
            if not is_met and (name := next((each for each in names if each in given), None)):
                raise misuse(f"needs-{need}", flag=_flag(name))

    @property
    def in_contact(self) -> bool:
        """Whether the attack needs no range, as the two bases touch."""
        return self.blow is not None or self.assault is not None

    @property
    def blow(self) -> Weapon | None:
        """The ram, strike or explosion that is asked for."""
        return next((blow for name, blow in BLOWS.items() if getattr(self, name)), None)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
