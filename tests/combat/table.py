"""Shorthand for setting up attacks, and dice that fall as a test says."""

from collections import Counter
from fractions import Fraction
from random import Random

from attrs import evolve

from mechconvert.combat import Attacker, Odds, Salvo, Situation, Target, Volley
from mechconvert.units import Catalog, Keyword, Location, Trait, Unit, WeaponRow

CATALOG = Catalog()
unit = CATALOG.unit


def card(name, *keywords):
    """A card of the catalog, with some more keywords."""
    found = CATALOG.weapon(name)
    return evolve(found, keywords=(*found.keywords, *map(Keyword, keywords)))


def mech(*weapons, traits=(), **figures):
    """A mech with Thor's boxes and speed (2/4 defence), and these weapons in its right arm."""
    thor = unit("Thor")
    return Unit(
        name="Test mech",
        kind=thor.kind,
        tons=thor.tons,
        cost=1,
        move_cm=13,
        move_heat=2,
        defence=thor.defence,
        dissipation=14,
        locations=thor.locations,
        traits=tuple(map(Trait, traits)),
        weapons=tuple(WeaponRow(each, {Location.RIGHT_ARM: 1}) for each in weapons),
        **figures,
    )


def salvo(weapon, cm=10, count=1, *, by=None, at=None, edition="2024", house_rules=False, **volley):
    """One volley, by default from no unit at a target with no dice."""
    weapon = card(weapon) if isinstance(weapon, str) else weapon
    situation = Situation(
        cm, by or Attacker(), at or Target(), edition=edition, house_rules=house_rules
    )
    return Salvo(situation, [Volley(weapon, count, **volley)])


def odds(*args, **kwargs):
    """The odds of `salvo`'s one volley."""
    return Odds(salvo(*args, **kwargs)).volleys[0]


class Loaded(Random):
    """Dice that show the given faces, in order. A string is a location roll: "arm left"."""

    def __init__(self, *faces):
        super().__init__()
        self.left = [
            part for face in faces for part in (face.split() if isinstance(face, str) else [face])
        ]

    def choice(self, sides):
        face = self.left.pop(0)
        assert face in sides, f"no {face} on a die of {sides}"
        return face


class _Branching(Random):
    def __init__(self, path, untried):
        super().__init__(0)
        self.path, self.untried, self.depth, self.chance = list(path), untried, 0, Fraction(1)

    def choice(self, sides):
        if self.depth == len(self.path):
            first, *others = dict.fromkeys(sides)
            self.untried += [(*self.path, face) for face in others]
            self.path.append(first)
        face = self.path[self.depth]
        self.depth += 1
        self.chance *= Fraction(sides.count(face), len(sides))
        return face


def every_roll(play):
    """Each result of `play(dice)` with its chance, from every way in which the dice can fall."""
    untried, results = [()], []
    while untried:
        dice = _Branching(untried.pop(), untried)
        results.append((play(dice), dice.chance))
    return results


def chances(results, measure):
    """The exact distribution of something measured on each of `every_roll`'s results."""
    found = Counter()
    for result, chance in results:
        found[measure(result)] += chance
    return dict(found)
