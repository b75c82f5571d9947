"""What a unit can choose for an attack, and what a choice would do."""

from collections.abc import Mapping

from attrs import frozen

from mechconvert.api.battle.playing import BattleReport
from mechconvert.battle import Aim, Sights, distances, sights, situations
from mechconvert.units import Location, Trait


@frozen(kw_only=True)
class AttackChoices:
    """The values that an `Aim` at this `target` can hold. `helpers` come with their equipment."""

    target: int
    targets: tuple[int, ...]
    stretches: tuple[tuple[int, int], ...]
    helpers: Mapping[int, tuple[Trait, ...]]
    mates: tuple[int, ...]
    shields: tuple[int, ...]
    holds: tuple[Location, ...]


def attack_choices(battle: BattleReport, unit: int, target: int | None = None) -> AttackChoices:
    """For a unit that `can_attack`. In place of a target that is gone: its host, or the first."""
    now = battle.now
    targets, clings = situations.targets(now, unit), now.unit(unit).clings
    wanted = (target, clings[0] if clings else None, *targets)
    target = next(at for at in wanted if at is not None and at in targets)
    helpers = situations.helpers(now, unit, target)
    return AttackChoices(
        target=target,
        targets=targets,
        stretches=distances(now, unit),
        helpers={at: situations.equipment(now, unit, at) for at in helpers},
        mates=situations.squad_mates(now, unit),
        shields=situations.shields(now, target),
        holds=situations.holds(now, unit, target),
    )


def aim_attack(battle: BattleReport, aim: Aim) -> Sights:
    """What can fire, its odds, and the move that fires it."""
    return sights(battle.now, aim)
