"""Damage by distance, as text."""

from collections.abc import Iterator, Sequence

from mechconvert.api.blocks import Block, Line, Table
from mechconvert.api.odds.question import Question
from mechconvert.api.odds.wording import (
    INDENT,
    average,
    bar,
    heading,
    paragraph,
    percent,
    rules_applied,
    title,
)
from mechconvert.combat import Odds, Stretch
from mechconvert.core.messages import Message, message
from mechconvert.units import Weapon, range_penalties


def distance_blocks(
    question: Question, stretches: Sequence[Stretch], within_dissipation: Sequence[Odds], lang: str
) -> Iterator[Block]:
    """A row for each stretch in which the odds stay the same, then each weapon's dice."""
    yield from title(question)
    yield Line()
    if not any(each.odds.volleys for each in stretches):
        yield Line(message("odds.result.nothing"), bold=True)
        return
    yield _stretch_table(question, stretches, within_dissipation)
    best = max(stretches, key=lambda each: each.odds.mean)
    yield Line()
    if best.odds.mean:
        yield paragraph(message("odds.distance.best", span=_span(best.from_cm, best.to_cm)))
    yield paragraph(message("odds.distance.more"))
    yield from heading("odds.heading.bands")
    rows = {(weapon.label, weapon.bands): _bands(weapon, question) for weapon in question.weapons}
    yield Table(None, list(rows.values()), indent=INDENT)
    volleys = [volley for each in stretches for volley in each.odds.volleys]
    yield from rules_applied(volleys, lang, without=["band", "range-penalty"])


def _stretch_table(
    question: Question, stretches: Sequence[Stretch], within_dissipation: Sequence[Odds]
) -> Table:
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
        columns["cooler"] = [average(odds.mean) for odds in within_dissipation]
    highest = max(odds.mean for odds in all_odds)
    header = [*(message(f"odds.column.{key}", most=most) for key in columns), ""]
    rows = zip(*columns.values(), (bar(odds.mean, highest) for odds in all_odds), strict=True)
    return Table(header, list(rows), right=range(len(columns)), indent=INDENT)


def _bands(weapon: Weapon, question: Question) -> tuple[Message, Message]:
    state = question.situation.attacker.state
    penalties = range_penalties(weapon, question.situation.edition, state.unit if state else None)
    bands = []
    for band, penalty in zip(weapon.bands, penalties, strict=True):
        dice = message("odds.distance.band", span=_span(band.from_cm, band.to_cm), count=band.dice)
        if band.dice:
            bands.append(
                message("odds.distance.less", band=dice, count=penalty) if penalty else dice
            )
    return weapon.label, message("core.as-is", text=bands)


def _span(from_cm: int, to_cm: int) -> str:
    return f"{from_cm}–{to_cm} cm"
