"""The event file: read strictly, and written with a comment on every setting."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from attrs import asdict, evolve

from mechconvert.army.event_rules import Event
from mechconvert.army.formats.drafts import role_fields
from mechconvert.army.formats.words import meaning
from mechconvert.core.checks import KeyPath, key_text
from mechconvert.core.messages import ENGLISH, say
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.files import AnyPath
from mechconvert.core.reading.inputs import DISK, Files, Upload, upload_of
from mechconvert.core.reading.records import field_name
from mechconvert.core.reading.toml import parse_toml, toml_comment, toml_key, toml_value
from mechconvert.units import Catalog

FORMAT = 1


def read_event(
    path: AnyPath | Upload, catalog: Catalog | None = None, files: Files = DISK
) -> Event:
    """The event in a file. A misspelt unit is an error: it would ban or price nothing."""
    upload = upload_of(path, files)
    file = parse_toml(upload.text(), upload.name)
    if any(map(file.has, ("units", "lists", "kind"))):
        raise InputError(problem("event.not-an-event", Place(file.source)))
    data = {key: _in_english(field_name(key), value) for key, value in file.data.items()}
    event = evolve(file, data=data).structure(Event, FORMAT)
    # A program may change its working folder; uploads have none.
    settled = os.path.abspath if files is DISK else os.path.normpath
    approved = (
        evolve(each, file=each.file and settled(Path(upload.name).parent / each.file))
        for each in event.approved
    )
    event = evolve(event, approved=tuple(approved))
    return with_full_names(event, catalog or Catalog(), lambda keys: file.place(*keys))


def notes_name(event_file: str) -> str:
    """The name of the file with an event's date, place and contact: "cup.notes.txt"."""
    return f"{event_file.removesuffix(Path(event_file).suffix)}.notes.txt"


def _in_english(key: str, value: object) -> object:
    """An organiser may name scenarios and ranks in any language."""
    if key == "highest_rank" and isinstance(value, str):
        return meaning("rank", value) or value
    if key == "scenarios" and isinstance(value, list):
        found = (role_fields(each) if isinstance(each, str) else {} for each in value)
        return [
            str(role["scenario"]) if role.keys() == {"scenario"} else typed
            for role, typed in zip(found, value, strict=True)
        ]
    return value


def with_full_names(
    event: Event,
    catalog: Catalog,
    place: Callable[[KeyPath], Place] = lambda keys: Place("", key=key_text(keys)),
) -> Event:
    """The event with each unit named as the catalog, or its approval, names it."""
    problems: list[Problem] = []

    def full(name: str, *keys: str | int) -> str:
        if keys[0] != "prices" and (own := event.approvals(name)) and not catalog.exactly(name):
            return own[0].name
        try:
            return catalog.unit(name).name
        except InputError as error:
            problems.append(evolve(error.problems[0], place=place(keys)))
            return name

    def table(key: str) -> dict[str, int]:
        found: dict[str, int] = {}
        for typed, value in getattr(event, key).items():
            if (name := full(typed, key, typed)) in found:
                problems.append(problem("army.named-twice", place((key, typed)), name=name))
            found[name] = value
        return found

    banned = tuple(full(name, "banned", at) for at, name in enumerate(event.banned))
    named = evolve(event, banned=banned, prices=table("prices"), copies=table("copies"))
    if problems:
        raise InputError(*problems)
    return named


def event_text(event: Event, lang: str = ENGLISH) -> str:
    """An event as a file that explains itself."""
    return "\n".join(_lines(event, lang)) + "\n"


def _lines(event: Event, lang: str) -> Iterator[str]:
    def about(key: str) -> str:
        return "\n" + toml_comment(say(f"event.file.{key}", lang))

    yield about("top").lstrip()
    yield f"format = {FORMAT}"
    examples = {"max_copies": 3, "max_infantry_bases": 12, "catalog": ""}
    for key, value in asdict(event, recurse=False).items():
        if key in ("prices", "copies", "approved"):
            continue
        yield about(key)
        if value is None:
            yield f"# {key} = {toml_value(examples[key])}"
        elif key == "edition":
            yield f"{key} = {value}"
        elif key == "players" and value:
            yield "players = [\n" + "".join(f"    {toml_value(name)},\n" for name in value) + "]"
        else:
            yield f"{key} = {toml_value(value)}"
    for key, example in (("prices", '"Pack Hunter" = 45'), ("copies", "Poseidon = 1")):
        yield f"{about(key)}\n[{key}]"
        pairs = getattr(event, key).items()
        yield from [f"{toml_key(name)} = {value}" for name, value in pairs] or [f"# {example}"]
    yield about("approved")
    if not event.approved:
        yield '# [[approved]]\n# name = "Timber Wolf Prime"\n# price = 72'
    for approval in event.approved:
        yield "[[approved]]"
        yield from (f"{key} = {toml_value(it)}" for key, it in asdict(approval).items() if it)
