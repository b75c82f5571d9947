"""Writing forces as lists that we read back: plain text, TOML or CSV."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from mechconvert.army.forces import Member, Verdict
from mechconvert.army.formats.drafts import FORMAT
from mechconvert.army.formats.spreadsheets import csv_text
from mechconvert.conversion.finder import names_a_file
from mechconvert.core.messages import ENGLISH, say
from mechconvert.core.problems import OutputError, Place, problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.toml import toml_value
from mechconvert.core.writing import write_file

_FORMAT_LINE = f"# format = {FORMAT}"


def save_lists(
    forces: Sequence[Verdict], path: AnyPath, lang: str = ENGLISH, *, replace: bool = False
) -> None:
    """Write forces in the format that the path's ending names: .txt, .toml or .csv."""
    write_file(path, list_file_text(forces, path, lang), replace=replace)


def list_file_text(forces: Sequence[Verdict], path: AnyPath, lang: str = ENGLISH) -> str:
    """What `save_lists` would write at a path."""
    writer = {".txt": lists_text, ".toml": _toml, ".csv": _csv}.get(Path(path).suffix.lower())
    if writer is None:
        raise OutputError(problem("army.list-ending", Place(os.fspath(path))))
    return writer(forces, lang, Path(path).parent)


def lists_text(forces: Sequence[Verdict], lang: str = ENGLISH, folder: AnyPath = "") -> str:
    """Forces as a text list. Unit files are named as seen from `folder`."""
    lines = [_FORMAT_LINE]
    for force in forces:
        # Above "Total: 300/300", a defender's bare "Cap: 200" would look like a mistake.
        said = {"cap": "agreed-cap"} if force.cap != force.agreed_cap else {}
        lines += (f"{_label(said.get(key, key), lang)}: {it}" for key, it in _header(force, lang))
        lines += ["", *(_line(member, lang, folder) for member in force.members), ""]
        lines += [f"{_label('total', lang)}: {force.total}/{force.cap}", ""]
    return "\n".join(lines)


def _label(key: str, lang: str) -> str:
    return say(f"army.label.{key}", lang)


def _header(force: Verdict, lang: str | None) -> Iterator[tuple[str, object]]:
    """The fields that are set. Without a language, scenario and side are their ids."""
    fields: dict[str, object] = {"player": force.army_list.player, "title": force.army_list.title}
    for key, term in (("scenario", force.scenario), ("side", force.side)):
        fields[key] = term.label.text(lang) if term and lang else term
    yield from (
        (key, value) for key, value in (fields | {"cap": force.agreed_cap}).items() if value
    )


def _name(member: Member, folder: AnyPath) -> str:
    if member.official or member.entry is None:
        return member.unit.name
    if not names_a_file(member.entry.name):
        return member.entry.name
    try:
        return Path(os.path.relpath(member.source, Path(folder))).as_posix()
    except ValueError:  # On another drive.
        return Path(member.source).resolve().as_posix()


def _battles(member: Member) -> int | None:
    """Those who follow a line's leader have neither that pilot's rank nor their battles."""
    return member.entry.battles if member.entry and member.pilot.rank else None


def _marked(member: Member, lang: str, folder: AnyPath) -> str:
    marks = [words.text(lang) for _, words in member.marks]
    marks += [member.pilot.rank.label.text(lang)] if member.pilot.rank else []
    if (battles := _battles(member)) is not None:
        marks.append(say("army.mark.battles", lang, count=battles))
    marks += [f"{_label('pilot', lang).lower()}: {member.pilot.name}"] if member.pilot.name else []
    return _name(member, folder) + (f" ({', '.join(marks)})" if marks else "")


def _line(member: Member, lang: str, folder: AnyPath) -> str:
    times = f"{member.count}x " if member.count > 1 else ""
    points = say("army.points", lang, points=member.points)
    return f"{times}{_marked(member, lang, folder)} - {points}"


def _toml(forces: Sequence[Verdict], lang: str, folder: AnyPath) -> str:
    lines = [f"format = {FORMAT}"]
    for force in forces:
        lines += ["", "[[lists]]"] if len(forces) > 1 else [""]
        lines += (f"{key} = {toml_value(value)}" for key, value in _header(force, None))
        lines += ["units = ["]
        for member in force.members:
            given = {"name": _name(member, folder), "count": member.count, "price": member.price}
            given |= {"vip": member.vip, "squad": member.squad or "", "leader": member.leader}
            given |= {"pilot": member.pilot.name, "rank": member.pilot.rank or ""}
            given |= {"battles": _battles(member) or 0}
            lines += [f"    {toml_value({key: it for key, it in given.items() if it})},"]
        lines += ["]"]
    return "\n".join(lines) + "\n"


def _csv(forces: Sequence[Verdict], lang: str, folder: AnyPath) -> str:
    keys = list(dict.fromkeys(key for force in forces for key, _ in _header(force, lang)))
    rows: list[list[object]] = [[_FORMAT_LINE]]
    rows.append([_label(key, lang) for key in (*keys, "unit", "count", "price")])
    for force in forces:
        fields = dict(_header(force, lang))
        whose = [fields.get(key, "") for key in keys]
        rows += (
            [*whose, _marked(each, lang, folder), each.count, each.price] for each in force.members
        )
    return csv_text(rows, say("army.csv-separator", lang))
