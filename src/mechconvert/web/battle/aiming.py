"""Setting an attack up. Until it is fired, what is measured and chosen lives in the address."""

import zlib
from collections.abc import Iterable

from attrs import evolve

from mechconvert.api.battle.aiming import AttackChoices, aim_attack, attack_choices
from mechconvert.battle import Aim, Blow
from mechconvert.combat import Cover, Facing
from mechconvert.combat.rules import FARTHEST_CM, MOST_IN_A_GROUP
from mechconvert.core.problems import InputError, MechconvertError, Problem, problem
from mechconvert.units import Location
from mechconvert.web.battle.stored import Opened
from mechconvert.web.replies import Go, Screen
from mechconvert.web.visit import Visit

_TICKS = ("single_shots", "keeps_actions", "alpha_strike", "unseen", "disruptive")
_MOST_INDEX = 9999


def aim(visit: Visit, key: str, unit: int) -> Screen | Go:
    """The target, the distance, the side and the cover; then what can fire, and its odds."""
    battle = Opened(visit, key)
    battle.now.unit(unit)
    if battle.is_rolling or not battle.report.can_attack(unit):
        return Go(battle.address)
    offered, aimed, stretch = _aimed(battle, unit)
    faults: tuple[Problem, ...] = ()
    try:
        seen = aim_attack(battle.report, aimed) if stretch else None
    except MechconvertError as error:
        seen, faults = None, error.problems
    return battle.screen(
        "aim",
        aim=seen.aim if seen else aimed,
        seen=seen,
        faults=faults,
        measured=_measured(aimed),
        stretch=stretch,
        stretches=offered.stretches,
        targets=offered.targets,
        helpers=offered.helpers,
        mates=offered.mates,
        shields=offered.shields,
        holds=offered.holds if stretch and not stretch[0] else (),
        facings=list(Facing),
        covers=list(Cover),
    )


def fire(visit: Visit, key: str, unit: int) -> Go:
    """Make the attack."""
    battle = Opened(visit, key)
    battle.now.unit(unit)
    if battle.is_stale or not battle.report.can_attack(unit):
        return battle.play()
    _, aimed, stretch = _aimed(battle, unit)
    if not stretch or not (move := aim_attack(battle.report, aimed).fire):
        raise InputError(problem("battle.wrong.nothing-fires"))
    return battle.play(move)


def _aimed(battle: Opened, unit: int) -> tuple[AttackChoices, Aim, tuple[int, int] | None]:
    """What is offered, the form's aim and its stretch. What no longer applies is left out."""
    form = battle.visit.form
    offered = attack_choices(battle.report, unit, form.whole("target", 0, _MOST_INDEX))
    stretches = offered.stretches

    def among(field: str, allowed: Iterable[int]) -> tuple[int, ...]:
        return tuple(at for at in allowed if at in form.wholes(field, 0, _MOST_INDEX))

    far = form.whole("cm", 1, FARTHEST_CM)
    stretch = next((it for it in stretches if it[1] == far or len(stretches) == 1), None)
    cling = form.choice("clings_to", Location)
    can_cling = stretch and not stretch[0] and cling in offered.holds
    aimed = Aim(
        unit=unit,
        target=offered.target,
        cm=sum(stretch or (0,)) / 2,
        facing=form.choice("facing", Facing) or Facing.FRONT,
        cover=form.choice("cover", Cover) or Cover.NONE,
        bearing=form.whole("bearing", 0, 359) or 0,
        helpers=among("helper", offered.helpers),
        squad=among("squad", offered.mates),
        shielded_by=next(iter(among("shield", offered.shields)), None),
        clings_to=cling if can_cling else None,
        apart=form.text("grouping") == "apart",
        together=form.text("grouping") == "together",
        bases_in_range=form.whole("bases", 1, MOST_IN_A_GROUP),
    )
    aimed = evolve(aimed, **{name: form.ticked(name) for name in _TICKS})  # type: ignore[arg-type]
    if form.text("measured") == _measured(aimed):
        ticked = (it for value in form.texts("weapon") for it in value.split("-"))
        weapons = tuple(int(it) for it in ticked if it.isdecimal() and len(it) < 5)
        aimed = evolve(aimed, weapons=weapons, blow=form.choice("blow", Blow))
    return offered, aimed, stretch


def _measured(aimed: Aim) -> str:
    """Weapons ticked for one target or distance say nothing about another."""
    facts = (aimed.target, aimed.cm, aimed.bearing, aimed.cover, aimed.squad, aimed.clings_to)
    return (
        f"{zlib.crc32(repr((facts, aimed.alpha_strike, aimed.unseen, aimed.helpers)).encode()):x}"
    )
