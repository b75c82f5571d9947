"""What the organiser has settled about single lists: whose one is, what for, or if it counts.

They are kept in a file beside the event's, so that what the players sent stays as it came.
"""

import os
from collections.abc import Iterable
from pathlib import PurePath

from attrs import evolve, frozen

from mechconvert.army.checksums import short_code
from mechconvert.army.lists import ArmyList
from mechconvert.army.parts import Fate
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.core.messages import ENGLISH, say
from mechconvert.core.reading.records import unstructure
from mechconvert.core.reading.toml import parse_toml, toml_comment, toml_value

FORMAT = 1


@frozen(kw_only=True)
class Decision:
    """The list with that `code` in a `file` of the entries is a `player`'s, or is `set_aside`.

    A `scenario` or a `side` outweighs what the list says.
    """

    file: str
    code: str
    player: str = ""
    set_aside: bool = False
    scenario: Scenario | None = None
    side: Side | None = None

    @property
    def is_blank(self) -> bool:
        """Whether it only names a list."""
        return self == Decision(file=self.file, code=self.code)

    def with_role(self, army_list: ArmyList) -> ArmyList:
        """The list, for the game that was settled."""
        scenario, side = self.scenario or army_list.scenario, self.side or army_list.side
        return evolve(army_list, scenario=scenario, side=side)


@frozen
class _Decisions:
    lists: tuple[Decision, ...] = ()


def decisions_name(event_file: str) -> str:
    """The name of an event's file of decisions: "cup.decisions.toml" for "cup.toml"."""
    return f"{event_file.removesuffix(PurePath(event_file).suffix)}.decisions.toml"


def parse_decisions(text: str, source: str = "") -> tuple[Decision, ...]:
    """The decisions in a file's text."""
    return parse_toml(text, source).structure(_Decisions, FORMAT).lists if text.strip() else ()


def decisions_text(decisions: Iterable[Decision], lang: str = ENGLISH) -> str:
    """Some decisions as a file; no text at all for none."""
    rows = "".join(f"    {toml_value(unstructure(each))},\n" for each in decisions)
    top = toml_comment(say("event.file.decisions", lang))
    return rows and f"{top}\nformat = {FORMAT}\nlists = [\n{rows}]\n"


def decision_on(army_list: ArmyList, folder: str, decisions: Iterable[Decision]) -> Decision:
    """What is settled about a list; or a blank decision that names it.

    Its code is that of its own words, so it lasts while a form's export grows, and through any
    change of prices or players.
    """
    file = PurePath(os.path.relpath(army_list.place.source, folder)).as_posix()
    said = [it.text for it in army_list.parts if it.fate is not Fate.PASSED_OVER and not it.loose]
    units = [(each.name, each.count) for each in army_list.entries]
    code = short_code([army_list.place.key, said, units], 2)
    fitting = (each for each in decisions if (each.file, each.code) == (file, code))
    return next(fitting, Decision(file=file, code=code))
