"""The questions that players ask: concentrate or not, cover or run, and from how far."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import pairwise

from attrs import evolve, frozen

from mechconvert.combat.aiming import aim
from mechconvert.combat.arsenal import bears, unmounted
from mechconvert.combat.odds import Odds
from mechconvert.combat.rules import MOST_POOL_DICE, rules
from mechconvert.combat.salvo import Salvo
from mechconvert.combat.situation import Cover, Guard, Situation, Target
from mechconvert.combat.volley import Volley
from mechconvert.combat.volley_odds import VolleyOdds, volley_odds
from mechconvert.core.messages import Message, message
from mechconvert.units import Pace, Weapon

# How the attacker fires in any situation: `plan`, or a function of your own.
Tactic = Callable[[Situation], Salvo]


@frozen
class Concentration:
    """The same shots of identical weapons, fired `together` and `apart`."""

    together: VolleyOdds
    apart: VolleyOdds

    @property
    def gain(self) -> Fraction:
        """What concentrating adds on average; below 0, what it loses."""
        return self.together.mean_harm - self.apart.mean_harm


@frozen
class Stretch:
    """The odds between two distances. At either end the attacker takes the better band."""

    from_cm: int
    to_cm: int
    odds: Odds


@frozen
class Unfired:
    """Weapons that cannot fire at the target, and why."""

    weapon: Weapon
    count: int
    reason: Message


def concentrations(salvo: Salvo) -> list[Concentration]:
    """Both ways to fire each kind of weapon that has several shots in a salvo, without actions."""
    counts: Counter[Weapon] = Counter()
    shots: Counter[Weapon] = Counter()
    for volley in salvo.volleys:
        counts[volley.weapon] += volley.count
        shots[volley.weapon] += volley.shots
    found = []
    for weapon, count in counts.items():
        most_dice = max(band.dice for band in weapon.bands) + shots[weapon] - 1
        if shots[weapon] > 1 and most_dice <= MOST_POOL_DICE:
            volley = Volley(weapon, count, shots=shots[weapon])
            together = volley_odds(volley, salvo.situation)
            apart = volley_odds(evolve(volley, concentrated=False), salvo.situation)
            if not together.obstacle:
                found.append(Concentration(together, apart))
    return found


def by_guard(salvo: Salvo) -> dict[Guard, Odds]:
    """The same salvo against a target that always rolls its defence, or always its cover."""
    situation = salvo.situation
    targets = {guard: evolve(situation.target, guard=guard) for guard in Guard}
    return {
        guard: Odds(evolve(salvo, situation=evolve(situation, target=target)))
        for guard, target in targets.items()
    }


def by_stance(situation: Situation, tactic: Tactic) -> dict[Pace | Cover, Odds]:
    """What the target could have done: each pace in the open, or stood still in each cover."""
    target = evolve(
        situation.target, cover=Cover.NONE, defence=None, guard=None, unseen=False, shielded_by=None
    )
    paces = target.state.paces if target.state else (Pace.STILL,)
    stances: dict[Pace | Cover, Target] = {pace: evolve(target, pace=pace) for pace in paces}
    for cover in (Cover.LIGHT, Cover.PARTIAL, Cover.TACTICAL, Cover.TOTAL):
        stances[cover] = evolve(target, pace=Pace.STILL, cover=cover)
    return {key: Odds(tactic(evolve(situation, target=each))) for key, each in stances.items()}


def by_distance(situation: Situation, tactic: Tactic, weapons: Iterable[Weapon]) -> list[Stretch]:
    """The odds from the nearest to the farthest that some weapons reach."""
    edges = {cm for weapon in weapons for band in weapon.bands for cm in band[:2]}
    reach = rules()
    electronics = (reach.ecm_cm, reach.probe_cm, reach.light_tag_cm, reach.tag_cm)
    edges |= {cm for cm in electronics if min(edges, default=0) < cm < max(edges, default=0)}
    found: list[Stretch] = []
    for near, far in pairwise(sorted(edges)):
        odds = Odds(tactic(evolve(situation, cm=(near + far) / 2)))
        if found and _figures(found[-1].odds) == _figures(odds):
            found[-1] = evolve(found[-1], to_cm=far)
        else:
            found.append(Stretch(near, far, odds))
    return found


def _figures(odds: Odds) -> object:
    return [(each.volley, each.dice, each.mean, each.any_damage) for each in odds.volleys]


def unfired(salvo: Salvo) -> list[Unfired]:
    """The attacker's weapons that are lost, spent, out of their arc or out of range."""
    situation = salvo.situation
    attacker, state = situation.attacker, situation.attacker.state
    # Shots that would have no dice alone may still have some together.
    pairs = zip(salvo.volleys, salvo.aims, strict=True)
    fired = {unmounted(volley.weapon) for volley, aimed in pairs if not aimed.obstacle}
    found: Counter[tuple[Weapon, Message]] = Counter()
    for index, mounted in enumerate(state.weapons if state else ()):
        weapon = unmounted(mounted.weapon)
        reason: Message | None
        if state and not state.can_fire(index):
            reason = message("combat.obstacle.not-ready")
        elif not bears(mounted, attacker):
            reason = message("combat.obstacle.arc")
        else:
            reason = None if weapon in fired else aim(Volley(weapon, shots=1), situation).obstacle
        if reason:
            found[weapon, reason] += attacker.squad
    return [Unfired(weapon, count, reason) for (weapon, reason), count in found.items()]
