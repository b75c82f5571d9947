"""What a unit's name and figures say about how it looks."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from attrs import frozen

from mechconvert.core.game_numbers import game_numbers
from mechconvert.core.names import slug
from mechconvert.sheets.portraits.parts import family
from mechconvert.units.terms import Kind, Location, Trait
from mechconvert.units.unit import Unit

T = TypeVar("T")
# A word that starts a variant's name: LCT-1V, IIC, A, Mk, Prime, (Standard), 'Black Rose'.
_VARIANT = re.compile(r"""[(\['"“].*|.*\d.*|[A-Z-]+|[A-Z]{2,}-.*|Prime|Mk\.?""")


@frozen
class _Choices:
    words: Mapping[str, tuple[str, ...]]
    chassis: Mapping[str, tuple[str, ...]]
    motives: Mapping[str, tuple[str, ...]]


@frozen
class Look:
    """The parts of one unit. Those of its chassis are the same for every variant."""

    name: str
    chassis: str
    chosen: tuple[str, ...]

    def part(self, kind: str, among: Sequence[str] = ()) -> str:
        """The chassis's head, torso or other part: the catalog's choice, or else its name's."""
        chosen = (each for each in self.chosen if each in family(kind))
        return next(chosen, None) or self.pick(kind, among or family(kind))

    def pick(self, what: str, among: Sequence[T]) -> T:
        """One of some choices, always the same for a chassis."""
        return _drawn(f"{self.chassis} {what}", among)

    def own(self, what: str, among: Sequence[T]) -> T:
        """One of some choices, always the same for this variant."""
        return _drawn(f"{self.name} {what}", among)

    @property
    def badge(self) -> str:
        """The variant's marking."""
        return self.own("badge", family("badge"))


def look_of(unit: Unit) -> Look:
    """The look that goes with a unit's name."""
    choices = game_numbers("portraits", _Choices)
    name = slug(unit.name) or unit.name
    if known := [each for each in choices.chassis if f"{name}-".startswith(f"{each}-")]:
        chassis = max(known, key=len)
    else:
        chassis = _chassis(unit.name)
    suggested = [part for part, words in choices.words.items() if {*words} & {*chassis.split("-")}]
    return Look(name, chassis, (*choices.chassis.get(chassis, ()), *suggested))


def silhouette(unit: Unit) -> str:
    """The kind of body: what the unit's file asks for, or else what its figures say."""
    if unit.silhouette:
        return unit.silhouette
    if unit.is_infantry:
        return "gun" if unit.locations else "bike" if unit.motorised else "infantry"
    if unit.kind is Kind.VEHICLE:
        motives = game_numbers("portraits", _Choices).motives
        motive = next((each for each in motives if unit.name in motives[each]), "tracked")
        return "vtol" if Trait.ROTOR in unit.traits else motive
    if Trait.QUADRUPED in unit.traits:
        return "quadruped"
    return "tripod" if Location.CENTER_LEG in unit.locations else f"mech-{unit.weight_class}"


def _chassis(name: str) -> str:
    first, *rest = name.split() or [name]
    count = next((at for at, word in enumerate(rest) if _VARIANT.fullmatch(word)), len(rest))
    return slug(" ".join([first, *rest[:count]])) or first


def _drawn(key: str, among: Sequence[T]) -> T:
    """Each choice draws its own lot, so a new part changes only the portraits that take it."""
    return max(
        among, key=lambda it: hashlib.sha256(f"{key} {it}".encode(errors="replace")).digest()
    )
