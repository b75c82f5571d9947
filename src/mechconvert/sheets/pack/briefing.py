"""What a table needs to know of its scenario, and of the force's squads and platoons."""

from typing import NamedTuple

from attrs import asdict

from mechconvert.army import Scenario, Verdict
from mechconvert.army.numbers import army_numbers
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.messages import ENGLISH, Message, either, message, table
from mechconvert.units.editions import pilot_actions


class Briefing(NamedTuple):
    """A scenario in steps. `plan` names the drawing of its table."""

    plan: str
    set_up: list[Message]
    victory: list[Message]
    solo: list[Message]
    reminders: list[tuple[str, Message]]


def briefing(force: Verdict, edition: Edition = DEFAULT_EDITION) -> Briefing:
    """The briefing for a force's scenario, or for an open battle."""
    distances = asdict(army_numbers().distances)
    plan = force.scenario.value if isinstance(force.scenario, Scenario) else "open"

    def steps(part: str) -> list[Message]:
        keys = table("pack", ENGLISH)[plan].get(part, ())
        return [message(f"pack.{plan}.{part}.{key}", **distances) for key in keys]

    needed = {
        "squad": any(member.squad for member in force.members),
        "leader": any(member.leader and member.squad for member in force.members),
        "infantry": any(member.unit.is_infantry for member in force.members),
        "pilot": any(member.pilot.rank for member in force.members),
    }
    uses = either(pilot_actions(edition).values())
    reminders = [
        (icon, message(f"pack.reminder.{icon}", uses=uses, **distances))
        for icon in needed
        if needed[icon]
    ]
    set_up = [*steps("set-up"), message("pack.initiative")]
    return Briefing(plan, set_up, steps("victory"), steps("solo"), reminders)
