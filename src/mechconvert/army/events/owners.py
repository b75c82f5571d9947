"""Whose a list is. One that may be either of two players' goes in nobody's reply (§8)."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePath

from attrs import evolve

from mechconvert.army.checking.accounting import LOOSE
from mechconvert.army.events.entry_files import name_in, players_in
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.words import holds, meaning, role_in
from mechconvert.army.parts import Fate, Reason
from mechconvert.core.messages import all_of
from mechconvert.core.names import fold
from mechconvert.core.problems import Problem, problem

_LONGEST_NAME = 4
_INTRODUCTIONS = (Reason.SENTENCE, Reason.TITLE, Reason.MAIL, Reason.NO_UNIT)


def sorted_out(
    verdicts: Sequence[Verdict],
    players: Sequence[str],
    folder: str,
    settled: Iterable[Verdict] = (),
) -> tuple[list[Verdict], list[Problem]]:
    """The lists that have one owner, and what only the organiser may be told.

    The owners of those that are `settled` are past doubt.
    """
    names = tuple(players or _senders(verdicts, folder))
    by_name = {fold(name): name for name in names}
    rivals = _rival_senders(verdicts, folder)
    sure = set(map(id, settled))
    kept: list[Verdict] = []
    problems: list[Problem] = []
    for verdict in verdicts:
        army_list = verdict.army_list
        problems += (each for each in verdict.problems if each.message.key == LOOSE)
        named = _distinct((army_list.player, *_claims(verdict, names, by_name, folder)))
        if len(named) > 1 and id(verdict) not in sure:
            problems.append(
                problem("entries.players-disagree", army_list.place, names=all_of(named))
            )
        elif (other := rivals.get(id(verdict))) and id(verdict) not in sure:
            key, place = "entries.senders-disagree", army_list.place
            problems.append(
                problem(key, place, sender=army_list.sender, other=other, name=army_list.player)
            )
        else:
            own = tuple(each for each in verdict.problems if each.message.key != LOOSE)
            parts = tuple(each for each in verdict.parts if not each.loose)
            kept.append(evolve(verdict, problems=own, parts=parts))
    return kept, problems


def _words(name: str) -> set[str]:
    return set(fold(name).split())


def _distinct(names: Iterable[str]) -> list[str]:
    return list({fold(name): name for name in names if fold(name)}.values())


def _path_names(verdict: Verdict, folder: str) -> list[str]:
    """The names of its folders, its file, its attachment and its sheet."""
    place = verdict.army_list.place
    parts = PurePath(os.path.relpath(place.source, folder)).parts
    return [*(PurePath(it).stem if "." in it[-6:] else it for it in parts), place.key or ""]


def _claims(
    verdict: Verdict, players: Sequence[str], by_name: Mapping[str, str], folder: str
) -> Iterator[str]:
    """Each player of the event whom something about a list points at."""
    army_list = verdict.army_list
    own = _words(army_list.player)
    texts = [*_path_names(verdict, folder), army_list.sender]
    # A unit's file in another player's folder is a part of that player's list.
    texts += (
        it for entry in army_list.entries for it in entry.name.replace("\\", "/").split("/")[:-1]
    )
    for text in filter(None, texts):
        fitting = players_in(text, players)
        # "Ana.txt" may well be Ana María's, and "Bo for Cy.txt" Bo's.
        if not any(_words(name) <= own for name in fitting) and not _words(name_in(text)) <= own:
            yield from fitting
    # A line that is just a player's name heads their list, or signs it.
    for part in verdict.parts:
        may_name = part.fate is Fate.UNREAD or part.reason in (
            Reason.TITLE,
            Reason.SIGNATURE,
            Reason.COMMENT,
        )
        if may_name and not part.loose:
            words = [it for it in role_in(part.text.partition(":")[0]).rest if it != "s"]
            if (name := by_name.get(" ".join(words))) and not _words(name) <= own:
                yield name
    yield from (name for name in _introduced(verdict, players, by_name) if not _words(name) <= own)


def _introduced(
    verdict: Verdict, players: Sequence[str], by_name: Mapping[str, str]
) -> Iterator[str]:
    """The players whom some of a list's units are given to: "Ana's list", "And for Ana:"."""
    lines: dict[tuple[str, str | None], list[int]] = {}
    for place in (it.place for it in verdict.members if it.place):
        lines.setdefault((place.source, place.key), []).append(place.line or 0)
    for part in verdict.parts:
        if part.fate is Fate.UNREAD:  # "Playr: Ana", or names above their columns.
            texts = [it for it in re.split(r"[,:|]", part.text) if "(" not in part.text]
            yield from (by_name[it] for it in map(fold, texts) if it in by_name)
        elif part.reason in _INTRODUCTIONS and not part.loose:
            line = part.place.line or 0
            beside = lines.get((part.place.source, part.place.key), [])
            if beside and min(beside) < line < max(beside):
                yield from players_in(part.text, players)
            elif not beside or line < max(beside):
                for clause in re.split(r"[,:;.!?]", part.text):
                    yield from players_in(_owner_of_list(clause), players)


def _owner_of_list(text: str) -> str:
    """The words about the owner's name in "here is Ana's list" or "la lista de Ana"."""
    words = fold(text).split()
    for at, word in enumerate(words):
        if meaning("line", word) != "list" and meaning("field", word) != "title":
            continue
        if words[at - 1 : at] == ["s"]:
            return " ".join(words[max(0, at - 3) : at - 1])
        if meaning("owner", "".join(words[at + 1 : at + 2])):
            return " ".join(words[at + 2 : at + 2 + _LONGEST_NAME])
    return ""


def _senders(verdicts: Sequence[Verdict], folder: str) -> list[str]:
    """Where the event names no players, they are whoever sent a list or has a file named so."""
    listed = [each for each in verdicts if each.members]
    names = _distinct(each.army_list.player for each in listed)
    filed = [(each.army_list.player, name_in(_path_names(each, folder)[0])) for each in listed]
    # Beside Bo's own "Bo.txt", a "Cy.txt" that says "Player: Bo" was copied from it by Cy.
    have_files = {fold(player) for player, name in filed if fold(player) == fold(name)}
    owners: dict[str, set[str]] = {}
    for player, name in filed:
        owners.setdefault(name, set()).add(fold(player))
    others = (
        name
        for name, held in owners.items()
        if len(held) == 1
        and held <= have_files
        and _is_a_name(name)
        and not _words(name) & _words(*held)
    )
    return _distinct((*names, *others))


def _is_a_name(text: str) -> bool:
    words = fold(text).split()
    return (
        0 < len(words) <= _LONGEST_NAME and all(map(str.isalpha, words)) and not holds("file", text)
    )


def _rival_senders(verdicts: Sequence[Verdict], folder: str) -> dict[int, str]:
    """Ana Ruiz and Ana López both fit the player Ana: each one's list, by its id, and the other."""
    guessed: dict[str, list[Verdict]] = {}
    for each in verdicts:
        player, sender = each.army_list.player, each.army_list.sender
        is_filed = players_in(" ".join(_path_names(each, folder)), [player])
        if each.members and _words(player) < _words(sender) and not is_filed:
            guessed.setdefault(fold(player), []).append(each)
    rivals = {}
    for alike in guessed.values():
        senders = _distinct(each.army_list.sender for each in alike)
        for each in alike:
            ours = _words(each.army_list.sender)
            for other in senders:
                if not (ours <= _words(other) or _words(other) <= ours):
                    rivals[id(each)] = other
    return rivals
