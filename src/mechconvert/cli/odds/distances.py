"""Damage by distance, as text."""

from fractions import Fraction

from mechconvert.cli.language import words
from mechconvert.cli.odds.question import Question
from mechconvert.cli.odds.wording import (
    INDENT,
    average,
    bar,
    heading,
    percent,
    show_modifiers,
    show_title,
)
from mechconvert.cli.terminal import show, show_table, show_wrapped
from mechconvert.combat import Odds, Stretch
from mechconvert.core.messages import Message, message
from mechconvert.units import Weapon


def show_distances(question: Question) -> None:
    """A row for each stretch in which the odds stay the same, then each weapon's dice."""
    stretches = question.stretches()
    show_title(question)
    show()
    if not any(each.odds.volleys for each in stretches):
        show(words("odds.result.nothing"), bold=True)
        return
    _show_stretches(question, stretches)
    best = max(stretches, key=lambda each: each.odds.mean)
    show()
    if best.odds.mean:
        show_wrapped(words("odds.distance.best", span=_span(best.from_cm, best.to_cm)))
    show_wrapped(words("odds.distance.more"))
    heading("odds.heading.bands")
    rows = {(weapon.label, weapon.bands): _bands(weapon) for weapon in question.weapons}
    show_table(None, rows.values(), indent=INDENT)
    volleys = [volley for each in stretches for volley in each.odds.volleys]
    show_modifiers(volleys, without=["band"])


def _show_stretches(question: Question, stretches: list[Stretch]) -> None:
    all_odds = [each.odds for each in stretches]
    columns: dict[str, list[object]] = {
        "distance": [_span(each.from_cm, each.to_cm) for each in stretches],
        "mean": [average(odds.mean) for odds in all_odds],
        "any": [percent(odds.any_damage) for odds in all_odds],
    }
    if any(odds.shutdown for odds in all_odds):
        columns["shutdown"] = [percent(odds.shutdown) for odds in all_odds]
    if hottest := max(odds.salvo.heat for odds in all_odds):
        columns["heat"] = [odds.salvo.heat for odds in all_odds]
    most = question.dissipation
    if most is not None and hottest > most:
        columns["cooler"] = [average(_mean_within(most, question, odds)) for odds in all_odds]
    highest = max(odds.mean for odds in all_odds)
    header = [*(words(f"odds.column.{key}", most=most) for key in columns), ""]
    rows = zip(*columns.values(), (bar(odds.mean, highest) for odds in all_odds), strict=True)
    show_table(header, rows, right=range(len(columns)), indent=INDENT)


def _mean_within(heat: int, question: Question, odds: Odds) -> Fraction:
    if odds.salvo.heat <= heat:
        return odds.mean
    return Odds(question.fire_within(heat, odds.salvo.situation)).mean


def _bands(weapon: Weapon) -> tuple[Message, Message]:
    bands = [
        message("odds.distance.band", span=_span(band.from_cm, band.to_cm), count=band.dice)
        for band in weapon.bands
        if band.dice
    ]
    return weapon.label, message("core.as-is", text=bands)


def _span(from_cm: int, to_cm: int) -> str:
    return f"{from_cm}–{to_cm} cm"
