"""Choosing what to fire: which weapons, together or apart, and where the pilot's actions go."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple, TypeVar

from attrs import evolve

from mechconvert.combat.aiming import aim, in_reach, most_concentrated_shots
from mechconvert.combat.arsenal import ready_weapons, unmounted
from mechconvert.combat.rules import rules
from mechconvert.combat.salvo import Salvo, require_few_shots
from mechconvert.combat.situation import Situation
from mechconvert.combat.volley import ASSAULT, Volley
from mechconvert.combat.volley_odds import VolleyOdds, volley_odds
from mechconvert.units import Die, Weapon

K = TypeVar("K")
# How many weapons, and how many shots between them.
_Size = tuple[int, int]

# Between plans of equal damage: shut the target down, then risk no jam, then roll less often.
_SHUTDOWN_WORTH, _JAM_COST, _ROLL_COST = 1e-5, 1e-7, 1e-10


class _Plan(NamedTuple):
    worth: float = 0
    volleys: tuple[Volley, ...] = ()

    def plus(self, other: "_Plan") -> "_Plan":
        return _Plan(self.worth + other.worth, self.volleys + other.volleys)


def plan(
    situation: Situation,
    *,
    heat: int | None = None,
    concentrate: bool | None = None,
    alpha_strike: bool = False,
    only: Collection[str | Weapon] = (),
) -> Salvo:
    """The attacker's salvo with the most damage on average.

    It fires every weapon that reaches, or the best of them within a `heat` budget for the whole
    turn, move included. Identical weapons are grouped in the best way, unless `concentrate` says
    which. `only` keeps to these weapons or ids. Against entrenched infantry, the aim is bases.
    No roll is past our limit on dice: weapons told to concentrate then make as few as they can.
    """
    attacker = situation.attacker
    wanted = {each if isinstance(each, str) else unmounted(each) for each in only}
    arsenal = {
        weapon: len(indexes) * attacker.squad
        for weapon, indexes in ready_weapons(attacker).items()
        if (not only or wanted & {weapon.id, weapon}) and in_reach(weapon, situation)
    }
    if attacker.clings_to:
        arsenal = {weapon: count for weapon, count in arsenal.items() if weapon.die is Die.MELEE}
        if not any(weapon.die is Die.MELEE for weapon in ready_weapons(attacker)):
            return Salvo(situation, spend_actions(situation, [Volley(ASSAULT)]))
    require_few_shots(sum(weapon.shots * count for weapon, count in arsenal.items()))
    budget = None
    if heat is not None and attacker.counts_heat:
        budget = heat - attacker.move_heat - attacker.stealth_heat
        budget = max(budget - rules().alpha_strike_heat * alpha_strike, 0)
    concentrate = False if alpha_strike else concentrate
    by_heat = {0: _Plan()}
    for weapon, count in arsenal.items():
        volleys = _volleys(weapon, count, situation, concentrate)
        # Without a budget every weapon fires all its shots, which leaves far fewer to weigh.
        if budget is None:
            volleys = (each for each in volleys if each.shots == each.count * weapon.shots)
        most_shots = count * weapon.shots
        if budget is not None and weapon.heat:
            most_shots = min(most_shots, budget // weapon.heat * attacker.squad)
        ways = _weighed((each for each in volleys if each.shots <= most_shots), situation)
        by_shots = _by_shots(ways, count, most_shots, fewest_rolls=bool(concentrate))
        if budget is None:
            by_heat[0] = by_heat[0].plus(by_shots[max(by_shots)])
        else:
            by_heat = _within(budget, by_heat, by_shots, weapon.heat, attacker.squad)
    best = max((by_heat[each] for each in sorted(by_heat)), key=lambda each: each.worth)
    chosen = _merged(spend_actions(situation, best.volleys))
    return Salvo(situation, chosen, alpha_strike=alpha_strike)


def spend_actions(situation: Situation, volleys: Collection[Volley]) -> list[Volley]:
    """The volleys with the attacker's spare pilot actions, each spent where it adds the most."""
    found = list(volleys)

    @cache
    def next_step(volley: Volley) -> tuple[float, Volley]:
        """What the best use of one more action adds to a volley, and the volley with it."""
        worth = {each: _worth(each, situation) for each in _with_one_more_action(volley, situation)}
        best = max(worth, key=worth.__getitem__)
        return worth[best] - worth[volley], best

    spare = situation.attacker.actions - sum(each.actions.total for each in found)
    for _ in range(spare if found else 0):
        at = max(range(len(found)), key=lambda at: next_step(found[at])[0])
        found[at] = next_step(found[at])[1]
    return found


def _with_one_more_action(volley: Volley, situation: Situation) -> Iterator[Volley]:
    """The volley as it is, which wins if no action helps, then each legal use of an action."""
    reach, spent = aim(volley, situation).reach, volley.actions
    yield volley
    for actions in (
        evolve(spent, damage=spent.damage + 1),
        evolve(spent, rerolls=spent.rerolls + 1),
        evolve(spent, cover=spent.cover + 1),
        evolve(spent, location=spent.location + 1),
    ):
        if reach and reach.allows(actions, situation.edition):
            yield evolve(volley, actions=actions)


def _worth(volley: Volley, situation: Situation) -> float:
    return _worth_of(volley_odds(volley, situation))


def _worth_of(odds: VolleyOdds) -> float:
    extras = _SHUTDOWN_WORTH * float(odds.shutdown) - _JAM_COST * float(odds.jam)
    return float(odds.mean_harm) + extras - _ROLL_COST * odds.rolls


def _weighed(volleys: Iterable[Volley], situation: Situation) -> dict[_Size, _Plan]:
    """The best single volley of each size that can fire."""
    ways: dict[_Size, _Plan] = {}
    for volley in volleys:
        odds = volley_odds(volley, situation)
        if not odds.obstacle:
            _keep_better(ways, (volley.count, volley.shots), _Plan(_worth_of(odds), (volley,)))
    return ways


def _by_shots(
    ways: dict[_Size, _Plan], count: int, most_shots: int, *, fewest_rolls: bool
) -> dict[int, _Plan]:
    """The best way to fire each number of shots from `count` identical weapons."""
    best = {(0, 0): _Plan()} | ways
    fewest_each = min((shots // some for some, shots in ways), default=1)
    most_each = max((-(-shots // some) for some, shots in ways), default=0)
    # Any grouping is a first volley and the best grouping of the rest.
    for weapons in range(2, count + 1):
        firsts = [(some, fired, first) for (some, fired), first in ways.items() if some < weapons]
        for shots in range(weapons * fewest_each, min(weapons * most_each, most_shots) + 1):
            if fewest_rolls and (weapons, shots) in ways:
                continue
            old = best.get((weapons, shots))
            for some, fired, first in firsts:
                rest = best.get((weapons - some, shots - fired))
                if rest and _beats(first, rest, old, fewest_rolls):
                    old = best[weapons, shots] = first.plus(rest)
    found: dict[int, _Plan] = {}
    for (_, shots), each in best.items():
        _keep_better(found, shots, each)
    return found


def _beats(first: _Plan, rest: _Plan, old: _Plan | None, fewest_rolls: bool) -> bool:
    if old is None:
        return True
    if fewest_rolls and len(rest.volleys) + 1 != len(old.volleys):
        return len(rest.volleys) + 1 < len(old.volleys)
    return first.worth + rest.worth > old.worth + _ROLL_COST / 2


def _volleys(
    weapon: Weapon, count: int, situation: Situation, concentrate: bool | None
) -> Iterator[Volley]:
    """Every volley worth weighing, the largest first."""
    most = most_concentrated_shots(weapon, situation)
    if concentrate is not False:
        for weapons in range(count, 0, -1):
            for shots in range(min(weapons * weapon.shots, most), max(weapons, 2) - 1, -1):
                yield Volley(weapon, weapons, shots=shots)
    for shots in range(1 if concentrate else weapon.shots, 0, -1):
        yield Volley(weapon, shots=shots, concentrated=False)


def _within(
    budget: int, by_heat: dict[int, _Plan], by_shots: dict[int, _Plan], heat: int, squad: int
) -> dict[int, _Plan]:
    """The best plan for each heat, with one more kind of weapon. A squad's members fire alike."""
    found: dict[int, _Plan] = {}
    for shots, more in by_shots.items():
        if shots % squad == 0:
            for spent, so_far in by_heat.items():
                if (total := spent + heat * shots // squad) <= budget:
                    _keep_better(found, total, so_far.plus(more))
    return found


def _keep_better(plans: dict[K, _Plan], key: K, new: _Plan) -> None:
    if key not in plans or new.worth > plans[key].worth:
        plans[key] = new


def _merged(volleys: list[Volley]) -> list[Volley]:
    """Identical weapons that fire one by one, as a single volley."""
    found: list[Volley] = []
    for volley, times in Counter(volleys).items():
        if volley.is_concentrated or volley.actions.total:
            found += [volley] * times
        else:
            found.append(evolve(volley, count=times, shots=volley.shots * times))
    return found
