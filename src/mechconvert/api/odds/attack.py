"""Working out an attack, and the three forms that the answer takes."""

from collections.abc import Iterable
from random import Random

from attrs import evolve, frozen

from mechconvert.api.blocks import Block
from mechconvert.api.odds import documents
from mechconvert.api.odds.advice import Advice, advise
from mechconvert.api.odds.distances import distance_blocks
from mechconvert.api.odds.question import Question, question_of
from mechconvert.api.odds.report import odds_blocks
from mechconvert.api.odds.request import OddsRequest
from mechconvert.api.odds.rolls import roll_blocks
from mechconvert.api.results import Result
from mechconvert.api.sources import finder_for
from mechconvert.combat import Odds, Outcome, Stretch, Unfired, by_distance, roll
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH


@frozen
class OddsAtRange(Result):
    """The odds of an attack at one distance, with advice for both players."""

    _question: Question
    odds: Odds
    unfired: tuple[Unfired, ...]
    advice: Advice

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        document = documents.at_range(self._question, self.odds, self.unfired, lang)
        return document | {"advice": documents.of_advice(self.advice, lang)}

    def blocks(self, lang: str = ENGLISH) -> Iterable[Block]:
        return odds_blocks(self._question, self.odds, self.unfired, self.advice, lang)


@frozen
class OddsByDistance(Result):
    """The odds in each stretch of distance over which they stay the same."""

    _question: Question
    stretches: tuple[Stretch, ...]

    @property
    def within_dissipation(self) -> tuple[Odds, ...]:
        """For each stretch, the odds of the best salvo that the attacker can cool."""
        return tuple(self._question.within_dissipation(each.odds) for each in self.stretches)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return documents.of_distances(self._question, self.stretches, lang)

    def blocks(self, lang: str = ENGLISH) -> Iterable[Block]:
        return distance_blocks(self._question, self.stretches, self.within_dissipation, lang)


@frozen
class RolledAttack(Result):
    """One roll of an attack, beside its odds."""

    _question: Question
    odds: Odds
    unfired: tuple[Unfired, ...]
    outcome: Outcome

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        document = documents.at_range(self._question, self.odds, self.unfired, lang)
        return document | {"roll": documents.of_roll(self.outcome)}

    def blocks(self, lang: str = ENGLISH) -> Iterable[Block]:
        return roll_blocks(self._question, self.odds, self.unfired, self.outcome, lang)


def work_out_odds(
    request: OddsRequest, finder: UnitFinder | None = None
) -> OddsAtRange | OddsByDistance | RolledAttack:
    """The odds at the request's range, or at every distance if it has none; or one roll."""
    question = question_of(request, finder_for(finder, [request.attacker, request.target]))
    if question.cm is None:
        stretches = by_distance(question.situation, question.fire, question.weapons)
        seeded = (
            evolve(each, odds=evolve(each.odds, seed=request.seed or 0)) for each in stretches
        )
        return OddsByDistance(question, tuple(seeded if request.seed else stretches))
    odds = Odds(question.fire(question.situation), seed=request.seed or 0)
    unfired = question.unfired(odds)
    if request.roll:
        return RolledAttack(question, odds, unfired, roll(odds.salvo, Random(request.seed)))
    return OddsAtRange(question, odds, unfired, advise(question, odds))
