"""A list as it was sent, line by line, with each problem beside its cause."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve, frozen

from mechconvert.army.checksums import unit_fingerprint
from mechconvert.army.forces import Member, Verdict
from mechconvert.army.parts import Fate, Part
from mechconvert.conversion.finder import names_a_file
from mechconvert.core.messages import Message, message
from mechconvert.core.problems import Place, Problem, Severity

_NEEDS_APPROVAL = ("unapproved-unit", "changed-unit")
# The screen says these in its own way, with a button.
_NEEDS_ROLE = ("no-side", "no-scenario")
_FOR_THE_PLAYER = ("duplicate", "unknown-player", "not-a-list", *_NEEDS_ROLE)
_MOST_SPELLINGS = 3


@frozen
class SentLine:
    """A piece of a list, with the units that it gave. `to_approve` go by their fingerprints."""

    part: Part
    members: list[Member]
    problems: list[Problem]
    to_approve: dict[str, Member]

    @property
    def text(self) -> str:
        """Its words, with a unit's name for that of its file."""
        text = self.part.text
        for member in self.members:
            if member.entry and names_a_file(member.entry.name):
                text = text.replace(member.entry.name, member.unit.name)
        return text

    @property
    def matters(self) -> bool:
        """Whether it has units, or something to look into."""
        is_told = any(each.severity is not Severity.NOTE for each in self.problems)
        return is_told or self.part.fate in (Fate.UNITS, Fate.UNREAD)

    @property
    def spellings(self) -> list[tuple[object, str]]:
        """Each misspelt name, with a unit that it may mean."""
        told = (it.message.values for it in self.problems if it.code == "unknown-unit")
        return [
            (each["name"], name)
            for each in told
            for name in [*_names_in(each["hint"])][:_MOST_SPELLINGS]
        ]


def _names_in(hint: object, *, is_offered: bool = False) -> Iterator[str]:
    if isinstance(hint, Message):
        is_offered |= hint.key == "core.did-you-mean"
        hint = tuple(hint.values.values())
    if isinstance(hint, tuple):
        yield from (name for each in hint for name in _names_in(each, is_offered=is_offered))
    elif is_offered:
        yield str(hint)


def general_problems(verdict: Verdict) -> list[Problem]:
    """Those of the list as a whole."""
    both = zip(verdict.problems, verdict.own_problems, strict=True)
    return [
        evolve(short, place=None) if each.place == verdict.army_list.place else short
        for each, short in both
        if each.code not in _FOR_THE_PLAYER and _line_of(each, verdict) is None
    ]


def _line_of(each: Problem, verdict: Verdict) -> int | None:
    """Which part a problem is about. A chat's line, or a form's row, is several."""
    said = {str(each.message.values.get(key, "")) for key in ("name", "text")} - {""}
    if each.code in _FOR_THE_PLAYER or (each.place == verdict.army_list.place and not said):
        return None

    def fit(at: int) -> tuple[bool, bool]:
        part = verdict.parts[at]
        return any(it in part.text for it in said), part.fate in (Fate.UNITS, Fate.UNREAD)

    here = (at for at, part in enumerate(verdict.parts) if part.place == each.place)
    return max(here, key=fit, default=None)


def sent_lines(verdict: Verdict) -> list[SentLine]:
    """Every part of a list."""
    at_place: dict[Place | None, list[Member]] = {}
    for member in verdict.members:
        at_place.setdefault(member.place, []).append(member)
    beside: dict[int | None, list[Problem]] = {}
    for each in verdict.problems:
        beside.setdefault(_line_of(each, verdict), []).append(evolve(each, place=None))
    custom = {unit_fingerprint(each.unit): each for each in verdict.members if not each.official}
    counted = Counter(each.place for each in verdict.parts if each.fate is Fate.UNITS)
    lines = []
    for at, part in enumerate(verdict.parts):
        here, problems = at_place.get(part.place, []), beside.get(at, [])
        codes = [str(it.message.values["code"]) for it in problems if it.code in _NEEDS_APPROVAL]
        # A line may be several parts, a unit each. Why one was passed over is said beside it.
        share = 1 if counted[part.place] == len(here) else len(here)
        members = here[:share] if part.fate in (Fate.UNITS, Fate.UNREAD) else []
        at_place[part.place] = here[len(members) :]
        counted[part.place] -= part.fate is Fate.UNITS
        told = [it for it in problems if not part.reason or it.severity is not Severity.NOTE]
        lines.append(
            SentLine(part, members, told, {it: custom[it] for it in codes if it in custom})
        )
    return lines


def lacks_role(verdict: Verdict) -> bool:
    """Whether the organiser must say which game it is for."""
    return any(each.code in _NEEDS_ROLE for each in verdict.errors)


def reasons(verdict: Verdict) -> list[Message]:
    """Why a list is illegal, in a few words for each kind of fault."""
    kinds: dict[str, None] = {"role": None} if lacks_role(verdict) else {}
    for code in (it.code for it in verdict.errors if it.code not in _FOR_THE_PLAYER):
        usual = "rule" if verdict.complete else "unread"
        kinds[
            "over" if code == "over-cap" else "approval" if code in _NEEDS_APPROVAL else usual
        ] = None
    over = verdict.total - (verdict.cap or 0)
    return [message(f"web-event.why.{kind}", count=over) for kind in kinds]
