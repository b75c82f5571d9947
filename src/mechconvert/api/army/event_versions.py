"""Two entries of one name: a later version of the same lists, or somebody else's."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from mechconvert.api.army.event_entries import ENTRIES, UNIT_ENDINGS
from mechconvert.api.folders import unused_name
from mechconvert.api.sources import finder_for
from mechconvert.army.event_rules import Event
from mechconvert.army.events.sent_files import lists_sent
from mechconvert.army.formats.reading import read_lists
from mechconvert.core.names import fold
from mechconvert.core.problems import MechconvertError
from mechconvert.core.reading.inputs import Upload, Uploads


def beside_others(files: Sequence[Upload], held: Sequence[Upload], event: Event) -> list[Upload]:
    """New entries, of which one keeps a name that is `held` only if it is a later version."""
    before, names = {each.name: each for each in held}, {each.name for each in (*held, *files)}
    again = {(each.data, _unnumbered(each.name)): each for each in held}
    filed: dict[str, Upload] = {}
    for new in files:
        old = before.get(new.name)
        if same := again.get((new.data, _unnumbered(new.name))):
            new = same
        elif old and (unit := _unit_in(old)) and unit != _unit_in(new):
            # Its list names it by its file, so they all move together.
            tops = {name.split("/")[1] for name in names}
            top = next(it for at in count(2) if (it := f"({at})") not in tops)
            return [Upload(it.name.replace("/", f"/{top}/", 1), it.data) for it in files]
        elif new.name in filed or (old and not _unit_in(old) and not is_later(new, old, event)):
            new = Upload(unused_name(new.name, (*names, *filed)), new.data)
        filed[new.name] = new
    return list(filed.values())


def _unnumbered(name: str) -> str:
    return re.sub(r" \(\d+\)(?=\.\w+$)", "", name)


def _unit_in(file: Upload) -> str | None:
    with suppress(MechconvertError):
        if file.name.lower().endswith(UNIT_ENDINGS):
            return finder_for(None, [file]).find(file.name).unit.name
    return None


def is_later(new: Upload, old: Upload, event: Event) -> bool:
    """Whether it has a list of the same player, for the same game, for each of the other's."""
    games = _games_in(old, event)
    return bool(games) and all(game[0] for game in games) and games <= _games_in(new, event)


def players_of(file: Upload, event: Event) -> list[str]:
    """Whose lists an entry surely holds."""
    return sorted({game[0] for game in _games_in(file, event)} - {""})


def sole_player(file: Upload, event: Event) -> str:
    """Whose all the lists of an entry surely are, if they are one player's."""
    names = {game[0] for game in _games_in(file, event)}
    return names.pop() if len(names) == 1 else ""


def _games_in(file: Upload, event: Event) -> set[tuple[str, object, object]]:
    """Each list's player, scenario and side. A file's name tells only of a registered player."""
    lists = lists_sent(event, Path(file.name), Path(ENTRIES), Uploads([file]))
    if not isinstance(lists, list):
        return set()
    spelt = {fold(name): name for name in event.players}
    stated = (bool(each.player or each.sender) for each in read_lists(file))
    return {
        (spelt.get(fold(it.player), it.player if is_stated else ""), it.scenario, it.side)
        for it, is_stated in zip(lists, stated, strict=True)
    }
