"""The answers as JSON. Chances run from 0 to 1, and nothing is rounded."""

from attrs import asdict

from mechconvert.cli.odds.answer import Answer
from mechconvert.cli.odds.question import Question
from mechconvert.cli.terminal import text_of
from mechconvert.combat import (
    Cover,
    Distribution,
    Odds,
    Outcome,
    Shot,
    UnitState,
    Volley,
    VolleyOdds,
)

Document = dict[str, object]


def of_answer(answer: Answer) -> Document:
    """The odds at one distance, with the advice."""
    cooler = answer.cooler
    advice = {
        "concentration": [
            _volley(each.together.volley)
            | {
                "concentrated": each.gain > 0,
                "together": float(each.together.mean_harm),
                "apart": float(each.apart.mean_harm),
            }
            for each in answer.concentrations
        ],
        "guard": {guard: float(odds.mean) for guard, odds in answer.guards.items()},
        "stances": [
            {"cover" if isinstance(stance, Cover) else "pace": stance} | _means(odds)
            for stance, odds in answer.stances.items()
        ],
        "within_dissipation": cooler and _odds(cooler),
    }
    return _odds(answer.odds) | _about(answer.question) | _unfired(answer) | {"advice": advice}


def of_distances(question: Question) -> Document:
    """The odds at every distance."""
    stretches = [
        {"from_cm": each.from_cm, "to_cm": each.to_cm} | _odds(each.odds)
        for each in question.stretches()
    ]
    return _about(question) | {"by_distance": stretches}


def of_roll(answer: Answer, outcome: Outcome) -> Document:
    """The odds, and one roll of them."""
    rolled = {
        "damage": outcome.damage,
        "weapon_heat": outcome.heat,
        "shots": [_shot(shot) for shot in outcome.shots],
        "target": outcome.target and _state(outcome.target),
    }
    return _odds(answer.odds) | _about(answer.question) | _unfired(answer) | {"roll": rolled}


def _about(question: Question) -> Document:
    attacker, target = question.situation.attacker.state, question.situation.target.state
    return {
        "attacker": attacker and attacker.unit.name,
        "target": target and target.unit.name,
        "range_cm": question.cm,
        "dissipation": question.dissipation,
    }


def _unfired(answer: Answer) -> Document:
    weapons = [
        {"weapon": each.weapon.id, "count": each.count, "message": text_of(each.reason)}
        for each in answer.unfired
    ]
    return {"unfired": weapons}


def _odds(odds: Odds) -> Document:
    return {
        "dice": sum(each.dice * each.rolls for each in odds.volleys),
        "heat": odds.salvo.heat,
        **_means(odds),
        "distribution": _chances(odds.damage),
        "any_damage": float(odds.any_damage),
        "jam": float(odds.jam),
        "breakage": float(odds.breakage),
        "shutdown": float(odds.shutdown),
        "destroys": None if odds.destroys is None else float(odds.destroys),
        "past_shield": _mean(odds.past_shield),
        "volleys": [_volley_odds(each) for each in odds.volleys if not each.obstacle],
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


def _volley_odds(odds: VolleyOdds) -> Document:
    return _volley(odds.volley) | {
        "reach": odds.reach,
        "rolls": odds.rolls,
        "dice": odds.dice,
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
            {"code": each.code, "message": text_of(each.message)} for each in odds.modifiers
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
        "out_of_action": state.is_out_of_action,
    }


def _chances(results: Distribution) -> dict[str, float]:
    return {str(result): ways / results.all_ways for result, ways in results}


def _mean(results: Distribution | None) -> float | None:
    return None if results is None else float(results.mean)
