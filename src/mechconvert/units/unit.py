"""A unit as the game plays it: everything that its record sheet prints."""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import Factory, evolve, field, frozen

from mechconvert.core.checks import InvalidValueError, a_name, between, sized
from mechconvert.core.messages import either
from mechconvert.units.rulebook import standard, weight_class
from mechconvert.units.terms import Keyword, Kind, Location, Trait, WeightClass
from mechconvert.units.weapon import MOST_HEAT, WeaponRow, unadjusted_rows

MOST_BOXES = 150
MOST_COST = 9999
MOST_DICE = 30
MOST_HEAT_BOXES = 60
MOST_MOVE_CM = 300
MOST_ROWS = 40
MOST_TONS = 100_000

_MECH = tuple(Location)[:7]
_NEEDED = {
    Kind.MECH: _MECH,
    Kind.VEHICLE: (Location.FRONT, Location.LEFT, Location.RIGHT, Location.REAR),
    Kind.INFANTRY: (),
}
_OPTIONAL = {
    Kind.MECH: (Location.CENTER_LEG, Location.FRONT_PLATE),
    Kind.VEHICLE: (),
    Kind.INFANTRY: (Location.BODY,),
}
# The figures that mean something only with their trait.
TRAIT_FIGURES = {
    "ams_dice": Trait.AMS,
    "ams_heat": Trait.AMS,
    "ams_mount": Trait.AMS,
    "masc_heat": Trait.MASC,
    "masc_defence": Trait.MASC,
    "stealth_heat": Trait.STEALTH_ARMOUR,
    "shield_boxes": Trait.SHIELD,
    "narrow_defence": Trait.NARROW_PROFILE,
}


@frozen
class Boxes:
    """A location's damage boxes. Armour goes first."""

    structure: int = field(validator=between(1, MOST_BOXES))
    armour: int = field(default=0, validator=between(0, MOST_BOXES))

    @property
    def total(self) -> int:
        """The damage that destroys the location."""
        return self.structure + self.armour


@frozen
class Defence:
    """Defence dice when walking and running. With no `run`, `walk` holds at any speed."""

    walk: int = field(validator=between(0, MOST_DICE))
    run: int | None = field(default=None, validator=between(0, MOST_DICE))


def _by_rule(rule: Callable[["Unit"], object]) -> Any:
    """A figure that follows the rulebook unless the unit gives its own."""
    return Factory(rule, takes_self=True)


def _with(trait: Trait, rule: Callable[["Unit"], object], otherwise: object = 0) -> Any:
    return _by_rule(lambda unit: rule(unit) if trait in unit.traits else otherwise)


def _heat_track(unit: "Unit") -> tuple[int, ...]:
    if not unit.has_heat:
        return ()
    is_huge = unit.weight_class is WeightClass.SUPER_HEAVY
    return standard().super_heavy_heat_track if is_huge else standard().heat_track


@frozen(kw_only=True)
class Unit:
    """A mech, a vehicle or one base of infantry.

    `jump_defence`, `masc_heat`, `masc_defence` and `narrow_defence` are extras, added to the
    plain figures; `moves` does the sums. `classic` names the BattleTech unit behind this one.
    `house_rule` marks one that was converted by a rule of ours, and not the rulebook's.
    """

    name: str = field(validator=a_name)
    other_names: tuple[str, ...] = field(default=(), validator=sized(0, 20))
    kind: Kind
    tons: float = field(default=0, validator=between(0, MOST_TONS))
    cost: int = field(validator=between(1, MOST_COST))
    cost_estimated: bool = False
    house_rule: bool = False
    classic: str | None = field(default=None, validator=a_name)
    silhouette: str | None = None
    traits: tuple[Trait, ...] = ()
    move_cm: int = field(default=0, validator=between(0, MOST_MOVE_CM))
    move_heat: int = field(default=0, validator=between(0, MOST_HEAT))
    motorised: bool = field(default=_by_rule(lambda unit: unit.kind is not Kind.INFANTRY))
    jump_cm: int = field(default=0, validator=between(0, MOST_MOVE_CM))
    jump_heat: int = field(default=0, validator=between(0, MOST_HEAT))
    defence: Defence = Defence(0)
    jump_defence: int = field(
        default=_by_rule(
            lambda unit: standard().jump_defence * (unit.jump_cm > 0 and not unit.is_infantry)
        ),
        validator=between(0, MOST_DICE),
    )
    dissipation: int = field(default=0, validator=between(0, 999))
    heat_track: tuple[int, ...] = field(default=_by_rule(_heat_track), validator=sized(0, 4))
    pilots: int = field(default=1, validator=between(1, 3))
    ams_dice: int = field(
        default=_with(Trait.AMS, lambda _: standard().ams_dice), validator=between(0, MOST_DICE)
    )
    ams_heat: int = field(
        default=_with(Trait.AMS, lambda unit: standard().ams_heat * unit.has_heat),
        validator=between(0, MOST_HEAT),
    )
    ams_mount: Location | None = None
    masc_heat: int = field(
        default=_with(Trait.MASC, lambda unit: unit.move_heat), validator=between(0, MOST_HEAT)
    )
    masc_defence: Defence | None = field(
        default=_with(Trait.MASC, lambda unit: Defence(unit.defence.walk, unit.defence.walk), None)
    )
    stealth_heat: int = field(
        default=_with(Trait.STEALTH_ARMOUR, lambda unit: standard().stealth_heat * unit.has_heat),
        validator=between(0, MOST_HEAT),
    )
    shield_boxes: int = field(
        default=_with(Trait.SHIELD, lambda _: standard().shield_boxes),
        validator=between(0, MOST_BOXES),
    )
    narrow_defence: Defence | None = field(
        default=_with(Trait.NARROW_PROFILE, lambda _: Defence(standard().narrow_defence), None)
    )
    locations: Mapping[Location, Boxes] = field(factory=dict, hash=False)
    weapons: tuple[WeaponRow, ...] = field(default=(), validator=sized(0, MOST_ROWS))

    def __attrs_post_init__(self) -> None:
        self._check_locations()
        if not self.tons and not self.is_infantry:
            raise InvalidValueError.at((), "core.missing-key", key="tons")
        for name, trait in TRAIT_FIGURES.items():
            if trait not in self.traits and getattr(self, name):
                raise InvalidValueError.at((name,), "units.needs-trait", trait=trait)
        if min(self.heat_track, default=1) < 1 or sum(self.heat_track) > MOST_HEAT_BOXES:
            raise InvalidValueError.at(("heat_track",), "units.heat-track", most=MOST_HEAT_BOXES)

    def _check_locations(self) -> None:
        allowed = (*_NEEDED[self.kind], *_OPTIONAL[self.kind])
        for location in self.locations:
            if location not in allowed:
                path = ("locations", location)
                raise InvalidValueError.at(path, "units.no-location", choices=either(allowed))
        if missing := [each for each in _NEEDED[self.kind] if each not in self.locations]:
            raise InvalidValueError.at(("locations",), "units.missing-location", name=missing[0])
        places = (*self.locations, Location.UNLOCATED)
        if self.ams_mount and self.ams_mount not in places:
            raise InvalidValueError.at(("ams_mount",), "units.no-location", choices=either(places))
        for at, row in enumerate(self.weapons):
            if row.mounts.keys() - places:
                raise InvalidValueError.at(
                    ("weapons", at, "mounts"), "units.no-location", choices=either(places)
                )

    @property
    def has_heat(self) -> bool:
        """Vehicles and infantry ignore heat (§4.5, §7.2)."""
        return self.kind is Kind.MECH

    @property
    def is_infantry(self) -> bool:
        """Whether this is a base of soldiers, bikes or guns."""
        return self.kind is Kind.INFANTRY

    @property
    def weight_class(self) -> WeightClass | None:
        """Light to super-heavy. Infantry has none."""
        return None if self.is_infantry else weight_class(self.tons)

    @property
    def special_rules(self) -> tuple[Trait | Keyword, ...]:
        """Its traits, then its weapons' keywords, each once."""
        keywords = [keyword for row in self.weapons for keyword in row.weapon.keywords]
        by_kind = [Trait.INFANTRY] if self.is_infantry else []
        rules: list[Trait | Keyword] = [*by_kind, *self.traits, *keywords]
        return tuple(dict.fromkeys(rules))

    @property
    def unadjusted(self) -> "Unit":
        """The same unit with the author's nearest card in place of each house card."""
        if not any(row.card.is_house for row in self.weapons):
            return self
        return evolve(self, weapons=unadjusted_rows(self.weapons))

    @property
    def boxes(self) -> int:
        """All its armour and structure."""
        return sum(boxes.total for boxes in self.locations.values())
