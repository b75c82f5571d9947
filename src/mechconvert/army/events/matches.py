"""Two lists across a table."""

from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

from mechconvert.army.checking.referee import Referee
from mechconvert.army.forces import Verdict
from mechconvert.army.lists import ArmyList
from mechconvert.army.scenarios import Scenario, Side, role
from mechconvert.core.messages import ENGLISH, Message, either, message
from mechconvert.core.problems import InputError, problem


@frozen
class Match:
    """Two checked lists. In a scenario, the `first` is the attacker's."""

    first: Verdict
    second: Verdict

    @property
    def legal(self) -> bool:
        """Whether the game can be played."""
        return self.first.legal and self.second.legal

    @property
    def chooser(self) -> Verdict | None:
        """The side with the lower total, which chooses who starts (§8); None if they must roll."""
        if self.first.total == self.second.total:
            return None
        return min(self.first, self.second, key=lambda force: force.total)

    @property
    def initiative(self) -> Message:
        """Who chooses, in words."""
        if not self.legal:
            return message("event.initiative.later")
        low, high = sorted((self.first.total, self.second.total))
        if self.chooser is None:
            return message("event.initiative.tie", total=low)
        army_list, side = self.chooser.army_list, self.chooser.side
        who: object = army_list.player or army_list.title or Path(army_list.place.source).name
        if self.chooser.scenario and side:
            who = message("event.initiative.who", name=who, side=side.label)
        return message("event.initiative.chooser", who=who, low=low, high=high)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        """The match as `--json` prints it. `chooser` is a position in `lists`."""
        chooser = self.chooser if self.legal else None
        return {
            "legal": self.legal,
            "lists": [self.first.as_json(lang), self.second.as_json(lang)],
            "chooser": chooser and int(chooser is self.second),
            "initiative": self.initiative.text(lang),
        }


def match_lists(
    referee: Referee,
    first: Sequence[ArmyList],
    second: Sequence[ArmyList],
    inside: Path | None = None,
) -> Match:
    """Check two players' lists against the two sides of the referee's scenario, or of their own.

    Each player may have several lists. The first attacks, unless the lists say it cannot.
    """
    scenario = referee.scenario or _scenario_of(referee, first, second)
    if scenario is None:
        sides: tuple[Side | None, Side | None] = (None, None)
    else:
        sides = (Side.ATTACKER, Side.DEFENDER)
        as_given = _for(first, scenario, sides[0]) and _for(second, scenario, sides[1])
        if not as_given and _for(second, scenario, sides[0]) and _for(first, scenario, sides[1]):
            first, second = second, first
    one, other = (
        referee.for_role(scenario, side).check(_only(lists, scenario, side), inside)
        for lists, side in zip((first, second), sides, strict=True)
    )
    if None not in (one.agreed_cap, other.agreed_cap) and one.agreed_cap != other.agreed_cap:
        raise InputError(problem("event.caps-differ", one=one.agreed_cap, other=other.agreed_cap))
    return Match(one, other)


def _scenario_of(
    referee: Referee, first: Sequence[ArmyList], second: Sequence[ArmyList]
) -> Scenario | None:
    mine, theirs = ({each.scenario for each in lists if each.scenario} for lists in (first, second))
    played = referee.event.scenarios if referee.event else ()
    choices = sorted(mine & theirs or mine | theirs or played)
    if len(choices) > 1:
        raise InputError(problem("event.which-scenario", choices=either(choices)))
    return choices[0] if choices else None


def _for(lists: Sequence[ArmyList], scenario: Scenario | None, side: Side | None) -> list[ArmyList]:
    return [
        each for each in lists if each.scenario in (None, scenario) and each.side in (None, side)
    ]


def _only(lists: Sequence[ArmyList], scenario: Scenario | None, side: Side | None) -> ArmyList:
    """A lone list is checked whatever it says of itself; among several, just one must fit."""
    fitting = lists if len(lists) == 1 else _for(lists, scenario, side)
    if len(fitting) != 1:
        key = "event.several-lists" if fitting else "event.no-list"
        raise InputError(problem(key, lists[0].place.at(None), role=role(scenario, side)))
    return fitting[0]
