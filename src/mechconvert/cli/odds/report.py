"""The odds of an attack at one distance, as text."""

from collections.abc import Iterator
from fractions import Fraction

from mechconvert.cli.language import words
from mechconvert.cli.odds.answer import Answer
from mechconvert.cli.odds.histogram import show_histogram, usual_range
from mechconvert.cli.odds.tips import show_advice
from mechconvert.cli.odds.wording import (
    INDENT,
    average,
    percent,
    several,
    show_modifiers,
    show_title,
    volley_name,
)
from mechconvert.cli.terminal import show, show_table, show_wrapped
from mechconvert.combat import Odds, Salvo, VolleyOdds
from mechconvert.core.messages import Message, either, message


def show_answer(answer: Answer) -> None:
    """The weapons, the result, its histogram, the advice and the rules applied."""
    odds = answer.odds
    firing = [each for each in odds.volleys if not each.obstacle]
    show_title(answer.question)
    show()
    if firing:
        _show_volleys(firing)
    show_unfired(answer)
    if firing:
        show()
        mean, chance = average(odds.mean), percent(odds.any_damage)
        show(words("odds.result.damage", mean=mean, chance=chance), bold=True)
        for line in _results(odds):
            show_wrapped(line, INDENT)
        if heat := heat_line(odds.salvo, odds.salvo.weapon_heat, answer.question.dissipation):
            show_wrapped(heat, INDENT)
    if odds.damage.most:
        show()
        show_histogram(odds.damage, words("odds.column.damage"))
    show_advice(answer)
    show_modifiers(odds.volleys)


def show_unfired(answer: Answer) -> None:
    """The weapons that cannot fire and why, and whether that leaves none."""
    for each in answer.unfired:
        name = several(each.count, each.weapon.label)
        show_wrapped(words("odds.unfired", name=name, reason=each.reason), INDENT)
    if all(each.obstacle for each in answer.odds.volleys):
        show(words("odds.result.nothing"), bold=True)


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


def _show_volleys(volleys: list[VolleyOdds]) -> None:
    columns = {
        "weapon": [volley_name(each.volley) for each in volleys],
        "reach": [each.reach and each.reach.label for each in volleys],
        "dice": [several(each.rolls, each.dice) for each in volleys],
        "heat": [each.heat for each in volleys],
        "mean": [average(each.mean) for each in volleys],
        "any": [percent(each.any_damage) for each in volleys],
        "guard": [each.guard.label if each.guard else "" for each in volleys],
    }
    if not any(each.heat for each in volleys):
        del columns["heat"]
    if not any(each.cover_damage for each in volleys):
        del columns["guard"]
    numbers = [at for at, key in enumerate(columns) if key in ("dice", "heat", "mean", "any")]
    header = [words(f"odds.column.{key}") for key in columns]
    show_table(header, zip(*columns.values(), strict=True), right=numbers, indent=INDENT)


def _results(odds: Odds) -> Iterator[Message]:
    low, high = usual_range(odds.damage)
    if odds.damage.most:
        yield message("odds.result.usual", low=low, high=high, most=odds.damage.most)
    if odds.past_shield is not None:
        yield message("odds.result.past-shield", mean=average(odds.past_shield.mean))
    if odds.bases_removed is not None:
        yield message("odds.result.bases", mean=average(odds.bases_removed.mean))
    if odds.destroys is not None:
        yield message("odds.result.destroys", chance=percent(odds.destroys))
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
