"""The scenarios, and what they ask of each side (§8.2)."""

from functools import cache
from typing import NamedTuple

from mechconvert.core.data import figures
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import Message, message
from mechconvert.units.terms import Kind, Trait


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


class Demands(NamedTuple):
    """What a scenario asks of one side. catalog/army.toml explains each figure."""

    cap_percent: int = 100
    kinds: tuple[Kind, ...] = tuple(Kind)
    models: int | None = None
    dearest: int | None = None
    vip_traits: tuple[Trait, ...] = ()

    def cap(self, agreed: int) -> int:
        """The side's own cap."""
        return agreed * self.cap_percent // 100


@cache
def demands(scenario: Scenario | None, side: Side | None) -> Demands:
    """What a side's list must be. Without a scenario, nothing is asked."""
    if scenario is None or side is None:
        return Demands()
    given = Demands(**figures("army")[scenario].get(side, {}))
    return given._replace(
        kinds=tuple(map(Kind, given.kinds)), vip_traits=tuple(map(Trait, given.vip_traits))
    )


def role(scenario: Scenario | None, side: Side | None) -> Message:
    """A scenario and a side in words: "Convoy Assault, defender"."""
    if scenario is None:
        return message("army.open-battle") if side is None else side.label
    if side is None:
        return scenario.label
    return message("army.role", scenario=scenario.label, side=side.label)
