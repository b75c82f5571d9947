"""Advice for both players, as text."""

from collections.abc import Iterator
from fractions import Fraction

from mechconvert.cli.language import words
from mechconvert.cli.odds.answer import Answer, toll
from mechconvert.cli.odds.wording import (
    INDENT,
    average,
    bar,
    heading,
    listed,
    percent,
    several,
)
from mechconvert.cli.terminal import show_table, show_wrapped
from mechconvert.combat import Concentration, Cover, Guard, Odds
from mechconvert.core.messages import Message, message
from mechconvert.units import Pace


def show_advice(answer: Answer) -> None:
    """What the attacker should fire, and how the target should protect itself."""
    if tips := list(_for_attacker(answer)):
        heading("odds.heading.attacker")
        for tip in tips:
            show_wrapped(tip, INDENT)
    guards, stances = answer.guards, answer.stances
    if guards or stances:
        heading("odds.heading.target")
    if guards:
        show_wrapped(_guard_tip(guards, answer.odds), INDENT)
    if stances:
        _show_stances(stances)


def _for_attacker(answer: Answer) -> Iterator[Message]:
    entrenched = answer.question.situation.target.is_entrenched
    helped = {volley.weapon for volley in answer.odds.salvo.volleys if volley.actions.total}
    for choice in answer.concentrations:
        if choice.together.mean_harm or choice.apart.mean_harm:
            tip = _concentration_tip(choice, "bases" if entrenched else "damage")
            # The table counts the pilot's actions, so its figure would seem to disagree.
            is_helped = choice.together.volley.weapon in helped
            yield message("odds.tip.before-actions", tip=tip) if is_helped else tip
    if cooler := answer.cooler:
        yield message(
            "odds.tip.cooler" if cooler.volleys else "odds.tip.too-hot",
            most=answer.question.dissipation,
            volleys=listed(cooler.salvo.volleys),
            mean=average(cooler.mean),
            heat=cooler.salvo.heat,
        )
    if hotter := answer.hotter:
        yield message("odds.tip.hotter", mean=average(hotter.mean), heat=hotter.salvo.heat)


def _concentration_tip(choice: Concentration, measure: str) -> Message:
    together, apart = choice.together, choice.apart
    same = _look_alike(together.mean_harm, apart.mean_harm)
    verdict = "same" if same else "yes" if choice.gain > 0 else "no"
    tip = message(
        f"odds.tip.concentrate-{verdict}",
        name=several(together.volley.count, together.volley.weapon.label),
        measure=message(f"odds.tip.{measure}"),
        together=average(together.mean_harm),
        apart=average(apart.mean_harm),
    )
    if not (together.jam or apart.jam):
        return tip
    return message(
        "odds.tip.jams", tip=tip, together=percent(together.jam), apart=percent(apart.jam)
    )


def _guard_tip(guards: dict[Guard, Odds], chosen: Odds) -> Message:
    tolls = {guard: toll(odds) for guard, odds in guards.items()}
    best = min(tolls, key=lambda guard: tolls[guard])
    verdict = "same" if _look_alike(*tolls.values()) else best
    tip = message(
        f"odds.tip.guard-{verdict}",
        measure=message(f"odds.tip.{_measure(chosen)}"),
        cover=average(tolls[Guard.COVER]),
        defence=average(tolls[Guard.DEFENCE]),
    )
    if _look_alike(tolls[best], toll(chosen)):
        return tip
    return message("odds.tip.guard-mixed", tip=tip, mean=average(toll(chosen)))


def _show_stances(stances: dict[Pace | Cover, Odds]) -> None:
    tolls = {stance: toll(odds) for stance, odds in stances.items()}
    pace = min((each for each in tolls if isinstance(each, Pace)), key=lambda each: tolls[each])
    cover = next((each for each in tolls if tolls[each] < tolls[pace]), None)
    doing = message(f"odds.doing.{pace}")
    key = "odds.tip.cover-beats" if cover else "odds.tip.pace-wins"
    show_wrapped(words(key, pace=doing, cover=cover and cover.label), INDENT)
    rows = [
        (_stance_name(stance), average(mean), bar(mean, max(tolls.values())))
        for stance, mean in tolls.items()
    ]
    column = "mean" if _measure(stances[pace]) == "damage" else "bases"
    header = (words("odds.column.stance"), words(f"odds.column.{column}"), "")
    show_table(header, rows, right=(1,), indent=INDENT)


def _look_alike(one: Fraction, other: Fraction) -> bool:
    """A difference too small to show in the printed means is not worth advice."""
    return average(one).text() == average(other).text()


def _stance_name(stance: Pace | Cover) -> Message:
    if isinstance(stance, Cover):
        return message("odds.still-in", cover=stance.label)
    return message(f"odds.doing.{stance}")


def _measure(odds: Odds) -> str:
    return "damage" if odds.bases_removed is None else "bases"
