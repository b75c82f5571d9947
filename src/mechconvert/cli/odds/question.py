"""From the command's options to a situation and a way of firing in it."""

from collections.abc import Sequence
from itertools import combinations

import click
from attrs import asdict, evolve, frozen

from mechconvert.cli.language import words
from mechconvert.combat import (
    EXPLOSION,
    RAM,
    STRIKE,
    Attacker,
    Cover,
    Facing,
    Salvo,
    Situation,
    Stretch,
    Support,
    Target,
    UnitState,
    Volley,
    by_distance,
    plan,
    spend_actions,
)
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import either
from mechconvert.core.problems import UnknownNameError
from mechconvert.core.text import excerpt, printable
from mechconvert.units import Catalog, Pace, Rank, Trait, Unit, Weapon

_BLOWS = {"ram": RAM, "strike": STRIKE, "explosion": EXPLOSION}
_CLASHES = [
    *combinations((*_BLOWS, "weapon"), 2),
    *((blow, flag) for blow in _BLOWS for flag in ("heat", "alpha_strike", "concentrate", "squad")),
    ("concentrate", "separate"),
    ("concentrate", "alpha_strike"),
]


@frozen(kw_only=True)
class Flags:
    """The options as given. Each is explained in the command's help."""

    range: float | None
    weapon: str | None
    count: int | None
    shots: int | None
    concentrate: bool
    separate: bool
    alpha_strike: bool
    heat: int | None
    ram: bool
    strike: bool
    explosion: bool
    pace: Pace | None
    squad: int | None
    rank: Rank | None
    command: int | None
    bearing: int | None
    tag: bool
    disrupt: int | None
    stealth: bool
    target_pace: Pace | None
    defence: int | None
    cover: Cover | int | None
    facing: Facing | None
    target_bases: int | None
    ams: int | None
    ecm: int | None
    no_target_stealth: bool
    roll: bool
    seed: int | None


@frozen
class Question:
    """What was asked. `fixed` is a weapon on its own or a blow; without it, a plan is chosen."""

    cm: float | None
    situation: Situation
    flags: Flags
    fixed: Volley | None
    weapons: tuple[Weapon, ...]

    @property
    def is_blow(self) -> bool:
        """Whether this is a ram, a strike or an explosion."""
        return self.fixed is not None and self.fixed.weapon in _BLOWS.values()

    @property
    def dissipation(self) -> int | None:
        """The attacker's, if it is a mech."""
        state = self.situation.attacker.state
        return state.unit.dissipation if state and state.unit.has_heat else None

    def fire(self, situation: Situation) -> Salvo:
        """The salvo that the options ask for."""
        return self.fire_within(self.flags.heat, situation)

    def fire_within(self, heat: int | None, situation: Situation) -> Salvo:
        """The same, with another heat budget."""
        flags = self.flags
        if self.fixed:
            volleys = [self.fixed] if flags.explosion else spend_actions(situation, [self.fixed])
            return Salvo(situation, volleys, alpha_strike=flags.alpha_strike)
        return plan(
            situation,
            heat=heat,
            concentrate=flags.concentrate or (False if flags.separate else None),
            alpha_strike=flags.alpha_strike,
            only=[weapon.id for weapon in self.weapons],
        )

    def stretches(self) -> list[Stretch]:
        """The odds at every distance."""
        return by_distance(self.situation, self.fire, self.weapons)


def ask(flags: Flags, names: Sequence[str], finder: UnitFinder) -> Question:
    """Check that the options make sense together, and find the units and the weapon."""
    given = {
        name for name, value in asdict(flags).items() if value is not None and value is not False
    }
    if len(names) > 2:
        raise _misuse("too-many-names", names=excerpt(" ".join(names)))
    lone_weapon = flags.weapon is not None and len(names) < 2
    blow = next((blow for name, blow in _BLOWS.items() if name in given), None)
    _check(given, units=len(names), lone_weapon=lone_weapon)
    card = None if flags.weapon is None else _card(flags.weapon, finder.catalog)
    units: list[Unit | None] = [finder.find(name).unit for name in names]
    # Beside --weapon, a single unit is the target.
    attacker, target = [*([None] if lone_weapon else []), *units, None, None][:2]
    fixed = Volley(blow) if blow else None
    if card and lone_weapon:
        together = not (flags.separate or flags.alpha_strike)
        fixed = Volley(card, flags.count or 1, concentrated=together)
        fixed = evolve(fixed, shots=flags.shots or fixed.shots)
    weapons = (fixed.weapon,) if fixed else _weapons(attacker, card)
    cm = 0 if flags.range is None and blow else flags.range
    situation = Situation(cm or 0, _attacker(flags, attacker), _target(flags, target))
    return Question(cm, situation, flags, fixed, weapons)


def _check(given: set[str], *, units: int, lone_weapon: bool) -> None:
    has_blow = bool(given & _BLOWS.keys())
    if not (units or lone_weapon or has_blow):
        raise _misuse("nothing")
    for one, other in _CLASHES:
        if one in given and other in given:
            raise _misuse("clash", one=_flag(one), other=_flag(other))
    needs = {
        "lone-weapon": (("count", "shots"), lone_weapon),
        "attacker": (("heat", "squad", "bearing", "stealth"), units and not lone_weapon),
        "target": (("target_pace", "target_bases", "no_target_stealth"), units + lone_weapon > 1),
        "range": (("roll",), "range" in given or has_blow),
        "roll": (("seed",), "roll" in given),
    }
    for need, (names, is_met) in needs.items():
        if not is_met and (name := next((each for each in names if each in given), None)):
            raise _misuse(f"needs-{need}", flag=_flag(name))


def _card(name: str, catalog: Catalog) -> Weapon:
    """A wargamer may type a classic name, such as "AC/20": say which card that is."""
    try:
        return catalog.weapon(name)
    except UnknownNameError:
        from mechconvert.conversion.equipment import card_for

        if card := card_for(name):
            raise _misuse("classic-weapon", name=excerpt(name), id=card) from None
        raise


def _weapons(attacker: Unit | None, card: Weapon | None) -> tuple[Weapon, ...]:
    carried = tuple(row.weapon for row in attacker.weapons) if attacker else ()
    if card is None or attacker is None:
        return carried
    if found := tuple(weapon for weapon in carried if weapon.id == card.id):
        return found
    ids = either(dict.fromkeys(weapon.id for weapon in carried))
    raise _misuse("not-carried", name=attacker.name, weapon=card.label, ids=ids)


def _attacker(flags: Flags, unit: Unit | None) -> Attacker:
    if unit and flags.stealth and Trait.STEALTH_ARMOUR not in unit.traits:
        raise _misuse("no-stealth", name=unit.name)
    group = flags.squad or 1
    bases, squad = (group, 1) if unit and unit.is_infantry else (1, group)
    return Attacker(
        UnitState(unit, bases) if unit else None,
        pace=flags.pace
        or (Pace.RUN if flags.ram and not (unit and unit.is_infantry) else Pace.STILL),
        pilot=flags.rank or Rank.CADET,
        squad=squad,
        bearing=flags.bearing,
        stealth=flags.stealth,
        support=Support(tag=flags.tag, disruption=flags.disrupt or 0, actions=flags.command or 0),
    )


def _target(flags: Flags, unit: Unit | None) -> Target:
    if unit and flags.target_bases and not unit.is_infantry:
        raise _misuse("not-infantry", name=unit.name)
    target = Target(
        UnitState(unit, flags.target_bases or 1) if unit else None,
        cover=flags.cover or Cover.NONE,
        defence=flags.defence,
        facing=flags.facing or Facing.FRONT,
        stealth=not flags.no_target_stealth,
        support=Support(ams_dice=flags.ams or 0, ecm=flags.ecm or 0),
    )
    return evolve(target, pace=flags.target_pace or target.pace)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _misuse(key: str, /, **values: object) -> click.UsageError:
    return click.UsageError(printable(words(f"odds.bad.{key}", **values)))
