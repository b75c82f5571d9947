"""Advice for both players, as text."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from mechconvert.api.blocks import Block, Table
from mechconvert.api.odds.advice import Advice
from mechconvert.api.odds.question import Question
from mechconvert.api.odds.wording import (
    INDENT,
    average,
    bar,
    heading,
    listed,
    paragraph,
    percent,
    several,
)
from mechconvert.combat import Concentration, Cover, Guard, Odds
from mechconvert.core.messages import Message, message
from mechconvert.units import Pace


def advice_blocks(question: Question, odds: Odds, advice: Advice) -> Iterator[Block]:
    """What the attacker should fire, and how the target should protect itself."""
    if tips := list(_for_attacker(question, odds, advice)):
        yield from heading("odds.heading.attacker")
        for tip in tips:
            yield paragraph(tip, INDENT)
    guards, stances = advice.guards, advice.stances
    if guards or stances:
        yield from heading("odds.heading.target")
    if guards:
        yield paragraph(_guard_tip(guards, odds), INDENT)
    if stances:
        yield from _stance_blocks(stances)


def _for_attacker(question: Question, odds: Odds, advice: Advice) -> Iterator[Message]:
    entrenched = question.situation.target.is_entrenched
    helped = {volley.weapon for volley in odds.salvo.volleys if volley.actions.total}
    for choice in advice.concentrations:
        if choice.together.mean_harm or choice.apart.mean_harm:
            tip = _concentration_tip(choice, "bases" if entrenched else "damage")
            # The table counts the pilot's actions, so its figure would seem to disagree.
            is_helped = choice.together.volley.weapon in helped
            yield message("odds.tip.before-actions", tip=tip) if is_helped else tip
    if cooler := advice.cooler:
        yield message(
            "odds.tip.cooler" if cooler.volleys else "odds.tip.too-hot",
            most=question.dissipation,
            volleys=listed(cooler.salvo.volleys),
            mean=average(cooler.mean),
            heat=cooler.salvo.heat,
        )
    if hotter := advice.hotter:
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


def _guard_tip(guards: Mapping[Guard, Odds], chosen: Odds) -> Message:
    losses = {guard: _mean_loss(odds) for guard, odds in guards.items()}
    best = min(losses, key=lambda guard: losses[guard])
    verdict = "same" if _look_alike(*losses.values()) else best
    tip = message(
        f"odds.tip.guard-{verdict}",
        measure=message(f"odds.tip.{_measure(chosen)}"),
        cover=average(losses[Guard.COVER]),
        defence=average(losses[Guard.DEFENCE]),
    )
    if _look_alike(losses[best], _mean_loss(chosen)):
        return tip
    return message("odds.tip.guard-mixed", tip=tip, mean=average(_mean_loss(chosen)))


def _stance_blocks(stances: Mapping[Pace | Cover, Odds]) -> Iterator[Block]:
    losses = {stance: _mean_loss(odds) for stance, odds in stances.items()}
    pace = min((each for each in losses if isinstance(each, Pace)), key=lambda each: losses[each])
    cover = next((each for each in losses if losses[each] < losses[pace]), None)
    doing = message(f"odds.doing.{pace}")
    key = "odds.tip.cover-beats" if cover else "odds.tip.pace-wins"
    yield paragraph(message(key, pace=doing, cover=cover and cover.label), INDENT)
    rows = [
        (_stance_name(stance), average(mean), bar(mean, max(losses.values())))
        for stance, mean in losses.items()
    ]
    column = "mean" if _measure(stances[pace]) == "damage" else "bases"
    header = (message("odds.column.stance"), message(f"odds.column.{column}"), "")
    yield Table(header, rows, right=(1,), indent=INDENT)


def _look_alike(one: Fraction, other: Fraction) -> bool:
    """A difference too small to show in the printed means is not worth advice."""
    return average(one).text() == average(other).text()


def _stance_name(stance: Pace | Cover) -> Message:
    if isinstance(stance, Cover):
        return message("odds.still-in", cover=stance.label)
    return message(f"odds.doing.{stance}")


def _mean_loss(odds: Odds) -> Fraction:
    """What the target stands to lose on average: bases if it is infantry, else damage."""
    return odds.mean if odds.bases_removed is None else odds.bases_removed.mean


def _measure(odds: Odds) -> str:
    return "damage" if odds.bases_removed is None else "bases"
