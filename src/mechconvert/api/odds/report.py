"""The odds of an attack at one distance, as text."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from mechconvert.api.blocks import Block, Line, Table
from mechconvert.api.odds.advice import Advice
from mechconvert.api.odds.histogram import histogram, usual_range
from mechconvert.api.odds.question import Question
from mechconvert.api.odds.tips import advice_blocks
from mechconvert.api.odds.wording import (
    INDENT,
    average,
    paragraph,
    percent,
    rules_applied,
    several,
    title,
    volley_name,
)
from mechconvert.combat import Kill, Odds, Salvo, Target, Unfired, VolleyOdds
from mechconvert.core.messages import Message, either, message
from mechconvert.units import Kind

_NEARLY_NEVER = Fraction(1, 1000)


def odds_blocks(
    question: Question, odds: Odds, unfired: Sequence[Unfired], advice: Advice, lang: str
) -> Iterator[Block]:
    """The weapons, the result, its histogram, the advice and the rules applied."""
    firing = [each for each in odds.volleys if not each.obstacle]
    yield from title(question)
    yield Line()
    if firing:
        yield _volley_table(firing)
    yield from unfired_lines(odds, unfired)
    if firing:
        yield Line()
        mean, chance = average(odds.mean), percent(odds.any_damage)
        yield Line(message("odds.result.damage", mean=mean, chance=chance), bold=True)
        for line in _results(odds):
            yield paragraph(line, INDENT)
        if heat := heat_line(odds.salvo, odds.salvo.weapon_heat, question.dissipation):
            yield paragraph(heat, INDENT)
    if odds.damage.most:
        yield Line()
        yield histogram(odds.damage, message("odds.column.damage"))
    yield from advice_blocks(question, odds, advice)
    yield from rules_applied(odds.volleys, lang)


def unfired_lines(odds: Odds, unfired: Sequence[Unfired]) -> Iterator[Block]:
    """The weapons that cannot fire and why, and whether that leaves none."""
    for each in unfired:
        name = several(each.count, each.weapon.label)
        yield paragraph(message("odds.unfired", name=name, reason=each.reason), INDENT)
    if all(each.obstacle for each in odds.volleys):
        yield Line(message("odds.result.nothing"), bold=True)


def heat_line(salvo: Salvo, weapons: int, dissipation: int | None) -> Message | None:
    """The turn's heat by its sources, against what the attacker can shed."""
    attacker = salvo.situation.attacker
    sources = {"weapons": weapons, "move": attacker.move_heat, "stealth": attacker.stealth_heat}
    total = sum(sources.values())
    parts = [message(f"odds.heat.{key}", heat=heat) for key, heat in sources.items() if heat]
    heat = message("odds.heat.of", heat=total, parts=parts) if len(parts) > 1 else total
    if attacker.squad > 1:
        heat = message("odds.heat.each", heat=heat)
    if dissipation is None:
        return message("odds.heat.alone", heat=heat) if total else None
    key = "odds.heat.over" if total > dissipation else "odds.heat.within"
    return message(key, heat=heat, dissipation=dissipation, over=total - dissipation)


def _volley_table(volleys: list[VolleyOdds]) -> Table:
    columns = {
        "weapon": [volley_name(each.volley) for each in volleys],
        "reach": [each.reach and each.reach.label for each in volleys],
        "dice": [several(each.rolls, each.dice) for each in volleys],
        "penalty": [f"−{each.penalty}" if each.penalty else "" for each in volleys],
        "heat": [each.heat for each in volleys],
        "mean": [average(each.mean) for each in volleys],
        "any": [percent(each.any_damage) for each in volleys],
        "guard": [each.guard.label if each.guard else "" for each in volleys],
    }
    if not any(each.penalty for each in volleys):
        del columns["penalty"]
    if not any(each.heat for each in volleys):
        del columns["heat"]
    if not any(each.cover_damage for each in volleys):
        del columns["guard"]
    numbers = [
        at for at, key in enumerate(columns) if key in ("dice", "penalty", "heat", "mean", "any")
    ]
    header = [message(f"odds.column.{key}") for key in columns]
    return Table(header, list(zip(*columns.values(), strict=True)), right=numbers, indent=INDENT)


def _kill_lines(kill: Kill, target: Target) -> Iterator[Message]:
    state = target.state
    is_hurt = state and (state.armour_lost or state.structure_lost or state.shield_lost)
    chance = percent(kill.destroys)
    if not kill.is_exact:
        low, high = (percent(Fraction(end)) for end in kill.interval())
        # No kill in the sample does not make one impossible, nor all kills certain.
        chance = percent(min(max(kill.destroys, _NEARLY_NEVER), 1 - _NEARLY_NEVER))
        chance = message("odds.result.about", chance=chance, low=low, high=high)
    yield message("odds.result.destroys-hurt" if is_hurt else "odds.result.destroys", chance=chance)
    losses = [
        message("odds.result.location", location=at.label, chance=percent(each))
        for at, each in kill.loses.items()
        if each
    ]
    if losses and target.kind is Kind.MECH:
        yield message("odds.result.loses", locations=losses)
    if not kill.is_exact:
        yield message("odds.result.estimate", trials=kill.trials, seed=kill.seed)


def _results(odds: Odds) -> Iterator[Message]:
    low, high = usual_range(odds.damage)
    if odds.damage.most:
        yield message("odds.result.usual", low=low, high=high, most=odds.damage.most)
    if odds.past_shield is not None:
        yield message("odds.result.past-shield", mean=average(odds.past_shield.mean))
    if odds.bases_removed is not None:
        yield message("odds.result.bases", mean=average(odds.bases_removed.mean))
    if odds.kill:
        yield from _kill_lines(odds.kill, odds.salvo.situation.target)
    means = {
        "heat-dealt": sum((each.heat_dealt.mean for each in odds.volleys), Fraction()),
        "own-damage": sum((each.own_damage.mean for each in odds.volleys), Fraction()),
        "cover-damage": sum((each.cover_damage for each in odds.volleys), Fraction()),
    }
    for key, mean in means.items():
        if mean:
            yield message(f"odds.result.{key}", mean=average(mean))
    for event in ("jam", "breakage", "shutdown", "critical"):
        if names := [each.volley.weapon.label for each in odds.volleys if getattr(each, event)]:
            weapons, chance = either(dict.fromkeys(names)), percent(getattr(odds, event))
            yield message(f"odds.result.{event}", weapon=weapons, chance=chance)
