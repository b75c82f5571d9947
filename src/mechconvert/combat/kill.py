"""The chance that a salvo destroys a unit, and each of its locations.

Every way that the hits can land is followed while they are few. Past a fixed amount of work, the
same moves are sampled instead, so that a question always gets the same answer.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from math import gcd, lcm
from random import Random
from typing import Generic, NamedTuple, TypeVar

from attrs import field, frozen

from mechconvert.combat import exact
from mechconvert.combat.attack import Attack
from mechconvert.combat.boxes import Boxes, Hit, Sheet
from mechconvert.combat.landing import CROSSHAIR
from mechconvert.combat.locations import PAIR_DICE, TORSOS, replaced
from mechconvert.combat.salvo import Salvo, guarded
from mechconvert.core.tally import wilson_interval
from mechconvert.units import Die, Location, symbols

T = TypeVar("T")
Burst = tuple[Attack, ...]
# The ways to each state of the target's boxes.
States = dict[Boxes, int]

TRIALS = 2000
# In hits landed: the most to follow exactly, and to sample before there are fewer trials.
_EXACT_WORK, _SAMPLED_WORK = 20_000, 100_000
_FEWEST_TRIALS = 400


@frozen(kw_only=True)
class Kill:
    """The chance that the target ends up destroyed, and that it `loses` each standing location.

    With `trials`, the chances are estimates from that many attacks rolled from `seed`.
    """

    destroys: Fraction
    loses: Mapping[Location, Fraction] = field(factory=dict, hash=False)
    trials: int | None = None
    seed: int | None = None

    @property
    def is_exact(self) -> bool:
        """Whether the chances were worked out and not sampled."""
        return self.trials is None

    def interval(self, location: Location | None = None) -> tuple[float, float]:
        """The 95% interval of `destroys`, or of losing a location. An exact chance is both ends."""
        chance = self.loses[location] if location else self.destroys
        if self.trials is None:
            return float(chance), float(chance)
        return wilson_interval(int(chance * self.trials), self.trials)


class _Chances(Generic[T]):
    """Some results, each with its number of ways."""

    def __init__(self, results: Iterable[tuple[T, int]]) -> None:
        ways: dict[T, int] = defaultdict(int)
        for result, count in results:
            ways[result] += count
        self.ways = [(result, count) for result, count in ways.items() if count]
        self.all_ways = sum(ways.values())
        self.results = [result for result, _ in self.ways]
        running = accumulate(count for _, count in self.ways[:-1])
        self.edges = [so_far / self.all_ways for so_far in running]


class _Roll(NamedTuple):
    """One roll: its damage and whether that stops the weapon; where a share lands, by re-roll."""

    attack: Attack
    damage: _Chances[tuple[int, bool]]
    hits: tuple[_Chances[Hit], _Chances[Hit]]


class _TooMuchWorkError(Exception):
    pass


def kill_chance(salvo: Salvo, *, seed: int = 0, trials: int | None = None) -> Kill:
    """The chances against a mech or a vehicle. Asking for `trials` always gives an estimate."""
    situation = salvo.situation
    sheet = Sheet(situation.target)

    @cache
    def prepared(burst: Burst) -> _Chances[int]:
        cases = exact.by_guard(burst)
        start = len(rolls)
        rolls.extend([_roll(attack, sheet) for attack in case] for case, _ in cases)
        return _Chances((start + at, ways) for at, (_, ways) in enumerate(cases))

    rolls: list[list[_Roll]] = []
    bursts = [each for aimed in salvo.aims for each in guarded(aimed, situation).bursts]
    bursts = [burst for burst in bursts if not burst[0].harmless]
    weapons = [prepared(burst) for burst in bursts]
    if trials is None:
        try:
            return _kill(sheet, _Exact(sheet).after(weapons, rolls))
        except _TooMuchWorkError:
            work = sum(1 + len(_usual_shares(attack)) for burst in bursts for attack in burst)
            trials = max(min(TRIALS, round(_SAMPLED_WORK // work, -2)), _FEWEST_TRIALS)
    random, trials = Random(seed).random, max(trials, 1)
    ends = Counter(_sampled(sheet, weapons, rolls, random) for _ in range(trials))
    return _kill(sheet, ends, trials, seed)


def _usual_shares(attack: Attack) -> list[int]:
    return attack.shares(attack.damage(int(exact.hit(attack).mean) + 1))


def _kill(sheet: Sheet, ends: States, trials: int | None = None, seed: int | None = None) -> Kill:
    all_ways = sum(ends.values())

    def chance(has_happened: Callable[[Boxes], bool]) -> Fraction:
        return Fraction(sum(ways for boxes, ways in ends.items() if has_happened(boxes)), all_ways)

    loses = {location: chance(sheet.loses(location)) for location in sheet.standing}
    return Kill(destroys=chance(sheet.is_destroyed), loses=loses, trials=trials, seed=seed)


def _roll(attack: Attack, sheet: Sheet) -> _Roll:
    usual, stop = exact.hit(attack), exact.stop_chance(attack)
    results = [((attack.damage(hit), False), ways) for hit, ways in usual]
    if stop:  # The rolls that stop the weapon are taken out of all the rolls.
        blank = exact.hit(attack, True)
        results = [(each, ways * stop.denominator * blank.all_ways) for each, ways in results]
        for hit, ways in blank:
            share = ways * stop.numerator * usual.all_ways
            results += [((attack.damage(hit), True), share), ((attack.damage(hit), False), -share)]
    return _Roll(
        attack, _Chances(results), (_hits(attack, sheet, False), _hits(attack, sheet, True))
    )


def _hits(attack: Attack, sheet: Sheet, can_reroll: bool) -> _Chances[Hit]:
    """Where one share of a roll's damage lands."""
    table, landings = attack.table, Counter[tuple[Location, bool]]()
    if table is None:
        landings[attack.chosen or sheet.facing, False] = 1
    else:
        for pair in product(*map(symbols, PAIR_DICE)):
            first = (pair[0], pair[1])
            if can_reroll and attack.location_rerolls and not table.is_wanted(first):
                at = table.die_to_reroll(first)
                again = (replaced(first, at, symbol) for symbol in symbols(PAIR_DICE[at]))
                landings.update((table.location(each), True) for each in again)
            else:
                landings[table.location(first), False] += len(symbols(Die.SIDE))
    results = []
    for (location, rerolled), ways in landings.items():
        times = 2 if table and table.doubles and location in TORSOS else 1
        limit = table.armour_limit(location) if table else None
        can_wreck = attack.pierces and location is Location.CENTER_TORSO
        for face in symbols(Die.CRITICAL):
            wrecks = can_wreck and face == CROSSHAIR
            results.append((Hit(sheet.slot[location], times, limit, wrecks, rerolled), ways))
    return _Chances(results)


def _sampled(
    sheet: Sheet,
    weapons: Sequence[_Chances[int]],
    rolls: Sequence[Sequence[_Roll]],
    random: Callable[[], float],
) -> Boxes:
    boxes, land = list(sheet.start), sheet.land
    for cases in weapons:
        for attack, damage, hits in rolls[cases.results[bisect(cases.edges, random())]]:
            points, stops = damage.results[bisect(damage.edges, random())]
            if points:
                rerolls = attack.location_rerolls
                for share in attack.shares(sheet.past_shield(boxes, points)):
                    where = hits[rerolls > 0]
                    hit = where.results[bisect(where.edges, random())]
                    rerolls -= hit.rerolled
                    land(boxes, hit, share)
            if stops:
                break
    return tuple(boxes)


class _Exact:
    """Follows every way. Each part of a sum is a `States` and what its ways are out of."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._work = sheet, 0

    def after(self, weapons: Sequence[_Chances[int]], rolls: Sequence[Sequence[_Roll]]) -> States:
        states = {self._sheet.start: 1}
        for cases in weapons:
            parts = [(self._burst(states, rolls[case]), ways) for case, ways in cases.ways]
            states = self._mixed(parts)
        return states

    def _burst(self, states: States, burst: Sequence[_Roll]) -> States:
        roll, *later = burst
        going: list[tuple[States, int]] = []
        stopped: list[tuple[States, int]] = []
        for (points, stops), ways in roll.damage.ways:
            (stopped if stops or not later else going).append(
                (self._hit(states, roll, points), ways)
            )
        if going:
            carried_on = self._burst(self._mixed(going), later)
            stopped.append((carried_on, sum(ways for _, ways in going)))
        return self._mixed(stopped)

    def _hit(self, states: States, roll: _Roll, points: int) -> States:
        """After a roll's damage. The shield may leave a different amount of it in each state."""
        by_rest: dict[int, dict[tuple[Boxes, int], int]] = defaultdict(lambda: defaultdict(int))
        self._spend(len(states))
        for state, ways in states.items():
            boxes = list(state)
            rest = self._sheet.past_shield(boxes, points)
            by_rest[rest][tuple(boxes), roll.attack.location_rerolls] += ways
        return self._mixed(
            (self._shares(roll, roll.attack.shares(rest), found), sum(found.values()))
            for rest, found in by_rest.items()
        )

    def _shares(
        self, roll: _Roll, shares: list[int], found: dict[tuple[Boxes, int], int]
    ) -> States:
        for share in shares:
            self._spend(len(found) * len(roll.hits[1].ways))
            after: dict[tuple[Boxes, int], int] = defaultdict(int)
            for (state, rerolls), ways in found.items():
                for hit, more_ways in roll.hits[rerolls > 0].ways:
                    boxes = list(state)
                    self._sheet.land(boxes, hit, share)
                    after[tuple(boxes), rerolls - hit.rerolled] += ways * more_ways
            found = after
        states: States = defaultdict(int)
        for (state, _), ways in found.items():
            states[state] += ways
        return states

    def _mixed(self, parts: Iterable[tuple[States, int]]) -> States:
        """One of several sets of states, each picked in its number of ways."""
        found = [(states, sum(states.values()), picks) for states, picks in parts]
        if len(found) == 1:
            return found[0][0]
        common = lcm(*(all_ways for _, all_ways, _ in found))
        mixed: States = defaultdict(int)
        for states, all_ways, picks in found:
            scale = picks * (common // all_ways)
            for state, ways in states.items():
                mixed[state] += ways * scale
        divisor = gcd(*mixed.values())
        return {state: ways // divisor for state, ways in mixed.items()}

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _EXACT_WORK:
            raise _TooMuchWorkError
