"""What else the two players could do, worked out for both the text and the JSON."""

from collections.abc import Mapping

from attrs import frozen

from mechconvert.api.odds.question import Question
from mechconvert.combat import (
    Concentration,
    Cover,
    Guard,
    Odds,
    by_guard,
    by_stance,
    concentrations,
)
from mechconvert.units import Pace


@frozen(kw_only=True)
class Advice:
    """The choices around an attack at one distance. What does not apply is empty."""

    # Both ways to fire each group of identical weapons.
    concentrations: tuple[Concentration, ...]
    # The best salvo within the attacker's dissipation, if this one is beyond it.
    cooler: Odds | None
    # The salvo of every weapon, if a heat budget left some out.
    hotter: Odds | None
    # Cover against defence, where the target has both.
    guards: Mapping[Guard, Odds]
    # What else a unit under fire could have done.
    stances: Mapping[Pace | Cover, Odds]


def advise(question: Question, odds: Odds) -> Advice:
    """The advice on the salvo that a question asks for."""
    target = question.situation.target
    has_both_guards = target.cover_dice and target.defence_dice
    cooler = question.within_dissipation(odds)
    return Advice(
        concentrations=tuple(concentrations(odds.salvo)),
        cooler=None if cooler is odds else cooler,
        hotter=_hotter(question, odds),
        guards=by_guard(odds.salvo) if has_both_guards and odds.mean else {},
        stances=_stances(question),
    )


def _hotter(question: Question, odds: Odds) -> Odds | None:
    if question.request.heat is None:
        return None
    everything = Odds(question.fire_within(None, question.situation))
    return everything if everything.mean > odds.mean else None


def _stances(question: Question) -> dict[Pace | Cover, Odds]:
    if question.is_blow or question.situation.target.state is None:
        return {}
    found = by_stance(question.situation, question.fire)
    return found if any(odds.mean for odds in found.values()) else {}
