"""The cap (§4.8, §8), and the smallest cut that brings a force under it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from attrs import evolve

from mechconvert.army.checking.rules import broken_rules
from mechconvert.army.event_rules import Event
from mechconvert.army.forces import Member, Verdict
from mechconvert.army.scenarios import Side, side_rules
from mechconvert.core.messages import Message, all_of, message
from mechconvert.core.problems import Problem, Severity, problem

_MOST_NAMED = 6


def over_cap(force: Verdict, event: Event | None) -> Iterator[Problem]:
    """The problem of a force that costs too much, if it does."""
    if force.cap is None or force.total <= force.cap:
        return
    if force.side is None and force.agreed_cap is not None:
        # Until the side is known, it may be the one with the higher cap.
        caps = (side_rules(force.scenario, side).cap(force.agreed_cap) for side in Side)
        if force.total <= max(caps):
            return
    over = force.total - force.cap
    fix = _fix(force, event, over)
    yield problem(
        "army.over-cap", force.army_list.place, total=force.total, cap=force.cap, over=over, fix=fix
    )


def _fix(force: Verdict, event: Event | None, over: int) -> Message:
    cut = smallest_cut(force.members, over)
    left = tuple(
        evolve(member, count=member.count - cut[at])
        for at, member in enumerate(force.members)
        if member.count > cut[at]
    )
    needed = side_rules(force.scenario, force.side).models or 1
    if not cut or len(cut) > _MOST_NAMED or sum(member.count for member in left) < needed:
        return message("army.fix.cheaper", count=over)
    dropped = all_of(_named(force.members[at], count) for at, count in cut.items())
    remaining = [*force.problems, *broken_rules(evolve(force, members=left), event)]
    is_enough = all(each.severity is not Severity.ERROR for each in remaining)
    return message("army.fix.drop" if is_enough else "army.fix.drop-to-cap", units=dropped)


def smallest_cut(members: tuple[Member, ...], over: int) -> Counter[int]:
    """How many to drop of which members: as few models as will do, and the cheapest of those.

    A model whose pilot has a name is somebody's own, and stays if a few others will do.
    """
    cut = _cut(members, over, [at for at, it in enumerate(members) if not it.pilot.name])
    return cut if 0 < len(cut) <= _MOST_NAMED else _cut(members, over, range(len(members)))


def _cut(members: tuple[Member, ...], over: int, among: Iterable[int]) -> Counter[int]:
    cut: Counter[int] = Counter()
    # A squad or a leader is broken up only where no other model does as well.
    spare = sorted(
        (at for at in among if not members[at].vip),
        key=lambda at: (members[at].price, members[at].squad is not None, members[at].leader),
    )
    while over > 0 and spare:
        at = next((at for at in spare if members[at].price >= over), spare[-1])
        count = min(members[at].count - cut[at], max(1, (over - 1) // members[at].price))
        cut[at] += count
        over -= count * members[at].price
        if cut[at] == members[at].count:
            spare.remove(at)
    return cut if over <= 0 else Counter()


def _named(member: Member, count: int) -> str:
    times = f"{count}x " if count > 1 else ""
    return f"{times}{member.unit.name} ({member.price * count})"
