"""The answers as JSON. Chances run from 0 to 1, and nothing is rounded."""

from collections.abc import Sequence

from attrs import asdict

from mechconvert.api.odds.advice import Advice
from mechconvert.api.odds.question import Question
from mechconvert.combat import (
    Cover,
    Distribution,
    Kill,
    Odds,
    Outcome,
    Shot,
    Stretch,
    Unfired,
    UnitState,
    Volley,
    VolleyOdds,
)

Document = dict[str, object]


def at_range(question: Question, odds: Odds, unfired: Sequence[Unfired], lang: str) -> Document:
    """The odds at one distance."""
    return _odds(odds, lang) | _about(question) | _unfired(unfired, lang)


def of_advice(advice: Advice, lang: str) -> Document:
    """The advice for both players."""
    return {
        "concentration": [
            _volley(each.together.volley)
            | {
                "concentrated": each.gain > 0,
                "together": float(each.together.mean_harm),
                "apart": float(each.apart.mean_harm),
            }
            for each in advice.concentrations
        ],
        "guard": {guard: float(odds.mean) for guard, odds in advice.guards.items()},
        "stances": [
            {"cover" if isinstance(stance, Cover) else "pace": stance} | _means(odds)
            for stance, odds in advice.stances.items()
        ],
        "within_dissipation": advice.cooler and _odds(advice.cooler, lang),
    }


def of_distances(question: Question, stretches: Sequence[Stretch], lang: str) -> Document:
    """The odds at every distance."""
    rows = [
        {"from_cm": each.from_cm, "to_cm": each.to_cm} | _odds(each.odds, lang)
        for each in stretches
    ]
    return _about(question) | {"by_distance": rows}


def of_roll(outcome: Outcome) -> Document:
    """One roll, and what it leaves of the target."""
    return {
        "damage": outcome.damage,
        "weapon_heat": outcome.heat,
        "shots": [_shot(shot) for shot in outcome.shots],
        "target": outcome.target and _state(outcome.target),
    }


def _about(question: Question) -> Document:
    attacker, target = question.situation.attacker.state, question.situation.target.state
    return {
        "attacker": attacker and attacker.unit.name,
        "target": target and target.unit.name,
        "edition": question.situation.edition.value,
        "house_rules": question.situation.house_rules,
        "range_cm": question.cm,
        "dissipation": question.dissipation,
    }


def _unfired(unfired: Sequence[Unfired], lang: str) -> Document:
    weapons = [
        {"weapon": each.weapon.id, "count": each.count, "message": each.reason.text(lang)}
        for each in unfired
    ]
    return {"unfired": weapons}


def _odds(odds: Odds, lang: str) -> Document:
    return {
        "dice": sum(each.dice * each.rolls for each in odds.volleys),
        "heat": odds.salvo.heat,
        **_means(odds),
        "distribution": _chances(odds.damage),
        "any_damage": float(odds.any_damage),
        "jam": float(odds.jam),
        "breakage": float(odds.breakage),
        "shutdown": float(odds.shutdown),
        **_kill(odds.kill),
        "past_shield": _mean(odds.past_shield),
        "volleys": [_volley_odds(each, lang) for each in odds.volleys if not each.obstacle],
    }


def _kill(kill: Kill | None) -> Document:
    if kill is None:
        return {"destroys": None, "loses": {}, "estimate": None}
    estimate = {
        "trials": kill.trials,
        "seed": kill.seed,
        "destroys": list(kill.interval()),
        "loses": {at.value: list(kill.interval(at)) for at in kill.loses},
    }
    return {
        "destroys": float(kill.destroys),
        "loses": {at.value: float(chance) for at, chance in kill.loses.items()},
        "estimate": None if kill.is_exact else estimate,
    }


def _means(odds: Odds) -> Document:
    return {"mean": float(odds.mean), "bases_removed": _mean(odds.bases_removed)}


def _volley(volley: Volley) -> Document:
    return {
        "weapon": volley.weapon.id,
        "count": volley.count,
        "shots": volley.shots,
        "concentrated": volley.is_concentrated,
    }


def _volley_odds(odds: VolleyOdds, lang: str) -> Document:
    return _volley(odds.volley) | {
        "reach": odds.reach,
        "rolls": odds.rolls,
        "dice": odds.dice,
        "penalty": odds.penalty,
        "heat": odds.heat,
        "actions": asdict(odds.volley.actions),
        "guard": odds.guard,
        "mean": float(odds.mean),
        "any_damage": float(odds.any_damage),
        "jam": float(odds.jam),
        "breakage": float(odds.breakage),
        "critical": float(odds.critical),
        "heat_dealt": float(odds.heat_dealt.mean),
        "own_damage": float(odds.own_damage.mean),
        "cover_damage": float(odds.cover_damage),
        "modifiers": [
            {"code": each.code, "message": each.message.text(lang)} for each in odds.modifiers
        ],
    }


def _shot(shot: Shot) -> Document:
    fields = asdict(shot, recurse=False)
    del fields["volley"], fields["throw"]
    return {
        "weapon": shot.volley.weapon.id,
        **asdict(shot.throw),
        **fields,
        "impacts": [asdict(each) for each in shot.impacts],
        "own_impact": shot.own_impact and asdict(shot.own_impact),
    }


def _state(state: UnitState) -> Document:
    return {
        "armour_lost": dict(state.armour_lost),
        "structure_lost": dict(state.structure_lost),
        "shield_lost": state.shield_lost,
        "bases": state.bases,
        "heat": state.heat,
        "shut_down": state.shut_down,
        "wrecked": state.wrecked,
        "weapons_lost": [state.weapons[at].weapon.id for at in sorted(state.spent)],
        "out_of_action": state.is_out_of_action,
    }


def _chances(results: Distribution) -> dict[str, float]:
    return {str(result): ways / results.all_ways for result, ways in results}


def _mean(results: Distribution | None) -> float | None:
    return None if results is None else float(results.mean)
