"""From a list's entries to its members: units found and priced, squads formed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from attrs import evolve

from mechconvert.army.checking.accounting import (
    choices,
    is_name_of,
    problems_of_parts,
    units_in_names,
)
from mechconvert.army.checking.unit_lookup import LIKELY_COUNT, NamedUnit, UnitLookup
from mechconvert.army.checksums import same_code, unit_fingerprint
from mechconvert.army.event_rules import Approval, Event
from mechconvert.army.forces import Member
from mechconvert.army.formats.header_lines import header_of
from mechconvert.army.lists import ArmyList, Entry
from mechconvert.army.parts import Fate, Part, Reason, passed_over
from mechconvert.conversion.finder import Found
from mechconvert.core.messages import message
from mechconvert.core.names import fold
from mechconvert.core.problems import (
    AmbiguousNameError,
    MechconvertError,
    Place,
    Problem,
    Severity,
    UnknownNameError,
    problem,
)
from mechconvert.core.text import excerpt
from mechconvert.units import Pilot, Rank, Unit


class MembersFound:
    """One list's members, and the problems met on the way to them."""

    def __init__(
        self, army_list: ArmyList, lookup: UnitLookup, event: Event | None, inside: Path | None
    ) -> None:
        self.problems: list[Problem] = list(army_list.problems)
        self.complete = all(each.severity is not Severity.ERROR for each in self.problems)
        self._event = event
        self._flagged: set[Unit] = set()
        self._mentions, self._player = lookup.mentions, f"{army_list.player} {army_list.sender}"
        self._passed: list[Part] = []
        self._unread: set[Place | None] = set()
        members = []
        is_answer = _has_unquoted_unit(army_list, lookup, inside)
        for entry in lookup.rejoined(army_list.entries):
            if is_answer and entry.maybe_quoted:
                self._passed.append(
                    passed_over(entry.name, entry.place or Place(""), Reason.QUOTED)
                )
                continue
            try:
                named = lookup.unit(entry, army_list.folder, inside)
            except MechconvertError as error:
                self._not_found(entry, error)
                continue
            text, name = excerpt(entry.name), named.found.unit.name
            if entry.maybe_signature and _is_bare(entry):
                # "Hunter" may be the Pack Hunter, but "Marco" is only part of some classic name.
                is_partial = not named.found.official or len(entry.name) < 3
                if is_partial and not self._mentions.unit_in(entry.name):
                    self._sign(entry)
                    continue
                self._warn("army.maybe-signature", entry.place, text=text, name=name)
            elif (
                entry.otherwise is Reason.SIGNATURE and _is_bare(entry) and not named.found.official
            ):
                self._warn("army.maybe-signature", entry.place, text=text, name=name)
            if "?" in entry.name or entry.name.startswith("("):
                self._warn("entries.maybe-undecided", entry.place, text=text, name=name)
            members.append(self._member(entry, named))
        self.members = tuple(
            part for each in _in_squads(members) for part in _split_off_leader(each)
        )
        self.parts = self._parts(army_list)
        self.problems += problems_of_parts(self.parts, self._mentions, self._player)
        self.problems += units_in_names(army_list, self.members, self._mentions)
        self.problems += choices(army_list.parts, self.members)
        self.complete &= not any(each.code == "unclear-line" for each in self.problems)
        self._warn_of_units_in_titles(army_list, lookup)
        later = {each.place for each in members} - {each.place for each in members[:1]}
        self.problems = [
            it for it in self.problems if it.code != "joined-messages" or it.place in later
        ]

    def _warn_of_units_in_titles(self, army_list: ArmyList, lookup: UnitLookup) -> None:
        """A header such as "List: Thor, Zeus" is a title, but may be meant as units."""
        titles = {army_list.title: army_list.place}
        for part in self.parts:
            header = header_of(part.text) if part.fate is Fate.HEADER else None
            if header and header[0] in ("title", "name"):
                titles[header[1]] = part.place
            elif part.reason is Reason.TITLE:  # It has been warned of already.
                titles.pop(part.text, None)
        for title, place in titles.items():
            if title and (unit := lookup.starts_with_unit(title)):
                self._warn("army.unit-in-aside", place, text=excerpt(title), name=unit)

    def _parts(self, army_list: ArmyList) -> tuple[Part, ...]:
        """The list's parts in order, now that it is known which of its names are units."""
        parts = army_list.parts or [passed_over(*it, Reason.SENTENCE) for it in army_list.asides]
        counted = {each.place for each in self.members} | self._unread
        signed = {it.place: it.reason for it in self._passed if it.place not in counted}
        settled = [each for each in self._passed if each.place not in signed]
        for part in parts:
            if part.fate is Fate.UNITS and part.place in self._unread:
                part = evolve(part, fate=Fate.UNREAD)
            elif part.fate is Fate.UNITS and part.place in signed:
                part = Part(part.text, part.place, Fate.PASSED_OVER, signed[part.place])
            settled.append(part)

        def order(part: Part) -> tuple[str, str, int, bool]:
            place = part.place
            return place.source, place.key or "", place.line or 0, part.fate is Fate.PASSED_OVER

        return tuple(sorted(settled, key=order))

    def _sign(self, entry: Entry) -> None:
        text = entry.name if entry.count == 1 else f"{entry.count} {entry.name}"
        self._passed.append(passed_over(text, entry.place or Place(""), Reason.SIGNATURE))

    def _warn(self, key: str, place: Place | None, **values: object) -> None:
        self.problems.append(problem(key, place, Severity.WARNING, **values))

    def _not_found(self, entry: Entry, error: MechconvertError) -> None:
        advice = error.problems[0].message.values.get("hint")
        is_unknown = isinstance(error, UnknownNameError)
        is_prose = is_unknown and getattr(advice, "key", None) != "core.did-you-mean"
        is_no_unit = is_unknown or isinstance(error, AmbiguousNameError)
        is_address = (
            is_unknown
            and (" " in entry.name or len(entry.name) < 4)
            and not self._mentions.unit_in(entry.name)
        )
        is_signed = _is_bare(entry) and is_name_of(self._player, entry.name)
        if is_no_unit and (
            is_signed or (entry.maybe_signature and (is_prose or _is_bare(entry) or is_address))
        ):
            if is_unknown or is_signed or not self._mentions.may_open_a_name(entry.name):
                self._sign(entry)
            else:
                advice = advice or message("army.fix.whole-name")
                self._warn(
                    "army.unit-in-signature", entry.place, text=excerpt(entry.name), hint=advice
                )
            return
        # A short word is close to some unit's name by chance.
        if (
            entry.otherwise
            and is_unknown
            and entry.count == 1
            and (is_prose or len(entry.name) < 4 or entry.otherwise is Reason.TITLE)
        ):
            self._passed.append(passed_over(entry.name, entry.place or Place(""), entry.otherwise))
            return
        self.complete = False
        self._unread.add(entry.place)
        for each in error.problems:
            what = each.message
            if each.place and each.place.source:  # A fault inside the unit's own file.
                line = each.place.line and message("core.line", line=each.place.line)
                where = (Path(each.place.source).name, line, each.place.key)
                what = message("army.bad-unit", place=tuple(filter(None, where)), fault=what)
            elif is_prose and each.code == "unknown-unit" and not entry.classic_names:
                more = message("army.maybe-prose", hint=what.values["hint"])
                what = evolve(what, values={**what.values, "hint": more})
            self.problems.append(Problem(what, entry.place))

    def _member(self, entry: Entry, named: NamedUnit) -> Member:
        unit, official = named.found.unit, named.found.official
        price = unit.cost
        if self._event is None and not official and unit not in self._flagged:
            self._flagged.add(unit)
            key = "army.estimated.custom-unit" if unit.cost_estimated else "army.custom-unit"
            self._warn(key, entry.place, name=unit.name, price=price)
            self.problems += (evolve(each, place=entry.place) for each in named.found.warnings)
            self.problems += _conversion_notes(named.found, entry.place)
        elif self._event is not None:
            price = (
                self._event.price(unit) if official else self._approved(entry, unit, self._event)
            )
        if entry.classic_names:  # MegaMek's platoon counts as one base, and may be worth more.
            bases = (note.message for note in named.found.notes if note.item == "bases")
            self.problems += (Problem(each, entry.place, Severity.NOTE) for each in bases)
        claims = entry.prices if named.price is None else (named.price, *entry.prices)
        for claim in claims:
            if claim not in (price, price * entry.count):
                may_count = entry.count == 1 and 1 < claim < LIKELY_COUNT
                key = "army.small-number.wrong-price" if may_count else "army.wrong-price"
                self._warn(key, entry.place, name=unit.name, claimed=claim, price=price)
                break
        return Member(
            unit=unit,
            price=price,
            count=entry.count,
            official=official,
            vip=entry.vip,
            squad=entry.squad,
            leader=entry.leader,
            pilot=Pilot(entry.pilot, self._rank(entry)),
            source=named.found.source,
            entry=entry,
        )

    def _approved(self, entry: Entry, unit: Unit, event: Event) -> int:
        """A custom unit's price in an event, which must have approved it."""
        if approval := approval_of(unit, event):
            return approval.price
        code = unit_fingerprint(unit)
        key = "army.changed-unit" if event.approvals(unit.name) else "army.unapproved-unit"
        self.problems.append(problem(key, entry.place, name=unit.name, code=code))
        return unit.cost

    def _rank(self, entry: Entry) -> Rank | None:
        if entry.battles is None:
            return entry.rank
        earned = Rank.after(entry.battles)
        if entry.rank and entry.rank.actions > earned.actions:
            self.problems.append(
                problem(
                    "army.rank-not-earned",
                    entry.place,
                    rank=entry.rank.label,
                    needed=entry.rank.battles,
                    battles=entry.battles,
                    earned=earned.label,
                )
            )
        return entry.rank or earned


def approval_of(unit: Unit, event: Event) -> Approval | None:
    """An event's approval of a custom unit, as the unit is now."""
    for approval in event.approvals(unit.name):
        if approval.fingerprint is None or same_code(approval.fingerprint, unit_fingerprint(unit)):
            return approval
    return None


def _conversion_notes(found: Found, place: Place | None) -> Iterator[Problem]:
    """What is doubtful in a converted unit's file, and its equipment that has no card."""
    if not found.notes:
        return
    from mechconvert.classic.infantry import small_item_label

    items = []
    for note in found.notes:
        # A file's tag, such as <augmentation>, is no item's name: its note tells it in words.
        if note.message.key.startswith("classic.unread.") or note.item.startswith("<"):
            yield Problem(note.message, place, Severity.NOTE)
        elif note.item != "bases":
            items.append(small_item_label(note.item))
    if items:
        name = found.unit.name
        yield problem("army.converted-loosely", place, Severity.NOTE, name=name, items=items)


def _has_unquoted_unit(army_list: ArmyList, lookup: UnitLookup, inside: Path | None) -> bool:
    """Whether what looked like a title above some ">" lines is a unit, which makes them a quote."""
    if any(each.maybe_quoted for each in army_list.entries):
        for each in army_list.entries:
            if not (
                each.maybe_quoted or each.maybe_signature or each.otherwise is Reason.SIGNATURE
            ):
                with suppress(MechconvertError):
                    return bool(lookup.unit(each, army_list.folder, inside))
    return False


def _is_bare(entry: Entry) -> bool:
    return entry.count == 1 and not entry.prices


def _in_squads(members: Sequence[Member]) -> Iterator[Member]:
    """Give each squad without a name a number.

    Such lines of one model join up, but two lines of several models each are two squads.
    """
    taken = {fold(each.squad) for each in members if each.squad}
    numbers = (str(number) for number in count(1) if str(number) not in taken)
    unnamed = {each.unit.name for each in members if each.squad == ""}
    forming: dict[str, tuple[str, bool]] = {}
    for member in members:
        name, several = member.unit.name, member.count > 1
        leads = member.squad is None and member.leader and (several or name in unnamed)
        if member.squad == "" or leads:
            label, had_several = forming.get(name, ("", False))
            if not label or (several and had_several):
                label = next(numbers)
            forming[name] = (label, several or had_several)
            member = evolve(member, squad=label)
        yield member


def _split_off_leader(member: Member) -> tuple[Member, ...]:
    """In "3x Spider (leader, captain)" one of the three leads, and the pilot is that one's."""
    if member.count == 1 or not (member.leader or member.pilot.name):
        return (member,)
    if member.unit.is_infantry and not member.leader:
        return (member,)
    others = Pilot(rank=None if member.leader else member.pilot.rank)
    rest = evolve(member, count=member.count - 1, leader=False, pilot=others)
    return evolve(member, count=1), rest
