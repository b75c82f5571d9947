"""The exact odds of one volley."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from fractions import Fraction
from functools import cached_property
from math import prod

from attrs import field, frozen

from mechconvert.combat import exact
from mechconvert.combat.aiming import Aim, aim
from mechconvert.combat.attack import Attack
from mechconvert.combat.effects import shield_in_the_way
from mechconvert.combat.modifiers import Modifier
from mechconvert.combat.rules import rules
from mechconvert.combat.salvo import guarded
from mechconvert.combat.situation import Guard, Situation
from mechconvert.combat.volley import RAM, STRIKE, Volley
from mechconvert.core.dice import NOTHING, Distribution, pool
from mechconvert.core.messages import Message
from mechconvert.units import Die, Keyword, Kind, faces
from mechconvert.units.editions import Reach


def any_of(chances: Iterable[Fraction]) -> Fraction:
    """The chance that at least one of some independent things happens."""
    return 1 - prod((1 - chance for chance in chances), start=Fraction(1))


@frozen
class VolleyOdds:
    """What one volley can do. Each figure is worked out when it is first asked for."""

    volley: Volley
    _situation: Situation = field(repr=False)
    _aim: Aim = field(repr=False)

    @property
    def obstacle(self) -> Message | None:
        """Why it cannot fire, if it cannot."""
        return self._aim.obstacle

    @property
    def reach(self) -> Reach | None:
        """Short, medium or long range."""
        return self._aim.reach

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        """Every rule that was applied."""
        return self._aim.modifiers

    @property
    def dice(self) -> int:
        """The damage dice of each roll."""
        return self._bursts[0][0].dice if self._bursts else 0

    @property
    def penalty(self) -> int:
        """What comes off each roll's total, for its range and for further targets."""
        return self._bursts[0][0].penalty if self._bursts else 0

    @property
    def rolls(self) -> int:
        """How many times the damage dice are rolled."""
        return sum(map(len, self._bursts))

    @property
    def heat(self) -> int:
        """The heat of all its shots, before a squad shares it."""
        fires = self._bursts and self._situation.attacker.counts_heat
        return self.volley.weapon.heat * self.volley.shots if fires else 0

    @property
    def guard(self) -> Guard | None:
        """What the target rolls against it, if it has anything to roll."""
        first = self._bursts[0][0] if self._bursts else None
        if first and (first.cover_dice or first.defence_dice):
            return Guard.COVER if first.cover_dice else Guard.DEFENCE
        return None

    @cached_property
    def damage(self) -> Distribution:
        """The damage that the target takes, on its shield or on itself."""
        return self._total(exact.damage)

    @property
    def mean(self) -> Fraction:
        """The mean of `damage`."""
        return self._mean(exact.mean_damage)

    @property
    def any_damage(self) -> Fraction:
        """The chance of at least a point of damage."""
        return Fraction() if self._is_electromagnetic else self._any_hit

    @property
    def mean_harm(self) -> Fraction:
        """The mean of `harm`."""
        return self._mean(exact.mean_harm)

    @cached_property
    def harm(self) -> Distribution:
        """The damage; against entrenched infantry, the bases that it removes."""
        return self._total(exact.harm) if self._situation.target.is_entrenched else self.damage

    @cached_property
    def heat_dealt(self) -> Distribution:
        """The heat that the target gains from the hits."""
        heats = self._bursts and self._bursts[0][0].heat_halves
        return self._total(exact.heat_dealt) if heats else NOTHING

    @property
    def own_damage(self) -> Distribution:
        """The damage that a ram or a strike does to the attacker."""
        if self.volley.weapon == RAM and self._bursts:
            return pool(faces(Die.MELEE), rules().ram_own_dice)
        return self._total(exact.hit) if self.volley.weapon == STRIKE else NOTHING

    @property
    def cover_damage(self) -> Fraction:
        """The mean damage to the cover."""
        return self._mean(exact.cover_damage)

    @property
    def jam(self) -> Fraction:
        """The chance that a weapon jams. One that breaks does not also jam."""

        def jams(attack: Attack) -> Fraction:
            return exact.blanks(attack, attack.jam_blanks) - _breaks(attack)

        return self._mishap(lambda attack: jams(attack) if attack.jam_blanks else Fraction())

    @property
    def breakage(self) -> Fraction:
        """The chance that a fragile weapon breaks."""
        return self._mishap(_breaks)

    @property
    def shutdown(self) -> Fraction:
        """The chance that an electromagnetic hit shuts the target down."""
        works = self._is_electromagnetic and self._situation.target.kind is not Kind.INFANTRY
        return self._any_hit if works else Fraction()

    @property
    def critical(self) -> Fraction:
        """The chance that a piercing weapon gets to roll the critical die."""
        if self._situation.is_2026:  # Not for what a shield takes.
            shield = shield_in_the_way(self._situation.target)
            rolls_it = self._bursts and self._bursts[0][0].pierces
            return self.damage.at_least(shield + 1) if rolls_it else Fraction()
        pierces = Keyword.PIERCING in self.volley.weapon.keywords
        return self.any_damage if pierces else Fraction()

    @cached_property
    def _bursts(self) -> tuple[tuple[Attack, ...], ...]:
        return guarded(self._aim, self._situation).bursts

    @cached_property
    def _like_bursts(self) -> Collection[tuple[tuple[Attack, ...], int]]:
        """Each different burst, with how many weapons fire it."""
        return Counter(self._bursts).items()

    @property
    def _is_electromagnetic(self) -> bool:
        return Keyword.ELECTROMAGNETIC in self.volley.weapon.keywords

    @property
    def _any_hit(self) -> Fraction:
        return self._in_any_burst(lambda burst: exact.in_a_row(burst, exact.hit).at_least(1))

    def _in_any_burst(self, chance_of: Callable[[tuple[Attack, ...]], Fraction]) -> Fraction:
        return any_of(1 - (1 - chance_of(burst)) ** times for burst, times in self._like_bursts)

    def _mean(self, mean_of: Callable[[Attack], Fraction]) -> Fraction:
        return sum(
            (times * _expected(burst, mean_of) for burst, times in self._like_bursts), Fraction()
        )

    def _total(self, measure: exact.Measure) -> Distribution:
        return exact.in_all(self._bursts, measure)

    def _mishap(self, chance_of: Callable[[Attack], Fraction]) -> Fraction:
        if not any(burst[-1].jam_blanks or burst[-1].fragile for burst in self._bursts):
            return Fraction()
        return self._in_any_burst(lambda burst: _expected(burst, chance_of))


def volley_odds(volley: Volley, situation: Situation) -> VolleyOdds:
    """The odds of a volley on its own, whether or not the attacker has its weapons."""
    return VolleyOdds(volley, situation, aim(volley, situation))


def _breaks(attack: Attack) -> Fraction:
    return exact.blanks(attack, attack.dice) if attack.fragile else Fraction()


def _expected(burst: tuple[Attack, ...], figure_of: Callable[[Attack], Fraction]) -> Fraction:
    """A figure summed over one weapon's rolls, each by the chance that it gets to fire it."""
    attack, *later = burst
    if not later:
        return figure_of(attack)
    return figure_of(attack) + (1 - exact.stop_chance(attack)) * _expected(tuple(later), figure_of)
