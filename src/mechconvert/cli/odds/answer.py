"""The odds and the advice that a question calls for, shared by the text and the JSON."""

from fractions import Fraction
from functools import cached_property

from attrs import frozen

from mechconvert.cli.odds.question import Question
from mechconvert.combat import (
    Concentration,
    Cover,
    Guard,
    Odds,
    Unfired,
    by_guard,
    by_stance,
    concentrations,
    unfired,
)
from mechconvert.units import Pace


def toll(odds: Odds) -> Fraction:
    """What the target stands to lose on average: bases if it is infantry, else damage."""
    return odds.mean if odds.bases_removed is None else odds.bases_removed.mean


@frozen
class Answer:
    """Everything to say about an attack at one distance."""

    question: Question

    @cached_property
    def odds(self) -> Odds:
        """The odds of the salvo asked for."""
        return Odds(self.question.fire(self.question.situation))

    @property
    def unfired(self) -> list[Unfired]:
        """The weapons that cannot fire."""
        if fixed := self.question.fixed:
            obstacle = self.odds.volleys[0].obstacle
            return [Unfired(fixed.weapon, fixed.count, obstacle)] if obstacle else []
        ids = {weapon.id for weapon in self.question.weapons}
        return [each for each in unfired(self.odds.salvo) if each.weapon.id in ids]

    @property
    def concentrations(self) -> list[Concentration]:
        """Both ways to fire each group of identical weapons."""
        return concentrations(self.odds.salvo)

    @property
    def guards(self) -> dict[Guard, Odds]:
        """Cover against defence, where the target has both."""
        target = self.question.situation.target
        has_both = target.cover_dice and target.defence_dice
        return by_guard(self.odds.salvo) if has_both and self.odds.mean else {}

    @property
    def stances(self) -> dict[Pace | Cover, Odds]:
        """What else a unit under fire could have done."""
        question = self.question
        if question.is_blow or question.situation.target.state is None:
            return {}
        found = by_stance(question.situation, question.fire)
        return found if any(odds.mean for odds in found.values()) else {}

    @property
    def cooler(self) -> Odds | None:
        """The best salvo within the attacker's dissipation, if this one is beyond it."""
        question, most = self.question, self.question.dissipation
        if question.fixed or most is None or self.odds.salvo.heat <= most:
            return None
        return Odds(question.fire_within(most, question.situation))

    @property
    def hotter(self) -> Odds | None:
        """The salvo of every weapon, if a heat budget left some out."""
        if self.question.flags.heat is None:
            return None
        everything = Odds(self.question.fire_within(None, self.question.situation))
        return everything if everything.mean > self.odds.mean else None
