"""The scenarios, and what they ask of each side (§8.2)."""

from mechconvert.army.numbers import SideRules, army_numbers
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import Message, message


class Scenario(Labelled, words="army.scenario.{}"):
    """A scenario of the rulebook."""

    CONVOY = "convoy"
    VIP = "vip"
    METAL_WAVE = "metal-wave"

    @property
    def namesake(self) -> "Side":
        """The side that it is named after, which the book calls "the wave" or "the convoy"."""
        return Side.ATTACKER if self is Scenario.METAL_WAVE else Side.DEFENDER


class Side(Labelled, words="army.side.{}"):
    """The defender has the convoy, the VIP, or the two mechs that face the wave."""

    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> "Side":
        """The side across the table."""
        return Side.DEFENDER if self is Side.ATTACKER else Side.ATTACKER


def side_rules(scenario: Scenario | None, side: Side | None) -> SideRules:
    """What a side's list must be. Without a scenario, nothing is asked."""
    if scenario is None or side is None:
        return SideRules()
    return army_numbers().scenarios[scenario].get(side, SideRules())


def role(scenario: Scenario | None, side: Side | None) -> Message:
    """A scenario and a side in words: "Convoy Assault, defender"."""
    if scenario is None:
        return message("army.open-battle") if side is None else side.label
    if side is None:
        return scenario.label
    return message("army.role", scenario=scenario.label, side=side.label)
