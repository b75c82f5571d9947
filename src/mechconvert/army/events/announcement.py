"""What an event tells its players beforehand. None of it comes from anyone's list."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from attrs import evolve, frozen

from mechconvert.army.event_rules import Approval, Event
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.writing import lists_text
from mechconvert.army.scenarios import Side, side_rules
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH, Message, all_of, message, say
from mechconvert.core.names import fold
from mechconvert.units import Kind


class Price(NamedTuple):
    """What a unit costs at an event, and whether that is not the catalog's price."""

    name: str
    kind: Kind | None
    price: int
    changed: bool
    banned: bool


@frozen(kw_only=True)
class Announcement:
    """An event's rules in sentences, every price, and a legal `sample` if there can be one."""

    rules: tuple[Message, ...]
    to_send: tuple[Message, ...]
    prices: tuple[Price, ...]
    sample: Verdict | None = None

    def sample_text(self, lang: str = ENGLISH) -> str:
        """The sample, as a player would send it."""
        if self.sample is None:
            return ""
        signed = evolve(self.sample.army_list, player=say("announce.your-name", lang))
        lines = lists_text([evolve(self.sample, army_list=signed)], lang).splitlines()
        return "\n".join(line for line in lines if line and not line.startswith("#"))


def public_rules(event: Event, event_file: str, finder: UnitFinder) -> Event:
    """What anyone may know of the event in a file: no player, and no file's name.

    An approved unit whose file is in a folder below that one came with a player's entry, so it
    is left out.
    """
    home = finder.files.real_path(Path(event_file).parent)

    def is_public(approval: Approval) -> bool:
        return not approval.file or finder.files.real_path(Path(approval.file).parent) == home

    approved = [each for each in event.approved if is_public(each)]
    secret = {each.name for each in event.approved} - {each.name for each in approved}
    secret -= {unit.name for unit in finder.catalog.units}
    return evolve(
        event,
        players=(),
        approved=tuple(evolve(each, file=None) for each in approved),
        banned=tuple(name for name in event.banned if name not in secret),
        copies={name: most for name, most in event.copies.items() if name not in secret},
    )


def announcement(event: Event, finder: UnitFinder) -> Announcement:
    """The announcement of an event's `public_rules`."""
    prices = [
        Price(
            it.name, it.kind, event.price(it), it.name in event.prices, event.most_copies(it) == 0
        )
        for it in sorted(finder.catalog.units, key=lambda unit: fold(unit.name))
        if finder.catalog.is_official(it)
    ]
    prices += (
        Price(it.name, None, it.price, True, it.name in event.banned) for it in event.approved
    )
    return Announcement(
        rules=tuple(_rules(event)),
        to_send=tuple(_to_send(event)),
        prices=tuple(prices),
    )


def _rules(event: Event) -> Iterator[Message]:
    yield message("announce.edition", edition=event.edition.value)
    yield message("announce.cap" if event.scenarios else "announce.open", cap=event.cap)
    for scenario in event.scenarios:
        attack, defence = (side_rules(scenario, side) for side in Side)
        yield message(
            f"announce.scenario.{scenario}",
            scenario=scenario.label,
            attacker=attack.cap(event.cap),
            defender=defence.cap(event.cap),
            dearest=attack.dearest,
            models=defence.models,
        )
    yield message("announce.rank", rank=event.highest_rank.label)
    if event.max_copies is not None:
        yield message("announce.max-copies", count=event.max_copies)
    if event.max_infantry_bases is not None:
        yield message("announce.max-bases", count=event.max_infantry_bases)
    banned = dict.fromkeys((*event.banned, *(it for it, most in event.copies.items() if not most)))
    named = {
        "banned": list(banned),
        "copies": [f"{name} ({most})" for name, most in event.copies.items() if name not in banned],
        "prices": [f"{name} ({price})" for name, price in event.prices.items()],
    }
    yield from (message(f"announce.{key}", units=all_of(it)) for key, it in named.items() if it)
    yield message("announce.custom")


def _to_send(event: Event) -> Iterator[Message]:
    if not event.scenarios:
        yield message("announce.send.one")
    elif event.both_sides:
        yield message("announce.send.both", count=len(event.slots))
    else:
        yield message("announce.send.either", count=len(event.slots))
    yield message("announce.send.head" if event.scenarios else "announce.send.name")
    yield from (message(f"announce.send.{key}") for key in ("forms", "secret"))
